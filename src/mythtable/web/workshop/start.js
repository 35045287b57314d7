// The workshop's first page: your decks, and the ways to begin one.

import { cardBack, cardFace } from "../gods/card/card.js";
import { html, icon } from "../kit/dom.js";
import { capital } from "../kit/words.js";
import { action, attempt } from "../shell/api.js";
import { draftOf, isSaved } from "../shell/decks/local-copies.js";
import { editedAt } from "../shell/decks/seat-choices.js";
import { isGone, ownDecks } from "../shell/decks/sync.js";
import { showPage, topBar } from "../shell/page.js";
import { begin, blankRow, counted, deckOf, readSheet, sheetChooser, sheetNews, sizeOf, UNNAMED } from "./drafts.js";
import { readNumbers } from "./numbers.js";

/** @typedef {import("../shell/routes.js").Draft} Draft */

/** @param {import("./types.js").Shop} shop */
export async function showStart(shop) {
  const decks = ownDecks();
  const starter = { ...draftOf(shop.starter), name: "Celtic" };
  const ours = shop.built_in.map(draftOf);
  await readNumbers([starter, ...ours, ...decks.map(({ draft }) => draft)].flatMap(({ cards }) => cards));
  /** @param {Draft} draft */
  const pile = (draft) => {
    const deck = deckOf(draft, shop.keywords);
    const faces = deck.cards.slice(0, 1).map((card) => cardFace(card, deck));
    return html("span", { class: "pile", "aria-hidden": true }, cardBack(deck), faces);
  };
  const outline = (/** @type {string} */ symbol) => html("span", { class: "pile outline" }, icon(symbol));
  /** @param {Node} picture @param {string} title @param {string} about */
  const tile = (picture, title, about) => [
    picture,
    html("strong", {}, title),
    html("span", { class: "meaning" }, about),
  ];
  /** @param {Node[]} parts @param {(event: Event) => unknown} onclick */
  const way = (parts, onclick) => html("li", {}, html("button", { class: "tile", type: "button", onclick }, parts));

  const own = decks.map((deck) => {
    const { key, draft, kept, edited } = deck;
    const state = !kept ? "draft" : isGone(deck) ? "no longer saved" : isSaved(deck) ? "saved" : "unsaved edits";
    const twins = decks.filter((other) => other.draft.name === draft.name).length > 1;
    const time = html("span", { class: "meaning" }, editedAt(edited, twins));
    const parts = tile(pile(draft), draft.name, `${counted(sizeOf(draft), "card")} · ${state}`);
    return html("li", {}, html("a", { class: "tile", href: `/workshop/${key}` }, parts, time));
  });
  const fromSheet = (/** @type {import("../shell/routes.js").Sheet} */ sheet) => begin(sheet.draft, sheetNews(sheet));
  const chooser = sheetChooser(fromSheet);
  const fresh = [
    way(
      tile(pile(starter), "A small example", "Shows how cards are written"),
      action(() => begin(starter)),
    ),
    way(
      tile(outline("plus"), "A blank deck", "One empty card"),
      action(() => begin({ name: UNNAMED, cards: [blankRow()] })),
    ),
    way(tile(outline("upload"), "Your spreadsheet", "xlsx or CSV; or drop it here"), () => chooser.click()),
  ];
  const copies = ours.map((draft) => {
    return way(
      tile(pile(draft), capital(draft.name), counted(sizeOf(draft), "card")),
      action(() => begin(draft)),
    );
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) attempt(async () => fromSheet(await readSheet(file)));
  });

  /** @param {string} title @param {Node[]} items */
  const shelf = (title, items) => html("section", {}, html("h2", {}, title), html("ul", {}, items));
  const lead = "Write cards in plain words, and the game plays them as written. Then measure, play and print them.";
  const main = html(
    "main",
    {},
    html("header", {}, html("h1", {}, "Deck workshop"), html("p", {}, lead)),
    own.length > 0 && shelf("Your decks", own),
    shelf("Begin a deck", fresh),
    shelf("Or change a copy of ours", copies),
    chooser,
  );
  showPage("workshop-start", "Deck workshop", topBar(), main);
}
