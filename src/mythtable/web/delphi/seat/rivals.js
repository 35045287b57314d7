// The other players at a glance. A click puts that player's whole board in the place of one's own.

import { fill, html, keep, set } from "../../kit/dom.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { amount, art, godArt } from "../pieces.js";
import { capital, series } from "../words.js";

/** @import { Play } from "../play.js" */

export class Rivals {
  element = html("section", { class: "d-rivals", "aria-label": "Players" });
  #watch;
  /** @type {unknown} the frame that is drawn */
  #drawn;

  /** @param {(seat: number) => void} watch */
  constructor(watch) {
    this.#watch = watch;
  }

  /**
   * @param {Play} play
   * @param {number} shown the seat whose board is open
   */
  draw(play, shown) {
    const { frame, legend } = play;
    const first = frame.seat === null ? 0 : frame.seat + 1;
    const seats = frame.players.map((_, n) => (first + n) % frame.players.length).filter((n) => n !== frame.seat);
    const create = (/** @type {number} */ seat) =>
      tip(html("button", { type: "button", "data-colour": legend.seats[seat], onclick: () => this.#watch(seat) }), () =>
        tipText(`See ${play.frame.players[seat].title}'s whole board`, summary(play, seat)),
      );
    keep(this.element, seats, String, create, (button, seat) => {
      set(button, { class: frame.toMove === seat ? "d-rival deciding" : "d-rival", "aria-pressed": seat === shown });
      if (frame !== this.#drawn) fill(button, glance(play, seat));
    });
    this.#drawn = frame;
  }
}

/**
 * @param {Play} play
 * @param {number} seat
 */
function glance(play, seat) {
  const { frame, legend } = play;
  const { title, name, away } = frame.players[seat];
  const { dice, favor, shield, cards, injuries } = frame.view.players[seat];
  const { tiles, tasks_left, cargo, injury_limit, must_recover } = frame.aids.players[seat];
  const hurt = amount("wound", `${injuries.length}/${injury_limit.in_all}`, "injuries");
  hurt.classList.toggle("grave", must_recover);
  const notches = tiles.map((_, n) => html("i", { class: n < tiles.length - tasks_left ? "done" : null }));
  return [
    art("ship", legend.seats[seat]),
    html(
      "span",
      { class: "d-line" },
      html("span", { class: "d-who" }, html("b", {}, title), " ", away ? `${name} (away)` : name),
      readyGods(play, seat).map((god) => godArt(legend, god)),
      html(
        "span",
        { class: "d-dice", "data-dice": seat },
        dice.map((colour) => art("die", colour)),
      ),
    ),
    html(
      "span",
      { class: "d-line" },
      amount("favor", favor),
      amount("shield", shield),
      amount("draw", cards.length, "Oracle cards"),
      hurt,
      html(
        "span",
        { class: "d-freight" },
        cargo.map((item) => art(item.kind, item.colour)),
      ),
    ),
    html("span", { class: "d-notches" }, notches),
    html(
      "span",
      { class: "d-score" },
      html("b", {}, tiles.length - tasks_left),
      `/${tiles.length}`,
      html("span", { class: "unseen" }, ` tasks done. ${summary(play, seat)}`),
    ),
  ];
}

/**
 * What the strip shows only in pictures.
 * @param {Play} play
 * @param {number} seat
 */
function summary(play, seat) {
  const { dice, cards, injuries } = play.frame.view.players[seat];
  const lists = {
    Dice: dice,
    "Oracle cards": cards,
    Injuries: injuries,
    Cargo: play.frame.aids.players[seat].cargo.map((item) => `${item.colour} ${item.kind}`),
    "On the top row": readyGods(play, seat).map(capital),
  };
  const sentences = Object.entries(lists).map(([name, items]) => items.length > 0 && `${name}: ${series(items)}.`);
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Play} play
 * @param {number} seat
 */
function readyGods({ frame, legend }, seat) {
  const { gods } = frame.view.players[seat];
  return Object.keys(gods).filter((god) => gods[god] === legend.top_row);
}
