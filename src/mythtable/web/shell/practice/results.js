// The latest puzzles as a row of marks, each a link to its puzzle.

import { html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { pathTo } from "../paths.js";

const MARKS = {
  solved: ["check", tr("Solved at the first try")],
  missed: ["close", tr("Missed")],
  mended: ["again", tr("Missed, and solved later")],
};

/**
 * @param {string} game
 * @param {Api.PuzzleProgress} progress
 */
export function recentResults(game, { recent }) {
  const marks = recent.map(({ id, result }) => {
    const [symbol, label] = MARKS[result];
    const link = { class: `centred ${result}`, href: pathTo("puzzles", game, id), title: label, "aria-label": label };
    return html("li", {}, html("a", link, icon(symbol)));
  });
  return html("ol", { class: "puzzle-marks wrap", "aria-label": tr("Your latest puzzles") }, marks);
}
