// Names as a player reads them.

/** @import { Legend } from "./delphi.js" */

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A name from a move, such as "flat-keel", as a title.
 * @param {string} name
 */
export function titled(name) {
  return capital(name.replace("-", " "));
}

/**
 * @param {string[]} items
 * @param {string} last
 */
export function series(items, last = "and") {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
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
