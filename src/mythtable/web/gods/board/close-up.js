// A closer look: one card with its keywords, a crowded row, or a whole pile.

import { openDialog } from "../../kit/dialogs.js";
import { html, pushButton } from "../../kit/dom.js";
import { tip } from "../../kit/tooltip.js";
import { tr, trn } from "../../kit/words.js";
import { cardBack, cardFace, cardGlossary, smallCard } from "../card/card.js";
import { wordsOn } from "../card/names.js";
import { marked, paragraphs } from "../card/wording.js";

/** A tooltip's body. @param {string} name @param {Gods.Deck} deck @param {Kit.Child[]} notes */
export function closeUp(name, deck, ...notes) {
  const card = deck.card(name);
  return [html("div", { class: "g-close-up stack" }, cardFace(card, deck), cardGlossary(card, deck)), ...notes];
}

/** @param {string} name @param {Gods.Deck} deck @param {Kit.Child[]} notes */
export function openCard(name, deck, ...notes) {
  const card = deck.card(name);
  const face = cardFace(card, deck);
  const said = wordsOn(card);
  const flavor = said.flavor && !face.querySelector("i") && html("p", { translate: "no" }, html("i", {}, said.flavor));
  const words = html("div", { class: "stack" }, notes, cardGlossary(card, deck), flavor);
  return openDialog(said.name, html("div", { class: "g-study wrap" }, face, words));
}

/**
 * Cards with their words in ordinary type, scrolled to the current one.
 * @param {string} title
 * @param {{name: string, deck: Gods.Deck, note: string, current: boolean, uses: (() => void)[]}[]} entries
 */
export function openList(title, entries) {
  const items = entries.map(({ name, deck, note, current, uses }) => {
    const card = deck.card(name);
    const called = wordsOn(card).name;
    const look = { "aria-label": tr("More about {card}", { card: called }), onclick: () => openCard(name, deck) };
    const picture = pushButton(look, smallCard(card, deck));
    const texts = paragraphs(card, deck.keywords).map((text) => html("p", {}, marked(text, card, deck.keywords)));
    const printed = html("div", { translate: "no" }, html("h3", {}, called), texts);
    const buttons = uses.map((use, n) => closing(uses.length > 1 ? `${tr("Use")} ${n + 1}` : tr("Use"), use));
    const words = html("div", {}, printed, note && html("p", {}, html("i", {}, note)), buttons);
    return html("li", { "aria-current": current }, picture, words);
  });
  openDialog(title, html("ul", { class: "g-list" }, items));
  items[entries.findIndex(({ current }) => current)]?.scrollIntoView({ block: "center" });
}

/** A button that closes its dialog and acts. @param {string} label @param {() => void} act */
export function closing(label, act) {
  const button = pushButton({ class: "button primary" }, label);
  button.addEventListener("click", () => {
    button.closest("dialog")?.close();
    act();
  });
  return button;
}

/**
 * @param {string} title
 * @param {string} note
 * @param {Gods.Deck} deck
 * @param {string[]} names
 * @param {(name: string) => string} [caption] under each card, in place of the number of copies
 */
export function openPile(title, note, deck, names, caption) {
  const items = deck.sorted([...new Set(names)]).map((name) => {
    const card = deck.card(name);
    const button = pushButton({ onclick: () => openCard(name, deck) }, cardFace(card, deck));
    tip(button, () => cardGlossary(card, deck));
    const count = names.filter((other) => other === name).length;
    const copies = count > 1 && trn("{count} copy", "{count} copies", count);
    return html("li", { class: "stack" }, button, caption?.(name) ?? copies);
  });
  const pile = items.length > 0 && html("ul", { class: "g-pile wrap" }, items);
  openDialog(title, [html("p", {}, note), pile], items.length > 2 ? "wide" : "");
}

/**
 * The ends of a deck, each in its order. A card that is not known shows its back.
 * @param {string} title
 * @param {string} note
 * @param {Gods.Deck} deck
 * @param {{title: string, cards: (string | null)[]}[]} ends
 */
export function openEnds(title, note, deck, ends) {
  const parts = ends.flatMap(({ title, cards }) => {
    const items = cards.map((name) => {
      const face = name && pushButton({ onclick: () => openCard(name, deck) }, cardFace(deck.card(name), deck));
      return html("li", {}, face || cardBack(deck));
    });
    return [html("h3", {}, title), html("ol", { class: "g-pile wrap" }, items)];
  });
  openDialog(title, [html("p", {}, note), ...parts], ends.some(({ cards }) => cards.length > 2) ? "wide" : "");
}
