// The pieces, put together from the sheets of symbols. Whatever has a colour also shows that colour's sign.

import { html, set, svg } from "../kit/dom.js";
import { capital, tr } from "../kit/words.js";
import { favorAmount } from "./words.js";

/** Every figure is drawn in a square of this side. */
const SIDE = 40;

/** @type {Record<string, [number, number, number]>} where a piece bears its sign, and how large */
const SIGNS = {
  pip: [20, 20, 24],
  die: [20, 18.3, 22],
  card: [20, 20, 18],
  wound: [20, 25, 17],
  offering: [20, 21.5, 14],
  shrine: [20, 11, 7.5],
  ship: [20.6, 13.6, 11],
  amulet: [20, 25, 12],
  laurel: [20, 19.4, 10],
};
const BADGED = /^(statue|monster|hero|demigod|creature)/;
const SUITS = { warm: ["red", "yellow", "green"], cool: ["black", "pink", "blue"] };
/** @type {Record<string, string>} */
const SHIP_EMBLEMS = {
  armoured: "shield",
  devout: "altar",
  swift: "oars",
  favored: "favor",
  pardoned: "zeus",
  thrifty: "tripod",
  outfitted: "draw",
  roomy: "cornucopia",
};

/**
 * A square symbol, centred on a point.
 * @param {string} name
 */
export function stamp(name, x = SIDE / 2, y = SIDE / 2, size = SIDE) {
  return svg("use", { href: `#d-${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/**
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function sign(colour, x, y, size) {
  return set(stamp(`sign-${colour}`, x, y, size), { class: "d-sign" });
}

/**
 * A piece to go inside other SVG, centred on a point.
 * @param {string} name
 * @param {string} [colour]
 * @returns {SVGGElement}
 */
export function figure(name, colour, x = SIDE / 2, y = SIDE / 2, size = SIDE) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / SIDE})`;
  const piece = svg("g", { "data-colour": colour ?? "none", transform }, stamp(name));
  if (!colour || colour === "white") return piece;
  if (SIGNS[name]) piece.append(sign(colour, ...SIGNS[name]));
  else if (BADGED.test(name)) piece.append(figure("pip", colour, 32.5, 32.5, 15));
  return piece;
}

/**
 * A face-up island tile: its owner's colour and sign, and its letter.
 * @param {string} tile as in "red phi"
 */
export function tablet(tile, x = SIDE / 2, y = SIDE / 2, width = SIDE) {
  const [owner, letter] = tile.split(" ");
  return svg(
    "g",
    { class: "d-tablet", "data-colour": owner, transform: `translate(${x} ${y}) scale(${width / SIDE})` },
    svg("rect", { x: -19, y: -13, width: 38, height: 26, rx: 5 }),
    sign(owner, -10.5, 0, 11),
    stamp(letter, 6, 0, 21),
  );
}

/** @param {(Element | false | undefined)[]} figures */
export function picture(...figures) {
  return svg("svg", { class: "d-art", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true }, figures);
}

/**
 * A piece to go in HTML, 1em square.
 * @param {string} name
 * @param {string} [colour]
 */
export function art(name, colour) {
  return picture(figure(name, colour));
}

/** @param {string} source */
export function sourceArt(source) {
  if (source === "extra") return art("water-clock");
  return source.startsWith("card:") ? art("card", source.slice("card:".length)) : art("die", source);
}

/**
 * @param {Delphi.Legend} legend
 * @param {string} god
 */
export function godArt(legend, god) {
  return art(god, legend.gods[god].colour);
}

/** @param {string} card */
function equipmentArt(card) {
  const [first, second] = card.split("-");
  if (second === "amulet" || second === "laurel") return art(second, first);
  if (first !== "warm" && first !== "cool") return art(card);
  const pips = SUITS[first].map((colour, place) => figure("pip", colour, 7.5 + 12.5 * place, 33.5, 12.5));
  return picture(figure(second, "white"), ...pips);
}

/**
 * A ship tile, an equipment card or a companion: its name, its text and its picture.
 * @param {Delphi.Legend} legend
 * @param {string} kind
 * @param {string} id
 * @param {string} sail a ship's colour
 */
export function gear(legend, kind, id, sail = legend.seats[0]) {
  const title = capital(legend.names[kind][id]);
  if (kind === "equipment") return { title, text: legend.equipment[id].text, face: () => equipmentArt(id) };
  if (kind === "companion") {
    const { kind: role, colour, text } = legend.companions[id];
    return { title, text, face: () => art(`${role}-${colour}`, colour) };
  }
  const emblem = () => [figure("pip", "white", 31, 30, 22), figure(SHIP_EMBLEMS[id], undefined, 31, 30, 17)];
  return { title, text: legend.ships[id], face: () => picture(figure("ship", sail, 18, 18, 36), ...emblem()) };
}

/**
 * A piece as the reference names it.
 * @param {Delphi.Legend} legend
 * @param {string[]} piece
 */
export function namedArt(legend, [kind, name, colour]) {
  return ["ship", "equipment", "companion"].includes(kind) ? gear(legend, kind, name).face() : art(name, colour);
}

/**
 * @param {Delphi.ZeusTile} tile
 * @param {string} owner the seat's colour
 */
export function tileArt({ kind, colour, letter }, owner) {
  if (kind === "shrine") {
    const initial = letter && [set(stamp("pip", 30, 30, 20), { "data-colour": "white" }), stamp(letter, 30, 30, 14)];
    return picture(figure("shrine", owner), ...(initial || []));
  }
  return art(kind === "monster" && colour !== "white" ? `monster-${colour}` : kind, colour);
}

/**
 * A number beside its piece.
 * @param {string} name
 * @param {number | string} count
 * @param {string} label says both to a screen reader
 */
export function amount(name, count, label) {
  return html("span", { class: "d-amount", role: "img", "aria-label": label }, art(name), count);
}

/** @param {number} count */
export function favorArt(count) {
  return amount("favor", count, favorAmount(count));
}

/** @param {number} shield */
export function shieldArt(shield) {
  return amount("shield", shield, tr("Shield {shield}", { shield }));
}
