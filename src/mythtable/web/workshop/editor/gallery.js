// All of a deck's cards. The keyboard meets them as one stop, and the arrows move among them.

import { cardFace, spoken } from "../../gods/card/card.js";
import { wordsOn } from "../../gods/card/names.js";
import { html, icon, pushButton, set } from "../../kit/dom.js";
import { keep } from "../../kit/reconcile.js";
import { tr, trn } from "../../kit/words.js";
import { button } from "../../shell/page.js";
import { deckOf } from "../drafts.js";
import { numberIn } from "../numbers.js";
import { addCard } from "./form.js";

/** @import { OpenDeck } from "../open-deck.js" */

/** @param {OpenDeck} work */
export function gallery(work) {
  const list = html("div", { class: "faces" });

  work.listen((news) => {
    if (news === "typed" || news === "sent") return;
    const deck = deckOf(work.draft, work.shop.keywords);
    const create = () => (work.own ? pushButton({ class: "face" }) : html("div", { class: "face", role: "img" }));
    const faces = keep(list, [...deck.cards.keys()], String, create, (face, index) => dress(face, index, deck, work));
    if (work.own && news === "changed") requestAnimationFrame(() => reveal(faces[work.chosen]));
  });
  if (!work.own) return list;

  list.onkeydown = (event) => {
    const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    work.choose(work.chosen + step);
    /** @type {HTMLElement} */ (list.children[work.chosen]).focus();
  };
  const adder = button("plus", tr("Add a card"), () => addCard(work), "adder");
  return html("div", { class: "gallery column" }, list, adder);
}

/** @param {HTMLElement} face @param {number} index @param {ReturnType<typeof deckOf>} deck @param {OpenDeck} work */
function dress(face, index, deck, work) {
  const card = deck.cards[index];
  const faults = work.mistakes.filter(({ row }) => row === index + 1).length;
  const copies = numberIn(work.draft.cards[index], "copies") ?? "?";
  // A face is too costly to build at every edit, so its key holds all that it shows.
  /** @type {Record<string, () => Element>} */
  const parts = {
    [JSON.stringify([card, work.draft.name, deck.emblems.get(card.name)])]: () => cardFace(card, deck),
    [`×${copies}`]: () => html("span", { class: "copies" }, `×${copies}`),
    ...(faults > 0 && { flag: () => html("span", { class: "flag" }, icon("warning")) }),
  };
  keep(face, Object.keys(parts), String, (key) => parts[key]());
  face.classList.toggle("parked", copies === 0);
  const said = `${work.own ? wordsOn(card).name : spoken(card, deck)} ×${copies}`;
  set(face, { "aria-label": faults ? `${said}, ${trn("{count} mistake", "{count} mistakes", faults)}` : said });
  const chosen = index === work.chosen;
  if (work.own) set(face, { "aria-pressed": chosen, tabindex: chosen ? 0 : -1, onclick: () => work.choose(index) });
}

/** Scrolls the gallery alone, since on a phone the page is at the form. @param {Element | undefined} face */
function reveal(face) {
  const list = face?.parentElement;
  if (!face || !list) return;
  const [inner, outer] = [face.getBoundingClientRect(), list.getBoundingClientRect()];
  const by = (/** @type {number} */ before, /** @type {number} */ after) =>
    Math.min(0, before - 12) || Math.max(0, after + 12);
  list.scrollBy(
    by(inner.left - outer.left, inner.right - outer.right),
    by(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
