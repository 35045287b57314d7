// The card language at hand: sentences to take, and the meaning of each keyword.

import { fill, html } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";

/**
 * @param {import("../types.js").Shop} shop
 * @param {(sentence: string) => unknown} take
 */
export function reference({ examples, keywords, tags }, take) {
  /** @type {[string, string[][]][]} */
  const topics = [
    ...Object.entries(examples),
    ["Keywords", [...Object.entries(keywords), ["Shared tags", tags.join(", ")]]],
  ];
  const list = html("div", { class: "scroller" });
  const draw = (/** @type {string} */ sought) => {
    const words = sought.toLowerCase().split(/\s+/);
    const groups = topics.flatMap(([topic, all]) => {
      const entries = all.filter((entry) =>
        words.every((word) => `${topic} ${entry.join(" ")}`.toLowerCase().includes(word)),
      );
      const items = entries.map(([wish, text]) => {
        const parts = [html("span", { class: "meaning" }, capital(wish)), html("span", {}, text)];
        const taker = { type: "button", title: "Add to this card", onclick: () => take(text) };
        return html("li", {}, topic in examples ? html("button", taker, parts) : html("p", {}, parts));
      });
      return items.length ? [html("h3", { class: "caption" }, topic), html("ul", {}, items)] : [];
    });
    fill(list, groups.length ? groups : html("p", { class: "meaning" }, "Nothing here has those words."));
  };
  draw("");
  const search = { type: "search", placeholder: "Search", "aria-label": "Search the card language" };
  const header = html(
    "header",
    {},
    html("h2", {}, "How to say it"),
    html("input", { ...search, oninput: ({ target }) => draw(target.value) }),
  );
  return html("aside", { class: "phrasebook panel", "aria-label": "The card language" }, header, list);
}
