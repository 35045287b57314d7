// Which puzzles somebody has chosen to do. It travels from one puzzle to the next in the address.

import { request } from "../api.js";
import { pathTo } from "../paths.js";

/** @typedef {Record<string, string>} Choice */

/**
 * @param {string} query
 * @returns {Choice}
 */
export function choiceIn(query) {
  const parts = [...new URLSearchParams(query)];
  return Object.fromEntries(parts.filter(([name]) => ["theme", "difficulty", "missed"].includes(name)));
}

/**
 * The address of a puzzle that is still to be solved, or of the list if the choice has none left.
 * @param {string} game
 * @param {Choice} choice
 * @param {string} [after] the one that has just been on the board
 */
export async function pathOfNext(game, choice, after) {
  /** @type {Api.NextPuzzle} */
  const { id } = await request(
    "GET",
    `puzzles/${game}/next?${new URLSearchParams({ ...choice, ...(after && { after }) })}`,
  );
  const query = String(new URLSearchParams(choice));
  return id ? pathTo("puzzles", game, id) + (query && `?${query}`) : `${pathTo("learn", game)}?done`;
}
