// The part of the chart that never changes: water, coasts, and whatever is built on them.

import { svg } from "../../kit/dom.js";
import { figure, sign, stamp } from "../pieces.js";
import { centre, hexagons, neighbours, placed, WIDTH } from "./grid.js";

const COAST_POINTS = 21;
/** @type {Record<string, [string, number, number][]>} what stands on each kind of island, and where */
const SCENERY = {
  monster: [["crag", 0, 3]],
  lair: [["crag", 0, 3]],
  offering: [
    ["olive", -24, -14],
    ["olive", 24, -14],
    ["cypress", -8, -22],
    ["olive", 7, -25],
  ],
  temple: [
    ["cypress", -31, -10],
    ["cypress", 31, -10],
    ["temple", 0, 1],
  ],
  city: [["city", 0, -8]],
  sites: [
    ["cypress", -26, -8],
    ["cypress", 27, -8],
  ],
};

/**
 * @param {Record<string, string>} board
 * @param {DOMRect} frame
 */
export function terrain(board, frame) {
  const hexes = Object.keys(board);
  const sea = hexes.filter((hex) => board[hex].startsWith("sea"));
  const shallows = hexes.filter((hex) => board[hex] === "shallow" || board[hex] === "zeus");
  const land = hexes.filter((hex) => !sea.includes(hex) && !shallows.includes(hex));
  const whole = hexagons(hexes);
  const shore = land.map((hex) => coast(hex, 41, 6)).join("") + isthmuses(land);
  return [
    ...ornaments(hexes, frame),
    path("d-shelf far", whole),
    path("d-shelf", whole),
    path("d-water", whole),
    ...[...Map.groupBy(sea, (hex) => board[hex].split(" ")[1])].map(([colour, spaces]) => seaSpaces(spaces, colour)),
    path("d-grid", hexagons(sea)),
    path("d-shoal rim", shallows.map((hex) => coast(hex, 43, 6)).join("") + isthmuses(shallows)),
    path("d-shoal", shallows.map((hex) => coast(hex, 28, 10)).join("")),
    path("d-lagoon", shore),
    path("d-surf", shore),
    path("d-cliff", shore),
    path("d-sand", shore),
    ...shallows.map((hex) => svg("g", { transform: placed(hex) }, board[hex] === "zeus" ? zeus() : prop("reef", 0, 0))),
    ...land.map((hex) => island(hex, board[hex])),
  ];
}

/**
 * @param {string} className
 * @param {string} d
 */
function path(className, d) {
  return svg("path", { class: className, d });
}

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 */
export function prop(name, x, y) {
  return svg("use", { href: `#d-${name}`, x, y });
}

/**
 * Mosaic roundels in the water. One path draws all of a colour: the browser sorts every shape into layers at each click.
 * @param {string[]} hexes
 * @param {string} colour
 */
function seaSpaces(hexes, colour) {
  const points = hexes.map(centre);
  const rings = (/** @type {number} */ r) =>
    points.map(({ x, y }) => `M${x + r} ${y}a${r} ${r} 0 0 1 ${-2 * r} 0a${r} ${r} 0 0 1 ${2 * r} 0z`).join("");
  return svg(
    "g",
    { "data-colour": colour },
    path("d-wash", hexagons(hexes)),
    path("d-tesserae", rings(23)),
    path("d-roundel", rings(16.5)),
    points.map(({ x, y }) => sign(colour, x, y, 21)),
  );
}

function zeus() {
  return [svg("circle", { r: 62, fill: "url(#d-glory)" }), stamp("zeus", 0, -7, 88)];
}

/**
 * @param {string} hex
 * @param {string} face
 */
function island(hex, face) {
  const [kind, colour] = face.split(" ");
  const scenery = (SCENERY[kind] ?? []).map((entry) => prop(...entry));
  return svg(
    "g",
    { "data-colour": colour },
    path(`d-ground ${kind}`, coast(hex, 34, 6)),
    svg("g", { transform: placed(hex) }, scenery, kind === "temple" && figure("pip", colour, 0, -18, 23)),
  );
}

/**
 * A wavy outline round a hex's centre, the same every time that it is drawn.
 * @param {string} hex
 * @param {number} radius
 * @param {number} roughness
 */
function coast(hex, radius, roughness) {
  const { x, y } = centre(hex);
  const points = Array.from({ length: COAST_POINTS }, (_, n) => {
    const angle = (2 * Math.PI * n) / COAST_POINTS;
    const bays = Math.sin(3 * angle + x + y) + Math.sin(5 * angle + x * y);
    const coves = Math.sin(x * 12.9 + y * 78.2 + n * n * 37.7);
    const reach = radius + roughness * (0.35 * bays + 0.55 * coves);
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  const between = (/** @type {number} */ n) => {
    const [a, b] = [points[n % COAST_POINTS], points[(n + 1) % COAST_POINTS]];
    return `${((a[0] + b[0]) / 2).toFixed(1)} ${((a[1] + b[1]) / 2).toFixed(1)}`;
  };
  const curves = points.map(([px, py], n) => `Q${px.toFixed(1)} ${py.toFixed(1)} ${between(n)}`);
  return `M${between(COAST_POINTS - 1)}${curves.join("")}z`;
}

/**
 * Necks that join neighbours into one land, since no ship can pass between them.
 * @param {string[]} hexes
 */
function isthmuses(hexes) {
  const pairs = hexes.flatMap((a) => neighbours(a).flatMap((b) => (a < b && hexes.includes(b) ? [[a, b]] : [])));
  const necks = pairs.map(([from, to]) => {
    const [a, b] = [centre(from), centre(to)];
    const [dx, dy] = [(b.x - a.x) / WIDTH, (b.y - a.y) / WIDTH];
    const at = (/** @type {number} */ along, /** @type {number} */ aside) =>
      `${(a.x + dx * along - dy * aside).toFixed(1)} ${(a.y + dy * along + dx * aside).toFixed(1)}`;
    const [near, middle, far] = [20, WIDTH / 2, WIDTH - 20];
    return `M${at(near, -33)}Q${at(middle, -21)} ${at(far, -33)}L${at(far, 33)}Q${at(middle, 21)} ${at(near, 33)}z`;
  });
  return necks.join("");
}

/**
 * A compass rose and dolphins, in those corners of the chart that the map leaves open.
 * @param {string[]} hexes
 * @param {DOMRect} frame
 */
function ornaments(hexes, { left, right, top, bottom }) {
  const inset = 95;
  const corners = [
    [left + inset, bottom - inset],
    [left + inset, top + inset],
    [right - inset, top + inset],
  ];
  return corners
    .filter(([x, y]) => hexes.every((hex) => Math.hypot(centre(hex).x - x, centre(hex).y - y) > 120))
    .map(([x, y], nth) => {
      const name = nth ? "dolphins" : "rose";
      const transform = `translate(${x} ${y}) scale(${x > left + inset ? -1 : 1} 1)`;
      return svg("g", { class: `d-ornament ${name}`, transform }, prop(name, 0, 0));
    });
}
