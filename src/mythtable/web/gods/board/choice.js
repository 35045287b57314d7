// What the legal moves come to, given what the player has picked up.

/** @typedef {import("../types.js").Frame} Frame */
/** @typedef {import("../types.js").Held} Held */
/** @typedef {import("../types.js").Move} Move */

const FROM_HAND = ["place", "equip", "cast", "discard"];
/** @type {Record<string, string>} */
const VERBS = { place: "Place", cast: "Cast", use: "Use", discard: "Discard", fetch: "Fetch" };

export class Choice {
  /**
   * @param {Frame} frame
   * @param {Held | null} held it is dropped if the frame has no such thing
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
    this.aimed = [...own, ...frame.moves.filter((move) => move.kind === "choose")].filter(
      (move) => move !== this.direct,
    );
  }

  /** @param {Held} held */
  movesOf(held) {
    return this.frame.moves.filter((move) => {
      if (held.from === "table") return move.source === held.place && move.ability === held.ability;
      return move.card === held.card && (held.from === "offer" ? move.kind === "fetch" : FROM_HAND.includes(move.kind));
    });
  }

  /** @param {Held} held */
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

  /** Why it cannot be used, or "". @param {Held} held */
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
    return (
      told ?? `${this.#chooser} cannot choose ${seat === this.frame.seat ? "you" : this.frame.players[seat].title}.`
    );
  }

  /** @param {number} place */
  placeRefusal(place) {
    return this.aiming === "places" && !this.atPlace(place) ? `${this.#chooser} cannot choose this card.` : "";
  }

  /** The words on the button that makes the move. @param {Move} move */
  label({ kind, card, seat, target }) {
    if (target !== undefined) return `Choose ${this.frame.view.table[target].card}`;
    if (seat === undefined) return `${VERBS[kind]} ${card}`;
    const own = seat === this.frame.seat;
    const { title } = this.frame.players[seat];
    if (kind === "equip") return own ? "Put on your Entity" : `Put on ${title}`;
    return `${kind === "choose" ? "Choose" : `${VERBS[kind]} on`} ${own ? "yourself" : title}`;
  }

  get #chooser() {
    return this.aimed[0].card ?? this.frame.view.table[this.decision?.source ?? -1]?.card;
  }

  /** @param {Held} held */
  #exists(held) {
    if (held.from === "table") return this.movesOf(held).some((move) => move.card === held.card);
    return (held.from === "hand" ? this.hand : this.offer).filter((name) => name === held.card).length > held.copy;
  }
}
