// A card's text as paragraphs, with its keywords marked.

import { html } from "../../kit/dom.js";

/** @typedef {Record<string, string>} Keywords */

// These are on most cards, so that to explain the first lot, or to emphasise either, would only be noise.
const BASIC = ["Entity", "Accessory", "Spell", "Faith"];
const PLAIN = new Set([...BASIC, "opponent", "rival", "battler"]);

/** @type {WeakMap<Keywords, {heading: RegExp, marked: RegExp}>} */
const compiled = new WeakMap();

/** @param {Keywords} keywords */
function patterns(keywords) {
  let found = compiled.get(keywords);
  if (!found) {
    const words = Object.keys(keywords).filter((word) => !PLAIN.has(word));
    const either = (/** @type {RegExp} */ start) => words.filter((word) => start.test(word)).join("|") || "(?!)";
    const heading = `(?:${either(/^[A-Z]/)})(?: ?\\([^)]*\\))?[:,]`;
    found = {
      heading: new RegExp(`(?<=\\.) (?=${heading})`, "i"),
      marked: new RegExp(`(^${heading})|([+−]\\d+\\sFaith)|\\b((?:${either(/^[a-z]/)})s?)\\b`, "gi"),
    };
    compiled.set(keywords, found);
  }
  return found;
}

/**
 * One for each ability, with true minus signs, and no line break after a number.
 * @param {import("../types.js").Card} card
 * @param {Keywords} keywords
 */
export function paragraphs(card, keywords) {
  const text = card.text
    .trim()
    .replace(/(?<=[.,:])\s+|[^\S\n]+/g, " ") // a line break can stand for a full stop, so without one it must stay
    .replace(/-(?=\d)/g, "−");
  const worn = card.type === "Accessory" && card.faith ? [`${signed(card.faith)} Faith.`] : [];
  const all = [...worn, ...text.split(/\s*\n\s*/).flatMap((line) => line.split(patterns(keywords).heading))].filter(
    Boolean,
  );
  return all.map((paragraph) => paragraph.replace(/(?<=\d) (?=Faith|card|Follower)/g, "\u00a0"));
}

/**
 * @param {string} paragraph
 * @param {Keywords} keywords
 */
export function emphasised(paragraph, keywords) {
  const parts = [];
  let done = 0;
  for (const { 0: words, 1: heading, 2: change, index } of paragraph.matchAll(patterns(keywords).marked)) {
    const kind = heading ? "g-when" : change ? (change.startsWith("+") ? "g-gain" : "g-loss") : "g-verb";
    parts.push(paragraph.slice(done, index), html("b", { class: kind }, words));
    done = index + words.length;
  }
  return [...parts, paragraph.slice(done)];
}

/**
 * The keywords on a card with their meanings, or else its type.
 * @param {import("../types.js").Card} card
 * @param {Keywords} keywords
 */
export function keywordsOn(card, keywords) {
  const all = Object.entries(keywords);
  const named = all.filter(([word]) => !BASIC.includes(word) && new RegExp(`\\b${word}s?\\b`, "i").test(card.text));
  return named.length ? named : all.filter(([word]) => word === card.type);
}

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
