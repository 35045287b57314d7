// The chief figures of a balance run, whose report has the rest, and those of a tuning run.

import { html } from "../../kit/dom.js";
import { language, tr, trc, trNodes, trn } from "../../kit/words.js";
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

/** @param {Api.Wins[]} wins */
function winsByTable(wins) {
  return table(
    [tr("Table"), tr("Wins"), tr("95% interval"), tr("Fair share")],
    wins.map(({ players, win_rate: rate, interval }) => [
      [trn("{count} player", "{count} players", players)],
      whisker(rate, interval, 1 / players, [0, 1]),
      percent(rate),
      span(interval.map(percent)),
      percent(1 / players),
    ]),
  );
}

/** A scale that holds all these intervals. @param {{effect_interval: Interval | null}[]} rows @returns {Interval} */
function scaleFor(rows) {
  const reach = Math.max(0.05, ...rows.flatMap((row) => row.effect_interval?.map(Math.abs) ?? []));
  return [-reach, reach];
}

/** @param {Api.Balance} result */
export function figures({ seed, headline, lead, precision, key, ranking, verdicts, decks: [{ wins, cards }] }) {
  const scale = scaleFor(cards);
  const ranked = cards.toSorted((a, b) => ranking.indexOf(a.name) - ranking.indexOf(b.name));
  const byCard = table(
    [tr("Card"), tr("Effect"), tr("95% interval"), tr("Worth"), tr("Played")],
    ranked.map(({ name, verdict, effect, effect_interval: interval, worth, play_rate: played }) => [
      [name, verdict && html("mark", { class: verdict, title: verdicts[verdict] }, VERDICTS[verdict])],
      effect !== null && interval && whisker(effect, interval, 0, scale),
      effect === null ? "–" : points(effect),
      interval ? span(interval.map(points)) : "",
      worth === null ? "–" : points(worth),
      played === null ? "–" : percent(played),
    ]),
  );
  const luck = trNodes("The seed of this run is {seed}. Test again to see whether it holds on other luck.", {
    seed: html("b", { class: "seed" }, seed),
  });
  return [
    html("h3", {}, headline),
    html("p", {}, lead),
    meaning(...luck),
    winsByTable(wins),
    byCard,
    meaning(key, " ", precision),
  ];
}

/** @param {Api.Tuned} result */
export function proposal({ seed, headline, lead, warning, changes, after }) {
  const scale = scaleFor(changes);
  const byChange = table(
    [trc("a noun", "Change"), tr("Effect"), tr("95% interval")],
    changes.map(({ card, words, effect, effect_interval: interval }) => [
      [html("span", { translate: "no" }, card), html("small", {}, words)],
      whisker(effect, interval, 0, scale),
      points(effect),
      span(interval.map(points)),
    ]),
  );
  byChange.classList.add("changes");
  return [
    html("h3", {}, headline),
    html("p", {}, lead),
    changes.length > 0 && byChange,
    warning && html("p", { class: "printed-warning" }, warning),
    winsByTable(after.wins),
    meaning(...trNodes("The seed of this run is {seed}.", { seed: html("b", { class: "seed" }, seed) })),
  ];
}
