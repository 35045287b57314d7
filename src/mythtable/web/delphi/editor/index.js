// Delphi in the position editor: the map, drawn with the table's own art, and the pieces for the fields.

import { load } from "../../kit/assets.js";
import { fill, html, set, svg } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { art, gear, godArt, picture, tablet } from "../pieces.js";
import { bounds, centre, hexagon, hexagons, neighbours } from "../sea/grid.js";
import { drawIslands } from "../sea/islands.js";
import { Ships } from "../sea/ships.js";
import { terrain } from "../sea/terrain.js";
import { labelAt, movedTo, placeOf, within } from "./placing.js";
import { tileTools, UPRIGHT } from "./tile-tools.js";

/** @import { Axial, Chart, Sketch } from "./types.js" */

const STYLES = ["palette", "buttons", "sea/sea", "sea/terrain", "editor/editor"];
const SHEETS = ["marks", "islands", "monsters", "gods", "companions", "equipment"];
const ROOM_TO_MOVE = 3; // hexes beyond the map
/** @type {Record<string, Axial>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Editing.Host<Sketch>} host @returns {Promise<Editing.Picture<Chart>>} */
export async function createPicture(host) {
  await load(import.meta.url, ...STYLES.map((name) => `../${name}.css`), ...SHEETS.map((name) => `../art/${name}.svg`));
  return new SketchedSea(host);
}

class SketchedSea {
  #host;
  #chart = /** @type {Chart} */ ({});
  #section = /** @type {Api.FormSection} */ ({});
  #moving = false;
  #drawn = "";
  #land = svg("g", { "aria-hidden": true });
  #islands = svg("g", { "aria-hidden": true });
  #marks = svg("g", { "aria-hidden": true });
  #hits = svg("g");
  #map = svg("svg", { role: "group", "aria-label": tr("The sea") }, this.#land, this.#islands, this.#marks, this.#hits);
  #tools = html("div", { class: "d-tile-tools stack" });
  element = html(
    "div",
    { class: "delphi d-sketch column" },
    html("div", { class: "d-sea framed" }, this.#map),
    this.#tools,
  );

  /** @param {Editing.Host<Sketch>} host */
  constructor(host) {
    this.#host = host;
    this.#map.addEventListener("keydown", (event) => this.#nudge(event));
  }

  /** @returns {Sketch} */
  get #sketch() {
    return this.#host.sketch;
  }

  /** @param {Editing.Path} piece */
  art(piece) {
    const [[kind, name], { legend }] = [piece.map(String), this.#chart];
    const drawn = ["ship", "equipment", "companion"].includes(kind)
      ? gear(legend, kind, name).face()
      : kind === "god"
        ? godArt(legend, name)
        : kind === "tablet"
          ? picture(tablet(name))
          : art(kind === "monster" ? `monster-${name}` : kind, name);
    return svg("svg", { class: "delphi d-piece", viewBox: "0 0 40 40", "aria-hidden": true }, [...drawn.children]);
  }

  /** @param {Chart} chart @param {Api.FormSection} section */
  draw(chart, section) {
    [this.#chart, this.#section] = [chart, section];
    const laying = section.name === "map";
    const inHand = laying && this.#host.spot !== "" && !this.#sketch.tiles[this.#tile];
    if (!laying || !this.#host.spot) this.#moving = false;
    const view = this.#view();
    const places = this.#moving || inHand ? this.#places() : null;
    const unfinished = laying && this.#sketch.tiles.includes(null);
    const frame = bounds(
      [...(places ?? (unfinished ? this.#places() : new Map())).keys(), ...Object.keys(view.board)],
      6,
    );
    set(this.#map, { viewBox: `${frame.x} ${frame.y} ${frame.width} ${frame.height}` });
    set(this.element, { "data-section": section.name });
    const key = JSON.stringify([view.board, frame]);
    if (key !== this.#drawn) fill(this.#land, terrain(view.board, frame));
    if (key !== this.#drawn) keep(this.#islands, [], String, () => svg("g"));
    this.#drawn = key;
    drawIslands(this.#islands, view, chart.legend);
    this.#drawMarks(view, places);
    this.#drawHits(places);
    const setMoving = (/** @type {boolean} */ moving) => {
      this.#moving = moving;
      this.draw(chart, section);
    };
    patch(this.#tools, laying ? tileTools(this.#host, chart, this.#moving, setMoving) : null);
  }

  get #tile() {
    return Number.parseInt(this.#host.spot, 10);
  }

  /** The uppermost spot of each hex. */
  get #spots() {
    return new Map(Object.entries(this.#chart.hexes).map(([spot, hex]) => [hex, spot]));
  }

  /** The sketch as a table's view, with nothing where it does not know. */
  #view() {
    const { board, hexes, legend, statues } = this.#chart;
    const { islands, options, turn } = this.#sketch;
    const players = this.#sketch.players.slice(0, options.players);
    /** @type {any} */
    const view = { board: { ...board }, turn, islands: {}, monsters: {}, offerings: {}, free_sites: {} };
    for (const [hex, spot] of this.#spots) {
      const [[kind, ...printed], { colours, colour, state, tile } = {}] = [board[hex].split(" "), islands[spot]];
      if (kind === "temple" && colour) view.board[hex] = `temple ${colour}`;
      else if (kind === "cloud") view.islands[hex] = { tile, face_up: state !== "down", shrine: state === "shrine" };
      else if (kind === "sites") view.free_sites[hex] = printed.filter((site) => !colours?.includes(site));
      else if (kind === "offering") view.offerings[hex] = colours ?? [];
      else if (kind === "monster" || kind === "lair") view.monsters[hex] = colours ?? [];
    }
    const taken = players.flatMap((player) => [...player.statues_aboard, ...player.statues_raised]);
    const left = (/** @type {string} */ colour) => Math.max(0, statues - taken.filter((one) => one === colour).length);
    view.statues = Object.fromEntries(legend.colours.map((colour) => [colour, left(colour)]));
    view.players = players.map(({ spot }, seat) => ({
      hex: hexes[spot] ?? hexes["0.0"] ?? Object.keys(board)[0],
      looked: Object.keys(islands).flatMap((island) => (islands[island].looked?.includes(seat) ? hexes[island] : [])),
    }));
    return /** @type {Delphi.View} */ (view);
  }

  /** Where a tile can be put, by the names of the hexes. */
  #places() {
    const { tiles, origin } = this.#chart;
    const lying = this.#sketch.tiles.flatMap((one, n) => (one ? tiles[n].hexes.map((hex) => placeOf(one, hex)) : []));
    const near = lying.flatMap((place) => within(place, ROOM_TO_MOVE));
    return new Map(near.map((place) => [labelAt(place, origin), place]));
  }

  /** @param {Delphi.View} view @param {Map<string, Axial> | null} places */
  #drawMarks(view, places) {
    const { hexes, overlaps, legend } = this.#chart;
    const { spot } = this.#host;
    const laying = this.#section.name === "map";
    const own = this.#section.seat === null ? spot : this.#sketch.players[this.#section.seat].spot;
    const tile = Object.keys(hexes).filter((one) => laying && Number.parseInt(one, 10) === this.#tile);
    const chosen = tile.map((one) => hexes[one]);
    const unknown = [...this.#spots].filter(([, one]) => {
      const { colours, colour, state, tile: known } = this.#sketch.islands[one] ?? {};
      return colours === null || colour === null || (state && state !== "down" && !known);
    });
    const fleet = new Ships(legend.seats.slice(0, view.players.length));
    if (!laying) fleet.draw(/** @type {Delphi.Frame} */ ({ view, over: false }));
    const others = Object.keys(view.board).filter((hex) => !chosen.includes(hex));
    fill(
      this.#marks,
      places && svg("path", { class: "d-places", d: hexagons([...places.keys()]) }),
      laying && svg("path", { class: "d-seams", d: this.#seams() }),
      chosen.length > 0 && svg("path", { class: "d-dimmed", d: hexagons(others) }),
      svg("path", { class: "d-overlaps", d: hexagons(overlaps, 44) }),
      laying ? null : unknown.map(([hex]) => svg("text", { class: "d-unknown", ...centre(hex), dy: ".35em" }, "?")),
      !laying && fleet.element,
      hexes[own] && svg("path", { class: "d-chosen", d: hexagon(centre(hexes[own])) }),
    );
  }

  /** The edges of the tiles, as path data. */
  #seams() {
    const spots = this.#spots;
    const tileAt = (/** @type {string} */ hex) => spots.get(hex)?.split(".")[0];
    const edges = [...spots.keys()].flatMap((hex) =>
      neighbours(hex).flatMap((beside) => {
        if (tileAt(beside) === tileAt(hex)) return [];
        const [a, b] = [centre(hex), centre(beside)];
        const [dx, dy] = [(b.y - a.y) / Math.sqrt(3), (a.x - b.x) / Math.sqrt(3)];
        return `M${(a.x + b.x - dx) / 2} ${(a.y + b.y - dy) / 2}l${dx} ${dy}`;
      }),
    );
    return edges.join("");
  }

  /** The keyboard stops at each island, or at one hex of each tile. A ship's hex is also in a menu. @param {Map<string, Axial> | null} places */
  #drawHits(places) {
    const [spots, { name, entries }] = [this.#spots, this.#section];
    const stop = (/** @type {string} */ spot) => {
      if (name === "map") return spot.endsWith(".0") && tr("Tile {number}", { number: Number.parseInt(spot, 10) + 1 });
      return entries.find((entry) => entry.spot === spot)?.label;
    };
    const empty = [...(places?.keys() ?? [])].filter((hex) => !spots.has(hex));
    const hexes = [...spots.keys(), ...empty];
    const keyOf = (/** @type {string} */ hex) => spots.get(hex) ?? hex;
    keep(
      this.#hits,
      hexes,
      keyOf,
      () => svg("path", { class: "d-hit" }),
      (hit, hex) => {
        const label = spots.has(hex) ? stop(keyOf(hex)) : this.#sketch.tiles[this.#tile] === null && hex;
        const onclick = () => this.#tap(spots.get(hex) ?? "", places?.get(hex));
        const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && onclick());
        const button = { tabindex: label ? 0 : null, role: label ? "button" : null, "aria-label": label || null };
        set(hit, {
          d: hexagon(centre(hex)),
          "data-hex": hex,
          "data-spot": spots.get(hex),
          onclick,
          onkeydown,
          ...button,
        });
      },
    );
  }

  /** @param {string} spot @param {Axial | undefined} place where the chosen tile should go */
  #tap(spot, place) {
    const { name, seat } = this.#section;
    const face = this.#chart.board[this.#chart.hexes[spot]] ?? "";
    if (place) this.#move(() => place);
    else if (name === "map") this.#host.choose(spot);
    else if (seat !== null && /^(sea|zeus)/.test(face)) this.#host.change(["players", seat, "spot"], spot);
    else if (spot in this.#sketch.islands && seat === null) {
      if (name !== "islands") this.#host.open("islands");
      this.#host.choose(spot);
    }
  }

  /** @param {(now: Axial) => Axial} target of the chosen hex */
  #move(target) {
    const lying = this.#sketch.tiles[this.#tile] ?? UPRIGHT;
    const hex = this.#chart.tiles[this.#tile].hexes[Number(this.#host.spot.split(".")[1])];
    this.#moving = false;
    this.#host.change(["tiles", this.#tile], movedTo(lying, hex, target(placeOf(lying, hex))));
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    const step = NUDGES[event.key];
    if (!step || this.#section.name !== "map" || !this.#sketch.tiles[this.#tile]) return;
    event.preventDefault();
    this.#move(([q, r]) => [q + step[0], r + step[1]]);
  }
}
