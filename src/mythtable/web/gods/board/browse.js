// A closer look: one card with its keywords, or a whole pile.

import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { tip } from "../../kit/tooltip.js";
import { cardFace, cardGlossary } from "../card/card.js";

/** @typedef {import("../card/deck.js").Deck} Deck */
/** @typedef {import("../../kit/dom.js").Child} Child */

/** A tooltip's body. @param {string} name @param {Deck} deck @param {Child[]} notes */
export function closeUp(name, deck, ...notes) {
  const card = deck.card(name);
  return [html("div", { class: "g-close-up" }, cardFace(card, deck), cardGlossary(card, deck)), ...notes];
}

/** @param {string} name @param {Deck} deck @param {Child[]} notes */
export function openCard(name, deck, ...notes) {
  const card = deck.card(name);
  const face = cardFace(card, deck);
  const flavor = card.flavor && !face.querySelector("i") ? html("p", {}, html("i", {}, card.flavor)) : null;
  const words = html("div", {}, notes, cardGlossary(card, deck), flavor);
  openDialog(name, html("div", { class: "g-study" }, face, words));
}

/**
 * @param {string} title
 * @param {string} note
 * @param {Deck} deck
 * @param {string[]} names
 * @param {(name: string, count: number) => string} caption under each card
 */
export function openPile(title, note, deck, names, caption = (_, count) => (count > 1 ? `${count} copies` : "")) {
  const items = deck.sorted([...new Set(names)]).map((name) => {
    const card = deck.card(name);
    const button = html("button", { type: "button", onclick: () => openCard(name, deck) }, cardFace(card, deck));
    const count = names.filter((other) => other === name).length;
    return html(
      "li",
      {},
      tip(button, () => cardGlossary(card, deck)),
      caption(name, count),
    );
  });
  const pile = items.length > 0 && html("ul", { class: "g-pile" }, items);
  openDialog(title, [html("p", {}, note), pile], items.length > 2 ? "wide" : "");
}
