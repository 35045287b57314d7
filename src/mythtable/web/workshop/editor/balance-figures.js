// The chief figures of a balance run. The report has the rest.

import { html } from "../../kit/dom.js";

/** @typedef {import("../types.js").Interval} Interval */

const percent = (/** @type {number} */ rate) => `${Math.round(100 * rate)}%`;
const points = (/** @type {number} */ change) => `${change < 0 ? "−" : "+"}${Math.abs(100 * change).toFixed(1)}`;

/**
 * A value inside its interval, beside the mark that it is held against.
 * @param {number} value @param {Interval} interval @param {number} mark @param {Interval} scale
 */
function whisker(value, [low, high], mark, [least, most]) {
  const at = (/** @type {number} */ figure) => `${(100 * (figure - least)) / (most - least)}%`;
  const style = { "--at": at(value), "--low": at(low), "--high": at(high), "--mark": at(mark) };
  const side = low > mark ? "above" : high < mark ? "below" : "";
  return html("td", { class: "plot" }, html("span", { class: `whisker ${side}`, style }, html("i", {})));
}

/** @param {string[]} headings @param {Node[]} rows */
function table([first, ...rest], rows) {
  const header = html(
    "tr",
    {},
    html("th", {}, first),
    html("td", { class: "plot" }),
    rest.map((text) => html("th", {}, text)),
  );
  return html("table", {}, html("thead", {}, header), html("tbody", {}, rows));
}

/** @param {import("../../shell/routes.js").Balance} result */
export function figures({ seed, headline, lead, precision, verdicts, decks: [{ wins, cards }] }) {
  const cell = (/** @type {string} */ text) => html("td", {}, text);
  const tables = wins.map(({ players, win_rate: rate, interval }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, `${players} players`),
      whisker(rate, interval, 1 / players, [0, 1]),
      [percent(rate), interval.map(percent).join(" to "), percent(1 / players)].map(cell),
    ),
  );
  const reach = Math.max(0.05, ...cards.flatMap((card) => card.worth_interval?.map(Math.abs) ?? []));
  const rows = cards
    .toSorted((a, b) => (b.worth ?? -9) - (a.worth ?? -9))
    .map(({ name, verdict, worth, worth_interval: interval, play_rate: played }) =>
      html(
        "tr",
        {},
        html(
          "th",
          { scope: "row" },
          name,
          verdict && html("mark", { class: verdict, title: verdicts[verdict] }, verdict),
        ),
        worth !== null && interval ? whisker(worth, interval, 0, [-reach, reach]) : html("td", { class: "plot" }),
        [
          worth === null ? "–" : points(worth),
          interval?.map(points).join(" to ") ?? "",
          played === null ? "–" : percent(played),
        ].map(cell),
      ),
    );
  const about =
    "Worth is the points of win rate gained by drawing a card in place of another from the deck. Played is how often, when held.";
  return [
    html("h3", {}, headline),
    html("p", {}, lead),
    html(
      "p",
      { class: "meaning" },
      "The seed of this run is ",
      html("b", { class: "seed" }, String(seed)),
      ". Test again to see whether it holds on other luck.",
    ),
    table(["Table", "Wins", "95% interval", "Fair share"], tables),
    table(["Card", "Worth", "95% interval", "Played"], rows),
    html("p", { class: "meaning" }, `${about} ${precision}`),
  ];
}
