// The ships: one element each, so that it can sail.

import { set, svg } from "../../kit/dom.js";
import { animate } from "../../kit/motion.js";
import { keep } from "../../kit/reconcile.js";
import { figure } from "../pieces.js";
import { centre } from "./grid.js";

/** @typedef {Delphi.Point & {scale: number}} Berth */

const SHIP = 80;
const SPACE_TIME = 130;
// biome-ignore format: a row for each number of ships in one hex
const FANS = [
  [[0, -4, 1]],
  [[-15, -17, 0.78], [14, 12, 0.78]],
  [[0, -24, 0.66], [-23, 13, 0.66], [23, 13, 0.66]],
  [[-23, -22, 0.6], [23, -22, 0.6], [-23, 19, 0.6], [23, 19, 0.6]],
];
// biome-ignore format: round the feet of Zeus, so that he is seen
const AT_ZEUS = [[-40, 12, 0.54], [40, 12, 0.54], [-19, 36, 0.54], [19, 36, 0.54]];

export class Ships {
  /** A ship hides the colour of its space, so a buoy shows it. */
  #buoys = svg("g");
  element = svg("g");
  #ships;
  /** @type {Berth[]} */
  #berths = [];
  /** @type {Berth[]} where each ship lay before it last moved */
  #left = [];

  /** @param {string[]} colours */
  constructor(colours) {
    this.#ships = colours.map((colour) =>
      svg(
        "g",
        { class: "d-ship", "data-ship": colour },
        svg("ellipse", { class: "d-wake", cy: 27, rx: 43, ry: 12 }),
        figure("ship", colour, 0, 0, SHIP),
      ),
    );
    this.element.append(...this.#ships, this.#buoys);
  }

  /** @param {Delphi.Frame} frame */
  draw({ view, over }) {
    const occupied = [...new Set(view.players.map(({ hex }) => hex))].filter((hex) => view.board[hex] !== "zeus");
    keep(this.#buoys, occupied, String, (hex) =>
      figure("pip", view.board[hex].split(" ")[1], centre(hex).x, centre(hex).y + 37, 23),
    );
    view.players.forEach(({ hex }, seat) => {
      const sharing = view.players.flatMap((player, other) => (player.hex === hex ? other : []));
      const [dx, dy, scale] =
        view.board[hex] === "zeus" ? AT_ZEUS[seat] : FANS[sharing.length - 1][sharing.indexOf(seat)];
      const berth = { x: centre(hex).x + dx, y: centre(hex).y + dy, scale };
      const ship = this.#ships[seat];
      ship.classList.toggle("acting", seat === view.turn && !over);
      const last = this.#berths[seat] ?? berth;
      if (this.#berths[seat] && transform(last) === transform(berth)) return;
      [this.#left[seat], this.#berths[seat]] = [last, berth];
      const stays = ship.dataset.at === hex;
      set(ship, { "data-at": hex, style: { transform: transform(berth) } });
      if (stays) animate(ship, [{ transform: transform(last) }, {}], 250);
    });
  }

  /**
   * Acts out the voyage that brought the ship to where it is now.
   * @param {number} seat
   * @param {string[]} hexes
   */
  sail(seat, hexes) {
    const { scale } = this.#berths[seat];
    const way = [this.#left[seat], ...hexes.slice(1, -1).map((hex) => ({ ...centre(hex), scale })), this.#berths[seat]];
    const time = Math.min(1100, 160 + SPACE_TIME * (way.length - 1));
    return animate(this.#ships[seat], { transform: way.map(transform) }, time, { easing: "cubic-bezier(.3,.2,.4,1)" });
  }

  /**
   * Poseidon takes the ship under, and brings it up elsewhere.
   * @param {number} seat
   */
  dive(seat) {
    const [from, to] = [this.#left[seat], this.#berths[seat]];
    const way = [from, { ...from, scale: 0 }, { ...to, scale: 0 }, to];
    return animate(this.#ships[seat], { transform: way.map(transform), offset: [0, 0.4, 0.41, 1] }, 700);
  }
}

/** @param {Berth} berth */
function transform({ x, y, scale }) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
