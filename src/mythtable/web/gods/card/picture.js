// A card's picture: its designer's own, or else the deck's scene with the card's emblem.

import { html, svg } from "../../kit/dom.js";

/** In percent: where the picture lies in its frame, and how far it is enlarged. */
/** @typedef {{across: number, down: number, zoom: number}} Crop */

// The server may be under a path of its host. This file is four folders below that.
const PICTURES = new URL("../../../../api/workshop/pictures/", import.meta.url).pathname;
const SHARP_UP_TO = 160; // the zoom beyond which the server's small copy would look blurred
/** The addresses that the server has no picture for, as when a record comes from another. @type {Set<string>} */
const missing = new Set();
/** @type {Set<string>} */
const fetched = new Set();
let fetching = Promise.resolve();

/** @param {Gods.Artwork} artwork @returns {Crop} */
export function cropOf({ crop = "" }) {
  const [across = 50, down = 50, zoom = 100] = crop.match(/\d+/g)?.map(Number) ?? [];
  return { across, down, zoom };
}

/** @param {Gods.Artwork} artwork */
function address(artwork) {
  if (!artwork.picture) return "";
  const whole = cropOf(artwork).zoom > SHARP_UP_TO;
  return PICTURES + artwork.picture + (whole ? "?whole=true" : "");
}

/**
 * Fetches all of these, one at a time, so that a move never waits behind them. A card then shows whole as it is drawn,
 * and the browser's cache, which a shared device keeps, tells nothing of anybody's hand.
 * @param {Gods.Artwork[]} artworks
 */
export function fetchAhead(artworks) {
  for (const src of artworks.map(address)) {
    if (!src || fetched.has(src)) continue;
    fetched.add(src);
    const load = () => new Promise((done) => html("img", { onload: done, onerror: done, fetchpriority: "low", src }));
    fetching = fetching.then(load);
  }
}

/** @param {string} id @param {number[]} box @param {string} [className] */
export function use(id, [x, y, width, height], className) {
  return svg("use", { href: `#g-${id}`, x, y, width, height, class: className });
}

/**
 * @param {Pick<Gods.Card, "name" | "type"> & Gods.Artwork} card
 * @param {Gods.Deck} deck
 * @param {number} height of a picture 168 wide
 * @param {number} niche the size of the type's niche, which holds the emblem
 */
export function picture(card, deck, height, niche) {
  const square = (/** @type {number} */ size, drop = 0) => [84 - size / 2, (height - size) / 2 + drop, size, size];
  const emblem = deck.emblems.get(card.name) ?? deck.symbol;
  const src = missing.has(address(card)) ? "" : address(card);
  const scene = svg(
    "svg",
    { class: src ? null : "g-picture", viewBox: `0 0 168 ${height}`, "aria-hidden": true },
    use(`scene-${deck.ornament}`, [0, 0, 168, height]),
    use(`niche-${card.type.toLowerCase()}`, square(niche)),
    use(emblem, square(niche * 0.73, card.type === "Entity" ? niche * 0.03 : 0), "g-emblem"),
  );
  if (!src) return scene;
  const { across, down, zoom } = cropOf(card);
  const style = { "--focus-at": `${across}% ${down}%`, scale: zoom / 100 };
  const image = html("img", { src, alt: "", draggable: "false", decoding: "sync", style, onerror: giveUp });
  return html("span", { class: "g-picture g-photograph" }, scene, image);
}

/** The emblem shows in its place. @param {{target: HTMLImageElement}} event */
function giveUp({ target }) {
  missing.add(target.getAttribute("src") ?? "");
  target.remove();
}
