// The numbers in the cells of Faith and copies. Only the server reads them, so the page shows what would be played.

import { request } from "../shell/api.js";

/** @typedef {"faith" | "copies"} Column */

const AT_ONCE = 500;
/** @type {Record<Column, Map<string, number | null>>} */
const known = { faith: new Map(), copies: new Map() };

/**
 * Null if the cell holds none, or has not been read yet.
 * @param {Api.Row} row
 * @param {Column} column
 */
export function numberIn(row, column) {
  return known[column].get(row[column]) ?? null;
}

/** Has the server read the cells that are new. @param {Api.Row[]} rows */
export async function readNumbers(rows) {
  for (;;) {
    const unread = (/** @type {Column} */ column) =>
      [...new Set(rows.map((row) => row[column]))].filter((cell) => !known[column].has(cell)).slice(0, AT_ONCE);
    const body = { faith: unread("faith"), copies: unread("copies") };
    if (!body.faith.length && !body.copies.length) return;
    const numbers = await request("POST", "workshop/numbers", { body });
    for (const column of /** @type {const} */ (["faith", "copies"])) {
      for (const [index, cell] of body[column].entries()) known[column].set(cell, numbers[column][index]);
    }
  }
}
