// Things on the table that only explain themselves.

import { icon, pushButton, set } from "../../kit/dom.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";

/**
 * A button, so that a finger or the keyboard can ask for its tooltip too.
 * @param {string} className
 * @param {Kit.Child[]} children
 */
export function explainer(className, ...children) {
  const onclick = (/** @type {{currentTarget: Element}} */ event) => showTip(event.currentTarget);
  return pushButton({ class: `g-explainer ${className}`, onclick }, children);
}

/**
 * The small sign for one of the legend's terms.
 * @param {string} term
 * @param {Gods.Legend} legend
 */
export function sign(term, legend) {
  const { name, meaning } = legend.terms[term];
  const element = set(explainer(`g-sign g-sign-${term} disc`, icon(`g-${term}`)), { "aria-label": name });
  return tip(element, () => tipText(name, meaning));
}
