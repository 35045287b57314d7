// Drafts: making them, keeping them in this browser, and reading them as cards to show.

import { Deck } from "../gods/card/deck.js";
import { html } from "../kit/dom.js";
import { capital } from "../kit/words.js";
import { attempt, leaveFor, Refusal, request } from "../shell/api.js";
import { namesAfter, read, write } from "../shell/storage.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Row} Row */
/** @typedef {import("./types.js").Sheet} Sheet */
/** @typedef {import("./types.js").Stored} Stored */
/** @typedef {import("../gods/types.js").CardType} CardType */

/** @type {CardType[]} */
export const TYPES = ["Entity", "Accessory", "Spell"];
export const UNNAMED = "My deck";

/** @returns {Row} */
export function blankRow() {
  return { name: "", type: "Entity", faith: "3", copies: "1", tags: "", text: "", flavor: "" };
}

/**
 * @param {import("../gods/types.js").DeckList} deck
 * @returns {Draft}
 */
export function draftOf({ name, cards }) {
  const rows = cards.map((card) => ({
    ...card,
    faith: String(card.faith ?? ""),
    copies: String(card.copies),
    tags: card.tags.join(", "),
  }));
  return { name, cards: rows };
}

/**
 * The row as a card to look at, however unfinished it is.
 * @param {Row} row
 * @returns {import("../gods/types.js").Card}
 */
export function cardOf(row) {
  const type = TYPES.find((one) => one === row.type) ?? "Spell";
  const faith = Number.parseInt(row.faith.replace("−", "-"), 10);
  return {
    ...row,
    name: row.name.trim() || "Unnamed",
    type,
    faith: Math.abs(faith) < 100 ? faith : null,
    copies: Math.max(1, Number.parseInt(row.copies, 10) || 1),
    tags: row.tags.split(/[,;/|]/).flatMap((tag) => tag.trim() || []),
  };
}

/** @param {Draft} draft @param {Record<string, string>} keywords */
export function deckOf({ name, cards }, keywords = {}) {
  return new Deck({ name: name.trim(), cards: cards.map(cardOf) }, keywords);
}

/** @param {Draft} draft */
export function sizeOf({ cards }) {
  return cards.reduce((sum, row) => sum + cardOf(row).copies, 0);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Draft | undefined} one @param {Draft | undefined} other */
export function alike(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * A string says that the draft has been saved, and now goes by that id.
 * @param {string} key
 * @returns {Stored | string | null}
 */
export function stored(key) {
  return read(`deck:${key}`, null);
}

/** @param {string} key @param {Stored | string | null} record */
export function store(key, record) {
  return write(`deck:${key}`, record);
}

/** This browser's decks, the latest first. */
export function ownDecks() {
  const all = namesAfter("deck:").flatMap((key) => {
    const record = stored(key);
    return record && typeof record === "object" ? { key, ...record } : [];
  });
  return all.sort((a, b) => b.edited - a.edited);
}

/**
 * Opens the editor on a new deck.
 * @param {Draft} draft
 * @param {string} [news] for the editor to tell as it opens
 */
export function begin(draft, news) {
  const key = `draft-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  if (!store(key, { draft: { ...draft, name: capital(draft.name) }, edited: Date.now() })) {
    throw new Refusal("This browser has no room to keep a deck. Allow site data, or delete an old deck.", 0);
  }
  write("workshop-news", news ?? null);
  return leaveFor(`/workshop/${key}`);
}

/** What `begin` left to be told, once. */
export function takeNews() {
  const news = read("workshop-news", "");
  write("workshop-news", null);
  return news;
}

/** What came of a sheet, so that its owner can check it against their own total. @param {Sheet} sheet */
export function sheetNews({ draft, skipped }) {
  const cards = `${counted(draft.cards.length, "different card")}, ${sizeOf(draft)} in all`;
  return `The sheet has ${cards}. ${skipped}`.trim();
}

/** @param {File} file @returns {Promise<Sheet>} */
export function readSheet(file) {
  return request("POST", `workshop/drafts?name=${encodeURIComponent(file.name)}`, { body: file });
}

/** A hidden field, to be clicked, that asks for a sheet. @param {(sheet: Sheet) => unknown} take */
export function sheetChooser(take) {
  const chooser = html("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(async () => take(await readSheet(file)));
    chooser.value = ""; // so that the same file, mended, can be chosen again
  };
  return chooser;
}
