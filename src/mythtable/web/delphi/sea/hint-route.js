// The coach's move on the sea: its hex and its voyage, and by number the hexes of the moves that follow.

import { fill, svg } from "../../kit/dom.js";
import { centre, hexagon } from "./grid.js";
import { disc } from "./labels.js";

/** @typedef {{hex: string, number: number, route: string[], worse: boolean}} Leg */

const CLEAR_OF_BORDER = 59; // a cloud's border has the colour that explores it

export class HintRoute {
  lines = svg("g", { class: "d-course" });
  /** They go in a layer above the ships. */
  numbers = svg("g", { class: "d-course" });

  /** @param {Leg[]} legs */
  draw(legs) {
    const shapes = legs.toReversed().map(({ hex, number, route, worse }) =>
      svg(
        "g",
        { class: worse ? "worse" : number > 1 ? "later" : null, "data-course": hex },
        ["d-course-edge", "d-course-line"].flatMap((name) => [
          svg("polyline", { class: name, points: points(route) }),
          svg("path", { class: name, d: hexagon(centre(hex), number > 1 ? 47 : CLEAR_OF_BORDER) }),
        ]),
      ),
    );
    fill(this.lines, shapes);
    const numbered = legs.filter(
      ({ hex, worse }, place) => !worse && legs.findIndex((leg) => leg.hex === hex) === place,
    );
    const discs = numbered.map(({ hex, number }) => disc(number, hex, [-27, -30, 19]));
    fill(this.numbers, legs.some(({ number }) => number > 1) ? discs : []);
  }
}

/**
 * A voyage's line stops at the edge of its last hex, whose colour must be seen.
 * @param {string[]} route
 */
function points(route) {
  const stops = route.map(centre);
  const [before, last] = stops.slice(-2);
  if (last) stops[stops.length - 1] = { x: 0.6 * before.x + 0.4 * last.x, y: 0.6 * before.y + 0.4 * last.y };
  return stops.map(({ x, y }) => `${x},${y}`).join(" ");
}
