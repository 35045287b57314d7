// One player's part of the table: their header, their Entity with all that it wears, and their Spells of this round.

import { html, icon, set, svg } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";
import { Faith } from "./faith.js";
import { narrow } from "./narrow.js";
import { showPieces } from "./piece.js";
import { PlayerHeader } from "./player-header.js";
import { explainer, sign } from "./signs.js";

export class PlayerArea {
  #seat;
  #table;
  /** @type {import("./choice.js").Choice | null} */
  #choice = null;
  #vacancy = html("span", { class: "g-vacancy", "aria-hidden": true }, icon("g-entity"), "Entity");
  #entity = html("div", { class: "g-entity" });
  #worn = html("div", { class: "g-row g-worn", role: "group", "aria-label": "Accessories" });
  #spells = html("div", { class: "g-row", role: "group", "aria-label": "Spells cast this round" });
  #marks = html("div", { class: "g-marks" });
  #state = explainer("g-state");
  #aim = html("button", { class: "g-aim button primary", type: "button" });

  /** @param {number} seat @param {import("./types.js").Table} table */
  constructor(seat, table) {
    const deck = table.decks[seat];
    this.#seat = seat;
    this.#table = table;
    this.header = new PlayerHeader(seat, table);
    this.faith = new Faith(seat);
    const { total, standing, sum } = this.faith;
    const symbol = svg("use", { class: "g-emblem", href: `#g-${deck.symbol}` });
    const tapestry = svg(
      "svg",
      { class: "g-tapestry", "aria-hidden": true },
      svg("use", { href: `#g-scene-${deck.ornament}` }),
    );
    this.champion = html(
      "div",
      { class: "g-champion" },
      this.#vacancy,
      this.#entity,
      this.#state,
      total,
      standing,
      this.#marks,
    );
    const field = html(
      "div",
      { class: "g-field" },
      tapestry,
      svg("svg", { class: "g-watermark", "aria-hidden": true }, symbol),
      this.champion,
      html("div", { class: "g-rows" }, this.#worn, this.#spells, sum),
    );
    const veil = html("div", { class: "g-veil" }, this.#aim);
    this.element = deck.paint(
      html("section", { class: "g-area", "data-seat": seat }, this.header.element, field, veil),
    );
    this.element.addEventListener("click", (event) => this.#pointedAt(event), { capture: true });
  }

  /** @param {import("../types.js").Frame} frame */
  show(frame) {
    const seat = this.#seat;
    const { marks } = frame.aids.players[seat];
    this.header.show(frame);
    this.faith.show(frame);
    keep(this.#marks, marks, String, (mark) => sign(mark, this.#table.legend));
    this.#showState(frame.view);
    set(this.element, {
      "aria-label": frame.players[seat].title,
      "data-marks": marks.join(" "),
      "data-turn": frame.toMove === seat,
      "data-winner": frame.winners.includes(seat),
    });
  }

  /** The cards, and what can be pointed at. @param {import("./choice.js").Choice} choice */
  offer(choice) {
    const { frame } = choice;
    const seat = this.#seat;
    const { face_down } = frame.view.players[seat];
    const pieces = frame.view.table
      .map((piece, place) => ({ ...piece, place, name: piece.card ?? face_down }))
      .filter(({ host, status }) => host === seat && status === "in play");
    const parents = { Entity: this.#entity, Accessory: this.#worn, Spell: this.#spells };
    this.#choice = choice;
    for (const [role, parent] of Object.entries(parents)) {
      const own = pieces.filter((piece) => piece.role === role);
      showPieces(parent, own, choice, this.#table);
    }
    const placing = seat === frame.seat && choice.direct?.kind === "place" && choice.direct;
    set(this.#vacancy, { "data-open": Boolean(placing), onclick: placing && (() => this.#table.play(placing)) });
    const move = choice.atSeat(seat);
    const refusal = choice.seatRefusal(seat);
    set(this.#aim, { hidden: !move, "data-aim": Boolean(move), "data-move": move?.text });
    const label = move && choice.label(move);
    if (label) patch(this.#aim, html("span", { class: "g-clipped" }, label));
    tip(set(this.element, { "data-aiming": move ? "lit" : refusal ? "unlit" : null }), refusal);
  }

  /** @param {import("../types.js").View} view */
  #showState(view) {
    const seat = this.#seat;
    const out = view.defeated.includes(seat) ? "defeated" : view.praying.includes(seat) ? "praying" : null;
    const state = view.victor === seat ? "victor" : out;
    set(this.element, { "data-state": state });
    set(this.#state, { hidden: !state });
    if (!state) return;
    const { name, meaning } = this.#table.legend.terms[state];
    patch(this.#state, icon(`g-${state}`), html("span", {}, name));
    tip(this.#state, () => tipText(name, meaning));
  }

  /**
   * While a player is being chosen, the whole area is the target. Its piles still open, and on a phone its small cards.
   * @param {Event} event
   */
  #pointedAt(event) {
    const browsable = `.g-count, .g-known, .g-use${narrow.matches ? ", .g-row .g-piece" : ""}`;
    const browsing = event.target instanceof Element && event.target.closest(browsable);
    if (this.#choice?.aiming !== "seats" || browsing) return;
    event.stopPropagation();
    const move = this.#choice.atSeat(this.#seat);
    if (move) this.#table.play(move);
    else showTip(this.element);
  }
}
