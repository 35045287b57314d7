// Ringing the things on a board that the coach or a lesson speaks of.

import { set } from "./dom.js";

/**
 * Rings the things of the move, and of any error that was made in its place, and nothing else.
 * @template Move
 * @param {HTMLElement} board
 * @param {Kit.Pointing | null} pointing
 * @param {(move: Move) => (string | false | undefined)[]} selectorsOf each stands for the last such thing in sight
 * @param {Record<string, string>} things a selector for each name that a lesson may use
 */
export function ring(board, pointing, selectorsOf, things) {
  /** @type {(selector: string | false | undefined, tone: string) => void} */
  const mark = (selector, tone) => {
    const found = /** @type {HTMLElement[]} */ (selector ? [...board.querySelectorAll(selector)] : []);
    const thing = found.findLast((one) => one.checkVisibility());
    if (thing) set(thing, { "data-pointed": tone });
  };
  for (const old of board.querySelectorAll("[data-pointed]")) old.removeAttribute("data-pointed");
  for (const name of pointing?.things ?? []) mark(name === "hint" ? ".prompt [data-key=hint]" : things[name], "shown");
  const tones = new Map([
    [pointing?.instead, "worse"],
    [pointing?.moves[0], pointing?.worse ? "worse" : "better"],
  ]);
  for (const [move, tone] of tones) {
    for (const selector of move ? selectorsOf(/** @type {Move} */ (move)) : []) mark(selector, tone);
  }
}
