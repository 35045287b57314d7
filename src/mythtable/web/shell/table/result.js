// Who won, how everybody stood, and what next.

import { openDialog } from "../../kit/dialogs.js";
import { fill, html, icon } from "../../kit/dom.js";
import { series } from "../../kit/words.js";
import { action, leaveFor } from "../api.js";
import { follow } from "../keyring.js";
import { button } from "../page.js";
import { download } from "../records.js";
import { DeckCopies } from "../room/deck-copies.js";
import { botHelped, seatWarnings } from "../words.js";

/** @typedef {import("../../kit/board.js").Frame} Frame */
/** @typedef {import("../../kit/board.js").GameModule} GameModule */
/** @typedef {import("../routes.js").Table} Table */

/**
 * @param {import("../live/types.js").Visit} visit
 * @param {GameModule} module
 * @param {Frame} frame
 * @param {Table} table
 */
export function openResult({ keys }, module, frame, table) {
  const { id } = table;
  let next = table.rematch;
  const goToRematch = action(async () => {
    const made = await new DeckCopies(keys).rematch(table.seats, next);
    if (!made) return;
    follow(id, made);
    await leaveFor(`/t/${made}`);
  });
  const rematch = button("again", "Rematch", goToRematch, "primary");
  const wreath = html(
    "div",
    { class: "wreath" },
    icon("laurel"),
    html(
      "span",
      {},
      frame.winners.map((seat) => module.emblem(frame, seat)),
    ),
  );
  const actions = html(
    "div",
    { class: "actions" },
    button(
      "download",
      "Record",
      action(() => download(table, null)),
    ),
    html("a", { class: "button", href: `/t/${id}/replay` }, icon("play"), "Replay"),
    html("a", { class: "button", href: `/t/${id}/replay?review=1` }, icon("chart"), "Review"),
    rematch,
  );
  const helped = frame.winners.filter((seat) => botHelped(table.seats[seat]));
  const verdict = html(
    "div",
    { class: "verdict" },
    wreath,
    html("h3", {}, headline(frame, [...keys.seats.keys()], helped.length > 0)),
    html("p", {}, [table.result, ...table.seats.flatMap(seatWarnings).map(({ meaning }) => meaning)].join(" ")),
  );
  openDialog(`Game over in round ${table.round}`, [verdict, standings(module, frame), actions], "result");

  /** @param {Table} latest */
  function update(latest) {
    next = latest.rematch ?? next;
    rematch.hidden = !next && !keys.any;
    if (next) fill(rematch, icon("again"), keys.any ? "Join the rematch" : "Watch the rematch");
  }
  update(table);
  return { update };
}

/**
 * @param {Frame} frame
 * @param {number[]} mine
 * @param {boolean} helped whether a bot moved for a winner
 */
function headline({ winners, players }, mine, helped) {
  if (!winners.length) return "Nobody wins";
  const shared = winners.length > 1;
  const how = helped ? ", with a bot's help" : "";
  if (mine.length === 1 && winners.includes(mine[0])) return `${shared ? "You share the win" : "You win"}${how || "!"}`;
  const unique = (/** @type {string} */ name) => players.filter((player) => player.name === name).length === 1;
  const names = winners.map((seat) => players[seat]).map(({ name, title }) => (unique(name) && !helped ? name : title));
  return `${series(names)} ${shared ? "share the win" : "wins"}${how}`;
}

/**
 * @param {GameModule} module
 * @param {Frame} frame
 */
function standings(module, frame) {
  const { columns, rows } = module.standings(frame);
  const head = html(
    "tr",
    {},
    ["Player", ...columns].map((column) => html("th", { scope: "col" }, column)),
  );
  const body = rows.map(({ seat, progress, cells }) => {
    const { name, title } = frame.players[seat];
    const bar = html("span", { class: "progress", style: { "--progress": progress } });
    const who = html(
      "th",
      { scope: "row" },
      module.emblem(frame, seat),
      " ",
      html("strong", {}, title),
      " ",
      html("bdi", {}, name),
      bar,
    );
    return html(
      "tr",
      { class: frame.winners.includes(seat) ? "won" : null },
      who,
      cells.map((cell) => html("td", {}, cell)),
    );
  });
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, body));
  return html("div", { class: "standings", tabindex: 0, role: "group", "aria-label": "Standings" }, table);
}
