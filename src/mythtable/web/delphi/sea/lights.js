// What is lit on the sea: the targets with their prices, a voyage's route, and where a task can be done.

import { fill, keep, set, svg } from "../../kit/dom.js";
import { stamp } from "../pieces.js";
import { aims } from "../spots.js";
import { centre, hexagon, hexagons, placed } from "./grid.js";

/** @import { Move } from "../delphi.js" */
/** @import { Play } from "../play.js" */

// These can be had almost anywhere, so they light up only once the player is aiming.
const WIDESPREAD = ["sail", "look", "poseidon", "artemis", "hermes"];
const ORIGIN = { x: 0, y: 0 };

export class Lights {
  #veil = svg("path", { class: "d-veil" });
  #targets = svg("g");
  #route = svg("polyline", { class: "d-route" });
  #errand = svg("g");
  element = svg("g", {}, this.#veil, this.#route, this.#targets, this.#errand);
  #hexes;
  /** @type {string[]} */
  lit = [];
  /** @type {string[] | null} what the veil leaves clear, when no errand is shown */
  #clear = null;
  /** @type {string[] | null} */
  #shown = null;

  /** @param {string[]} hexes */
  constructor(hexes) {
    this.#hexes = hexes;
  }

  /** @param {Play} play */
  draw(play) {
    const { view, seat } = play.frame;
    const targets = this.#hexes.flatMap((hex) => {
      const chosen = play.choice.spot === `hex:${hex}`;
      const moves = play.open.get(`hex:${hex}`)?.filter((move) => play.aiming || chosen || isDeed(move));
      if (!moves?.length) return [];
      const [[first]] = aims(moves);
      const mood = chosen ? "chosen" : first.kind === "look" && !play.choice.kind ? "look" : first.price ? "" : "free";
      return { hex, mood, price: first.price };
    });
    this.lit = targets.map((target) => target.hex);
    const picked = [view.queue[0]?.of ?? []].flat().filter((hex) => hex in view.board && !this.lit.includes(hex));
    const marked = [...targets, ...picked.map((hex) => ({ hex, mood: "chosen", price: 0 }))];
    keep(this.#targets, marked, (target) => Object.values(target).join(" "), light);
    const own = seat === null ? [] : [view.players[seat].hex];
    this.#clear = play.aiming && targets.length ? [...this.lit, ...picked, ...own] : null;
    this.#shade();
  }

  /** @param {string[]} hexes */
  showRoute(hexes) {
    set(this.#route, { points: hexes.map((hex) => `${centre(hex).x},${centre(hex).y}`).join(" ") });
  }

  /** @param {string[] | null} hexes */
  showErrand(hexes) {
    this.#shown = hexes?.length ? hexes : null;
    const beacons = (hexes ?? []).map((hex) =>
      svg("circle", { class: "d-beacon", r: 52, transform: placed(hex), "data-beacon": hex }),
    );
    fill(this.#errand, beacons);
    this.#shade();
  }

  #shade() {
    const clear = this.#shown ?? this.#clear;
    set(this.#veil, { d: hexagons(clear ? this.#hexes.filter((hex) => !clear.includes(hex)) : []) || null });
    this.#targets.classList.toggle("d-faint", Boolean(this.#shown));
  }
}

/** @param {Move} move */
function isDeed(move) {
  return !WIDESPREAD.includes(move.kind);
}

/** @param {{hex: string, mood: string, price: number}} target */
function light({ hex, mood, price }) {
  const coin = [svg("circle", { r: 15 }), svg("text", { y: 7.5 }, price)];
  return svg(
    "g",
    { class: `d-light ${mood}`, transform: placed(hex), "data-light": hex },
    mood === "look" ? stamp("eye", 27, 20, 26) : svg("path", { d: hexagon(ORIGIN, 46) }),
    price > 0 && svg("g", { class: "d-fare", transform: "translate(21 -23)" }, coin),
  );
}
