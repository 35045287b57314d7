// What is lit on the sea: the targets with their prices, a voyage's route, and where a task can be done.

import { fill, set, svg } from "../../kit/dom.js";
import { keep } from "../../kit/reconcile.js";
import { aims } from "../move/spots.js";
import { centre, hexagon, hexagons, placed } from "./grid.js";
import { disc, nameplate } from "./labels.js";

// These can be had almost anywhere, so they light up only once the player is aiming.
const WIDESPREAD = ["sail", "poseidon", "artemis", "hermes"];
const EVERYWHERE = "M-2000-2000H5000V4000H-2000z";

export class Highlights {
  #veil = svg("path", { class: "d-veil" });
  #targets = svg("g");
  #route = svg("polyline", { class: "d-route" });
  #task = svg("g");
  element = svg("g", {}, this.#veil, this.#route, this.#targets, this.#task);
  #fares = svg("g");
  #places = svg("g");
  /** Prices and names go in a layer above the ships. */
  labels = svg("g", {}, this.#fares, this.#places);
  #hexes;
  /** @type {string[]} cheapest first */
  lit = [];
  /** @type {string[]} those of them that cost no favor */
  free = [];
  /** @type {string[] | null} what the veil leaves clear, when no task is shown */
  #clear = null;
  /** @type {string[] | null} */
  #shown = null;

  /** @param {string[]} hexes */
  constructor(hexes) {
    this.#hexes = hexes;
  }

  /** @param {Delphi.Play} play */
  draw(play) {
    const { view } = play.frame;
    const targets = this.#hexes.flatMap((hex) => {
      const chosen = play.choice.spot === `hex:${hex}`;
      const moves = play.open.get(`hex:${hex}`)?.filter((move) => chosen || shines(move, play));
      if (!moves?.length) return [];
      const [[first]] = aims(moves);
      const mood = chosen ? "chosen" : first.price ? "" : "free";
      return { hex, mood, price: first.price };
    });
    this.lit = targets.toSorted((a, b) => a.price - b.price).map((target) => target.hex);
    this.free = targets.flatMap((target) => (target.price ? [] : target.hex));
    const picked = [view.queue[0]?.of ?? []].flat().filter((hex) => hex in view.board && !this.lit.includes(hex));
    const marked = [...targets, ...picked.map((hex) => ({ hex, mood: "chosen" }))];
    keep(this.#targets, marked, ({ hex, mood }) => `${hex} ${mood}`, light);
    const dear = targets.filter((target) => target.price > 0);
    keep(this.#fares, dear, ({ hex, price }) => `${hex} ${price}`, fare);
    const own = play.viewer ? [play.viewer.hex] : [];
    this.#clear = play.aiming && targets.length ? [...this.lit, ...picked, ...own] : null;
    this.#shade();
  }

  /** @param {string[]} hexes */
  showRoute(hexes) {
    set(this.#route, { points: hexes.map((hex) => `${centre(hex).x},${centre(hex).y}`).join(" ") });
  }

  /** @param {string[]} hexes */
  showTask(hexes) {
    this.#shown = hexes.length ? hexes : null;
    const beacons = hexes.map((hex) =>
      svg("circle", { class: "d-beacon", r: 52, transform: placed(hex), "data-beacon": hex }),
    );
    fill(this.#task, beacons);
    fill(this.#places, ...hexes.map((hex) => nameplate(hex, -42)));
    this.#shade();
  }

  #shade() {
    const clear = this.#shown ?? this.#clear;
    set(this.#veil, { d: clear && EVERYWHERE + hexagons([...new Set(clear)]) });
    for (const layer of [this.#targets, this.#fares]) layer.classList.toggle("d-faint", Boolean(this.#shown));
  }
}

/**
 * Any die can look at any cloud, which would outshine what is special to it: the Look button stands for them.
 * @param {Delphi.Move} move
 * @param {Delphi.Play} play
 */
function shines({ kind }, { aiming, choice }) {
  return kind === "look" ? choice.kind === kind : aiming || !WIDESPREAD.includes(kind);
}

/** @param {{hex: string, mood: string}} target */
function light({ hex, mood }) {
  return svg("path", { class: `d-light ${mood}`, d: hexagon(centre(hex), 46), "data-light": hex });
}

/** @param {{hex: string, price: number}} target */
function fare({ hex, price }) {
  return set(disc(price, hex, [21, -23, 15]), { class: "d-fare", "data-fare": hex });
}
