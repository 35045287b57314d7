// On a narrow screen the dice and cards stay under the thumb, however far the page is scrolled.

import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { lay } from "../buttons.js";
import { amount } from "../pieces.js";
import { cardsOf, diceOf, usedDiceOf } from "./holdings.js";

/** @import { Play } from "../move/play.js" */

export class Hand {
  #dice = html("div", { class: "d-dice" });
  #used = html("div", { class: "d-used-dice" });
  #cards = html("div", { class: "d-cards" });
  #favor = html("div", { class: "d-stat" });
  element = html("div", { class: "d-hand" }, this.#dice, this.#cards, this.#used, this.#favor);

  /** @param {Play} play */
  draw(play) {
    const { seat, view, replay, over } = play.frame;
    this.element.hidden = seat === null || replay || over;
    if (seat === null) return;
    this.#dice.dataset.dice = `${seat}`;
    lay(this.#dice, play, diceOf(play, seat));
    lay(this.#used, play, usedDiceOf(play, seat));
    lay(this.#cards, play, cardsOf(play, seat));
    const { favor } = view.players[seat];
    patch(this.#favor, amount("favor", favor));
  }
}
