// Ringing the things on a board that the coach speaks of.

import { set } from "./dom.js";

/**
 * Rings the last thing in sight for each selector, and nothing else.
 * @param {HTMLElement} board
 * @param {import("./board.js").Pointing | null} pointing
 * @param {(string | false | undefined)[]} selectors
 */
export function ring(board, pointing, selectors) {
  for (const old of board.querySelectorAll("[data-pointed]")) old.removeAttribute("data-pointed");
  set(board, { "data-pointing": pointing && (pointing.worse ? "worse" : "better") });
  for (const selector of selectors) {
    const found = selector ? [...board.querySelectorAll(selector)] : [];
    found.findLast((thing) => thing.checkVisibility())?.setAttribute("data-pointed", "");
  }
}
