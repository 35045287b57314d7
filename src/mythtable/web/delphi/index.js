// The Oracle of Delphi, as the shell sees it.

import { load } from "../kit/assets.js";
import { html } from "../kit/dom.js";
import { Board } from "./board.js";

/** @import { Controller, Frame, GameEvent } from "./delphi.js" */

const STYLES = [
  ...["palette", "buttons", "board", "cards", "animation/scenes", "sea/sea", "sea/terrain"],
  ...["seat/seat", "seat/oracle", "seat/gear", "seat/rivals"],
];
const SHEETS = ["marks", "islands", "monsters", "gods", "companions", "equipment"];
const TINTS = ["#ff8577", "#ffd94f", "#6fd981", "#85b4ff"];
const MAJOR = ["slay", "offer", "raise", "shrine", "titan", "home", "recover", "end"];
const MINOR = ["spend", "display", "roll", "uninjured", "offer-ship", "laurel"];

export const keys = {
  "1, 2, 3": "Pick up a die",
  C: "The next Oracle card, or the water clock",
  "D, F": "Draw an Oracle card, take favor",
  E: "End the turn",
  "N, P": "The next and the previous lit target",
  Enter: "Choose",
  Esc: "Put back",
  S: "Go to the sea",
  Arrows: "From hex to hex",
  "+, −, 0": "Zoom in, out, and to the whole sea",
  H: "Name the hexes",
  U: "Undo",
};

/** @param {Controller} controller */
export async function createBoard(controller) {
  await load(import.meta.url, ...STYLES.map((name) => `${name}.css`), ...SHEETS.map((name) => `art/${name}.svg`));
  return new Board(controller);
}

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export function holdsSecrets(frame, seat) {
  return frame.view.players[seat].looked.length > 0;
}

/**
 * A background, because the log has hundreds, and as SVG elements they would slow every frame.
 * @param {Frame} _frame
 * @param {number} seat
 */
export function emblem(_frame, seat) {
  return html("span", { class: "icon d-emblem", "aria-hidden": true, style: { "--seat": seat } });
}

/**
 * @param {Frame} _frame
 * @param {number} seat
 * @param {HTMLElement | SVGElement} element
 */
export function tint(_frame, seat, element) {
  element.style.setProperty("--seat-colour", TINTS[seat]);
}

/** @param {GameEvent} event */
export function weight({ kind }) {
  if (kind === "round" || kind === "turn") return kind;
  return MAJOR.includes(kind) ? "major" : MINOR.includes(kind) ? "minor" : "plain";
}

/** @param {Frame} frame */
export function standings({ view, aids, winners }) {
  const rows = view.players.map(({ cards, favor }, seat) => {
    const { tiles, tasks_left, home } = aids.players[seat];
    const done = tiles.length - tasks_left;
    return {
      seat,
      progress: (done + Number(home)) / (tiles.length + 1),
      cells: [`${done} of ${tiles.length}`, home ? "Yes" : "No", `${cards.length}`, `${favor}`],
    };
  });
  const won = (/** @type {{seat: number}} */ row) => Number(winners.includes(row.seat));
  rows.sort((a, b) => won(b) - won(a) || b.progress - a.progress);
  return { columns: ["Tasks", "At Zeus", "Oracle cards", "Favor"], rows };
}
