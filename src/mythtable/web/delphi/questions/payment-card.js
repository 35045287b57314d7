// The small card beside a touched target: what can be done there, and the ways to pay, cheapest first.

import { fill, html, pushButton, set } from "../../kit/dom.js";
import { beside, hideTip, tip } from "../../kit/tooltip.js";
import { capital, tr, trn } from "../../kit/words.js";
import { aims, sourceOf } from "../move/spots.js";
import { art, favorArt, godArt, sourceArt } from "../pieces.js";
import { aimName, fightOdds, withWay } from "../words.js";

const WAYS_SHOWN = 3;

export class PaymentCard {
  element = html("div", {
    class: "d-offer framed paper",
    popover: "manual",
    role: "group",
    "aria-label": tr("Ways to do it"),
  });
  /** @type {Element | null} */
  #anchor = null;
  #drawn = "";

  /**
   * @param {Delphi.Play} play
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

  place() {
    if (!this.#anchor) return;
    const { left, top } = beside(this.element, this.#anchor, "below");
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
 * @param {Delphi.Play} play
 * @param {Delphi.Move[]} ways cheapest first
 * @param {() => void} grown
 */
function aim(play, ways, grown) {
  const [first] = ways;
  const title = aimName(first, play);
  const buttons = ways.map((move) => {
    const attributes = { "data-move": move.text, "aria-label": withWay(title, move), onclick: () => play.send(move) };
    return tip(pushButton({ class: "button", ...attributes }, way(move, play.legend)), capital(move.way));
  });
  const dearer = buttons.splice(WAYS_SHOWN);
  const more = pushButton({ class: "d-more" }, trn("{count} more", "{count} more", dearer.length));
  more.onclick = () => {
    more.replaceWith(...dearer);
    dearer[0].focus();
    grown();
  };
  const shown = dearer.length ? [...buttons, more] : buttons;
  // A fight's meaning would only repeat the title before it gave the odds.
  const text = first.kind === "fight" && play.viewer ? fightOdds(play.viewer.fight) : first.meaning;
  return section(title, text, shown, first.colour);
}

/**
 * @param {Delphi.Move} move
 * @param {Delphi.Legend} legend
 */
function way(move, legend) {
  const source = sourceOf(move);
  if (move.kind === "trade") return [art("draw"), tr("Draw a card")];
  const god = legend.names.god[move.kind];
  if (!source) return god ? [godArt(legend, move.kind), tr("Call on {god}", { god })] : tr("Load");
  const turned = move.roundabout && !source.endsWith(move.colour ?? "");
  return [
    sourceArt(source),
    turned && html("span", { class: "d-turned row" }, art("pip", move.colour)),
    // Translators: it costs no favor.
    move.price ? favorArt(move.price) : tr("Free"),
  ];
}

/**
 * A god's power that still needs a target.
 * @param {Delphi.Play} play
 * @param {string} spot
 * @param {Delphi.Move[]} moves
 */
function power(play, spot, moves) {
  const god = spot.slice("god:".length);
  if (!play.callable(spot) || moves.some((move) => move.kind === god)) return null;
  const aimIt = { class: "button", "data-power": god, onclick: () => play.aim(god) };
  const offer = play.move(god)
    ? pushButton(aimIt, godArt(play.legend, god), tr("Choose where"))
    : html("p", { class: "d-refusal" }, play.obstacle(`power:${god}`));
  return section(play.legend.names.god[god], play.legend.gods[god].text, [offer]);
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
    html("strong", { class: "row" }, colour && art("pip", colour), title),
    text && html("p", {}, text),
    html("div", { class: "d-ways wrap" }, buttons),
  );
}
