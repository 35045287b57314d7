// One tooltip for the page. It follows the mouse's hover and the keyboard's focus, and a long press on a touch screen.

import { fill, html, set } from "./dom.js";

/** @typedef {string | (() => Kit.Child | Kit.Child[])} Tip */

const DELAY = 250;
const LONG_PRESS = 450;
const MARGIN = 8;

/** @type {WeakMap<Element, Tip>} */
const tips = new WeakMap();
const bubble = html("div", { id: "tooltip", class: "framed", role: "tooltip", popover: "manual" });
/** @type {Element | null} */
let owner = null;
/** @type {Element | undefined} */
let hovered;
let timer = 0;
let pressed = false;

/**
 * Gives the element a tooltip. A function is called each time that it shows.
 * @template {Element} E
 * @param {E} element
 * @param {Tip} content
 */
export function tip(element, content) {
  tips.set(element, content);
  element.toggleAttribute("data-tip", true);
  return element;
}

/** Gives an element the tooltip of another, or none if that has none. @param {Element} from @param {Element} to */
export function copyTip(from, to) {
  const content = tips.get(from);
  if (content === undefined) tips.delete(to);
  else tips.set(to, content);
}

/**
 * The usual body of a tooltip.
 * @param {string} title
 * @param {string} [text]
 * @param {string} [refusal] why it cannot be used now
 */
export function tipText(title, text, refusal) {
  return [
    html("strong", {}, title),
    text ? html("p", {}, text) : null,
    refusal ? html("p", { class: "refusal" }, refusal) : null,
  ];
}

/**
 * What the element's tooltip would say now.
 * @param {Element} element
 */
export function tipOf(element) {
  const content = tips.get(element);
  return typeof content === "function" ? content() : content || null;
}

/**
 * Shows the element's tooltip at once, as when something that cannot be used is clicked.
 * @param {Element} element
 */
export function showTip(element) {
  hideTip();
  if (!element.isConnected || !fill(bubble, tipOf(element)).hasChildNodes()) return;
  // Outside an open dialog it would be inert, and so unread.
  (element.closest("dialog") ?? document.querySelector("main") ?? document.body).append(bubble);
  owner = element;
  owner.setAttribute("aria-describedby", bubble.id);
  bubble.showPopover();
  const { left, top } = beside(bubble, element, "above");
  set(bubble, { style: { left: `${left}px`, top: `${top}px` } });
}

export function hideTip() {
  clearTimeout(timer);
  owner?.removeAttribute("aria-describedby");
  owner = null;
  bubble.remove();
}

/**
 * Where in the window a popover goes: on the preferred side of its anchor, or else opposite, or else left or right.
 * @param {Element} popover
 * @param {Element} anchor
 * @param {"above" | "below"} preferred
 */
export function beside(popover, anchor, preferred) {
  const [{ width, height }, box] = [popover.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const room = document.documentElement;
  const [lastLeft, lastTop] = [room.clientWidth - width - MARGIN, room.clientHeight - height - MARGIN];
  const tops = [box.top - height - MARGIN, box.bottom + MARGIN];
  let top = (preferred === "above" ? tops : tops.toReversed()).find((one) => one >= MARGIN && one <= lastTop);
  let left = box.left + (box.width - width) / 2;
  if (top === undefined) {
    top = box.top + (box.height - height) / 2;
    left = box.left > room.clientWidth - box.right ? box.left - width - MARGIN : box.right + MARGIN;
  }
  return { left: Math.max(MARGIN, Math.min(left, lastLeft)), top: Math.max(MARGIN, Math.min(top, lastTop)) };
}

/** @param {Event} event */
function tipped(event) {
  const elements = event.composedPath().filter((node) => node instanceof Element);
  return elements.find((element) => tips.has(element));
}

// Not `pointerover`, which also comes when something slides under a resting pointer.
addEventListener("pointermove", (event) => {
  const element = tipped(event);
  if (event.pointerType === "touch" || element === hovered) return;
  hovered = element;
  const delay = owner ? 0 : DELAY;
  hideTip();
  if (element) timer = setTimeout(() => showTip(element), delay);
});
addEventListener("pointerdown", (event) => {
  const element = tipped(event);
  hideTip();
  pressed = false;
  if (!element || event.pointerType !== "touch") return;
  timer = setTimeout(() => {
    pressed = true;
    showTip(element);
  }, LONG_PRESS);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer));
addEventListener("contextmenu", (event) => pressed && event.preventDefault());
addEventListener(
  "click",
  (event) => {
    // A long press only asks. On an iPhone no click follows it, so this one may come from a key.
    if (pressed && event.detail) {
      event.stopPropagation();
      event.preventDefault();
    }
    pressed = false;
  },
  { capture: true },
);
addEventListener("focusin", (event) => {
  const element = tipped(event);
  if (element && event.target instanceof Element && event.target.matches(":focus-visible")) showTip(element);
});
addEventListener("focusout", () => owner?.contains(document.activeElement) || hideTip());
addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
document.documentElement.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hideTip());
