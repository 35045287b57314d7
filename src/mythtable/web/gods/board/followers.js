// The little figures.

import { svg } from "../../kit/dom.js";

const ROBES = ["#fbf1da", "#e8744f", "#5f9be0", "#f2c14e", "#b583e0", "#ee9ab0", "#4fc4bd"];
const SKINS = ["#d9a273", "#8a5636", "#f2cba6", "#5e3a26", "#bd8255"];
const HAIRS = ["#33231c", "#17110f", "#a8642a", "#d9d4cc"];

/** The colours of the nth Follower in a crowd. @param {number} n */
export function dressOf(n) {
  return { "--robe": ROBES[n % ROBES.length], "--skin": SKINS[n % SKINS.length], "--hair": HAIRS[n % HAIRS.length] };
}

/** @param {Record<string, string>} style */
export function follower(style = {}) {
  const figure = svg("use", { href: "#g-follower" });
  return svg("svg", { class: "g-follower", viewBox: "0 0 20 32", "aria-hidden": true, style }, figure);
}

/** @param {number} count */
export function upTo(count) {
  return Array.from({ length: count }, (_, n) => n);
}
