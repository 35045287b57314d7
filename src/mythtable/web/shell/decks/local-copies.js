// This browser's copy of its decks. Every edit is here at once, and `sync.js` takes it to the server.

import { namesAfter, read, write } from "../storage.js";

/** @import { History, Stored } from "./types.js" */

const PAGE = `p${randomName()}`; // never all digits, which an object would put first
const PAGES_REMEMBERED = 50;
let edits = 0;
/** Also those for which the browser's storage has no room. @type {Set<string>} */
export const onServer = new Set();
/** Decks that were saved, and that the server no longer keeps for this browser. @type {Set<string>} */
export const gone = new Set();

export function randomName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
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

export function storedKeys() {
  return namesAfter("deck:");
}

/** This browser's decks, the latest first. */
export function ownDecks() {
  const all = [...new Set([...storedKeys(), ...onServer])].flatMap((key) => {
    const record = stored(key);
    return record && typeof record === "object" ? { ...record, key } : [];
  });
  return all.sort((a, b) => b.edited - a.edited);
}

/** @param {{key: string} & Stored} deck */
export function isGone({ key, kept }) {
  return Boolean(kept) && gone.has(key);
}

/**
 * The deck that once had this key, with the key that it has now.
 * @param {string} key
 * @returns {(Stored & {key: string}) | null}
 */
export function current(key) {
  const record = stored(key);
  return typeof record === "string" ? current(record) : record && { ...record, key };
}

/** @param {Api.Draft | undefined} one @param {Api.Draft | undefined} other */
export function alike(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {Stored} record */
export function isSaved({ draft, kept }) {
  return alike(draft, kept?.draft);
}

/**
 * The record with one more edit by this page in its history.
 * @param {Stored} record
 * @param {{history?: History}} rival another version, which it is to follow too
 * @returns {Stored}
 */
export function stamped(record, rival = {}) {
  const latest = [...Object.entries(rival.history ?? {}).slice(-1), [PAGE, ++edits]];
  const earlier = Object.entries(record.history ?? {}).filter(([page]) => latest.every(([other]) => other !== page));
  const history = Object.fromEntries([...earlier, ...latest].slice(-PAGES_REMEMBERED));
  return { ...record, history, edited: Math.max(Date.now(), record.edited + 1) };
}

/**
 * Whether the first was made with the second's last edit in view. The server judges by the same rule.
 * @param {{history?: History}} one
 * @param {{history?: History}} other
 */
export function follows({ history = {} }, other) {
  const last = Object.entries(other.history ?? {}).at(-1);
  return !last || history[last[0]] >= last[1];
}

/**
 * @param {Gods.DeckList} deck
 * @returns {Api.Draft}
 */
export function draftOf({ name, cards, back }) {
  const rows = cards.map((card) => ({
    ...card,
    faith: String(card.faith ?? ""),
    copies: String(card.copies),
    tags: card.tags.join(", "),
  }));
  return { name, cards: rows, ...(back && { back }) };
}
