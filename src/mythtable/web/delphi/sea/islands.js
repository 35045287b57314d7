// What comes and goes on the islands: clouds, monsters, offerings, statues and shrines.

import { svg } from "../../kit/dom.js";
import { keep } from "../../kit/reconcile.js";
import { figure, sign, stamp, tablet } from "../pieces.js";
import { hexagon, placed } from "./grid.js";
import { prop } from "./terrain.js";

/** @typedef {[x: number, y: number, size: number][][]} Places for one piece, for two, and so on */

// biome-ignore format: a row for each number of pieces
/** @type {Places} */
const MONSTERS = [
  [[0, 0, 62]],
  [[-20, -5, 48], [20, 7, 48]],
  [[0, -22, 43], [-22, 13, 43], [22, 13, 43]],
];
// biome-ignore format: a row for each number of pieces
/** @type {Places} */
const OFFERINGS = [
  [[0, 6, 46]],
  [[-15, 7, 42], [15, 7, 42]],
  [[0, -9, 38], [-21, 12, 38], [21, 12, 38]],
  [[-11, -13, 36], [20, -11, 36], [-21, 17, 36], [10, 19, 36]],
];
// biome-ignore format: a row of points
const SITES = [[0, -16], [-18, 13], [18, 13]];

/**
 * Only an island that has changed is drawn anew.
 * @param {SVGElement} layer
 * @param {Delphi.View} view
 * @param {Delphi.Legend} legend
 */
export function drawIslands(layer, view, legend) {
  const lookersAt = (/** @type {string} */ hex) => legend.seats.filter((_, n) => view.players[n]?.looked.includes(hex));
  const islands = Object.entries(view.board).flatMap(([hex, face]) => {
    const [kind, colour] = face.split(" ");
    const stock = view.monsters[hex] ?? view.offerings[hex] ?? view.free_sites[hex] ?? view.islands[hex];
    const state = kind === "city" ? view.statues[colour] : stock;
    return state === undefined ? [] : { hex, key: JSON.stringify([hex, state, lookersAt(hex)]) };
  });
  const island = (/** @type {{hex: string}} */ { hex }) =>
    svg("g", { transform: placed(hex) }, svg("g", { "data-island": hex }, pieces(view, hex, lookersAt(hex))));
  keep(layer, islands, ({ key }) => key, island);
}

/**
 * @param {Delphi.View} view
 * @param {string} hex
 * @param {string[]} lookers
 */
function pieces(view, hex, lookers) {
  const [kind, ...colours] = view.board[hex].split(" ");
  if (kind === "cloud") return cloud(view.islands[hex], colours[0], lookers);
  if (kind === "city") return city(colours[0], view.statues[colours[0]]);
  if (kind === "sites") return colours.map((colour, n) => site(colour, SITES[n], view.free_sites[hex]));
  if (kind === "offering") {
    return view.offerings[hex].map((colour, n, all) => figure("offering", colour, ...place(OFFERINGS, n, all.length)));
  }
  return view.monsters[hex].map((colour, n, all) =>
    figure(`monster-${colour}`, colour, ...place(MONSTERS, n, all.length)),
  );
}

/**
 * A position's file may put more on an island than any game does, and those stand in a ring.
 * @param {Places} places
 * @param {number} n
 * @param {number} count
 * @returns {Places[0][0]}
 */
function place(places, n, count) {
  const angle = (2 * Math.PI * n) / count;
  return places[count - 1]?.[n] ?? [27 * Math.sin(angle), -27 * Math.cos(angle), 32];
}

/**
 * @param {Delphi.View["islands"][string]} island
 * @param {string} colour of its border
 * @param {string[]} lookers
 */
function cloud({ tile, face_up, shrine }, colour, lookers) {
  const border = svg("path", { class: "d-border", "data-colour": colour, d: hexagon({ x: 0, y: 0 }, 43) });
  const pip = figure("pip", colour, 0, 35, 25);
  if (shrine && tile) {
    const built = figure("shrine", tile.split(" ")[0], 0, -7, 58);
    return [prop("cypress", -27, 14), prop("cypress", 27, 14), built, tablet(tile, 0, 28, 30)];
  }
  if (face_up && tile) return [border, prop("olive", -12, -14), prop("ruin", 12, -15), tablet(tile, 0, 4, 48), pip];
  return [border, prop("cloud", 0, -2), tile && tablet(tile, 0, 3, 42), lookers.length > 0 && looks(lookers), pip];
}

/**
 * An eye, and the colour of each player who has looked.
 * @param {string[]} lookers
 */
function looks(lookers) {
  const width = 28 + 15 * lookers.length;
  return svg(
    "g",
    { transform: `translate(${-width / 2} -26)`, "data-lookers": lookers.join(" ") },
    svg("rect", { class: "d-plaque", y: -10, width, height: 20, rx: 10 }),
    figure("eye", undefined, 13, 0, 21),
    lookers.map((looker, n) => figure("pip", looker, 32.5 + 15 * n, 0, 16)),
  );
}

/**
 * @param {string} colour
 * @param {number} statues
 */
function city(colour, statues) {
  const row = Array.from({ length: statues }, (_, n) => stamp("statue", (n - (statues - 1) / 2) * 21, 19, 38));
  return [svg("g", { "data-colour": colour }, row), figure("pip", colour, 0, -28, 23)];
}

/**
 * @param {string} colour
 * @param {number[]} point
 * @param {string[]} free
 */
function site(colour, [x, y], free) {
  const top = free.includes(colour) ? sign(colour, x, y, 15) : stamp("statue", x, y - 14, 42);
  return svg("g", { "data-colour": colour }, prop("site", x, y), top);
}
