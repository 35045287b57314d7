// Drafts: making them, and reading them as cards to show.

import { Deck, TYPES } from "../gods/card/deck.js";
import { capital, joined, tr, trn } from "../kit/words.js";
import { leaveFor, request } from "../shell/api.js";
import { randomName, stamped, store } from "../shell/decks/local-copies.js";
import { send } from "../shell/decks/sync.js";
import { fileChooser } from "../shell/fields.js";
import { pathTo } from "../shell/paths.js";
import { SHEET_TYPES } from "../shell/room/own-deck.js";
import { read, write } from "../shell/storage.js";
import { numberIn, readNumbers } from "./numbers.js";

export const UNNAMED = tr("My deck");

/** @returns {Api.Row} */
export function blankRow() {
  return { name: "", type: "Entity", faith: "3", copies: "1", tags: "", text: "", flavor: "" };
}

/**
 * The row as a card to look at, however unfinished it is.
 * @param {Api.Row} row
 * @returns {Gods.Card}
 */
export function cardOf(row) {
  const type = TYPES.find((one) => one === row.type) ?? "Spell";
  return {
    ...row,
    name: row.name.trim() || tr("Unnamed"),
    type,
    faith: numberIn(row, "faith"),
    copies: numberIn(row, "copies") ?? 0,
    tags: row.tags.split(/[,;/|]/).flatMap((tag) => tag.trim() || []),
  };
}

/** @param {Api.Draft} draft @param {Record<string, string>} keywords */
export function deckOf({ name, cards }, keywords = {}) {
  return new Deck({ name: name.trim(), cards: cards.map(cardOf) }, keywords);
}

/** @param {Api.Draft} draft */
export function sizeOf({ cards }) {
  return cards.reduce((sum, row) => sum + cardOf(row).copies, 0);
}

/** @param {Api.Draft} draft */
export function sizeInWords(draft) {
  return trn("{count} card", "{count} cards", sizeOf(draft));
}

/**
 * Opens the editor on a new deck.
 * @param {Api.Draft} draft
 * @param {string} [news] for the editor to tell as it opens
 */
export async function begin(draft, news) {
  const key = `draft-${randomName()}`;
  // The editor sends it to the server, unless the browser has no room to carry it there.
  if (!store(key, stamped({ draft: { ...draft, name: capital(draft.name) }, edited: 0 }))) await send(key);
  write("workshop-news", news ?? null);
  return leaveFor(pathTo("workshop", key));
}

/** What `begin` left to be told, once. */
export function takeNews() {
  const news = read("workshop-news", "");
  write("workshop-news", null);
  return news;
}

/** What came of a sheet, so that its owner can check it against their own total. @param {Api.Sheet} sheet */
export function sheetNews({ draft, skipped }) {
  const found = trn(
    "The sheet has {count} different card, {total} in all.",
    "The sheet has {count} different cards, {total} in all.",
    draft.cards.length,
    { total: sizeOf(draft) },
  );
  return joined(found, skipped);
}

/** @param {File} file @returns {Promise<Api.Sheet>} */
export async function readSheet(file) {
  const sheet = await request("POST", `workshop/drafts?name=${encodeURIComponent(file.name)}`, { body: file });
  await readNumbers(sheet.draft.cards);
  return sheet;
}

/** A hidden field, to be clicked, that asks for a sheet. @param {(sheet: Api.Sheet) => unknown} take */
export function sheetChooser(take) {
  return fileChooser(SHEET_TYPES, async (file) => take(await readSheet(file)));
}
