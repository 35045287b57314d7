// The player's own edge of the table: the hand, the cards that a fetch offers, and the prompt.

import { html, icon, pushButton, set } from "../../kit/dom.js";
import { Prompt } from "../../kit/prompt.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { cardFace, cardGlossary } from "../card/card.js";
import { Fan } from "./fan.js";
import { narrow } from "./narrow.js";
import { promptButtons, promptText } from "./prompt.js";

export class Dock {
  #table;
  #source = html("h2");
  #tray;
  #tucked = false;
  #tuck = pushButton({ class: "button quiet", onclick: () => this.#setTucked(!this.#tucked) });
  /** A phone has no hover, so the held card is shown large in here. */
  #reader = html("div", { class: "g-reader", "aria-hidden": true, onclick: () => this.#table.pick(null) });

  /** @param {Gods.Controller} controller @param {Gods.Table} table */
  constructor(controller, table) {
    this.#table = table;
    this.prompt = new Prompt(controller);
    this.hand = new Fan("hand", tr("Your hand"), table);
    this.offer = new Fan("offer", tr("Cards to fetch"), table);
    const header = html("header", { class: "row" }, this.#source, this.#tuck);
    this.#tray = html("div", { class: "g-offer" }, header, this.offer.element);
    const hand = html("div", { class: "g-hand" }, this.hand.element);
    this.element = html("div", { class: "g-dock" }, this.#reader, this.#tray, hand, this.prompt.element);
  }

  /**
   * @param {Gods.Choice} choice
   * @param {string} [caption] of what is being staged, which the log reads out
   */
  show(choice, caption) {
    const { frame, held, offer, decision } = choice;
    this.hand.show(choice);
    this.offer.show(choice);
    set(this.#tray, { hidden: !offer.length });
    patch(this.#source, decision?.step === "fetch-from-deck" ? tr("From your deck") : tr("From your discard pile"));
    this.#setTucked(this.#tucked && offer.length > 0);
    const text = caption ? html("span", { "aria-hidden": true }, caption) : promptText(choice);
    this.prompt.show(frame, promptButtons(choice, this.#table), text);
    const deck = this.#table.decks[frame.seat ?? 0];
    set(this.#reader, { "data-beside": choice.aiming });
    const card = held && narrow.matches && deck.card(held.card);
    patch(this.#reader, card && [cardGlossary(card, deck), cardFace(card, deck)]);
  }

  /** Where the keyboard goes on from what was just picked up. */
  focusConfirm() {
    /** @type {HTMLElement | null} */ (this.prompt.element.querySelector(".primary"))?.focus();
  }

  /** @param {boolean} tucked */
  #setTucked(tucked) {
    this.#tucked = tucked;
    set(this.offer.element, { hidden: tucked });
    set(this.element, { "data-offering": !tucked && !this.#tray.hidden });
    patch(this.#tuck, icon("g-seen"), tucked ? tr("Show the cards") : tr("See the table"));
  }
}
