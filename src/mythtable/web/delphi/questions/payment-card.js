// The small card beside a touched target: what can be done there, and the ways to pay, cheapest first.

import { fill, html, set } from "../../kit/dom.js";
import { hideTip, tip } from "../../kit/tooltip.js";
import { capital } from "../../kit/words.js";
import { aims, sourceOf } from "../move/spots.js";
import { amount, art, godArt, sourceArt } from "../pieces.js";
import { aimName } from "../words.js";

/** @import { Legend, Move } from "../delphi.js" */
/** @import { Play } from "../move/play.js" */

const GAP = 8;
const WAYS_SHOWN = 3;

export class PaymentCard {
  element = html("div", { class: "d-offer paper", popover: "manual", role: "group", "aria-label": "Ways to do it" });
  /** @type {Element | null} */
  #anchor = null;
  #drawn = "";

  /**
   * @param {Play} play
   * @param {HTMLElement} root
   */
  draw(play, root) {
    const { spot } = play.choice;
    const moves = play.open.get(spot ?? "") ?? [];
    const wanted = spot ? `${spot} ${moves.map((move) => move.text)}` : "";
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    if (!spot) return this.#close();
    const touched = play.touched?.matches(`[data-spot="${spot}"]`) && play.touched;
    this.#anchor = touched || root.querySelector(`[data-spot="${spot}"]`);
    fill(
      this.element,
      power(play, spot, moves),
      aims(moves).map((ways) => aim(play, ways, () => this.place())),
    );
    this.element.querySelector("button")?.classList.add("primary");
    this.element.togglePopover(true);
    this.place();
    this.element.querySelector("button")?.focus({ preventScroll: true });
    hideTip();
  }

  /** Below its target if there is room; otherwise above it, or else beside it. */
  place() {
    if (!this.#anchor) return;
    const box = this.#anchor.getBoundingClientRect();
    const { width, height } = this.element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    let [left, top] = [box.left + (box.width - width) / 2, box.bottom + GAP];
    if (top + height + GAP > clientHeight) top = box.top - height - GAP;
    if (top < GAP) {
      top = box.top + (box.height - height) / 2;
      left = box.left > width + GAP ? box.left - width - GAP : box.right + GAP;
    }
    left = Math.max(GAP, Math.min(left, clientWidth - width - GAP));
    top = Math.max(GAP, Math.min(top, clientHeight - height - GAP));
    set(this.element, { style: { left: `${left + scrollX}px`, top: `${top + scrollY}px` } });
  }

  #close() {
    const focused = this.element.contains(document.activeElement);
    this.element.togglePopover(false);
    fill(this.element);
    if (focused) /** @type {HTMLElement | null} */ (this.#anchor)?.focus({ preventScroll: true });
    this.#anchor = null;
  }
}

/**
 * @param {Play} play
 * @param {Move[]} ways cheapest first
 * @param {() => void} grown
 */
function aim(play, ways, grown) {
  const [first] = ways;
  const buttons = ways.map((move) =>
    html(
      "button",
      {
        class: "button",
        type: "button",
        "data-move": move.text,
        "aria-label": `${aimName(move, play.legend)}${move.way ? `: ${move.way}` : ""}`,
        onclick: () => play.send(move),
      },
      way(move, play.legend),
    ),
  );
  for (const [place, button] of buttons.entries()) tip(button, capital(ways[place].way));
  const dearer = buttons.splice(WAYS_SHOWN);
  const more = html("button", { class: "d-more", type: "button" }, `${dearer.length} more`);
  more.onclick = () => {
    more.replaceWith(...dearer);
    dearer[0].focus();
    grown();
  };
  const shown = dearer.length ? [...buttons, more] : buttons;
  return section(aimName(first, play.legend), capital(first.meaning), shown, first.colour);
}

/**
 * @param {Move} move
 * @param {Legend} legend
 */
function way(move, legend) {
  const source = sourceOf(move);
  if (move.kind === "trade") return [art("draw"), "Draw a card"];
  if (!source) return move.kind in legend.gods ? [godArt(legend, move.kind), `Call on ${capital(move.kind)}`] : "Load";
  const turned = move.roundabout && !source.endsWith(move.colour ?? "");
  return [
    sourceArt(source),
    turned && html("span", { class: "d-turned d-across" }, art("pip", move.colour)),
    move.price ? amount("favor", move.price) : "Free",
  ];
}

/**
 * A god's power that still needs a target.
 * @param {Play} play
 * @param {string} spot
 * @param {Move[]} moves
 */
function power(play, spot, moves) {
  const god = spot.slice("god:".length);
  if (!play.callable(spot) || moves.some((move) => move.kind === god)) return null;
  const { text } = play.legend.gods[god];
  if (!play.move(god)) {
    return section(capital(god), text, [html("p", { class: "d-refusal" }, play.obstacle(`power:${god}`))]);
  }
  const aimIt = { class: "button", type: "button", "data-power": god, onclick: () => play.aim(god) };
  return section(capital(god), text, [html("button", aimIt, godArt(play.legend, god), "Choose where")]);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Element[]} buttons
 * @param {string} [colour]
 */
function section(title, text, buttons, colour) {
  return html(
    "div",
    { class: "d-aim" },
    html("strong", { class: "d-across" }, colour && art("pip", colour), title),
    text && html("p", {}, text),
    html("div", { class: "d-ways" }, buttons),
  );
}
