// The card language at hand: sentences to take, and the meaning of each keyword.

import { fill, html, pushButton } from "../../kit/dom.js";
import { capital, tr } from "../../kit/words.js";

/**
 * @param {import("../types.js").Shop} shop
 * @param {(sentence: string) => unknown} take
 */
export function reference({ examples, topics, keywords, tags }, take) {
  /** @type {(wish: string, text: string, english: "wish" | "text") => Element[]} */
  const entry = (wish, text, english) => [
    html("span", { class: "meaning", translate: english === "wish" && "no" }, capital(wish)),
    html("span", { translate: english === "text" && "no" }, text),
  ];
  /** @param {string[]} example */
  const taker = ([wish, text]) =>
    pushButton({ title: tr("Add to this card"), onclick: () => take(text) }, entry(wish, text, "text"));
  const meanings = Object.entries(keywords).map(([word, meaning]) => html("p", {}, entry(word, meaning, "wish")));
  const shared = html("p", {}, entry(tr("Shared tags"), tags.join(", "), "text"));
  const sections = Object.entries(examples).map(([topic, all]) => ({ topic: topics[topic], entries: all.map(taker) }));
  const all = [...sections, { topic: tr("Keywords"), entries: [...meanings, shared] }];
  const list = html("div", { class: "scroller" });
  const draw = (/** @type {string} */ sought) => {
    const words = sought.toLowerCase().split(/\s+/);
    const groups = all.flatMap(({ topic, entries }) => {
      const items = entries
        .filter(({ textContent }) => words.every((word) => `${topic} ${textContent}`.toLowerCase().includes(word)))
        .map((found) => html("li", {}, found));
      return items.length ? [html("h3", { class: "caption" }, topic), html("ul", {}, items)] : [];
    });
    fill(list, groups.length ? groups : html("p", { class: "meaning" }, tr("Nothing here has those words.")));
  };
  draw("");
  const search = { type: "search", placeholder: tr("Search"), "aria-label": tr("Search the card language") };
  const box = html("input", { ...search, oninput: ({ target }) => draw(target.value) });
  const header = html("header", { class: "row" }, html("h2", {}, tr("How to say it")), box);
  return html("aside", { class: "phrasebook panel", "aria-label": tr("The card language") }, header, list);
}
