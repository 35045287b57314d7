// One player's board: the viewer's own, or whichever they have asked to see.

import { html, pushButton, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { capital, joined, tr } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { art, favorArt, shieldArt } from "../pieces.js";
import { favorAmount, fightOdds } from "../words.js";
import { GodTrack } from "./gods.js";
import { actionsOf, cardsOf, gearOf, injury } from "./holdings.js";
import { orderThing, takesOrders } from "./orders.js";
import { Tasks } from "./tasks.js";
import { Wheel } from "./wheel.js";

export class SeatBoard {
  #name = html("h2", { class: "row" });
  #stats = html("div", { class: "d-stats" });
  #order = html("div");
  #cards = html("div", { class: "d-cards", "data-note": tr("No Oracle cards") });
  #actions = html("div", { class: "d-actions" });
  #injuries = html("div", { class: "d-slots" });
  #gear = html("div", { class: "d-gears", role: "group", "aria-label": tr("Ship, equipment and companions") });
  #captions = { tasks: caption(), hold: caption(), injuries: caption() };
  #play;
  #back;
  #wheel;
  #track;
  #tasks;

  /**
   * @param {Delphi.Play} play
   * @param {Delphi.Sea} sea
   * @param {() => void} goBack to the viewer's own board
   */
  constructor(play, sea, goBack) {
    this.#play = play;
    this.#wheel = new Wheel(play.legend.colours);
    this.#track = new GodTrack(play.legend);
    this.#tasks = new Tasks(sea);
    this.#back = pushButton({ class: "button", onclick: goBack }, tr("Back to your board"));
    const { tasks, hold, injuries } = this.#captions;
    tip(tasks, () => tipText(tr("Zeus tiles"), tr("Point at a task to see where it can be done.")));
    // Translators: "Hold" is the ship's cargo space.
    tip(hold, () => tipText(tr("Hold"), play.legend.actions.load));
    const olympus = html("div", { class: "d-olympus" }, this.#track.element, this.#order);
    const burdens = [html("div", {}, hold, this.#tasks.hold), html("div", {}, injuries, this.#injuries)];
    this.element = html(
      "section",
      { class: "d-seat column framed paper" },
      html("header", { class: "row" }, this.#name, this.#stats),
      html("div", { class: "d-oracle" }, this.#wheel.element, olympus),
      html("div", { class: "d-row row d-means" }, this.#cards, this.#actions, this.#back),
      html("div", { class: "d-tasks" }, tasks, this.#tasks.tiles),
      html("div", { class: "d-row row d-burdens" }, burdens),
      this.#gear,
    );
  }

  /** @param {Delphi.Player} player */
  draw(player) {
    const play = this.#play;
    const { frame, legend } = play;
    const { own, colour, title, name, ship, range } = player;
    const playing = own && !frame.replay;
    set(this.element, { "data-colour": colour, "aria-label": tr("{player}'s board", { player: title }) });
    patch(this.#name, art("pip", colour), title, html("small", { class: "clipped", translate: "no" }, name));
    lay(this.#stats, play, stats(legend, player));
    for (const part of [this.#wheel, this.#track, this.#tasks]) part.draw(play, player);
    lay(this.#order, play, playing && !frame.over && takesOrders(play) ? [orderThing(play)] : []);
    lay(this.#cards, play, cardsOf(play, player));
    lay(this.#actions, play, playing || (own && frame.toMove === player.seat) ? actionsOf(play, player) : []);
    lay(this.#gear, play, gearOf(play, player));
    const note = ship && tr("{ship}, range {range}", { ship: legend.names.ship[ship], range });
    this.#gear.dataset.note = note ? capital(note) : tr("No ship tile yet");
    const wounds = player.injuries.map((colour, place) => injury(play, colour, place, own));
    lay(this.#injuries, play, wounds);
    this.#back.hidden = own || !play.viewer;
    this.#drawCounts(player);
  }

  /** @param {Delphi.Player} player */
  #drawCounts({ tiles, tasks_left, home, cargo, hold, injuries, injury_limit, must_recover }) {
    const captions = this.#captions;
    const hurt = { count: injuries.length, alike: injury_limit.alike, limit: injury_limit.in_all };
    set(this.#tasks.hold, { style: { "--slots": hold } });
    set(this.#injuries, { style: { "--slots": Math.max(hurt.limit, hurt.count) } });
    const done = tr("{done} of {tasks} done", { done: tiles.length - tasks_left, tasks: tiles.length });
    label(captions.tasks, tr("Zeus tiles"), home ? tr("At Zeus") : tasks_left ? done : tr("All done: return to Zeus"));
    label(captions.hold, tr("Hold"), `${cargo.length}/${hold}`);
    // Translators: the injuries held, their limit, and the limit for injuries of one colour.
    const near = tr("{count}/{limit}, or {alike} alike", hurt);
    label(captions.injuries, tr("Injuries"), must_recover ? tr("{count}/{limit}, must recover", hurt) : near);
    const limits = tr("{alike} of one colour, or {limit} in all, cost a turn to recover.", hurt);
    tip(captions.injuries, () => tipText(tr("Injuries"), limits)).classList.toggle("grave", must_recover);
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
 * @param {Delphi.Legend} legend
 * @param {Delphi.Player} player
 * @returns {Delphi.Thing[]}
 */
function stats(legend, { favor, shield, fight }) {
  return [
    {
      key: `favor ${favor}`,
      className: "d-stat",
      title: favorAmount(favor),
      text: tr("Favor recolours dice, lengthens voyages and prolongs fights."),
      face: () => favorArt(favor),
    },
    {
      key: `shield ${shield}`,
      className: "d-stat",
      title: tr("Shield {shield}", { shield }),
      text: joined(legend.actions.shield, fightOdds(fight)),
      face: () => shieldArt(shield),
    },
  ];
}
