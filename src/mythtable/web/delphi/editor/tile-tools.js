// Under the map: what can be done with the chosen tile, or with them all.

import { html, icon, pushButton, svg } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { figure, stamp } from "../pieces.js";
import { bounds, centre, hexagon } from "../sea/grid.js";
import { labelAt, mirrored, placeOf, turned } from "./placing.js";

/** @import { Axial, Chart, Lying, Printed, Sketch } from "./types.js" */

/** @type {Lying} */
export const UPRIGHT = { at: [0, 0], turns: 0, flipped: false };
/** @type {Record<string, string>} */
const FIGURES = { monster: "monster", lair: "monster", offering: "offering", sites: "statue", temple: "shrine" };

/**
 * @param {Editing.Host<Sketch>} host
 * @param {Chart} chart
 * @param {boolean} moving whether the next tap on the map moves the tile
 * @param {(moving: boolean) => void} setMoving
 */
export function tileTools(host, chart, moving, setMoving) {
  const tiles = host.sketch.tiles;
  const [number, index] = host.spot.split(".").map(Number);
  const lying = host.spot ? tiles[number] : null;
  const set = (/** @type {(Lying | null)[]} */ changed) => host.change(["tiles"], changed);
  if (!lying) return wholeMapTools(host, chart, set);
  const pivot = placeOf(lying, chart.tiles[number].hexes[index]);
  const alike = chart.tiles.flatMap(({ shape }, other) => (shape === chart.tiles[number].shape ? other : []));
  const swaps = alike.map((other) => {
    const onclick = () => {
      if (other !== number) set(tiles.with(other, lying).with(number, tiles[other]));
      host.choose(`${other}.${index}`);
    };
    return tileButton(chart, other, lying, other === number, onclick);
  });
  const lay = (/** @type {Lying | null} */ changed) => set(tiles.with(number, changed));
  const spare = spareTiles(host, chart);
  const next = spare.length ? tr("Turn it to fit, and then take the next tile.") : tr("Which tile lies here?");
  const advice = moving ? tr("Tap where the marked hex should go.") : next;
  return [
    html("p", {}, advice),
    html("div", { class: "d-tiles" }, spare.length ? spare : swaps),
    html(
      "div",
      { class: "wrap" },
      turners((change) => lay(change(lying, pivot))),
      pushButton({ class: "button", "aria-pressed": moving, onclick: () => setMoving(!moving) }, tr("Move")),
      pushButton({ class: "button", onclick: () => host.choose("") }, tr("Done")),
    ),
  ];
}

/**
 * @param {Editing.Host<Sketch>} host
 * @param {Chart} chart
 * @param {(tiles: (Lying | null)[]) => void} set
 */
function wholeMapTools(host, chart, set) {
  const tiles = host.sketch.tiles;
  const spare = spareTiles(host, chart);
  const zeus = tiles[0]?.at ?? UPRIGHT.at;
  const advice = spare.length
    ? tr("Tap a tile below, and then where its ringed hex goes.")
    : tr("Tap a tile to swap, turn or move it.");
  return [
    html("p", {}, advice),
    html("div", { class: "d-tiles" }, spare),
    html(
      "div",
      { class: "wrap", role: "group", "aria-label": tr("The whole map"), hidden: host.spot !== "" },
      turners((change) => set(tiles.map((one) => one && change(one, zeus)))),
      pushButton({ class: "button", onclick: () => set(tiles.map((one, n) => (n ? null : one))) }, tr("Clear")),
      pushButton({ class: "button", onclick: () => set(chart.compact) }, tr("Compact")),
    ),
  ];
}

/** Those that are not on the map. @param {Editing.Host<Sketch>} host @param {Chart} chart */
function spareTiles(host, chart) {
  const { tiles } = host.sketch;
  return chart.tiles.flatMap(({ hexes }, number) => {
    const spot = `${number}.${hexes.length >> 1}`;
    return tiles[number] ? [] : tileButton(chart, number, UPRIGHT, spot === host.spot, () => host.choose(spot));
  });
}

/** @param {(change: (lying: Lying, pivot: Axial) => Lying) => void} apply */
function turners(apply) {
  const turner = (/** @type {number} */ sixths, /** @type {string} */ label) => {
    const onclick = () => apply((lying, pivot) => turned(lying, pivot, sixths));
    const attributes = { class: `button d-turn-${sixths}`, "aria-label": label, title: label, onclick };
    return pushButton(attributes, icon("undo"));
  };
  const flip = pushButton({ class: "button", onclick: () => apply(mirrored) }, tr("Flip"));
  return [turner(5, tr("Turn left")), turner(1, tr("Turn right")), flip];
}

/**
 * @param {Chart} chart
 * @param {number} number
 * @param {Lying} lying
 * @param {boolean} chosen
 * @param {() => void} onclick
 */
function tileButton(chart, number, lying, chosen, onclick) {
  const label = tr("Tile {number}", { number: number + 1 });
  const attributes = { "aria-label": label, "aria-pressed": chosen, "data-tile": number, onclick };
  return pushButton(attributes, smallTile(chart.tiles[number], lying, lying === UPRIGHT));
}

/** Plain enough to be told from its fellows at a glance. @param {Printed} tile @param {Lying} lying @param {boolean} ringed */
function smallTile({ hexes, faces }, lying, ringed) {
  const labels = hexes.map((hex) => labelAt(placeOf({ ...lying, at: [8, 8] }, hex), [0, 0]));
  const { x, y, width, height } = bounds(labels, 4);
  const parts = labels.flatMap((label, n) => {
    const [[kind, colour], point] = [faces[n].split(" "), centre(label)];
    const ground = svg("path", { class: `d-small-${kind}`, "data-colour": colour, d: hexagon(point, 48) });
    if (kind === "zeus") return [ground, stamp("zeus", point.x, point.y, 80)];
    const name = kind === "city" ? "statue" : (FIGURES[kind] ?? (colour ? "pip" : ""));
    return [
      ground,
      name && figure(name, kind in FIGURES ? "white" : colour, point.x, point.y, name === "pip" ? 48 : 70),
    ];
  });
  const ring = ringed && svg("path", { class: "d-chosen", d: hexagon(centre(labels[hexes.length >> 1])) });
  return svg("svg", { viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": true }, parts.filter(Boolean), ring);
}
