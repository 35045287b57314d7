// Your games in progress, and your finished ones.

import { ask } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { joined, series, tr } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { coverOf, gameNamed } from "../games.js";
import { allSummaries, forget, tokensOf } from "../keyring.js";
import { button, roundButton } from "../page.js";
import { signal } from "../turn-signal.js";
import { ago, botHelped, isPerson, namesOf } from "../words.js";

const REFRESH_EVERY = 10_000;
const FIRST_SHOWN = 6;
const STAND_IN = "adept";

/** @param {Api.ServerInfo} server */
export async function tableLists(server) {
  const element = html("div", { class: "table-lists" });
  let tables = await allSummaries();
  let allShown = false;

  /** @param {Api.Summary} table */
  async function remove(table) {
    const loss = isGoing(table)
      ? tr("This browser will lose its seat there for good.")
      : tr("Its link will still open it.");
    const others = table.seats.some((seat, index) => isPerson(seat) && !table.holds.includes(index));
    const leaving = table.stage === "playing" && others;
    const more = leaving && tr("A bot will play it for the others.");
    if (!(await ask(joined(tr("Take this game off your list?"), loss, more), tr("Take it off")))) return;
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
    const rows = (/** @type {Api.Summary[]} */ some) => some.map((table) => row(server, table, () => remove(table)));
    const going = sorted.filter(isGoing);
    const done = sorted.filter((table) => !going.includes(table));
    const shown = allShown ? done : done.slice(0, FIRST_SHOWN);
    const showAll = () => {
      allShown = true;
      draw();
    };
    const more =
      shown.length < done.length && button("", tr("Show all {count}", { count: done.length }), showAll, "quiet");
    patch(element, list(tr("In progress"), rows(going)), list(tr("Finished"), rows(shown), more));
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

/** @param {Api.Summary} table */
async function leaveToBots({ id, holds, seats }) {
  for (const [index, seat] of holds.entries()) {
    if (typeof seat !== "number" || seats[seat].stand_in) continue;
    await request("PATCH", `tables/${id}/seats/${seat}`, { body: { stand_in: STAND_IN }, token: tokensOf(id)[index] });
  }
}

/** @param {Api.Summary} table */
function isGoing({ stage }) {
  return stage === "playing" || stage === "waiting";
}

/** @param {Api.Summary} table */
function isYourTurn({ stage, to_move, holds, seats }) {
  return stage === "playing" && to_move !== null && holds.includes(to_move) && !seats[to_move].stand_in;
}

/**
 * @param {string} title
 * @param {Element[]} rows
 * @param {Element | false} [more]
 */
function list(title, rows, more) {
  const parts = [html("h2", {}, title), html("ul", { class: "stack" }, rows), more];
  return rows.length > 0 && html("section", { class: "stack", "aria-label": title }, parts);
}

/**
 * @param {Api.ServerInfo} server
 * @param {Api.Summary} table
 * @param {() => unknown} remove
 */
function row(server, table, remove) {
  const game = gameNamed(server, table.game);
  const mine = table.holds.filter((held) => typeof held === "number");
  const names = table.stage === "record" ? table.seats.map((seat) => seat.title ?? "") : namesOf(table.seats, mine);
  const { round, hints, stage } = table;
  const when = [
    round && tr("Round {round}", { round }),
    hints && stage !== "record" && tr("Hints"),
    ago(table.updated),
  ];
  const link = html(
    "a",
    { href: `/t/${table.id}${table.stage === "record" ? "/replay" : ""}` },
    html("img", { src: coverOf(game), alt: "" }),
    html("strong", {}, game.title),
    html("span", { class: "who" }, series(names)),
    html("span", { class: isYourTurn(table) ? "status yours" : "status" }, status(table, names, mine)),
    html("span", { class: "when" }, when.filter(Boolean).join(" · ")),
  );
  const remover = roundButton("close", tr("Take this {game} off the list", { game: game.title }), remove);
  return html("li", { class: "table-row row panel" }, link, remover);
}

/**
 * @param {Api.Summary} table
 * @param {string[]} names
 * @param {number[]} mine
 */
function status(table, names, mine) {
  const { stage, to_move, winners } = table;
  if (stage === "waiting") return tr("Not started");
  if (stage === "record") return tr("Record");
  if (isYourTurn(table) && mine.length === 1) return tr("Your turn");
  if (to_move !== null) return tr("{name} to move", { name: names[to_move] });
  if (!winners.length) return tr("No winner");
  const helped = winners.some((seat) => botHelped(table.seats[seat]));
  const who = { who: series(winners.map((seat) => names[seat])) };
  const [shared, own] = [winners.length > 1, mine.length === 1 && winners.includes(mine[0])];
  if (own && helped) return shared ? tr("You shared the win, with a bot's help") : tr("You won, with a bot's help");
  if (own) return shared ? tr("You shared the win") : tr("You won");
  if (shared) return helped ? tr("{who} shared the win, with a bot's help", who) : tr("{who} shared the win", who);
  return helped ? tr("{who} won, with a bot's help", who) : tr("{who} won", who);
}
