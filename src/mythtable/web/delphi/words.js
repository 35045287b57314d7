// Names as a player reads them.

import { capital } from "../kit/words.js";

/** @import { Legend } from "./delphi.js" */

/**
 * A name from a move, such as "flat-keel", as a title.
 * @param {string} name
 */
export function titled(name) {
  return capital(name.replace("-", " "));
}

/**
 * @param {number} count
 * @param {string} one
 */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string} source */
export function sourceName(source) {
  if (source === "extra") return "extra action";
  return source.startsWith("card:") ? `${source.slice("card:".length)} Oracle card` : `${source} die`;
}

/**
 * @param {Legend} legend
 * @param {string} tile as in "red phi"
 */
export function islandName(legend, tile) {
  const [owner, letter] = tile.split(" ");
  return `${capital(owner)}'s ${legend.letters[letter].sign} island`;
}
