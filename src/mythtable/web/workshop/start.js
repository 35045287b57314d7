// The workshop's first page: your decks, and the ways to begin one.

import { cardBack, cardFace } from "../gods/card/card.js";
import { html, icon, touchScreen } from "../kit/dom.js";
import { tr } from "../kit/words.js";
import { action, attempt } from "../shell/api.js";
import { draftOf, isGone, isSaved, ownDecks } from "../shell/decks/local-copies.js";
import { editedAt } from "../shell/decks/seat-choices.js";
import { ifPossible } from "../shell/decks/sync.js";
import { showPage, topBar } from "../shell/page.js";
import { pathTo } from "../shell/paths.js";
import { begin, blankRow, deckOf, readSheet, sheetChooser, sheetNews, sizeInWords, UNNAMED } from "./drafts.js";
import { droppedFiles } from "./dropped.js";
import { readFaces } from "./faces.js";
import { readNumbers } from "./numbers.js";

/** @param {import("./types.js").Shop} shop */
export async function showStart(shop) {
  const decks = ownDecks();
  const starter = { ...draftOf(shop.starter), name: "Celtic" };
  const ours = shop.built_in.map(draftOf);
  const all = [starter, ...ours, ...decks.map(({ draft }) => draft)];
  await Promise.all([
    readNumbers(all.flatMap(({ cards }) => cards)),
    ifPossible(() => readFaces(all.flatMap(({ cards }) => cards.slice(0, 1)))),
  ]);
  /** @param {Api.Draft} draft */
  const pile = (draft) => {
    const deck = deckOf(draft, shop.keywords);
    const faces = deck.cards.slice(0, 1).map((card) => cardFace(card, deck));
    return html("span", { class: "pile", "aria-hidden": true }, cardBack(deck), faces);
  };
  const outline = (/** @type {string} */ symbol) => html("span", { class: "pile outline" }, icon(symbol));
  /** @param {Node} picture @param {string} title @param {string[]} lines */
  const tile = (picture, title, ...lines) => [
    picture,
    html("strong", {}, title),
    ...lines.map((line) => html("span", { class: "meaning" }, line)),
  ];
  /** @param {Node[]} parts @param {() => Promise<unknown>} work */
  const way = (parts, work) => html("button", { class: "tile stack", type: "button", onclick: action(work) }, parts);

  const own = decks.map((deck) => {
    const { key, draft, kept, edited } = deck;
    const saved = isSaved(deck) ? tr("saved") : tr("unsaved edits");
    const state = !kept ? tr("draft") : isGone(deck) ? tr("no longer saved") : saved;
    const twins = decks.filter((other) => other.draft.name === draft.name).length > 1;
    const parts = tile(pile(draft), draft.name, `${sizeInWords(draft)} · ${state}`, editedAt(edited, twins));
    return html("a", { class: "tile stack", href: pathTo("workshop", key) }, parts);
  });
  const fromSheet = async (/** @type {File[]} */ files) => {
    const sheet = await readSheet(files);
    return begin(sheet.draft, sheetNews(sheet));
  };
  const chooser = sheetChooser(fromSheet);
  const blank = { name: UNNAMED, cards: [blankRow()] };
  const kinds = touchScreen ? tr("xlsx, CSV or zip") : tr("xlsx, CSV or zip; or drop it here");
  const fresh = [
    way(tile(pile(starter), tr("A small example"), tr("Shows how cards are written")), () => begin(starter)),
    way(tile(outline("plus"), tr("A blank deck"), tr("One empty card")), () => begin(blank)),
    way(tile(outline("upload"), tr("Your spreadsheet"), kinds), async () => chooser.click()),
  ];
  const copies = ours.map((draft) =>
    way(tile(pile(draft), shop.titles[draft.name], sizeInWords(draft)), () => begin(draft)),
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    droppedFiles(event).then((files) => files.length > 0 && attempt(() => fromSheet(files)));
  });

  /** @param {string} title @param {Node[]} tiles */
  const shelf = (title, tiles) => {
    const items = tiles.map((one) => html("li", {}, one));
    return html("section", {}, html("h2", {}, title), html("ul", {}, items));
  };
  const lead = tr("Write cards in plain words, and the game plays them as written. Then measure, play and print them.");
  const main = html(
    "main",
    {},
    html("header", {}, html("h1", {}, tr("Deck workshop")), html("p", {}, lead)),
    own.length > 0 && shelf(tr("Your decks"), own),
    shelf(tr("Begin a deck"), fresh),
    shelf(tr("Or change a copy of ours"), copies),
    chooser,
  );
  showPage("workshop-start", tr("Deck workshop"), topBar(), main);
}
