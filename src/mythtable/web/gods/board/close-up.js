// A closer look: one card with its keywords, a crowded row, or a whole pile.

import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { tip } from "../../kit/tooltip.js";
import { cardFace, cardGlossary, smallCard } from "../card/card.js";
import { emphasised, paragraphs } from "../card/wording.js";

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
  return openDialog(name, html("div", { class: "g-study" }, face, words));
}

/**
 * Lets a card be read before it is chosen.
 * @param {string} name
 * @param {Deck} deck
 * @param {string} note
 * @param {string} label
 * @param {string} move its text
 * @param {() => void} choose
 */
export function confirmCard(name, deck, note, label, move, choose) {
  const button = closing(label, choose);
  button.dataset.move = move;
  openCard(name, deck, button, note && html("p", {}, note));
}

/**
 * Cards with their words in ordinary type, scrolled to the current one.
 * @param {string} title
 * @param {{name: string, deck: Deck, note: string, current: boolean, uses: (() => void)[]}[]} entries
 */
export function openList(title, entries) {
  const items = entries.map(({ name, deck, note, current, uses }) => {
    const card = deck.card(name);
    const look = { type: "button", "aria-label": `More about ${name}`, onclick: () => openCard(name, deck) };
    const texts = paragraphs(card, deck.keywords).map((text) => html("p", {}, emphasised(text, deck.keywords)));
    const buttons = uses.map((use, n) => closing(uses.length > 1 ? `Use ${n + 1}` : "Use", use));
    return html(
      "li",
      { "aria-current": current },
      html("button", look, smallCard(card, deck)),
      html("div", {}, html("h3", {}, name), texts, note && html("p", {}, html("i", {}, note)), buttons),
    );
  });
  openDialog(title, html("ul", { class: "g-list" }, items));
  items[entries.findIndex(({ current }) => current)]?.scrollIntoView({ block: "center" });
}

/** A button that closes its dialog and acts. @param {string} label @param {() => void} act */
function closing(label, act) {
  const button = html("button", { class: "button primary", type: "button" }, label);
  button.addEventListener("click", () => {
    button.closest("dialog")?.close();
    act();
  });
  return button;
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
