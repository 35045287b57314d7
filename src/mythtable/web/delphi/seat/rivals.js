// The other players at a glance. A click puts that player's whole board in the place of one's own.

import { html, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { capital, series } from "../../kit/words.js";
import { amount, art, godArt } from "../pieces.js";

/** @import { Play } from "../move/play.js" */

export class Rivals {
  element = html("section", { class: "d-rivals", "aria-label": "Players" });
  #watch;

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
      patch(button, glance(play, seat));
    });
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
  const { tiles, tasks_left, cargo, injury_limit, must_recover, home } = frame.aids.players[seat];
  const [tasks, done] = [tiles.length, tiles.length - tasks_left];
  const hurt = amount("wound", `${injuries.length}/${injury_limit.in_all}`, "injuries");
  hurt.classList.toggle("grave", must_recover);
  const notches = Array.from({ length: tasks }, (_, n) => html("i", { class: n < done ? "done" : null }));
  return [
    art("ship", legend.seats[seat]),
    html(
      "span",
      { class: "d-line d-across" },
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
      { class: "d-line d-across" },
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
      home && art("zeus"),
      html("b", {}, done),
      `/${tasks}`,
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
  return [play.frame.aids.players[seat].home && "Back at Zeus.", ...sentences].filter(Boolean).join(" ");
}

/**
 * @param {Play} play
 * @param {number} seat
 */
function readyGods({ frame, legend }, seat) {
  const { gods } = frame.view.players[seat];
  return Object.keys(gods).filter((god) => gods[god] === legend.top_row);
}
