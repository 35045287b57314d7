// One player's part of the table: their header, their Entity with all that it wears, and their Spells of this round.

import { html, icon, pushButton, set, svg } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";
import { tr } from "../../kit/words.js";
import { Faith } from "./faith.js";
import { narrow } from "./narrow.js";
import { piecesOf, showPieces } from "./piece.js";
import { PlayerHeader } from "./player-header.js";
import { explainer, sign } from "./signs.js";

export class PlayerArea {
  #seat;
  #table;
  /** @type {Gods.Choice | null} */
  #choice = null;
  faith = new Faith();
  #vacancy = html("span", { class: "g-vacancy overlay", "aria-hidden": true }, icon("g-entity"), tr("Entity"));
  #entity = html("div", { class: "g-entity" });
  #worn = html("div", { class: "g-row g-worn", role: "group", "aria-label": tr("Accessories") });
  #spells = html("div", { class: "g-row", role: "group", "aria-label": tr("Spells cast this round") });
  #marks = html("div", { class: "g-marks" });
  #state = explainer("g-state row");
  #aim = pushButton({ class: "g-aim button primary" });

  /** @param {number} seat @param {Gods.Table} table */
  constructor(seat, table) {
    const deck = table.decks[seat];
    this.#seat = seat;
    this.#table = table;
    this.header = new PlayerHeader(seat, table);
    const { total, standing, sum } = this.faith;
    /** @type {(className: string, use: Record<string, string>) => Element} */
    const backdrop = (className, use) => svg("svg", { class: className, "aria-hidden": true }, svg("use", use));
    const badges = [this.#state, total, standing, this.#marks];
    this.champion = html("div", { class: "g-champion" }, this.#vacancy, this.#entity, badges);
    const field = html(
      "div",
      { class: "g-field" },
      backdrop("g-tapestry g-backdrop overlay", { href: `#g-scene-${deck.ornament}` }),
      backdrop("g-watermark", { class: "g-emblem", href: `#g-${deck.symbol}` }),
      this.champion,
      html("div", { class: "g-rows" }, this.#worn, this.#spells, sum),
    );
    const veil = html("div", { class: "g-veil" }, this.#aim);
    this.element = html("section", { class: "g-area", "data-seat": seat }, this.header.element, field, veil);
    deck.paint(this.element);
    this.element.addEventListener("click", (event) => this.#pointedAt(event), { capture: true });
  }

  /** @param {Gods.Frame} frame */
  show(frame) {
    const seat = this.#seat;
    const { marks } = frame.aids.players[seat];
    this.header.show(frame);
    this.faith.show(frame, seat);
    keep(this.#marks, marks, String, (mark) => sign(mark, this.#table.legend));
    this.#showState(frame.view);
    set(this.element, {
      "aria-label": frame.players[seat].title,
      "data-marks": marks.join(" "),
      "data-turn": frame.toMove === seat,
      "data-winner": frame.winners.includes(seat),
    });
  }

  /** The cards, and what can be pointed at. @param {Gods.Choice} choice */
  offer(choice) {
    const { frame } = choice;
    const seat = this.#seat;
    this.#choice = choice;
    for (const [role, parent] of Object.entries({ Entity: this.#entity, Accessory: this.#worn, Spell: this.#spells })) {
      showPieces(parent, piecesOf(frame, seat, role), choice, this.#table);
    }
    const placing = seat === frame.seat && choice.direct?.kind === "place" && choice.direct;
    set(this.#vacancy, { "data-open": Boolean(placing), onclick: placing && (() => this.#table.play(placing)) });
    const move = choice.atSeat(seat);
    const refusal = choice.seatRefusal(seat);
    set(this.#aim, { hidden: !move, "data-aim": Boolean(move), "data-move": move?.text });
    if (move) patch(this.#aim, html("span", { class: "g-label clipped" }, choice.label(move)));
    tip(set(this.element, { "data-aiming": move ? "lit" : refusal ? "unlit" : null }), refusal);
  }

  /** @param {Gods.View} view */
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
