// What the engine will do with the chosen card, in plain words.

import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { request } from "../../shell/api.js";

/** @import { OpenDeck } from "../open-deck.js" */

/** @param {OpenDeck} work @param {HTMLTextAreaElement} area where the text is typed */
export function readingOf(work, area) {
  const list = html("ul", {});
  const element = html("div", { class: "reading", hidden: true }, html("h3", {}, tr("What it will do")), list);
  /** @type {Api.Row | null} */
  let asked = null;

  // The form makes room once, as typing starts, so that nothing moves under the pointer later.
  const makeRoom = () => area.scrollIntoView({ block: "start" });
  area.addEventListener("focus", () => area.addEventListener("input", makeRoom, { once: true }));

  work.listen(async (news) => {
    const { row, draft, chosen } = work;
    if (row === asked) return;
    // Another card's reading goes at once, and one that typing has outdated is dimmed until the deck is checked.
    set(element, news === "changed" ? { hidden: true } : { "aria-busy": "true" });
    asked = news === "typed" ? null : row;
    if (!asked) return;
    /** @type {Api.Line[]} */
    const lines = await request("POST", "workshop/readings", { body: { deck: draft, place: chosen } }).catch(() => []);
    if (asked !== row) return;
    // It also stays, dimmed, through a sentence that is half written.
    if (!lines.length && document.activeElement === area && /[^.\s]\s*$/.test(area.value)) return;
    fill(
      list,
      lines.map(({ depth, text }) => html("li", { style: { "--depth": depth } }, text)),
    );
    set(element, { hidden: !lines.length, "aria-busy": null });
  });
  return element;
}
