// Your games in progress, and your finished ones.

import { ask } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { series } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { coverOf, gameNamed } from "../games.js";
import { allSummaries, forget, tokensOf } from "../keyring.js";
import { roundButton } from "../page.js";
import { signal } from "../turn-signal.js";
import { ago, botHelped, isPerson, namesOf } from "../words.js";

/** @typedef {import("../routes.js").Summary} Summary */

const REFRESH_EVERY = 10_000;
const FIRST_SHOWN = 6;
const STAND_IN = "adept";

/** @param {import("../routes.js").ServerInfo} server */
export async function tableLists(server) {
  const element = html("div", { class: "table-lists" });
  let tables = await allSummaries();
  let allShown = false;

  /** @param {Summary} table */
  async function remove(table) {
    const held = table.stage === "playing" || table.stage === "waiting";
    const loss = held ? "This browser will lose its seat there for good." : "Its link will still open it.";
    const others = table.seats.some((seat, index) => isPerson(seat) && !table.holds.includes(index));
    const leaving = table.stage === "playing" && others;
    const more = leaving ? " A bot will play it for the others." : "";
    if (!(await ask(`Take this game off your list? ${loss}${more}`, "Take it off"))) return;
    const done = await attempt(async () => {
      if (leaving) await leaveToBots(table);
      await forget(table.id);
    });
    if (!done) return refresh();
    tables = tables.filter((other) => other.id !== table.id);
    draw();
  }

  function draw() {
    const sorted = tables.toSorted((a, b) => +isYourTurn(b) - +isYourTurn(a) || b.updated.localeCompare(a.updated));
    const rows = (/** @type {Summary[]} */ some) => some.map((table) => row(server, table, () => remove(table)));
    const going = sorted.filter(({ stage }) => stage === "playing" || stage === "waiting");
    const done = sorted.filter((table) => !going.includes(table));
    const shown = allShown ? done : done.slice(0, FIRST_SHOWN);
    const showAll = () => {
      allShown = true;
      draw();
    };
    const more = html("button", { class: "button quiet", type: "button", onclick: showAll }, `Show all ${done.length}`);
    const lists = [list("In progress", rows(going)), list("Finished", rows(shown), shown.length < done.length && more)];
    patch(element, lists);
    signal("Mythtable", tables.some(isYourTurn));
  }

  async function refresh() {
    tables = await allSummaries().catch(() => tables);
    draw();
  }

  setInterval(refresh, REFRESH_EVERY);
  addEventListener("focus", refresh);
  draw();
  return element;
}

/** @param {Summary} table */
async function leaveToBots({ id, holds, seats }) {
  for (const [index, seat] of holds.entries()) {
    if (typeof seat !== "number" || seats[seat].stand_in) continue;
    await request("PATCH", `tables/${id}/seats/${seat}`, { body: { stand_in: STAND_IN }, token: tokensOf(id)[index] });
  }
}

/** @param {Summary} table */
function isYourTurn({ stage, to_move, holds, seats }) {
  return stage === "playing" && to_move !== null && holds.includes(to_move) && !seats[to_move].stand_in;
}

/**
 * @param {string} title
 * @param {Element[]} rows
 * @param {Element | false} [more]
 */
function list(title, rows, more) {
  return rows.length > 0 && html("section", { "aria-label": title }, html("h2", {}, title), html("ul", {}, rows), more);
}

/**
 * @param {import("../routes.js").ServerInfo} server
 * @param {Summary} table
 * @param {() => unknown} remove
 */
function row(server, table, remove) {
  const game = gameNamed(server, table.game);
  const mine = table.holds.filter((held) => typeof held === "number");
  const names = table.stage === "record" ? table.seats.map((seat) => seat.title ?? "") : namesOf(table.seats, mine);
  const link = html(
    "a",
    { href: `/t/${table.id}${table.stage === "record" ? "/replay" : ""}` },
    html("img", { src: coverOf(game), alt: "" }),
    html("strong", {}, game.title),
    html("span", { class: "who" }, series(names)),
    html("span", { class: isYourTurn(table) ? "status yours" : "status" }, status(table, names, mine)),
    html(
      "span",
      { class: "when" },
      table.round ? `Round ${table.round} · ` : "",
      table.hints && table.stage !== "record" && "Hints · ",
      ago(table.updated),
    ),
  );
  return html("li", { class: "table-row" }, link, roundButton("close", `Take this ${game.title} off the list`, remove));
}

/**
 * @param {Summary} table
 * @param {string[]} names
 * @param {number[]} mine
 */
function status(table, names, mine) {
  const { stage, to_move, winners } = table;
  if (stage === "waiting") return "Not started";
  if (stage === "record") return "Record";
  if (to_move !== null) return isYourTurn(table) && mine.length === 1 ? "Your turn" : `${names[to_move]} to move`;
  if (!winners.length) return "No winner";
  const how = winners.some((seat) => botHelped(table.seats[seat])) ? ", with a bot's help" : "";
  const own = mine.length === 1 && winners.includes(mine[0]);
  if (own) return `${winners.length > 1 ? "You shared the win" : "You won"}${how}`;
  return `${series(winners.map((seat) => names[seat]))} won${how}`;
}
