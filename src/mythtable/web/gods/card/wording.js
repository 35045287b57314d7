// A card's text as paragraphs, with its keywords marked.

import { html } from "../../kit/dom.js";

/** @typedef {Record<string, string>} Keywords */

// These are on most cards, so that to explain the first lot, or to emphasise either, would only be noise.
const BASIC = ["Entity", "Accessory", "Spell", "Faith"];
const PLAIN = new Set([...BASIC, "opponent", "rival", "battler"]);
// The openings of abilities that are no keywords: what a trigger waits for, and any short heading or cost.
const OPENINGS = [
  "(?:when(?:ever)?(?! you do)|each time|the (?:first|next) time) [^,.:]{1,70}[,:]",
  "at the (?:start|beginning|end) of [^,.:]{1,70}[,:]",
  "(?:to (?:play|cast) this|once (?:per|a|each)) [^,.:]{1,20}[,:]",
  "(?!choose|then|if|otherwise)[a-z][^,.:;(]{1,24}(?:\\([^)]*\\))?:",
];

/** A pattern for any of the marked keywords that start so. @param {Keywords} keywords @param {RegExp} start */
function either(keywords, start) {
  const words = Object.keys(keywords).filter((word) => !PLAIN.has(word) && start.test(word));
  return `(?:${words.join("|") || "(?!)"})`;
}

/** A pattern for the opening of an ability. @param {Keywords} keywords */
function heading(keywords) {
  return `(?:${either(keywords, /^[A-Z]/)}(?: ?\\([^)]*\\))?[:,]|${OPENINGS.join("|")})`;
}

/**
 * One for each ability, with true minus signs, and no line break after a number.
 * @param {Gods.Card} card
 * @param {Keywords} keywords
 */
export function paragraphs(card, keywords) {
  if (card.shown) return card.shown.lines.map((line) => line.replace(/(?<![^ (:])-(?=\d)/g, "−"));
  const text = card.text
    .trim()
    .replace(/(?<=[.,:])\s+|[^\S\n]+/g, " ") // a line break can stand for a full stop, so without one it must stay
    .replace(/-(?=\d)/g, "−");
  const worn = card.type === "Accessory" && card.faith ? [`${signed(card.faith)} Faith.`] : [];
  const between = new RegExp(`\\s*\\n\\s*|(?<=\\.) (?=${heading(keywords)})`, "i");
  const all = [...worn, ...text.split(between)].filter(Boolean);
  return all.map((paragraph) => paragraph.replace(/(?<=\d) (?=Faith|card|Follower)/g, "\u00a0"));
}

/**
 * @param {string} paragraph
 * @param {Keywords} keywords
 */
export function emphasised(paragraph, keywords) {
  const marks = new RegExp(`(^${heading(keywords)})|([+−]\\d+\\sFaith)|\\b(${either(keywords, /^[a-z]/)}s?)\\b`, "i");
  // Splitting gives the plain words, and then the three groups, over and over.
  return paragraph.split(marks).flatMap((words, n) => {
    const kind = [null, "g-when", words?.startsWith("+") ? "g-gain" : "g-loss", "g-verb"][n % 4];
    return words ? [kind ? html("b", { class: kind }, words) : words] : [];
  });
}

/** One of its `paragraphs`. @param {string} text @param {Gods.Card} card @param {Keywords} keywords */
export function marked(text, card, keywords) {
  return card.shown ? emphasisedOwn(text) : emphasised(text, keywords);
}

/** The lines of the designer's own words, if the card has any. @param {Gods.Card} card */
export function printedLines({ printed = "" }) {
  const lines = printed.split("\n").map((line) => line.replace(/[ \t]+/g, " ").trim());
  return lines.filter(Boolean).map((line) => line.replace(/(?<![^ (:])-(?=\d)/g, "−"));
}

/** In any language: a short opening that ends in a colon, and signed numbers. @param {string} line */
export function emphasisedOwn(line) {
  return line.split(/(^[^:：.。!?]{1,40}[:：](?!\d))|([+−]\d+)/u).flatMap((words, n) => {
    const kind = [null, "g-when", words?.startsWith("+") ? "g-gain" : "g-loss"][n % 3];
    return words ? [kind ? html("b", { class: kind }, words) : words] : [];
  });
}

/**
 * The keywords on a card with their meanings, or else its type.
 * @param {Gods.Card} card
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
