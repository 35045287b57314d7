// Cards' faces in the reader's language, as they will be at a table. The server words them from what they mean.

import { request } from "../shell/api.js";

/** @type {Map<string, Gods.Shown>} */
const known = new Map();

// Each part of a face is kept under the cells that decide it, so that typing in one cell leaves the other parts alone.
/** @param {Api.Row} row */
function keysOf({ name, type, faith, tags, text, flavor }) {
  const cells = [[name, flavor || text], [tags], [type, type === "Accessory" ? faith : "", text]];
  return cells.map((part) => JSON.stringify(part));
}

/**
 * Undefined while the text has to be shown as it was typed: in English, with a mistake, or not yet read.
 * @param {Api.Row} row
 * @param {Gods.Card} typed
 * @returns {Gods.Shown | undefined}
 */
export function faceOf(row, typed) {
  const [named, tagged, worded] = keysOf(row).map((key) => known.get(key));
  const { name, flavor } = named ?? typed;
  return worded && { name, flavor, tags: (tagged ?? typed).tags, lines: worded.lines };
}

/** Has the server word the cards, if any is new. @param {Api.Row[]} cards */
export async function readFaces(cards) {
  if (document.documentElement.lang === "en" || cards.flatMap(keysOf).every((key) => known.has(key))) return;
  /** @type {(Gods.Shown | null)[]} */
  const faces = await request("POST", "workshop/faces", { body: { deck: { name: "deck", cards } } });
  for (const [place, face] of faces.entries()) if (face) for (const key of keysOf(cards[place])) known.set(key, face);
}
