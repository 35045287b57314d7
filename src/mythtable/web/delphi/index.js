// The Oracle of Delphi, as the shell sees it.

import { load } from "../kit/assets.js";
import { html } from "../kit/dom.js";
import { tr } from "../kit/words.js";
import { Board } from "./board.js";
import { namedArt } from "./pieces.js";

const STYLES = [
  ...["palette", "buttons", "board", "cards", "animation/scenes", "sea/sea", "sea/terrain"],
  ...["seat/seat", "seat/oracle", "seat/gear", "seat/rivals"],
];
const SHEETS = ["marks", "islands", "monsters", "gods", "companions", "equipment"];
const TINTS = ["#ff8577", "#ffd94f", "#6fd981", "#85b4ff"];
const MAJOR = ["slay", "offer", "raise", "shrine", "titan", "home", "recover", "end"];
const MINOR = ["spend", "display", "roll", "uninjured", "offer-ship", "laurel"];

export const keys = {
  "1, 2, 3": tr("Pick up a die"),
  C: tr("The next Oracle card, or the water clock"),
  "D, F": tr("Draw an Oracle card, take favor"),
  E: tr("End the turn"),
  "N, P": tr("The next and the previous lit target"),
  [tr("Enter")]: tr("Choose"),
  [tr("Esc")]: tr("Put back"),
  S: tr("Go to the sea"),
  [tr("Arrows")]: tr("From hex to hex"),
  "+, −, 0": tr("Zoom in, out, and to the whole sea"),
  H: tr("Name the hexes"),
  U: tr("Undo"),
};

/**
 * @param {Delphi.Controller} controller
 * @returns {Promise<Kit.Board<Delphi.Frame>>}
 */
export async function createBoard(controller) {
  await load(import.meta.url, ...STYLES.map((name) => `${name}.css`), ...SHEETS.map((name) => `art/${name}.svg`));
  const element = html("div", { class: "delphi d-table" });
  /** @type {Board | undefined} */
  let board;
  return {
    element,
    show(frame, events) {
      board ??= new Board(element, controller, frame); // the map comes with the first frame
      return board.show(frame, events);
    },
    point: (pointing) => board?.point(pointing),
    putBack: () => board?.play.cancel(),
    picture: (piece) => html("span", { class: "delphi" }, namedArt(controller.legend, piece)),
  };
}

/**
 * @param {Delphi.Frame} frame
 * @param {number} seat
 */
export function holdsSecrets(frame, seat) {
  return frame.view.players[seat].looked.length > 0;
}

/**
 * A background, because the log has hundreds, and as SVG elements they would slow every frame.
 * @param {Delphi.Frame} _frame
 * @param {number} seat
 */
export function emblem(_frame, seat) {
  return html("span", { class: "icon d-emblem", "aria-hidden": true, style: { "--seat": seat } });
}

/**
 * @param {Delphi.Frame} _frame
 * @param {number} seat
 * @param {HTMLElement | SVGElement} element
 */
export function tint(_frame, seat, element) {
  element.style.setProperty("--seat-colour", TINTS[seat]);
}

/** @param {Kit.GameEvent} event */
export function weight({ kind }) {
  if (kind === "round" || kind === "turn") return kind;
  return MAJOR.includes(kind) ? "major" : MINOR.includes(kind) ? "minor" : "plain";
}

/** @param {Delphi.Frame} frame */
export function standings({ view, aids, winners }) {
  const rows = view.players.map(({ cards, favor }, seat) => {
    const { tiles, tasks_left, home } = aids.players[seat];
    const done = tiles.length - tasks_left;
    const tasks = tr("{done} of {tasks}", { done, tasks: tiles.length });
    const cells = [tasks, home ? tr("Yes") : tr("No"), `${cards.length}`, `${favor}`];
    return { seat, progress: (done + Number(home)) / (tiles.length + 1), cells };
  });
  const won = (/** @type {{seat: number}} */ row) => Number(winners.includes(row.seat));
  rows.sort((a, b) => won(b) - won(a) || b.progress - a.progress);
  return { columns: [tr("Tasks"), tr("At Zeus"), tr("Oracle cards"), tr("Favor")], rows };
}
