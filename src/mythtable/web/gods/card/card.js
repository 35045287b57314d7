// A card's face, its small form and its back. Each is as wide as the CSS variable --card says.

import { html, icon, svg } from "../../kit/dom.js";
import { capital, tr } from "../../kit/words.js";
import { fitted } from "./fit.js";
import { keywordName, wordsOn } from "./names.js";
import { picture, use } from "./picture.js";
import { emphasisedOwn, keywordsOn, marked, paragraphs, printedLines, signed } from "./wording.js";

export const TYPE_NAMES = { Entity: tr("Entity"), Accessory: tr("Accessory"), Spell: tr("Spell") };
const RUNS_AS = tr("Runs as:");

// The boxes of card.css, in twentieths of the card's width.
const NAME = { width: 13.6, height: 2.7, largest: 1.75, leading: 1 };
const SMALL_NAME = { width: 17.6, height: 6.6, largest: 3.3, leading: 1 };
const KIND = { width: 12.5, height: 1.3, largest: 1.08, leading: 1 };
const TEXT = { width: 15.3, height: 8.5, largest: 1.62, leading: 1.14 };
const LONG_TEXT = { ...TEXT, height: 14.5, largest: 1.2 };
const SMALLEST_BESIDE_ART = 1.02;
const SMALLEST_WITH_FLAVOR = 1.3;

/** @param {Gods.Deck} deck @param {number} top */
function borders(deck, top) {
  const sides = [3, 185].map((x) => use(`border-${deck.ornament}`, [x, top, 12, 240]));
  return svg("svg", { class: "g-backdrop overlay", viewBox: "0 0 200 280", "aria-hidden": true }, sides);
}

/** @param {string} className @param {number} size @param {Kit.Child[]} children */
function lettered(className, size, ...children) {
  const words = html(
    "span",
    { dir: className.startsWith("g-name") ? "auto" : null, style: { "font-size": `${size}em` } },
    children,
  );
  return html("span", { class: className, translate: "no" }, words);
}

/** @param {Gods.Card} card @param {Gods.Deck} deck */
export function cardFace(card, deck) {
  const { name } = wordsOn(card);
  const own = printedLines(card);
  const texts = own.length ? own : paragraphs(card, deck.keywords);
  const flavor = wordsOn(card)
    .flavor.trim()
    .replace(/[^\S\n]+/g, " ");
  const withFlavor = flavor && (!texts.length || fitted([...texts, flavor], TEXT) >= SMALLEST_WITH_FLAVOR);
  const all = withFlavor ? [...texts, flavor] : texts;
  const long = fitted(all, TEXT) < SMALLEST_BESIDE_ART;
  const kind = [TYPE_NAMES[card.type], wordsOn(card).tags.join(", ")].filter(Boolean).join(" · ");
  const sign = () => icon(`g-${card.type.toLowerCase()}`);
  // An Accessory's Faith is otherwise a sentence of its text, which is in English.
  const change = own.length > 0 && card.type === "Accessory" && card.faith && html("b", {}, signed(card.faith));
  const face = html(
    "span",
    { class: `g-card g-face${long ? " g-long" : ""}`, "data-type": card.type },
    borders(deck, 34),
    long ? picture(card, deck, 64, 66) : picture(card, deck, 122, 120),
    lettered("g-name centred", fitted([name], NAME), name),
    html("span", { class: "g-corner disc" }, card.type === "Entity" ? html("span", {}, card.faith) : change || sign()),
    lettered(
      "g-text",
      fitted(all, long ? LONG_TEXT : TEXT),
      ...texts.map((text) =>
        html("span", { dir: "auto" }, own.length ? emphasisedOwn(text) : marked(text, card, deck.keywords)),
      ),
      withFlavor ? html("i", { dir: "auto" }, flavor) : null,
      all.length ? null : deck.seal(),
    ),
    lettered("g-kind centred", Math.max(0.8, fitted([kind], KIND)), sign(), kind),
  );
  return deck.paint(face);
}

/** The picture and the name, for a card on the table. @param {Gods.Card} card @param {Gods.Deck} deck */
export function smallCard(card, deck) {
  const name = lettered("g-name centred", fitted([wordsOn(card).name], SMALL_NAME), wordsOn(card).name);
  const art = picture(card, deck, 180, 172);
  return deck.paint(html("span", { class: "g-card g-small", "data-type": card.type }, art, name));
}

/** @param {Gods.Deck} deck */
export function cardBack(deck) {
  const art = picture({ ...deck.back, name: "", type: "Spell" }, deck, 248, 128); // no card has that name, so it shows the symbol
  return deck.paint(html("span", { class: "g-card g-back" }, borders(deck, 20), art));
}

/** All that the card says, for a screen reader. @param {Gods.Card} card @param {Gods.Deck} deck */
export function spoken(card, deck, heading = wordsOn(card).name) {
  const entity = tr("Entity with {amount} Faith", { amount: card.faith ?? "?" });
  const kind = [card.type === "Entity" ? entity : TYPE_NAMES[card.type], ...wordsOn(card).tags].join(", ");
  const [own, texts] = [printedLines(card), paragraphs(card, deck.keywords)];
  return [`${heading}.`, `${kind}.`, ...own, ...(own.length && texts.length ? [RUNS_AS] : []), ...texts].join(" ");
}

/** Its keywords with their meanings, after its whole text if that is printed small or in other words. @param {Gods.Card} card @param {Gods.Deck} deck */
export function cardGlossary(card, deck) {
  const entries = keywordsOn(card, deck.keywords).map(([word, meaning]) =>
    html("p", {}, html("b", { translate: "no" }, capital(keywordName(word)), ":"), " ", meaning),
  );
  const texts = paragraphs(card, deck.keywords);
  const small = fitted(texts, TEXT) < SMALLEST_BESIDE_ART;
  const own = printedLines(card);
  const whole = (/** @type {string[]} */ lines) => html("p", { translate: "no", dir: "auto" }, lines.join(" "));
  if (!own.length) return html("div", { class: "g-glossary" }, small && whole(texts), entries);
  const rule = texts.length ? html("span", { translate: "no" }, texts.join(" ")) : tr("It has no abilities.");
  const runs = html("p", { class: "g-runs" }, html("b", {}, RUNS_AS), " ", rule);
  return html("div", { class: "g-glossary" }, fitted(own, TEXT) < SMALLEST_BESIDE_ART && whole(own), runs, entries);
}
