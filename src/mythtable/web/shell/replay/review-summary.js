// A review's summary: for each player, luck apart from skill, and the costliest decisions.

import { html, pushButton } from "../../kit/dom.js";
import { joined, tr, trn } from "../../kit/words.js";
import { fixed, GRADES, loss, percent, SIGNS, signed, worstFirst } from "../coach/words.js";
import { meaning } from "../fields.js";
import { linkButton } from "../page.js";
import { pathTo } from "../paths.js";

const COSTLIEST = 3;
const SUM = joined(
  tr("Figures without a unit are points of chance to win. Each move is judged by what its player knew then."),
  tr("Luck is the rest: rolls, draws, what was hidden, and whatever the coach misjudged."),
);

/**
 * @param {Api.Review} review
 * @param {import("./review-chart.js").Cast} cast
 * @param {(moment: number) => void} visit
 * @param {string} id the table's
 */
export function summary({ seats, decisions, effort }, { players, emblem, own }, visit, id) {
  const practise = (/** @type {number} */ seat) =>
    seat === own ? tr("Learn from your mistakes") : tr("Learn from these mistakes");
  const longest = Math.max(50, ...seats.flatMap((ledger) => partsOf(ledger).map(([, points]) => Math.abs(points))));
  const sections = seats
    .toSorted((a, b) => Number(b.seat === own) - Number(a.seat === own))
    .map((ledger) => {
      const { seat } = ledger;
      const errors = worstFirst(decisions.filter((one) => one.seat === seat));
      const { title, name } = players[seat];
      const costliest = errors.slice(0, COSTLIEST).map((one) => errorRow(one, visit));
      return html(
        "section",
        {},
        html("h2", {}, emblem(seat), " ", title, " ", html("bdi", {}, name)),
        sum(ledger, longest),
        meaning(tally(ledger)),
        errors.length > 0 && html("ol", { "aria-label": tr("{title}'s costliest decisions", { title }) }, costliest),
        errors.length > 0 &&
          linkButton(
            "again",
            practise(seat),
            `${pathTo("t", id, "mistakes")}?seat=${seat}`,
            seat === own ? "primary" : "",
          ),
      );
    });
  const brisk = effort < 1 && tr("The game was long, so each move got less study than usual.");
  return [...sections, meaning(joined(SUM, brisk))];
}

/**
 * In whole points. Luck takes up the rounding, so that they add up as shown.
 * @param {Api.Review["seats"][number]} ledger
 * @returns {[string, number][]}
 */
function partsOf(ledger) {
  const parts = [ledger.start, ledger.own_errors, ledger.rivals_errors, ledger.end];
  const [start, own, rivals, end] = parts.map((part) => Math.round(100 * part));
  return [
    [tr("Own errors"), own],
    [tr("Rivals' errors"), rivals],
    [tr("Luck"), end - start - own - rivals],
  ];
}

/**
 * @param {Api.Review["seats"][number]} ledger
 * @param {number} longest
 */
function sum(ledger, longest) {
  /** @type {(name: string, text: string, points?: number) => HTMLElement} */
  const row = (name, text, points) => {
    const kind = points === undefined ? "total" : points < 0 ? "lost" : "gained";
    const style = { "--size": Math.abs(points ?? 0) / longest };
    return html("div", { class: kind, style }, html("dt", {}, name), html("dd", {}, text));
  };
  const whole = (/** @type {number} */ chance) => percent(Math.round(100 * chance) / 100);
  return html(
    "dl",
    {},
    row(tr("Start"), whole(ledger.start)),
    partsOf(ledger).map(([name, points]) => row(name, signed(points), points)),
    row(tr("Result"), whole(ledger.end)),
  );
}

/** @param {Api.Review["seats"][number]} ledger */
function tally({ ratings: { best, good, slip, mistake, blunder }, mean_cost }) {
  const sound = [
    best && trn("{count} best move", "{count} best moves", best),
    good && trn("{count} good move", "{count} good moves", good),
  ].filter(Boolean);
  const errors = [
    slip && trn("{count} slip", "{count} slips", slip),
    mistake && trn("{count} mistake", "{count} mistakes", mistake),
    blunder && trn("{count} blunder", "{count} blunders", blunder),
  ].filter(Boolean);
  const counts = [...sound, ...errors].join(", ");
  const rate =
    mean_cost !== null &&
    tr("The average move cost {points} points of chance to win.", { points: fixed(100 * mean_cost, 2) });
  return joined(counts && `${counts}.`, !errors.length && tr("No clear error."), rate);
}

/**
 * @param {Api.Decision} decision
 * @param {(moment: number) => void} visit
 */
function errorRow(decision, visit) {
  const { moment, round, rating, played } = decision;
  const sign = { class: `grade ${rating}`, role: "img", "aria-label": GRADES[rating] };
  const deed = html("span", {}, html("small", {}, tr("Round {round}", { round })), " ", played.deed);
  const parts = [html("span", sign, SIGNS[rating]), deed, html("b", {}, loss(decision))];
  return html("li", {}, pushButton({ "data-moment": moment, onclick: () => visit(moment) }, parts));
}
