// Who won, how everybody stood, and what next.

import { openDialog } from "../../kit/dialogs.js";
import { fill, html, icon } from "../../kit/dom.js";
import { joined, series, tr } from "../../kit/words.js";
import { leaveFor } from "../api.js";
import { follow } from "../keyring.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { download } from "../records.js";
import { DeckCopies } from "../room/deck-copies.js";
import { botHelped, seatWarnings } from "../words.js";
import { nameplate } from "./frames.js";
import { nextLevelOffer } from "./next-level.js";

/**
 * @param {Live.Visit} visit
 * @param {Kit.GameModule} module
 * @param {Kit.Frame} frame
 * @param {Api.Table} table
 */
export function openResult({ keys, server }, module, frame, table) {
  const { id } = table;
  let next = table.rematch;
  const goToRematch = async () => {
    const made = await new DeckCopies(keys).rematch(table.seats, next);
    if (!made) return;
    follow(id, made);
    await leaveFor(pathTo("t", made));
  };
  const rematch = table.rated
    ? button("again", tr("Unrated rematch"), goToRematch)
    : button("again", tr("Rematch"), goToRematch, "primary");
  const { club } = table.you;
  const emblems = frame.winners.map((seat) => module.emblem(frame, seat));
  const wreath = html("div", { class: "wreath" }, icon("laurel"), html("span", {}, emblems));
  const actions = html(
    "div",
    { class: "actions" },
    button("download", tr("Record"), () => download(table, null)),
    linkButton("play", tr("Replay"), pathTo("t", id, "replay")),
    linkButton("chart", tr("Review"), `${pathTo("t", id, "replay")}?review=1`),
    rematch,
    club && linkButton("cup", tr("Club"), pathTo("clubs", club), table.rated ? "primary" : ""),
  );
  const helped = frame.winners.some((seat) => botHelped(table.seats[seat]));
  const heading = html("h3", {}, headline(frame, [...keys.seats.keys()], helped));
  const warnings = table.seats.flatMap(seatWarnings).filter(({ kind }) => kind !== "resigned"); // the standings say it
  const story = joined(table.result, ...warnings.map(({ meaning }) => meaning));
  const verdict = html("div", { class: "verdict" }, wreath, heading, html("p", {}, story));
  const title = tr("Game over in round {round}", { round: table.round });
  const offer = keys.seats.size === 1 && nextLevelOffer(server, table, rematch);
  openDialog(title, [verdict, standings(module, frame, table), offer, actions], "result");

  /** @param {Api.Table} latest */
  function update(latest) {
    next = latest.rematch ?? next;
    rematch.hidden = !next && !keys.any;
    if (next) fill(rematch, icon("again"), keys.any ? tr("Join the rematch") : tr("Watch the rematch"));
  }
  update(table);
  return { update };
}

/**
 * @param {Kit.Frame} frame
 * @param {number[]} mine
 * @param {boolean} helped whether a bot moved for a winner
 */
function headline({ winners, players }, mine, helped) {
  if (!winners.length) return tr("Nobody wins");
  const [shared, own] = [winners.length > 1, mine.length === 1 && winners.includes(mine[0])];
  if (own && helped) return shared ? tr("You share the win, with a bot's help") : tr("You win, with a bot's help");
  if (own) return shared ? tr("You share the win!") : tr("You win!");
  const unique = (/** @type {string} */ name) => players.filter((player) => player.name === name).length === 1;
  const names = winners.map((seat) => players[seat]).map(({ name, title }) => (unique(name) && !helped ? name : title));
  const who = { who: series(names) };
  if (shared) return helped ? tr("{who} share the win, with a bot's help", who) : tr("{who} share the win", who);
  return helped ? tr("{who} wins, with a bot's help", who) : tr("{who} wins", who);
}

/**
 * @param {Kit.GameModule} module
 * @param {Kit.Frame} frame
 * @param {Api.Table} table
 */
function standings(module, frame, { seats, rated }) {
  const { columns, rows } = module.standings(frame);
  /** @param {{seat: number}} row */
  const last = ({ seat }) => Number(seats[seat].resigned || (rated && seats[seat].stand_in !== null));
  rows.sort((one, other) => last(one) - last(other));
  const head = [tr("Player"), ...columns].map((column) => html("th", { scope: "col" }, column));
  const body = rows.map(({ seat, progress, cells }) => {
    const bar = html("span", { class: "progress", style: { "--progress": progress } });
    const who = html(
      "th",
      { scope: "row" },
      nameplate(module.emblem(frame, seat), frame.players[seat]),
      seats[seat].resigned && [" ", html("em", {}, tr("resigned"))],
      bar,
    );
    const figures = cells.map((cell) => html("td", {}, cell));
    return html("tr", { class: frame.winners.includes(seat) ? "won" : null }, who, figures);
  });
  const table = html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
  return html("div", { class: "standings", tabindex: 0, role: "group", "aria-label": tr("Standings") }, table);
}
