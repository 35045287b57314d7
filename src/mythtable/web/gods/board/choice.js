// What the legal moves come to, given what the player has picked up.

import { tr } from "../../kit/words.js";

const FROM_HAND = ["place", "equip", "cast", "discard"];
/** The short words for a move that needs no target. @type {Record<string, string>} */
export const VERBS = {
  // Translators: this and Cast, Use, Discard and Fetch are verbs, on a button beside the card.
  place: tr("Place"),
  cast: tr("Cast"),
  use: tr("Use"),
  discard: tr("Discard"),
  fetch: tr("Fetch"),
};

export class Choice {
  /**
   * @param {Gods.Frame} frame
   * @param {Gods.Held | null} held it is dropped if the frame has no such thing
   */
  constructor(frame, held) {
    this.frame = frame;
    this.decision = frame.moves.length ? frame.aids.decision : null;
    this.hand = frame.seat === null ? [] : (frame.view.players[frame.seat].hand ?? []);
    this.offer = frame.moves.flatMap((move) => (move.kind === "fetch" && move.card ? [move.card] : []));
    this.held = held && this.#exists(held) ? held : null;
    const own = this.held ? this.movesOf(this.held) : [];
    /** The held thing's one move, if it needs no target. */
    this.direct = own.find((move) => move.seat === undefined && move.target === undefined);
    /** The moves that are made by pointing. A question's targets stay lit while a card is read. */
    this.aimed = [
      ...own.filter((move) => move !== this.direct),
      ...frame.moves.filter(({ kind }) => kind === "choose"),
    ];
  }

  /** @param {Gods.Held} held */
  movesOf(held) {
    return this.frame.moves.filter((move) => {
      if (held.from === "table") return move.source === held.place && move.ability === held.ability;
      return move.card === held.card && (held.from === "offer" ? move.kind === "fetch" : FROM_HAND.includes(move.kind));
    });
  }

  /** @param {Gods.Held} held */
  holds(held) {
    return JSON.stringify(held) === JSON.stringify(this.held);
  }

  /** @param {number} seat */
  atSeat(seat) {
    return this.aimed.find((move) => move.seat === seat);
  }

  /** @param {number} place */
  atPlace(place) {
    return this.aimed.find((move) => move.target === place);
  }

  /** @returns {"seats" | "places" | null} */
  get aiming() {
    return this.aimed.length ? (this.aimed[0].seat === undefined ? "places" : "seats") : null;
  }

  /** Why it cannot be used, or "". @param {Gods.Held} held */
  refusal(held) {
    if (!this.decision || held.from === "offer") return "";
    if (held.from !== "table") return Object.hasOwn(this.decision.hand, held.card) ? this.decision.hand[held.card] : "";
    const { place, ability } = held;
    return this.decision.actives.find((one) => one.place === place && one.ability === ability)?.refusal ?? "";
  }

  /** Why that seat is not lit, while others are. @param {number} seat */
  seatRefusal(seat) {
    if (this.aiming !== "seats" || this.atSeat(seat)) return "";
    const { kind, card } = this.aimed[0];
    const told = this.decision?.targets[kind === "equip" ? kind : `${kind} ${card}`]?.[seat];
    const facts = { card: this.#chooser, player: this.frame.players[seat].title };
    if (seat === this.frame.seat) return told ?? tr("{card} cannot choose you.", facts);
    return told ?? tr("{card} cannot choose {player}.", facts);
  }

  /** @param {number} place */
  placeRefusal(place) {
    if (this.aiming !== "places" || this.atPlace(place)) return "";
    return tr("{card} cannot choose this card.", { card: this.#chooser });
  }

  /** The words on the button that makes the move. @param {Gods.Move} move */
  label({ kind, card = "", seat, target }) {
    if (target !== undefined) return tr("Choose {card}", { card: String(this.frame.view.table[target].card) });
    if (seat !== undefined) {
      const [own, player] = [seat === this.frame.seat, this.frame.players[seat].title];
      if (kind === "equip") return own ? tr("Put on your Entity") : tr("Put on {player}", { player });
      if (kind === "cast") return own ? tr("Cast on yourself") : tr("Cast on {player}", { player });
      if (kind === "use") return own ? tr("Use on yourself") : tr("Use on {player}", { player });
      return own ? tr("Choose yourself") : tr("Choose {player}", { player });
    }
    if (kind === "place") return tr("Place {card}", { card });
    if (kind === "cast") return tr("Cast {card}", { card });
    if (kind === "use") return tr("Use {card}", { card });
    return kind === "fetch" ? tr("Fetch {card}", { card }) : tr("Discard {card}", { card });
  }

  get #chooser() {
    return this.aimed[0].card ?? this.frame.view.table[this.decision?.source ?? -1]?.card ?? "";
  }

  /** @param {Gods.Held} held */
  #exists(held) {
    if (held.from === "table") return this.movesOf(held).some((move) => move.card === held.card);
    return (held.from === "hand" ? this.hand : this.offer).filter((name) => name === held.card).length > held.copy;
  }
}
