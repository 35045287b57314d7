// How to play, and every word, card and tile that can be looked up.

import { openDialog } from "../kit/dialogs.js";
import { html } from "../kit/dom.js";
import { capital } from "../kit/words.js";

/**
 * @param {import("./routes.js").GameInfo} game
 * @param {Record<string, string>} glossary for the rule set in use, once there is a game
 * @param {Record<string, Record<string, string>>} lists more terms to explain under the guide, by heading
 */
export function openReference(game, glossary = {}, lists = {}) {
  const entries = Object.entries(glossary).map(([name, meaning]) => definition(capital(name), meaning));
  const none = html("p", { class: "meaning", role: "status" });
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    const wanted = plain(target.value);
    for (const entry of entries) entry.hidden = !plain(entry.textContent ?? "").includes(wanted);
    none.textContent = entries.every((entry) => entry.hidden) ? "Nothing matches that." : "";
  };
  const search = html("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the reference",
    oninput,
  });
  const lookUp = html("section", {}, html("h3", {}, "Look up"), search, html("dl", {}, entries), none);
  const guide = html("section", {}, html("h3", {}, "How to play"), game.guide.split("\n\n").map(paragraph));
  for (const [heading, terms] of Object.entries(lists)) {
    guide.append(
      html("h3", {}, heading),
      html(
        "dl",
        {},
        Object.entries(terms).map(([term, meaning]) => definition(term, meaning)),
      ),
    );
  }
  openDialog(game.title, [guide, entries.length > 0 && lookUp], entries.length ? "reference wide" : "reference");
}

/**
 * A block of the guide. An indented one is a list of terms, each set off from its meaning by two spaces.
 * @param {string} block
 */
function paragraph(block) {
  if (!block.startsWith("  ")) return html("p", {}, block);
  const terms = block.split("\n").map((line) => line.trim().split(/ {2,}/));
  return html(
    "dl",
    {},
    terms.map(([term, meaning]) => definition(capital(term), capital(meaning))),
  );
}

/**
 * @param {string} term
 * @param {string} meaning
 */
function definition(term, meaning) {
  return html("div", {}, html("dt", {}, term), " ", html("dd", {}, meaning));
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
