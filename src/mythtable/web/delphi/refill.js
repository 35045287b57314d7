// New children cost a layout and a repaint even if they look the same, and most of the table is the same after a click.

import { fill } from "../kit/dom.js";

/** @import { Child } from "../kit/dom.js" */

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Replaces the element's children, unless they were drawn from the same facts.
 * @param {Element} element
 * @param {unknown} facts JSON data
 * @param {() => Child | Child[]} draw
 */
export function refill(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (shown.get(element) === key) return;
  shown.set(element, key);
  fill(element, draw());
}
