// One player's board: the viewer's own, or whichever they have asked to see.

import { html, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { capital } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { amount, art } from "../pieces.js";
import { GodTrack } from "./gods.js";
import { actionsOf, cardsOf, gearOf, injury } from "./holdings.js";
import { orderThing } from "./orders.js";
import { Tasks } from "./tasks.js";
import { Wheel } from "./wheel.js";

/** @import { Play } from "../move/play.js" */
/** @import { Sea } from "../sea/sea.js" */
/** @import { Thing } from "../buttons.js" */

export class SeatBoard {
  #name = html("h2", { class: "d-across" });
  #stats = html("div", { class: "d-stats" });
  #order = html("div");
  #cards = html("div", { class: "d-cards", "data-note": "No Oracle cards" });
  #actions = html("div", { class: "d-actions" });
  #injuries = html("div", { class: "d-slots" });
  #gear = html("div", { class: "d-gears", role: "group", "aria-label": "Ship, equipment and companions" });
  #captions = { tasks: caption(), hold: caption(), injuries: caption() };
  #limits = "";
  #play;
  #back;
  #wheel;
  #track;
  #tasks;

  /**
   * @param {Play} play
   * @param {Sea} sea
   * @param {() => void} goBack to the viewer's own board
   */
  constructor(play, sea, goBack) {
    this.#play = play;
    this.#wheel = new Wheel(play.legend.colours);
    this.#track = new GodTrack(play.legend);
    this.#tasks = new Tasks(sea);
    this.#back = html("button", { class: "button", type: "button", onclick: goBack }, "Back to your board");
    const { tasks, hold, injuries } = this.#captions;
    tip(injuries, () => tipText("Injuries", this.#limits));
    tip(tasks, () => tipText("Zeus tiles", "Point at a task to see where it can be done."));
    tip(hold, () => tipText("Hold", play.legend.actions.load));
    this.element = html(
      "section",
      { class: "d-seat paper" },
      html("header", { class: "d-across" }, this.#name, this.#stats),
      html(
        "div",
        { class: "d-oracle" },
        this.#wheel.element,
        html("div", { class: "d-olympus" }, this.#track.element, this.#order),
      ),
      html("div", { class: "d-row d-across d-means" }, this.#cards, this.#actions, this.#back),
      html("div", { class: "d-tasks" }, tasks, this.#tasks.tiles),
      html(
        "div",
        { class: "d-row d-across d-burdens" },
        html("div", {}, hold, this.#tasks.hold),
        html("div", {}, injuries, this.#injuries),
      ),
      this.#gear,
    );
  }

  /** @param {number} seat */
  draw(seat) {
    const play = this.#play;
    const { frame, legend } = play;
    const { title, name } = frame.players[seat];
    const { injuries, ship } = frame.view.players[seat];
    const { tiles, tasks_left, home, cargo, hold, range, injury_limit, must_recover } = frame.aids.players[seat];
    const own = seat === frame.seat;
    const playing = own && !frame.replay;
    set(this.element, { "data-colour": legend.seats[seat], "aria-label": `${title}'s board` });
    patch(this.#name, art("pip", legend.seats[seat]), title, html("small", {}, name));
    lay(this.#stats, play, stats(play, seat));
    this.#wheel.draw(play, seat);
    this.#track.draw(play, seat);
    this.#tasks.draw(play, seat);
    lay(this.#order, play, playing && !frame.over ? [orderThing(play)] : []);
    lay(this.#cards, play, cardsOf(play, seat));
    lay(this.#actions, play, playing || (own && frame.toMove === seat) ? actionsOf(play, seat) : []);
    lay(this.#gear, play, gearOf(play, seat));
    this.#gear.dataset.note = ship ? `${capital(ship)} ship, range ${range}` : "No ship tile yet";
    const wounds = injuries.map((colour, place) => injury(play, colour, place, own));
    lay(this.#injuries, play, wounds);
    this.#back.hidden = own || frame.seat === null;

    set(this.#tasks.hold, { style: { "--slots": hold } });
    set(this.#injuries, { style: { "--slots": Math.max(injury_limit.in_all, injuries.length) } });
    this.#limits = `${injury_limit.alike} of one colour, or ${injury_limit.in_all} in all, cost a turn to recover.`;
    const progress = tasks_left ? `${tiles.length - tasks_left} of ${tiles.length} done` : "All done: return to Zeus";
    const danger = must_recover ? "must recover" : `or ${injury_limit.alike} alike`;
    label(this.#captions.tasks, "Zeus tiles", home ? "Home" : progress);
    label(this.#captions.hold, "Hold", `${cargo.length}/${hold}`);
    label(this.#captions.injuries, "Injuries", `${injuries.length}/${injury_limit.in_all}, ${danger}`);
    this.#captions.injuries.classList.toggle("grave", must_recover);
  }
}

function caption() {
  return html("h3", { class: "d-caption" });
}

/**
 * @param {HTMLElement} heading
 * @param {string} name
 * @param {string} detail
 */
function label(heading, name, detail) {
  patch(heading, name, " ", html("small", {}, detail));
}

/**
 * @param {Play} play
 * @param {number} seat
 * @returns {Thing[]}
 */
function stats({ frame, legend }, seat) {
  const { favor, shield } = frame.view.players[seat];
  const { needed, percent } = frame.aids.players[seat].fight;
  return [
    {
      key: `favor ${favor}`,
      className: "d-stat",
      title: `${favor} favor`,
      text: "Favor recolours dice, lengthens voyages and prolongs fights.",
      face: () => amount("favor", favor),
    },
    {
      key: `shield ${shield}`,
      className: "d-stat",
      title: `Shield ${shield}`,
      text: `${legend.actions.shield} A fight is won with ${needed} or more (${percent}% a roll).`,
      face: () => amount("shield", shield),
    },
  ];
}
