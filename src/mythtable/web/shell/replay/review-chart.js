// Each seat's chance to win over the game, with the errors marked. The replay's slider lies over it.

import { fill, html, set, svg } from "../../kit/dom.js";
import { tip } from "../../kit/tooltip.js";
import { tr } from "../../kit/words.js";
import { GRADES, loss, percent, SIGNS, worstFirst } from "../coach/words.js";

/**
 * Who played, and how to draw them.
 * @typedef {object} Cast
 * @property {Kit.Player[]} players
 * @property {number | null} own
 * @property {(seat: number) => Element} emblem
 * @property {<E extends HTMLElement | SVGElement>(seat: number, element: E) => E} tint
 */

export class Chart {
  #curves = svg("svg", { preserveAspectRatio: "none" });
  #marks = html("div", { class: "chart-marks" });
  #rounds = html("div", { class: "chart-rounds" });
  element = html("div", { class: "chart", "aria-hidden": true }, this.#curves, this.#rounds, this.#marks);
  legend = html("ul", { class: "chart-legend wrap", "aria-label": tr("Chances to win") });
  /** @type {HTMLElement[]} */
  #figures = [];
  /** @type {number[][]} */
  #chances = [];

  /**
   * @param {Api.Review} review
   * @param {Api.Replay["moments"]} moments
   * @param {Cast} cast
   * @param {(moment: number) => void} visit
   */
  draw({ chances, decisions }, moments, { players, tint, emblem }, visit) {
    const last = chances.length - 1;
    // If one of two must win, one curve says it all, filled in the colour of whoever leads.
    const duel = players.length === 2 && chances.every(([one, other]) => one + other > 0.99);
    const curve = (/** @type {number} */ seat, limit = (/** @type {number} */ chance) => chance) =>
      chances.map((all, at) => `${at},${100 - 100 * limit(all[seat])}`).join(" ");
    const shapes = players.map((_, seat) => {
      const [edge, top] = duel
        ? [50, curve(0, (chance) => (seat ? Math.min : Math.max)(chance, 0.5))]
        : [100, curve(seat)];
      const area = svg("polygon", { points: `0,${edge} ${top} ${last},${edge}` });
      const line = (!duel || seat === 1) && svg("polyline", { points: curve(duel ? 0 : seat) });
      return tint(seat, svg("g", {}, area, line));
    });
    set(this.#curves, { viewBox: `0 0 ${last} 100`, class: duel ? "duel" : null });
    fill(this.#curves, shapes, svg("line", { x2: last, y1: 50, y2: 50 }));

    const step = Math.ceil((moments[last].round - moments[0].round + 1) / 20);
    const starts = moments.flatMap(({ round }, at) =>
      round !== moments[at - 1]?.round && round % step === 0
        ? html("span", { style: { "--at": at / last } }, round)
        : [],
    );
    fill(this.#rounds, starts);

    const errors = worstFirst(decisions).reverse();
    const marks = errors.map((decision) => {
      const { moment, seat, rating, played } = decision;
      const style = { "--at": moment / last, "--chance": chances[moment][duel ? 0 : seat] };
      const mark = html("span", { class: rating, style, onclick: () => visit(moment) }, SIGNS[rating]);
      const facts = {
        title: players[seat].title,
        grade: GRADES[rating],
        move: played.deed,
        points: loss(decision),
      };
      return tip(tint(seat, mark), tr("{title}'s {grade}: {move} ({points})", facts));
    });
    fill(this.#marks, marks);

    this.#chances = chances;
    this.#figures = players.map(() => html("b"));
    const entry = (/** @type {HTMLElement} */ figure, /** @type {number} */ seat) =>
      tint(seat, html("li", { class: "row" }, emblem(seat), html("span", {}, players[seat].title), figure));
    fill(this.legend, this.#figures.map(entry));
  }

  /** @param {number} moment */
  show(moment) {
    for (const [seat, figure] of this.#figures.entries()) fill(figure, percent(this.#chances[moment][seat]));
  }
}
