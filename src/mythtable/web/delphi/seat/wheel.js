// The Oracle wheel: the dice lie on their colours, used ones in the hub, and what is in hand can be turned to another.

import { html, svg } from "../../kit/dom.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { capital, tr } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { sign, stamp } from "../pieces.js";
import { priced } from "../words.js";
import { diceOf, usedDiceOf } from "./holdings.js";

// Lengths are hundredths of the wheel's width, and angles are sixths of a turn.
const [HUB, TRACK, RIM] = [16, 31, 45];
// biome-ignore format: an angle and a radius for each die, by how many share a colour
const HEAPS = [
  [[0, TRACK]],
  [[-0.27, TRACK + 4], [0.27, TRACK + 4]],
  [[-0.27, TRACK + 6], [0.27, TRACK + 6], [0, TRACK - 13]],
];

export class Wheel {
  #colours = html("div");
  #dice = html("div", { class: "d-dice" });
  #used = html("div", { class: "d-used-dice" });

  /** @param {string[]} colours clockwise */
  constructor(colours) {
    const name = { role: "group", "aria-label": tr("Oracle wheel") };
    this.element = html("div", { class: "d-wheel", ...name }, face(colours), this.#used, this.#dice, this.#colours);
    const disc = /** @type {SVGElement} */ (this.element.firstElementChild);
    const help = tr("Pick up a die or card, and the rim shows the favor that recolours it.");
    tip(disc, () => tipText(tr("Oracle wheel"), help));
    // A whole sector is an easier target than the coin on its rim.
    disc.onclick = ({ target }) => {
      const colour = /** @type {Element} */ (target).closest("g")?.dataset.colour;
      /** @type {HTMLElement | null} */ (this.#colours.querySelector(`[data-recolour="${colour}"]`))?.click();
    };
  }

  /**
   * @param {Delphi.Play} play
   * @param {Delphi.Player} player
   */
  draw(play, player) {
    const { colours } = play.legend;
    const { source, nth, colour: turned } = play.choice;
    const dice = diceOf(play, player);
    const resting = dice.map((die) => (turned && die.source === source && die.nth === nth ? turned : die.colour));
    const laid = dice.map((die, place) => {
      const sharing = resting.flatMap((colour, other) => (colour === resting[place] ? other : []));
      const [aside, radius] = HEAPS[sharing.length - 1][sharing.indexOf(place)];
      const style = position(colours.indexOf(resting[place]) + aside, radius);
      return { ...die, attributes: { ...die.attributes, style } };
    });
    this.#dice.dataset.dice = `${player.seat}`;
    lay(this.#dice, play, laid);
    lay(this.#used, play, usedDiceOf(play, player));
    lay(this.#colours, play, source ? colours.map((colour) => recolouring(play, source, colour)) : []);
  }
}

/**
 * @param {Delphi.Play} play
 * @param {string} source
 * @param {string} colour
 * @returns {Delphi.Thing}
 */
function recolouring(play, source, colour) {
  const { names, colours } = play.legend;
  const price = play.frame.aids.prices[source][colour];
  const favor = play.viewer?.favor ?? 0;
  const title = capital(tr("{source} as {colour}", { source: names.source[source], colour: names.colour[colour] }));
  const refusal = tr("That costs {price} favor, and you have {favor}.", { price, favor });
  return {
    key: `${colour} ${price}`,
    className: price <= favor ? "d-recolour d-coin" : "d-recolour d-coin dear",
    title: price ? priced(title, price) : title,
    text: tr("Shows only what it can do in this colour. You pay when you act."),
    face: () => price,
    chosen: play.choice.colour === colour,
    ...(price <= favor ? { act: () => play.recolour(colour) } : { refusal }),
    attributes: { "data-recolour": colour, style: position(colours.indexOf(colour), RIM + 2.5) },
  };
}

/**
 * @param {number} angle
 * @param {number} radius
 */
function point(angle, radius) {
  const radians = (angle * Math.PI) / 3;
  return [50 + radius * Math.sin(radians), 50 - radius * Math.cos(radians)];
}

/**
 * @param {number} angle
 * @param {number} radius
 */
function position(angle, radius) {
  const [x, y] = point(angle, radius);
  return { left: `${x}%`, top: `${y}%` };
}

/** @param {string[]} colours */
function face(colours) {
  const sectors = colours.map((colour, place) => {
    const [x, y] = point(place, TRACK);
    const d = `M50 50L${point(place - 0.5, RIM)}A${RIM} ${RIM} 0 0 1 ${point(place + 0.5, RIM)}z`;
    return svg("g", { "data-colour": colour }, svg("path", { class: "d-sector", d }), sign(colour, x, y, 13));
  });
  const arrows = colours.map((_, place) =>
    svg("path", { class: "d-arrow", d: "m48 6.5 5 3.5-5 3.5z", transform: `rotate(${60 * place + 30} 50 50)` }),
  );
  const ring = (/** @type {string} */ name, /** @type {number} */ r) =>
    svg("circle", { class: name, cx: 50, cy: 50, r, pathLength: 60 });
  return svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    ring("d-rim", 49.5),
    ring("d-rim-key", 47.3),
    sectors,
    arrows,
    ring("d-hub", HUB),
    stamp("tripod", 50, 49.5, 23),
  );
}
