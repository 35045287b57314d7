// The names of the hexes, as the log and the hints use them. They would crowd the chart, so they show on request.

import { fill, html, set, svg } from "../../kit/dom.js";
import { tip } from "../../kit/tooltip.js";
import { centre } from "./grid.js";

const LABEL = "Name the hexes (H)";

export class HexNames {
  element = svg("g");
  button = html(
    "button",
    { class: "button round d-namer", type: "button", "aria-label": LABEL, "aria-pressed": false },
    "A1",
  );
  #hexes;

  /** @param {string[]} hexes */
  constructor(hexes) {
    this.#hexes = hexes;
    tip(set(this.button, { onclick: () => this.toggle() }), LABEL);
  }

  toggle() {
    const wanted = !this.element.hasChildNodes();
    fill(this.element, wanted ? this.#hexes.map((hex) => nameplate(hex, 39)) : []);
    set(this.button, { "aria-pressed": wanted });
  }
}

/**
 * @param {string} hex
 * @param {number} drop from the hex's centre
 */
export function nameplate(hex, drop) {
  const { x, y } = centre(hex);
  return svg("text", { class: "d-nameplate", x, y: y + drop, "data-name": hex }, hex);
}
