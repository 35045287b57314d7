// A rating from game to game, drawn as a review's chart is.

import { html, svg } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";

const GRID = 50; // points, to which the chart's edges are rounded
const MOST_LABELS = 10;

/** @param {number[]} ratings the one before the first game, and then that after each */
export function ratingChart(ratings) {
  const last = ratings.length - 1;
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const [bottom, top] = [GRID * (Math.ceil(lowest / GRID) - 1), GRID * (Math.floor(highest / GRID) + 1)];
  const points = ratings.map((rating, at) => `${at},${top - rating}`).join(" ");
  const curve = svg(
    "svg",
    { viewBox: `0 0 ${last} ${top - bottom}`, preserveAspectRatio: "none" },
    svg("polygon", { points: `0,${top - bottom} ${points} ${last},${top - bottom}` }),
    svg("polyline", { points }),
    svg("line", { x2: last, y1: top - ratings[0], y2: top - ratings[0] }),
  );
  const step = Math.ceil(last / MOST_LABELS);
  const games = ratings.flatMap((_, at) =>
    at && at % step === 0 ? html("span", { style: { "--at": at / last } }, at) : [],
  );
  const scale = html("div", { class: "chart-scale column" }, html("span", {}, top), html("span", {}, bottom));
  const chart = html("div", { class: "chart" }, curve, html("div", { class: "chart-rounds" }, games), scale);
  const caption = tr("Now {rating}. Highest {highest}, lowest {lowest}.", {
    rating: String(ratings[last]),
    highest: String(highest),
    lowest: String(lowest),
  });
  const picture = html("div", { class: "rating-chart", "aria-hidden": true }, chart);
  return html("figure", {}, picture, html("figcaption", { class: "meaning" }, caption));
}
