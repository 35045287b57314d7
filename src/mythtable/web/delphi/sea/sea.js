// The sea: its layers, and the pointer and keys on it.

import { fill, html, icon, pushButton, set, svg, touchScreen } from "../../kit/dom.js";
import { tip } from "../../kit/tooltip.js";
import { tr } from "../../kit/words.js";
import { Camera } from "./camera.js";
import { beyond, bounds, centre, hexagon, route, WIDTH } from "./grid.js";
import { hexLabel, hexTip } from "./hex-descriptions.js";
import { Highlights } from "./highlights.js";
import { HintRoute } from "./hint-route.js";
import { drawIslands } from "./islands.js";
import { nameplate } from "./labels.js";
import { Ships } from "./ships.js";
import { terrain } from "./terrain.js";

const MARGIN = 10;
const ZOOM_STEP = 1.5;
const FINGER = 44; // pixels
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP = tr("The sea. Arrow keys move between hexes, N and P between targets, and Enter chooses.");

export class Sea {
  /** Where the staging puts what flies and floats. */
  effects = svg("g");
  islands = svg("g");
  course = new HintRoute();
  #play;
  #hexes;
  #names = svg("g");
  #namer = roundButton("d-namer", tr("Name the hexes (H)"), () => this.toggleNames(), "A1");
  #whole = roundButton("fit", tr("Show the whole sea (0)"), () => this.zoom(0));
  #hits;
  /** The one hex that the keyboard stops at. */
  #cursor = "";
  /** Whether an offer is open at the cursor, and will hand the focus back to it. */
  #returning = false;
  #hovered = "";
  /** What was in hand when the camera was last told of it. */
  #held = "";

  /**
   * @param {Delphi.Play} play
   * @param {() => void} moved
   */
  constructor(play, moved) {
    const { board, players } = play.frame.view;
    this.#play = play;
    this.#hexes = Object.keys(board);
    this.lights = new Highlights(this.#hexes);
    this.#hits = new Map(this.#hexes.map((hex) => [hex, this.#hit(hex)]));
    this.fleet = new Ships(play.legend.seats.slice(0, players.length));
    const frame = bounds(this.#hexes, MARGIN);
    const viewBox = `${frame.x} ${frame.y} ${frame.width} ${frame.height}`;
    // Each layer is painted on its own, so that a light or a ship never repaints the land.
    const layers = [
      terrain(board, frame),
      [this.islands],
      [this.lights.element, this.course.lines],
      [this.fleet.element, this.#names, this.lights.labels, this.course.numbers, this.effects],
    ].map((parts) => svg("svg", { class: "overlay", viewBox, "aria-hidden": true }, parts));
    const keys = { class: "d-hits overlay", role: "application", "aria-label": HELP, onkeydown: this.#key.bind(this) };
    const chart = html("div", { class: "d-chart" }, layers, svg("svg", { viewBox, ...keys }, [...this.#hits.values()]));
    const window = html("div", { class: "d-window overlay" }, chart);
    window.addEventListener("click", (event) => event.target instanceof SVGPathElement || play.dismiss());
    window.addEventListener("pointerdown", () => this.lights.showTask([]));
    this.camera = new Camera(window, chart, frame, touchScreen ? FINGER / WIDTH : 0, () => {
      this.#countUnseen();
      moved();
    });
    const zoom = html(
      "div",
      { class: "d-zoom" },
      set(this.#namer, { "aria-pressed": false }),
      roundButton("plus", tr("Zoom in (+)"), () => this.zoom(1)),
      roundButton("minus", tr("Zoom out (−)"), () => this.zoom(-1)),
      this.#whole,
    );
    this.element = html("section", { class: "d-sea framed", "aria-label": tr("The sea") }, window, zoom);
  }

  draw() {
    const { frame, legend } = this.#play;
    this.element.classList.toggle("final", frame.aids.last_round && !frame.over);
    drawIslands(this.islands, frame.view, legend);
    this.fleet.draw(frame);
    this.lights.draw(this.#play);
    for (const [hex, hit] of this.#hits) hit.classList.toggle("usable", this.#play.open.has(`hex:${hex}`));
    const held = this.#hits.get(this.#cursor) === document.activeElement;
    const offered = this.#play.choice.spot?.match(/^hex:(.*)/)?.[1];
    this.#moveCursor(offered ?? (held || this.#returning ? this.#cursor : this.#ownHex));
    this.#returning = Boolean(offered);
    this.#trace(this.#hovered);
    if (touchScreen) this.#frameTargets();
    this.#countUnseen();
  }

  /** A close view can leave targets out, so the button that shows the whole sea says how many. */
  #countUnseen() {
    const unseen = this.lights.lit.filter((hex) => !this.camera.shows(centre(hex)));
    set(this.#whole, { "data-unseen": unseen.length || null });
  }

  /** While a die or card is in hand, the hexes round the ship are large enough for a finger. */
  #frameTargets() {
    const { source = "", kind } = this.#play.choice;
    const held = kind ? "" : source; // a look's targets are all over the sea
    if (held === this.#held) return;
    this.#held = held;
    if (!held) return this.camera.leanBack();
    const near = bounds([this.#ownHex, ...this.lights.free], 0);
    const middle = { x: near.x + near.width / 2, y: near.y + near.height / 2 };
    this.camera.leanIn(middle, centre(this.#ownHex));
  }

  /** The hexes' names would crowd the chart, so they show on request. */
  toggleNames() {
    const wanted = !this.#names.hasChildNodes();
    fill(this.#names, wanted ? this.#hexes.map((hex) => nameplate(hex, 39)) : []);
    set(this.#namer, { "aria-pressed": wanted });
  }

  /** On a page that scrolls. True if it had to. */
  bringIntoSight() {
    const before = scrollY;
    this.element.scrollIntoView({ block: "nearest" });
    return scrollY !== before;
  }

  /** The lit hexes, cheapest first. */
  targets() {
    return this.lights.lit.flatMap((hex) => this.#hits.get(hex) ?? []);
  }

  focus(hex = this.#cursor) {
    this.camera.reveal(centre(hex));
    this.#label(hex);
    this.#hits.get(hex)?.focus({ preventScroll: true });
    this.#moveCursor(hex);
    this.#trace(hex);
  }

  /** @param {number} steps in or out; 0 shows the whole sea */
  zoom(steps) {
    this.camera.zoom(steps ? ZOOM_STEP ** steps : 0, centre(this.#ownHex));
  }

  /**
   * @param {number} seat
   * @param {string} from
   * @param {string} to
   */
  route(seat, from, to) {
    return route(this.#play.frame.view.board, from, to, this.#play.players[seat].crosses_shallows);
  }

  get #ownHex() {
    const { view, seat } = this.#play.frame;
    return view.players[seat ?? view.turn].hex;
  }

  /** @param {string} hex */
  #hit(hex) {
    const names = { "data-hex": hex, "data-spot": `hex:${hex}`, "data-face": this.#play.frame.view.board[hex] };
    const hit = svg("path", { class: "d-hex", d: hexagon(centre(hex)), ...names });
    hit.addEventListener("click", () => this.#play.touch(`hex:${hex}`, hit));
    hit.addEventListener("pointerenter", () => this.#trace(hex));
    hit.addEventListener("pointerleave", () => this.#trace(""));
    return tip(hit, () => hexTip(this.#play, hex));
  }

  /**
   * Draws the route to the hex that is on offer, or else to this one, if the ship can sail there.
   * @param {string} hex
   */
  #trace(hex) {
    const { open, choice, frame } = this.#play;
    this.#hovered = hex;
    const voyage = open.get(choice.spot ?? `hex:${hex}`)?.find((move) => move.kind === "sail");
    this.lights.showRoute(voyage?.hex ? this.route(frame.view.turn, this.#ownHex, voyage.hex) : []);
  }

  /** @param {string} hex */
  #label(hex) {
    const hit = this.#hits.get(hex);
    if (hit) set(hit, { tabindex: 0, role: "button", "aria-label": hexLabel(this.#play, hex) });
  }

  /** @param {string} hex */
  #moveCursor(hex) {
    const last = hex !== this.#cursor && this.#hits.get(this.#cursor);
    if (last) set(last, { tabindex: null, role: null, "aria-label": null });
    this.#cursor = hex;
    this.#label(hex);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const hit = this.#hits.get(this.#cursor);
    if (event.key in ARROWS) this.focus(beyond(this.#hexes, this.#cursor, ARROWS[event.key]));
    else if (hit && (event.key === "Enter" || event.key === " ")) this.#play.touch(`hex:${this.#cursor}`, hit);
    else return;
    event.preventDefault();
  }
}

/**
 * @param {string} name of its icon, and its class
 * @param {string} label
 * @param {() => void} onclick
 * @param {Kit.Child} face
 */
function roundButton(name, label, onclick, face = icon(name)) {
  return tip(pushButton({ class: `button round ${name}`, "aria-label": label, onclick }, face), label);
}
