// A game's rules on one screen, for those who wait for a table.

import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";

/** @param {Api.GameInfo} game */
export function openHowToPlay(game) {
  openDialog(game.title, game.guide.split("\n\n").map(paragraph), "how-to-play");
}

/**
 * A block of the guide. An indented one is a list of terms, each set off from its meaning by two spaces.
 * @param {string} block
 */
function paragraph(block) {
  if (!block.startsWith("  ")) return html("p", {}, block);
  const terms = block.split("\n").map((line) => line.trim().split(/ {2,}/));
  const row = (/** @type {string[]} */ [term, about]) =>
    html("div", {}, html("dt", {}, `${capital(term)}:`), " ", html("dd", {}, about));
  return html("dl", {}, terms.map(row));
}
