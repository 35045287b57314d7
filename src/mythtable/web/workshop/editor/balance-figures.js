// The chief figures of a balance run. The report has the rest.

import { html } from "../../kit/dom.js";
import { language, tr, trNodes, trn } from "../../kit/words.js";
import { meaning } from "../../shell/fields.js";

/** @import { Interval } from "../types.js" */

const percent = new Intl.NumberFormat(language, { style: "percent" }).format;
const tenths = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format;
const points = (/** @type {number} */ change) => `${change < 0 ? "−" : "+"}${tenths(Math.abs(100 * change))}`;
const span = (/** @type {string[]} */ [low, high]) => tr("{low} to {high}", { low, high });

/** @type {Record<string, string>} */
const VERDICTS = { dominant: tr("dominant"), strong: tr("strong"), weak: tr("weak"), dead: tr("dead") };

/**
 * A value inside its interval, beside the mark that it is held against.
 * @param {number} value @param {Interval} interval @param {number} mark @param {Interval} scale
 */
function whisker(value, [low, high], mark, [least, most]) {
  const at = (/** @type {number} */ figure) => `${(100 * (figure - least)) / (most - least)}%`;
  const style = { "--at": at(value), "--low": at(low), "--high": at(high), "--mark": at(mark) };
  const side = low > mark ? "above" : high < mark ? "below" : "";
  return html("span", { class: `whisker ${side}`, style }, html("i", {}));
}

/** @param {string[]} headings @param {[heading: Kit.Child[], plot: Kit.Child, ...figures: string[]][]} rows */
function table([first, ...rest], rows) {
  const headings = rest.map((text) => html("th", {}, text));
  const header = html("tr", {}, html("th", {}, first), html("td", { class: "plot" }), headings);
  const body = rows.map(([heading, plot, ...texts]) => {
    const cells = texts.map((text) => html("td", {}, text));
    return html("tr", {}, html("th", { scope: "row" }, heading), html("td", { class: "plot" }, plot), cells);
  });
  return html("table", {}, html("thead", {}, header), html("tbody", {}, body));
}

/** @param {Api.Balance} result */
export function figures({ seed, headline, lead, precision, verdicts, decks: [{ wins, cards }] }) {
  const byTable = table(
    [tr("Table"), tr("Wins"), tr("95% interval"), tr("Fair share")],
    wins.map(({ players, win_rate: rate, interval }) => [
      [trn("{count} player", "{count} players", players)],
      whisker(rate, interval, 1 / players, [0, 1]),
      percent(rate),
      span(interval.map(percent)),
      percent(1 / players),
    ]),
  );
  const reach = Math.max(0.05, ...cards.flatMap((card) => card.worth_interval?.map(Math.abs) ?? []));
  const bestFirst = cards.toSorted((a, b) => (b.worth ?? -9) - (a.worth ?? -9));
  const byCard = table(
    [tr("Card"), tr("Worth"), tr("95% interval"), tr("Played")],
    bestFirst.map(({ name, verdict, worth, worth_interval: interval, play_rate: played }) => [
      [name, verdict && html("mark", { class: verdict, title: verdicts[verdict] }, VERDICTS[verdict])],
      worth !== null && interval && whisker(worth, interval, 0, [-reach, reach]),
      worth === null ? "–" : points(worth),
      interval ? span(interval.map(points)) : "",
      played === null ? "–" : percent(played),
    ]),
  );
  const luck = trNodes("The seed of this run is {seed}. Test again to see whether it holds on other luck.", {
    seed: html("b", { class: "seed" }, seed),
  });
  const about = tr(
    "Worth is the points of win rate gained by drawing a card in place of another from the deck. Played is how often, when held.",
  );
  return [
    html("h3", {}, headline),
    html("p", {}, lead),
    meaning(...luck),
    byTable,
    byCard,
    meaning(about, " ", precision),
  ];
}
