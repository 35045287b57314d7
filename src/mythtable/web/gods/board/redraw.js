// Filling an element only when it would change: new nodes cost a layout, even if they look like the old ones.

import { fill } from "../../kit/dom.js";

/** @typedef {import("../../kit/dom.js").Child} Child */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @template {Element} E
 * @param {E} element
 * @param {unknown} facts all that its children depend on, as JSON data
 * @param {() => Child | Child[]} children
 */
export function redraw(element, facts, children) {
  const key = JSON.stringify([facts]);
  if (drawn.get(element) !== key) fill(element, children());
  drawn.set(element, key);
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {string | number | null} text
 */
export function write(element, text) {
  return redraw(element, text, () => text);
}
