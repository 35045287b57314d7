// Your games, with those that wait for you first, and your finished ones.

import { ask } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { series, tr, trn } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { duration } from "../clocks/durations.js";
import { coverOf, gameNamed } from "../games.js";
import { forget, Keys, yourGames } from "../keyring.js";
import { button, roundButton } from "../page.js";
import { pathTo } from "../paths.js";
import { signal } from "../turn-signal.js";
import { ago, botHelped, namesOf } from "../words.js";

const REFRESH_EVERY = 10_000;
const FIRST_SHOWN = 6;
const FIRST_ASKED = 50;
const MOST_ASKED = 1000;

/**
 * Fills the two lists, and keeps them up to date.
 * @param {Api.ServerInfo} server
 * @param {HTMLElement} going
 * @param {HTMLElement} finished
 */
export async function keepLists(server, going, finished) {
  /** The lists that are shown whole. @type {Set<Element>} */
  const opened = new Set();
  let tables = await yourGames(FIRST_ASKED);

  /**
   * @param {HTMLElement} list
   * @param {Api.YourGame[]} all
   */
  function drawList(list, all) {
    const first = Math.max(FIRST_SHOWN, all.filter((table) => table.your_turn).length);
    const shown = opened.has(list) ? all : all.slice(0, first);
    const showAll = () => opened.add(list) && refresh();
    const cut = shown.length < all.length || (!opened.size && tables.length === FIRST_ASKED);
    const rows = shown.map((table) => row(server, table, () => attempt(() => remove(table)).then(refresh)));
    const heading = html("h2", {}, list.getAttribute("aria-label"));
    patch(list, heading, html("ul", {}, rows), cut && button("", tr("Show all"), showAll, "quiet"));
    list.hidden = !all.length;
  }

  function draw() {
    const isGoing = (/** @type {Api.YourGame} */ { stage }) => stage === "playing" || stage === "waiting";
    drawList(going, tables.filter(isGoing));
    drawList(
      finished,
      tables.filter((table) => !isGoing(table)),
    );
    signal("Mythtable", Boolean(tables[0]?.your_turn));
  }

  async function refresh() {
    tables = await yourGames(opened.size ? MOST_ASKED : FIRST_ASKED).catch(() => tables);
    draw();
  }

  setInterval(refresh, REFRESH_EVERY);
  addEventListener("focus", refresh);
  draw();
}

/** Deletes a table that is only yours, and leaves any other. @param {Api.YourGame} table */
async function remove(table) {
  if (!(await ask(...removal(table)))) return;
  if (table.can_delete) {
    const keys = new Keys(table.id);
    await keys.refresh();
    await request("DELETE", `tables/${table.id}`, { token: keys.host });
  } else await request("DELETE", `profile/games/${table.id}`);
  forget(table.id);
}

/**
 * @param {Api.YourGame} table
 * @returns {[question: string, yes: string]}
 */
function removal({ can_delete: deleting, stage, holds, seats }) {
  if (deleting) return [tr("Delete this table for good? Its links will stop working."), tr("Delete it")];
  if (stage === "waiting") return [tr("Leave this table? Your seat will be open again."), tr("Leave it")];
  if (stage === "playing" && seats.some((seat, index) => holds.includes(index) && !seat.resigned))
    return [tr("Leave this game? That is to resign, and cannot be taken back."), tr("Resign and leave")];
  return [tr("Take this game off your list? Its link will still open it."), tr("Take it off")];
}

/**
 * @param {Api.ServerInfo} server
 * @param {Api.YourGame} table
 * @param {() => unknown} remove
 */
function row(server, table, remove) {
  const { id, name, round, hints, stage, seats, to_move: toMove } = table;
  const game = gameNamed(server, table.game);
  const mine = table.holds.filter((held) => typeof held === "number");
  const names = stage === "record" ? seats.map((seat) => seat.title ?? "") : namesOf(seats, mine);
  const left = toMove === null || seats[toMove].stand_in ? null : seats[toMove].time_left;
  const when =
    left === null
      ? [round && tr("Round {round}", { round }), hints && stage !== "record" && tr("Hints"), ago(table.updated)]
      : [tr("{time} left", { time: duration(Math.max(1, left), "narrow") })];
  const details = when.filter(Boolean);
  const link = html(
    "a",
    { href: stage === "record" ? pathTo("t", id, "replay") : pathTo("t", id) },
    html("img", { src: coverOf(game), alt: name ? game.title : "" }),
    html("strong", { translate: name ? "no" : null }, name ?? game.title),
    html("span", { class: "who" }, company(seats, names)),
    html("span", { class: table.your_turn ? "status yours" : "status" }, status(table, names, mine)),
    html(
      "span",
      { class: "when" },
      details.flatMap((part, n) => [n > 0 && " · ", html("span", {}, part)]),
    ),
  );
  const facts = { game: name ?? game.title };
  const remover = table.can_delete
    ? roundButton("bin", tr("Delete {game}", facts), remove)
    : roundButton("close", tr("Take {game} off the list", facts), remove);
  return html("li", { class: "table-row row panel" }, link, remover);
}

/**
 * Who is at a table, and how many are still awaited.
 * @param {Api.Seat[]} seats
 * @param {string[]} names
 */
function company(seats, names) {
  const seated = names.filter((_, index) => !seats[index].open);
  const open = names.length - seated.length;
  return [series(seated), open && trn("{count} open seat", "{count} open seats", open)].filter(Boolean).join(" · ");
}

/**
 * @param {Api.YourGame} table
 * @param {string[]} names
 * @param {number[]} mine
 */
function status(table, names, mine) {
  const { stage, to_move, winners } = table;
  if (stage === "waiting") return tr("Not started");
  if (stage === "record") return tr("Record");
  if (table.your_turn && mine.length === 1) return tr("Your turn");
  const seat = mine.length === 1 && stage === "playing" ? table.seats[mine[0]] : null;
  if (seat?.stand_in) return seat.resigned ? tr("You have resigned") : tr("A bot is playing for you");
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
