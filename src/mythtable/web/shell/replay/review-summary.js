// A review's summary: for each player, luck apart from skill, and the costliest decisions.

import { html } from "../../kit/dom.js";
import { SIGNS, signed } from "../coach/words.js";

/** @typedef {import("../routes.js").Review} Review */

const COSTLIEST = 3;
const SUM =
  "All figures are points of chance to win. Each move is judged by what its player knew then. " +
  "Luck is the rest: rolls, draws, what was hidden, and whatever the coach misjudged.";

/**
 * @param {Review} review
 * @param {import("./review-chart.js").Cast} cast
 * @param {(moment: number) => void} visit
 */
export function summary({ seats, decisions, effort }, { players, emblem, own }, visit) {
  const longest = Math.max(50, ...seats.flatMap((ledger) => partsOf(ledger).map(([, points]) => Math.abs(points))));
  const sections = seats
    .toSorted((a, b) => Number(b.seat === own) - Number(a.seat === own))
    .map((ledger) => {
      const { seat } = ledger;
      const errors = decisions.filter((one) => one.seat === seat && one.grade).toSorted((a, b) => b.cost - a.cost);
      const costliest = errors.slice(0, COSTLIEST).map((one) => errorRow(one, visit));
      return html(
        "section",
        {},
        html("h2", {}, emblem(seat), " ", players[seat].title, " ", html("bdi", {}, players[seat].name)),
        sum(ledger, longest),
        html("p", { class: "meaning" }, tally(ledger)),
        errors.length > 0 && html("ol", { "aria-label": `${players[seat].title}'s costliest decisions` }, costliest),
      );
    });
  const brisk = effort < 1 ? " The game was long, so each move got less study than usual." : "";
  return [...sections, html("p", { class: "meaning" }, SUM + brisk)];
}

/**
 * In whole points. Luck takes up the rounding, so that they add up as shown.
 * @param {Review["seats"][number]} ledger
 * @returns {[string, number][]}
 */
function partsOf(ledger) {
  const parts = [ledger.start, ledger.own_errors, ledger.rivals_errors, ledger.end];
  const [start, own, rivals, end] = parts.map((part) => Math.round(100 * part));
  return [
    ["Own errors", own],
    ["Rivals' errors", rivals],
    ["Luck", end - start - own - rivals],
  ];
}

/**
 * @param {Review["seats"][number]} ledger
 * @param {number} longest
 */
function sum(ledger, longest) {
  /** @type {(name: string, text: string, points?: number) => HTMLElement} */
  const row = (name, text, points) =>
    html(
      "div",
      {
        class: points === undefined ? "total" : points < 0 ? "lost" : "gained",
        style: { "--size": Math.abs(points ?? 0) / longest },
      },
      html("dt", {}, name),
      html("dd", {}, text),
    );
  return html(
    "dl",
    {},
    row("Start", `${Math.round(100 * ledger.start)}%`),
    partsOf(ledger).map(([name, points]) => row(name, signed(points), points)),
    row("Result", `${Math.round(100 * ledger.end)}%`),
  );
}

/** @param {Review["seats"][number]} ledger */
function tally({ grades, mean_cost }) {
  const counted = (/** @type {number} */ count, /** @type {string} */ name) =>
    `${count} ${name}${count === 1 ? "" : "s"}`;
  const errors = Object.entries(grades).flatMap(([grade, count]) => (count ? counted(count, grade) : []));
  const rate = mean_cost === null ? "" : ` Lost ${(100 * mean_cost).toFixed(2)} a move.`;
  return `${errors.join(", ") || "No clear error"}.${rate}`;
}

/**
 * @param {import("../routes.js").Decision} decision
 * @param {(moment: number) => void} visit
 */
function errorRow({ moment, round, grade, cost, played }, visit) {
  return html(
    "li",
    {},
    html(
      "button",
      { type: "button", "data-moment": moment, onclick: () => visit(moment) },
      html("span", { class: `grade ${grade}`, role: "img", "aria-label": grade }, SIGNS[grade ?? ""]),
      html("span", {}, html("small", {}, `Round ${round}`), " ", played.deed),
      html("b", {}, signed(-100 * cost, 1)),
    ),
  );
}
