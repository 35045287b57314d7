// A fan of cards to pick from: the hand, or the cards that an effect lays out.

import { html, pushButton, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tip } from "../../kit/tooltip.js";
import { joined } from "../../kit/words.js";
import { cardFace, cardGlossary, spoken } from "../card/card.js";
import { VERBS } from "./choice.js";

/** @typedef {Gods.Held & {copy: number}} HeldCard */

/** Where the nth card of a fan is, from -1 at the left to 1 at the right. @param {number} n @param {number} count */
export function lean(n, count) {
  return count > 1 ? (2 * n) / (count - 1) - 1 : 0;
}

export class Fan {
  #from;
  #table;

  /**
   * @param {"hand" | "offer"} from
   * @param {string} label
   * @param {Gods.Table} table
   */
  constructor(from, label, table) {
    this.#from = from;
    this.#table = table;
    this.element = html("ul", { class: "g-fan", "aria-label": label });
    this.element.addEventListener("focusin", () => this.#rove());
  }

  /** @param {Gods.Choice} choice */
  show(choice) {
    const seat = choice.deckOf({ from: this.#from });
    const deck = this.#table.decks[seat];
    // Cards from the top of a deck keep their order.
    const ordered = this.#from === "offer" && !choice.decision?.step.startsWith("fetch");
    const names = ordered ? choice.offer : deck.sorted(choice[this.#from]);
    /** @type {HeldCard[]} */
    const cards = names.map((card, n) => ({
      from: this.#from,
      card,
      copy: names.slice(0, n).filter((other) => other === card).length,
    }));
    set(this.element, { style: { "--count": cards.length } });
    keep(
      this.element,
      cards,
      ({ card, copy }) => `${seat} ${copy} ${card}`,
      ({ card }) =>
        html(
          "li",
          { class: "g-slot", "data-card": card },
          pushButton({ class: "g-pick" }, cardFace(deck.card(card), deck)),
          pushButton({ class: "g-confirm button primary", tabindex: -1 }),
        ),
      (slot, held, n) => this.#dress(set(slot, { style: { "--lean": lean(n, cards.length) } }), held, choice),
    );
    this.#rove();
  }

  /** The face of the card with this name, the held copy if there is one. @param {string} name */
  faceOf(name) {
    const slots = [...this.element.querySelectorAll("li")].filter((slot) => slot.dataset.card === name);
    return (slots.find((slot) => slot.classList.contains("g-held")) ?? slots.at(-1))?.querySelector(".g-card");
  }

  /** @param {HTMLElement} slot @param {HeldCard} held @param {Gods.Choice} choice */
  #dress(slot, held, choice) {
    const deck = this.#table.decks[choice.deckOf(held)];
    const [pick, confirm] = slot.querySelectorAll("button");
    const card = deck.card(held.card);
    const lifted = choice.holds(held);
    const refusal = choice.refusal(held);
    const usable = choice.movesOf(held).length > 0;
    const direct = lifted ? choice.direct : undefined;
    slot.classList.toggle("g-held", lifted);
    slot.classList.toggle("g-ready", Boolean(direct));
    slot.classList.toggle("g-usable", usable);
    slot.classList.toggle("g-aiming", lifted && usable && choice.aiming !== null);
    slot.classList.toggle("g-refused", Boolean(refusal) && choice.picksFrom(this.#from));
    set(pick, {
      "aria-label": joined(spoken(card, deck), refusal),
      "aria-pressed": lifted,
      onclick: () => this.#table.pick(held),
    });
    const explained = () => [cardGlossary(card, deck), refusal && html("p", { class: "refusal" }, refusal)];
    tip(pick, lifted && !refusal ? "" : explained);
    set(confirm, { hidden: !direct, onclick: direct && (() => this.#table.play(direct)) });
    if (direct) patch(confirm, VERBS[direct.kind]);
  }

  /** The fan is one stop for the Tab key; the arrows move along it. */
  #rove() {
    const picks = [...this.element.querySelectorAll(".g-pick")];
    const current = picks.find((pick) => pick === document.activeElement) ?? picks[0];
    for (const pick of picks) set(/** @type {HTMLElement} */ (pick), { tabindex: pick === current ? 0 : -1 });
  }
}
