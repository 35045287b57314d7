// Cards laid out over the sea, when the question is which of them to take or give up.

import { html, icon, pushButton, set } from "../../kit/dom.js";
import { capital, tr } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { art, gear } from "../pieces.js";
import { injury } from "../seat/holdings.js";

export class CardTray {
  #cards = html("div", { class: "d-tray-cards wrap framed" });
  #words = html("span");
  #fold = pushButton({ class: "button", onclick: () => this.#open(!!this.#cards.hidden) }, icon("eye"), this.#words);
  element = html(
    "div",
    { class: "d-tray", role: "group", "aria-label": tr("Cards to choose") },
    this.#cards,
    this.#fold,
  );
  #step = "";

  /** @param {Delphi.Play} play */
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
    this.#words.textContent = open ? tr("See the sea") : tr("Show the cards");
  }
}

/**
 * @param {Delphi.Play} play
 * @returns {Delphi.Thing[]}
 */
function cardsOf(play) {
  const { legend, frame, step, viewer } = play;
  if (frame.view.queue[0]?.step === "draft") {
    const sail = legend.seats[frame.toMove ?? 0];
    return frame.view.ships_offered.map((ship) => card(`ship:${ship}`, gear(legend, "ship", ship, sail), sail));
  }
  if (viewer && (step === "recover" || step === "cure")) {
    return viewer.injuries.map((colour, place) => ({
      ...injury(play, colour, place, true),
      className: "d-card wound paper",
      face: () => [pictured(art("wound", colour)), html("b", {}, capital(legend.names.colour[colour]))],
    }));
  }
  return frame.moves.flatMap(({ equipment, companion }) => {
    if (equipment) return card(`display:${equipment}`, gear(legend, "equipment", equipment));
    return companion ? card(`companion:${companion}`, gear(legend, "companion", companion)) : [];
  });
}

/**
 * @param {string} spot
 * @param {ReturnType<typeof gear>} gear
 * @returns {Delphi.Thing}
 */
function card(spot, { title, text, face }, colour = "") {
  const whole = () => [pictured(face()), html("b", {}, title), html("span", {}, text)];
  return { key: `${spot} ${colour}`, spot, className: "d-card paper", title, text, legible: true, face: whole };
}

/** @param {Element} picture */
function pictured(picture) {
  return html("span", { class: "d-card-picture centred" }, picture);
}
