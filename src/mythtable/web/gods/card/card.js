// A card's face, its small form and its back. Each is as wide as the CSS variable --card says.

import { html, icon, svg } from "../../kit/dom.js";
import { capital, tr } from "../../kit/words.js";
import { fitted } from "./fit.js";
import { emphasised, keywordsOn, paragraphs } from "./wording.js";

export const TYPE_NAMES = { Entity: tr("Entity"), Accessory: tr("Accessory"), Spell: tr("Spell") };

// The boxes of card.css, in twentieths of the card's width.
const NAME = { width: 13.6, height: 2.7, largest: 1.75, leading: 1 };
const SMALL_NAME = { width: 17.6, height: 6.6, largest: 3.3, leading: 1 };
const KIND = { width: 12.5, height: 1.3, largest: 1.08, leading: 1 };
const TEXT = { width: 15.3, height: 8.5, largest: 1.62, leading: 1.14 };
const LONG_TEXT = { ...TEXT, height: 14.5, largest: 1.2 };
const SMALLEST_BESIDE_ART = 1.02;
const SMALLEST_WITH_FLAVOR = 1.3;

/** @param {string} id @param {number[]} box @param {string} [className] */
function use(id, [x, y, width, height], className) {
  return svg("use", { href: `#g-${id}`, x, y, width, height, class: className });
}

/**
 * The deck's scene, and on it the type's niche with the card's emblem.
 * @param {Pick<Gods.Card, "name" | "type">} card
 * @param {Gods.Deck} deck
 * @param {number} height of a picture 168 wide
 * @param {number} niche its size
 */
function picture(card, deck, height, niche) {
  const square = (/** @type {number} */ size, drop = 0) => [84 - size / 2, (height - size) / 2 + drop, size, size];
  const emblem = deck.emblems.get(card.name) ?? deck.symbol;
  return svg(
    "svg",
    { class: "g-picture", viewBox: `0 0 168 ${height}`, "aria-hidden": true },
    use(`scene-${deck.ornament}`, [0, 0, 168, height]),
    use(`niche-${card.type.toLowerCase()}`, square(niche)),
    use(emblem, square(niche * 0.73, card.type === "Entity" ? niche * 0.03 : 0), "g-emblem"),
  );
}

/** @param {Gods.Deck} deck @param {number} top */
function borders(deck, top) {
  const sides = [3, 185].map((x) => use(`border-${deck.ornament}`, [x, top, 12, 240]));
  return svg("svg", { class: "g-backdrop overlay", viewBox: "0 0 200 280", "aria-hidden": true }, sides);
}

/** @param {string} className @param {number} size @param {Kit.Child[]} children */
function lettered(className, size, ...children) {
  const words = html("span", { style: { "font-size": `${size}em` } }, children);
  return html("span", { class: className, translate: "no" }, words);
}

/** @param {Gods.Card} card @param {Gods.Deck} deck */
export function cardFace(card, deck) {
  const texts = paragraphs(card, deck.keywords);
  const flavor = card.flavor.trim().replace(/[^\S\n]+/g, " ");
  const withFlavor = flavor && (!texts.length || fitted([...texts, flavor], TEXT) >= SMALLEST_WITH_FLAVOR);
  const all = withFlavor ? [...texts, flavor] : texts;
  const long = fitted(all, TEXT) < SMALLEST_BESIDE_ART;
  const kind = [TYPE_NAMES[card.type], card.tags.join(", ")].filter(Boolean).join(" · ");
  const sign = () => icon(`g-${card.type.toLowerCase()}`);
  const face = html(
    "span",
    { class: `g-card g-face${long ? " g-long" : ""}`, "data-type": card.type },
    borders(deck, 34),
    long ? picture(card, deck, 64, 66) : picture(card, deck, 122, 120),
    lettered("g-name centred", fitted([card.name], NAME), card.name),
    html("span", { class: "g-corner disc" }, card.type === "Entity" ? html("span", {}, card.faith) : sign()),
    lettered(
      "g-text",
      fitted(all, long ? LONG_TEXT : TEXT),
      ...texts.map((text) => html("span", {}, emphasised(text, deck.keywords))),
      withFlavor ? html("i", {}, flavor) : null,
      all.length ? null : deck.seal(),
    ),
    lettered("g-kind centred", Math.max(0.8, fitted([kind], KIND)), sign(), kind),
  );
  return deck.paint(face);
}

/** The picture and the name, for a card on the table. @param {Gods.Card} card @param {Gods.Deck} deck */
export function smallCard(card, deck) {
  const name = lettered("g-name centred", fitted([card.name], SMALL_NAME), card.name);
  const art = picture(card, deck, 180, 172);
  return deck.paint(html("span", { class: "g-card g-small", "data-type": card.type }, art, name));
}

/** @param {Gods.Deck} deck */
export function cardBack(deck) {
  const art = picture({ name: "", type: "Spell" }, deck, 248, 128); // no card has that name, so it shows the symbol
  return deck.paint(html("span", { class: "g-card g-back" }, borders(deck, 20), art));
}

/** All that the card says, for a screen reader. @param {Gods.Card} card @param {Gods.Deck} deck */
export function spoken(card, deck, heading = card.name) {
  const entity = tr("Entity with {amount} Faith", { amount: card.faith ?? "?" });
  const kind = [card.type === "Entity" ? entity : TYPE_NAMES[card.type], ...card.tags].join(", ");
  return [`${heading}.`, `${kind}.`, ...paragraphs(card, deck.keywords)].join(" ");
}

/** Its keywords with their meanings, after its whole text if that is printed small. @param {Gods.Card} card @param {Gods.Deck} deck */
export function cardGlossary(card, deck) {
  const entries = keywordsOn(card, deck.keywords).map(([word, meaning]) =>
    html("p", {}, html("b", { translate: "no" }, capital(word), ":"), " ", meaning),
  );
  const texts = paragraphs(card, deck.keywords);
  const small = fitted(texts, TEXT) < SMALLEST_BESIDE_ART;
  return html("div", { class: "g-glossary" }, small && html("p", { translate: "no" }, texts.join(" ")), entries);
}
