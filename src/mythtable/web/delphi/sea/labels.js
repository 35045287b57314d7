// What is written on the chart: the names of hexes, as the log and the hints use them, and numbers.

import { svg } from "../../kit/dom.js";
import { centre } from "./grid.js";

/**
 * @param {string} hex
 * @param {number} drop from the hex's centre
 */
export function nameplate(hex, drop) {
  const { x, y } = centre(hex);
  return svg("text", { class: "d-nameplate", x, y: y + drop, "data-name": hex }, hex);
}

/**
 * A number on a disc.
 * @param {number} number
 * @param {string} hex
 * @param {[right: number, down: number, radius: number]} place from the hex's centre
 */
export function disc(number, hex, [right, down, r]) {
  const [x, y] = [centre(hex).x + right, centre(hex).y + down];
  return svg("g", {}, svg("circle", { cx: x, cy: y, r }), svg("text", { x, y, dy: ".35em" }, number));
}
