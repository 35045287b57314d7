// The player's own edge of the table: the hand, what a question lays out, and the prompt.

import { html, icon, pushButton, set } from "../../kit/dom.js";
import { Prompt } from "../../kit/prompt.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { cardFace, cardGlossary } from "../card/card.js";
import { cardName } from "../card/names.js";
import { Fan } from "./fan.js";
import { narrow } from "./narrow.js";
import { askerButton, promptButtons, promptText } from "./prompt.js";

export class Dock {
  #table;
  #source = html("h2");
  #tray;
  #answers = html("div", { class: "g-answers", role: "group", "aria-label": tr("Answers") });
  #asker = html("div", { class: "g-asker" });
  #tucked = false;
  #tuck = pushButton({ class: "button quiet", onclick: () => this.#setTucked(!this.#tucked) });
  /** A phone has no hover, so the held card is shown large in here. */
  #reader = html("div", { class: "g-reader", "aria-hidden": true, onclick: () => this.#table.pick(null) });

  /** @param {Gods.Controller} controller @param {Gods.Table} table */
  constructor(controller, table) {
    this.#table = table;
    this.prompt = new Prompt(controller);
    this.hand = new Fan("hand", tr("Your hand"), table);
    this.offer = new Fan("offer", tr("Cards laid out for you"), table);
    const header = html("header", { class: "row" }, this.#source, this.#tuck);
    this.#tray = html("div", { class: "g-offer" }, header, this.offer.element, this.#answers);
    this.prompt.element.prepend(this.#asker);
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
    this.#showAnswers(choice.answers);
    set(this.#tray, { hidden: !offer.length && !choice.answers.length });
    const { asker } = choice;
    const asking = asker && cardName(asker.deck, asker.card);
    patch(this.#source, decision?.offer?.title ?? html("span", { translate: "no" }, asking));
    keep(
      this.#asker,
      asker ? [asker] : [],
      (one) => JSON.stringify(one),
      (one) => askerButton(one, this.#table),
    );
    this.#setTucked(this.#tucked && !this.#tray.hidden);
    const text = caption ? html("span", { "aria-hidden": true }, caption) : promptText(choice);
    this.prompt.show(frame, promptButtons(choice, this.#table), text);
    const deck = this.#table.decks[held ? choice.deckOf(held) : 0];
    set(this.#reader, { "data-beside": choice.aiming });
    const card = held && narrow.matches && deck.card(held.card);
    patch(this.#reader, card && [cardGlossary(card, deck), cardFace(card, deck)]);
  }

  /** Where the keyboard goes on from what was just picked up. */
  focusConfirm() {
    /** @type {HTMLElement | null} */ (this.prompt.element.querySelector(".primary"))?.focus();
  }

  /** @param {Gods.Move[]} moves */
  #showAnswers(moves) {
    set(this.#answers, { "data-kind": moves[0]?.kind });
    keep(
      this.#answers,
      moves,
      ({ text, meaning }) => `${text} ${meaning}`,
      ({ kind, number, meaning }) => {
        const words = [html("b", { class: "disc" }, number), html("span", { translate: "no" }, meaning)];
        return pushButton({ class: "button" }, kind === "option" ? words : number);
      },
      (button, move) => set(button, { "data-move": move.text, onclick: () => this.#table.play(move) }),
    );
  }

  /** @param {boolean} tucked */
  #setTucked(tucked) {
    this.#tucked = tucked;
    for (const part of [this.offer.element, this.#answers]) set(part, { hidden: tucked || !part.children.length });
    set(this.element, { "data-offering": !tucked && !this.#tray.hidden });
    patch(this.#tuck, icon("g-seen"), tucked ? tr("Show the choices") : tr("See the table"));
  }
}
