// Updating part of a page without rebuilding it. A new node costs a layout even if it looks like the old one, and
// takes the focus, a half-typed word or a click from the player.

import { fill } from "./dom.js";
import { copyTip } from "./tooltip.js";

const HANDLERS = ["onclick", "onchange", "onsubmit", "onmousedown"];

/** @type {WeakMap<Element, Map<string, Element>>} */
const keyed = new WeakMap();

/**
 * Makes the parent's children look like these. The nodes that are there already are matched by position and changed
 * in place, so a handler must find its control through the event.
 * @template {Element} E
 * @param {E} parent
 * @param {(Kit.Child | Kit.Child[])[]} children
 */
export function patch(parent, ...children) {
  patchFrom(parent, fill(document.createElement("div"), ...children));
  return parent;
}

/**
 * For a list whose members move, or are costly to build: there is one element for each key, and it is built once.
 * @template Item
 * @template {Element} E
 * @param {Element} parent
 * @param {readonly Item[]} items
 * @param {(item: Item, index: number) => string} keyOf
 * @param {(item: Item) => E} create
 * @param {(element: E, item: Item, index: number) => void} [update]
 * @returns {E[]}
 */
export function keep(parent, items, keyOf, create, update) {
  const before = keyed.get(parent);
  const after = new Map(
    items.map((item, index) => {
      const key = keyOf(item, index);
      const element = /** @type {E} */ (before?.get(key) ?? create(item));
      update?.(element, item, index);
      return [key, element];
    }),
  );
  keyed.set(parent, after);
  return arrange(parent, [...after.values()]);
}

/**
 * Makes these the parent's children, and touches none that is in its place.
 * @template {Node} N
 * @param {Element} parent
 * @param {N[]} nodes
 */
function arrange(parent, nodes) {
  const wanted = new Set(/** @type {Node[]} */ (nodes));
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  [...wanted].forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
  return nodes;
}

/** @param {Element} parent @param {Element} model */
function patchFrom(parent, model) {
  const focused = parent.contains(document.activeElement);
  const nodes = [...model.childNodes].map((node, index) => {
    const old = parent.childNodes[index];
    if (old instanceof HTMLElement && node instanceof HTMLElement && alike(old, node)) return adopt(old, node);
    return old?.isEqualNode(node) ? old : node;
  });
  arrange(parent, nodes);
  // If the control in use has gone, the keyboard goes to the first of its neighbours.
  if (focused && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (parent.querySelector("a[href], :enabled"))?.focus();
  }
}

/** @param {HTMLElement} one @param {HTMLElement} other */
function alike(one, other) {
  return one.tagName === other.tagName && one.getAttribute("name") === other.getAttribute("name");
}

/** @param {HTMLElement} element @param {HTMLElement} model */
function adopt(element, model) {
  const chosen = model instanceof HTMLSelectElement ? model.value : "";
  for (const name of element.getAttributeNames()) if (!model.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) === value) continue;
    // The content security policy forbids setting `style` as an attribute.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  for (const handler of HANDLERS) Reflect.set(element, handler, Reflect.get(model, handler));
  copyTip(model, element);
  patchFrom(element, model);
  if (element instanceof HTMLSelectElement) element.value = chosen;
  if (element instanceof HTMLInputElement && model instanceof HTMLInputElement) {
    element.checked = model.checked;
    if (element !== document.activeElement) element.value = model.value;
  }
  return element;
}
