// The buttons that stand for things on the table. Each has a tooltip, lights up as a target, and says why it is not one.

import { html, pushButton, set } from "../kit/dom.js";
import { keep, patch } from "../kit/reconcile.js";
import { showTip, tip, tipText } from "../kit/tooltip.js";
import { priced } from "./words.js";

/**
 * @typedef {object} Thing
 * @property {string} key it keeps its element while this stays the same
 * @property {string} className
 * @property {string} title
 * @property {string} text
 * @property {() => Kit.Child | Kit.Child[]} face drawn once for each key
 * @property {boolean} [legible] its face shows its text, so it needs no tooltip
 * @property {string} [spot] where its moves are played, if it is the viewer's to use
 * @property {string} [source] what it pays as
 * @property {number} [nth] among sources alike
 * @property {() => unknown} [act] in place of the spot's move
 * @property {boolean} [lit]
 * @property {boolean} [chosen]
 * @property {number} [price]
 * @property {string} [refusal]
 * @property {Kit.Attributes} [attributes]
 */

/**
 * Makes the parent's children these things.
 * @param {Element} parent
 * @param {Delphi.Play} play
 * @param {Thing[]} things
 */
export function lay(parent, play, things) {
  return keep(
    parent,
    things,
    (thing) => thing.key,
    (thing) => pushButton({}, thing.face(), html("span", { class: "d-price d-coin" })),
    (button, thing) => dress(button, { ...standing(play, thing, button), ...thing }),
  );
}

/**
 * How the thing stands towards the half-made move.
 * @param {Delphi.Play} play
 * @param {Thing} thing
 * @param {Element} button
 * @returns {Partial<Thing>}
 */
function standing(play, { spot, source, nth = 0 }, button) {
  if (source) {
    if (!play.canSpend(source)) return { refusal: play.why(spot ?? "dice") };
    return { act: () => play.hold(source, nth), chosen: play.choice.source === source && play.choice.nth === nth };
  }
  if (!spot) return {};
  const moves = play.open.get(spot);
  return {
    act: moves || play.callable(spot) ? () => play.touch(spot, button) : undefined,
    lit: play.aiming && Boolean(moves),
    chosen: play.choice.spot === spot || undefined,
    price: play.choice.source ? moves?.[0].price : undefined,
    refusal: play.why(spot),
  };
}

/**
 * @param {HTMLButtonElement} button
 * @param {Thing} thing
 */
function dress(button, thing) {
  const { className, title, text, legible, spot, source, act, lit, chosen, price, refusal, attributes } = thing;
  set(button, {
    class: `d-thing centred ${className}${lit ? " lit" : ""}${act ? " usable" : ""}`,
    "aria-label": legible ? null : price ? priced(title, price) : title,
    "aria-pressed": chosen,
    "aria-disabled": (!act && Boolean(refusal)) || null,
    "data-spot": spot,
    "data-source": source,
    onclick: () => (act ? act() : showTip(button)),
    ...attributes,
  });
  patch(/** @type {Element} */ (button.lastElementChild), price || null);
  tip(button, legible ? (refusal ?? "") : () => tipText(title, text, refusal));
}
