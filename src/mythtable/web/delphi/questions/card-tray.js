// Cards laid out over the sea, when the question is which of them to take or give up.

import { html, icon, set } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { art, companionArt, equipmentArt, shipArt } from "../pieces.js";
import { injury } from "../seat/holdings.js";
import { titled } from "../words.js";

/** @import { Play } from "../move/play.js" */
/** @import { Thing } from "../buttons.js" */

export class CardTray {
  #cards = html("div", { class: "d-tray-cards" });
  #words = html("span");
  #fold = html(
    "button",
    { class: "button", type: "button", onclick: () => this.#open(Boolean(this.#cards.hidden)) },
    icon("eye"),
    this.#words,
  );
  element = html("div", { class: "d-tray", role: "group", "aria-label": "Cards to choose" }, this.#cards, this.#fold);
  #step = "";

  /** @param {Play} play */
  draw(play) {
    const cards = cardsOf(play);
    const step = cards.length ? play.frame.view.queue[0].step : "";
    if (step !== this.#step) this.#open(true);
    this.#step = step;
    set(this.element, { hidden: !step, "data-step": step });
    lay(this.#cards, play, cards);
  }

  /** @param {boolean} waiting whether a scene must be seen first */
  holdBack(waiting) {
    this.element.classList.toggle("waiting", waiting);
  }

  /** @param {boolean} open */
  #open(open) {
    this.#cards.hidden = !open;
    this.#words.textContent = open ? "See the sea" : "Show the cards";
  }
}

/**
 * @param {Play} play
 * @returns {Thing[]}
 */
function cardsOf(play) {
  const { legend, frame, step } = play;
  const { view, moves, seat } = frame;
  if (view.queue[0]?.step === "draft") {
    const colour = legend.seats[frame.toMove ?? 0];
    return view.ships_offered.map((ship) => ({
      ...card(`ship:${ship}`, `${capital(ship)} ship`, legend.ships[ship], () => shipArt(ship, colour)),
      key: `${ship} ${colour}`,
    }));
  }
  if (step === "recover" || step === "cure") {
    return view.players[seat ?? 0].injuries.map((colour, place) => ({
      ...injury(play, colour, place, true),
      className: "d-card wound paper",
      face: () => [html("span", { class: "d-card-picture" }, art("wound", colour)), html("b", {}, capital(colour))],
    }));
  }
  return moves.flatMap(({ equipment, companion }) => {
    if (equipment) {
      const { text } = legend.equipment[equipment];
      return card(`display:${equipment}`, titled(equipment), text, () => equipmentArt(equipment));
    }
    if (!companion) return [];
    const { text } = legend.companions[companion];
    return card(`companion:${companion}`, capital(companion), text, () => companionArt(legend, companion));
  });
}

/**
 * @param {string} spot
 * @param {string} title
 * @param {string} text
 * @param {() => Element} picture
 * @returns {Thing}
 */
function card(spot, title, text, picture) {
  return {
    key: spot,
    spot,
    className: "d-card paper",
    title,
    text,
    legible: true,
    face: () => [html("span", { class: "d-card-picture" }, picture()), html("b", {}, title), html("span", {}, text)],
  };
}
