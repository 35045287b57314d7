// The buttons and keys that move about in a study, and its two switches.

import { html, set } from "../../kit/dom.js";
import { series, tr } from "../../kit/words.js";
import { menu } from "../fields.js";
import { button, roundButton, shortcuts } from "../page.js";
import { lineFrom } from "./tree.js";

/** @import { StudyBoard } from "./study-board.js" */

export const KEYS = {
  "← →, [ ]": tr("Back and on a move"),
  [series(["{", "}"])]: tr("Back and on a round"),
  "↑ ↓": tr("The previous and the next variation"),
  // Translators: these name keys.
  [tr("Home, End")]: tr("The start, and the end of the line"),
  M: tr("Promote the variation"),
  X: tr("Delete from here"),
  B: tr("Let a bot move"),
  R: tr("Roll out, or leave a roll to luck"),
  I: tr("Show or hide the coach's figures"),
};

/** @param {StudyBoard} board */
export function transport(board) {
  return html(
    "div",
    { class: "transport row" },
    roundButton("rewind", tr("Back a round"), () => board.byRound(-1)),
    roundButton("back", tr("Back a move"), () => board.back()),
    roundButton("next", tr("On a move"), () => board.on()),
    roundButton("skip", tr("On a round"), () => board.byRound(1)),
  );
}

/** @param {StudyBoard} board */
export function switches(board) {
  const { study, settings } = board;
  const seats = study.titles.map((title, seat) => ({ value: String(seat), label: tr("As {title}", { title }) }));
  const all = [
    { value: "mover", label: tr("As whoever decides") },
    ...seats,
    { value: "everything", label: tr("Knowing everything") },
  ];
  const viewers = study.seat === null ? all : [seats[study.seat]];
  const luck = [
    { value: "roll", label: tr("Random luck") },
    { value: "choose", label: tr("Chosen luck") },
  ];
  const chosen = settings.choose ? "choose" : "roll";
  return html(
    "div",
    { class: "study-switches row" },
    menu(viewers, settings.eyes, (eyes) => board.set({ eyes }), {
      "aria-label": tr("Whose view"),
      disabled: !viewers[1],
    }),
    menu(luck, chosen, (way) => board.set({ choose: way === "choose" }), { "aria-label": tr("Rolls and draws") }),
  );
}

/** @param {StudyBoard} board */
export function botButton(board) {
  const words = tr("Let a bot move");
  return set(
    button("bot", words, () => board.botMoves(), "quiet bot-moves"),
    { title: words },
  );
}

/**
 * @param {StudyBoard} board
 * @param {import("./analysis.js").Analysis} analysis
 */
export function listenForKeys(board, analysis) {
  const [back, on] = [() => board.back(), () => board.on()];
  shortcuts({
    "[": back,
    "]": on,
    "{": () => board.byRound(-1),
    "}": () => board.byRound(1),
    home: () => board.goTo(board.tree.root),
    end: () => board.goTo(lineFrom(board.node).at(-1)),
    m: () => board.promote(),
    x: () => board.remove(),
    b: () => board.botMoves(),
    r: () => (board.node.decides ? analysis.rollOut() : board.play(null)),
    i: () => analysis.toggle(),
  });
  /** @type {Record<string, () => void>} */
  const arrows = { ArrowLeft: back, ArrowRight: on, ArrowUp: () => board.across(-1), ArrowDown: () => board.across(1) };
  // The boards use the arrows too, and keep them for whoever has gone there by keyboard.
  let byKeys = false;
  addEventListener("pointerdown", () => {
    byKeys = false;
  });
  const steer = (/** @type {KeyboardEvent} */ event) => {
    byKeys ||= !(event.key in arrows);
    const within = (/** @type {string} */ selector) =>
      event.target instanceof Element && event.target.closest(selector);
    const theirs =
      within("input, select, textarea, dialog, .log") || (byKeys && within(".board-cell") && !within(".prompt"));
    if (!(event.key in arrows) || theirs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    arrows[event.key]();
  };
  addEventListener("keydown", steer, true);
}
