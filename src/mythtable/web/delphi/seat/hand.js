// On a narrow screen the dice and cards stay under the thumb, however far the page is scrolled.

import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { lay } from "../buttons.js";
import { favorArt } from "../pieces.js";
import { cardsOf, diceOf, usedDiceOf } from "./holdings.js";

export class Hand {
  #dice = html("div", { class: "d-dice" });
  #used = html("div", { class: "d-used-dice" });
  #cards = html("div", { class: "d-cards" });
  #favor = html("div", { class: "d-stat" });
  element = html("div", { class: "d-hand" }, this.#dice, this.#cards, this.#used, this.#favor);

  /** @param {Delphi.Play} play */
  draw(play) {
    const { viewer, frame } = play;
    this.element.hidden = !viewer || frame.replay || frame.over;
    if (!viewer) return;
    this.#dice.dataset.dice = `${viewer.seat}`;
    lay(this.#dice, play, diceOf(play, viewer));
    lay(this.#used, play, usedDiceOf(play, viewer));
    lay(this.#cards, play, cardsOf(play, viewer));
    patch(this.#favor, favorArt(viewer.favor));
  }
}
