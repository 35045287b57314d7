// The coach's card: a few moves with their worth and their reasons. The chosen one is shown on the board.

import { fill, html, pushButton, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { meaning } from "../fields.js";
import { percent } from "./words.js";

/** @typedef {{advice: Api.Advice, label?: string, worse?: boolean, more?: Kit.Child}} Row */

export class Card {
  #title = html("h2", { class: "row" });
  #body = html("div", { class: "coach-body scroller" });
  #point;
  /** @type {Kit.Pointing | null} */
  #pointing = null;

  /**
   * @param {string} name
   * @param {Kit.Child[]} tools for its heading
   * @param {(pointing: Kit.Pointing | null) => void} point
   */
  constructor(name, tools, point) {
    this.#point = point;
    const parts = [html("header", { class: "row" }, this.#title, tools), this.#body];
    this.element = html("section", { class: "coach column paper", "aria-label": name, hidden: true }, parts);
    // Under the board, the card's new height may cover what was ringed.
    new ResizeObserver(() => this.element.hidden || point(this.#pointing)).observe(this.element);
  }

  /**
   * @param {Kit.Child | Kit.Child[]} title
   * @param {Row[]} rows
   * @param {Kit.Child} [note]
   */
  show(title, rows, note) {
    const items = rows.map((row, place) => item(row, () => choose(place)));
    const choose = (/** @type {number} */ chosen) => {
      for (const [place, one] of items.entries()) {
        one.classList.toggle("chosen", place === chosen);
        set(/** @type {HTMLElement} */ (one.firstElementChild), { "aria-pressed": place === chosen });
      }
      const { advice, worse } = rows[chosen] ?? {};
      const instead = worse ? undefined : rows.find((row) => row.worse)?.advice.move;
      this.#pointing = advice ? { moves: [advice, ...advice.plan].map(({ move }) => move), worse, instead } : null;
      this.#point(this.#pointing);
    };
    this.element.hidden = false;
    fill(this.#title, title);
    fill(this.#body, items.length > 0 && html("ol", {}, items), note && set(meaning(note), { role: "status" }));
    choose(0);
  }

  hide() {
    this.element.hidden = true;
    this.#point(null);
  }
}

/**
 * @param {Row} row
 * @param {() => void} choose
 */
function item({ advice, label, worse, more }, choose) {
  const { deed, way, chance, reason, plan, move, comparison } = advice;
  const head = pushButton(
    { "data-advice": move.text, onclick: choose },
    html("span", {}, label && html("em", {}, label), " ", html("strong", {}, deed), " ", way && html("small", {}, way)),
    html("b", {}, percent(chance, 1), html("span", { class: "unseen" }, " ", tr("to win"))),
  );
  const steps = plan.map((step, place) => html("li", {}, html("i", {}, place + 2), step.deed));
  return html(
    "li",
    { class: worse ? "worse" : null },
    head,
    html("p", {}, reason),
    comparison && compared(comparison),
    steps.length > 0 && html("ol", { class: "coach-plan wrap", "aria-label": tr("Then") }, steps),
    more,
  );
}

/** @param {Api.Comparison} comparison */
function compared({ heading, claims }) {
  const lines = claims.map(({ gain, text }) => {
    const sign = html("b", { role: "img", "aria-label": gain ? tr("Gain") : tr("Loss") }, gain ? "+" : "−");
    return html("li", { class: gain ? "gain" : null }, sign, html("span", {}, text));
  });
  return html("div", { class: "coach-claims" }, heading, lines.length > 0 && html("ul", {}, lines));
}
