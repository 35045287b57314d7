// The workshop's decks as choices for a seat. A choice only names its deck, so what is dealt is never an old copy.

import { capital, language, tr } from "../../kit/words.js";
import { Refusal } from "../api.js";
import { watch, write } from "../storage.js";
import { current, isGone, isSaved, ownDecks } from "./local-copies.js";

/** @import { DeckChoice, Offer } from "./types.js" */

/** The option of the card game that takes a deck for each seat. */
export const DECKS = "decks";

/** @param {unknown} value @returns {value is DeckChoice} */
export function isChoice(value) {
  return value instanceof Object && "key" in value;
}

/** @param {number} time */
export function editedAt(time, withSeconds = false) {
  const second = withSeconds ? "2-digit" : undefined;
  const day = /** @type {const} */ ({ month: "short", day: "numeric" });
  return new Date(time).toLocaleString(language, { ...day, hour: "numeric", minute: "2-digit", second });
}

/** This browser's decks, each with a label that no other has. @returns {Offer[]} */
export function offers() {
  const all = ownDecks().flatMap((deck) => {
    if (isGone(deck)) return [];
    const { key, draft, kept, edited } = deck;
    const saved = kept && { value: `saved ${key}`, name: kept.draft.name, deck: key, version: kept.version, edited };
    if (saved && isSaved(deck)) return { ...saved, value: `own ${key}`, key, kind: tr("yours") };
    const typed = { value: `own ${key}`, key, name: draft.name, deck: draft, version: edited, edited };
    if (!saved) return { ...typed, kind: tr("your draft") };
    return [
      { ...saved, key, saved: true, kind: tr("as saved") },
      { ...typed, kind: tr("unsaved edits") },
    ];
  });
  return all.map(({ kind, edited, ...offer }) => {
    const twins = all.filter((other) => other.name === offer.name && other.kind === kind).length > 1;
    const label = `${offer.name} (${kind}${twins ? `, ${editedAt(edited, true)}` : ""})`;
    const meaning = "saved" in offer ? tr("As you last saved it") : `${capital(kind)}, ${editedAt(edited, twins)}`;
    return { ...offer, label, meaning };
  });
}

/**
 * What the choice stands for now, or nothing if its deck has been deleted.
 * @param {DeckChoice} choice
 * @returns {Offer | undefined}
 */
export function offerOf({ key, name, saved, linked }) {
  if (linked) {
    const meaning = tr("Somebody else's, as its maker last saved it");
    const label = tr("{deck} (from a link)", { deck: name });
    return { key, name, linked, value: `linked ${key}`, deck: key, version: 0, label, meaning };
  }
  const now = current(key)?.key;
  const versions = offers().filter((offer) => offer.key === now);
  return saved ? versions.find(({ deck }) => deck === now) : versions.at(-1);
}

/** @param {Offer} offer @returns {DeckChoice} */
export function choiceOf({ key, name, saved, linked }) {
  return { key, name, saved, linked };
}

/**
 * The deck that has this key or id as a choice, or null if there is none.
 * @param {string} key
 * @returns {Promise<DeckChoice | null>}
 */
export async function choiceAt(key) {
  const own = offerOf({ key, name: "" });
  if (own) return choiceOf(own);
  const { fetchKept } = await import("./sync.js");
  const other = key.startsWith("draft-") ? null : await fetchKept(encodeURIComponent(key));
  return other && { key, name: other.draft.name, linked: true };
}

/** A seat's option as the server takes it. @param {unknown} value */
export function dealt(value) {
  if (!isChoice(value)) return value;
  const offer = offerOf(value);
  if (!offer) throw new Refusal(tr("“{deck}” has been deleted. Choose another deck.", { deck: value.name }), 0);
  return offer.deck;
}

/** @param {() => unknown} changed called when another tab has changed or deleted a deck */
export function watchDecks(changed) {
  watch("deck:", changed);
}

/** A deck that was brought to a table, as it was then. @typedef {{choice: DeckChoice, name: string, version: number} | null} Note */

/** @param {unknown} value a seat's option, as it was chosen @returns {Note} */
export function noteOf(value) {
  const offer = isChoice(value) && offerOf(value);
  return offer ? { choice: value, name: offer.name, version: offer.version } : null;
}

/** @param {string} id @param {Note[]} notes by seat; a friend's only seat comes first, since it may move up */
export function setBrought(id, notes) {
  write(`brought:${id}`, notes.some(Boolean) ? notes : null);
}
