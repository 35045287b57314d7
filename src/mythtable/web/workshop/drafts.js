// Drafts: making them, and reading them as cards to show.

import { Deck, TYPES } from "../gods/card/deck.js";
import { html } from "../kit/dom.js";
import { capital, joined, tr, trn } from "../kit/words.js";
import { attempt, leaveFor, Refusal, request } from "../shell/api.js";
import { randomName, stamped, store } from "../shell/decks/local-copies.js";
import { send } from "../shell/decks/sync.js";
import { pathTo } from "../shell/paths.js";
import { SHEET_TYPES } from "../shell/room/own-deck.js";
import { read, write } from "../shell/storage.js";
import { faceOf } from "./faces.js";
import { numberIn, readNumbers } from "./numbers.js";
import { isPicture, isPictureName, PICTURE_TYPES, uploadAll } from "./pictures.js";

export const UNNAMED = tr("My deck");
const TOO_LARGE = 413;
const ZIP_SECONDS = 600; // in which the server also takes in its pictures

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
export function deckOf({ name, cards, back }, keywords = {}) {
  const faces = cards.map(cardOf).map((card, place) => ({ ...card, shown: faceOf(cards[place], card) }));
  return new Deck({ name: name.trim(), cards: faces, back }, keywords);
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
  const awaited = draft.cards.filter(({ image, picture }) => isPictureName(image ?? "") && !picture).length;
  const advice = trn(
    "{count} card waits for its picture. Drop the file here.",
    "{count} cards wait for their pictures. Drop the files here.",
    awaited,
  );
  return joined(found, skipped, awaited > 0 && advice);
}

/** @param {File[]} files one sheet, and any of its pictures @returns {Promise<Api.Sheet>} */
export async function readSheet(files) {
  const [file, another] = files.filter((one) => !isPicture(one));
  if (!file || another) throw new Refusal(tr("Choose one sheet, with or without its pictures."), 0);
  const pictures = files.filter(isPicture);
  const query = `name=${encodeURIComponent(file.name)}`;
  /** @type {Api.Sheet} */
  const sheet = await request("POST", `workshop/drafts?${query}`, { body: file, seconds: ZIP_SECONDS }).catch(
    (trouble) => {
      if (trouble.status !== TOO_LARGE || !/\.zip$/i.test(file.name)) throw trouble;
      throw new Refusal(joined(trouble.message, tr("Unpack the zip, and drop its folder here.")), TOO_LARGE);
    },
  );
  await readNumbers(sheet.draft.cards);
  if (!pictures.length) return sheet;
  const { put, news } = await uploadAll(sheet.draft, pictures);
  return { draft: put(sheet.draft), skipped: joined(sheet.skipped, news) };
}

/** A hidden field, to be clicked, that asks for several files. @param {string} accept @param {(files: File[]) => Promise<unknown>} take */
export function filesChooser(accept, take) {
  const chooser = html("input", { type: "file", accept, multiple: true, hidden: true });
  chooser.onchange = async () => {
    const files = [...(chooser.files ?? [])];
    if (files.length) await attempt(() => take(files));
    chooser.value = ""; // so that the same file, mended, can be chosen again
  };
  return chooser;
}

/** The same for a sheet with its pictures. @param {(files: File[]) => Promise<unknown>} take */
export function sheetChooser(take) {
  return filesChooser(`${SHEET_TYPES},${PICTURE_TYPES}`, take);
}
