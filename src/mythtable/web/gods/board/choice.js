// What the legal moves come to, given what the player has picked up.

import { tr, trc } from "../../kit/words.js";
import { cardName } from "../card/names.js";

const FROM_HAND = ["place", "equip", "cast", "discard", "pick"];
/** The short words for a move that needs no target. @type {Record<string, string>} */
export const VERBS = {
  // Translators: this and Cast, Use, Discard, Fetch and Pick are verbs, on a button beside the card.
  place: trc("an Entity", "Place"),
  cast: tr("Cast"),
  use: tr("Use"),
  discard: tr("Discard"),
  fetch: tr("Fetch"),
  pick: tr("Pick"),
};

/** The seat whose deck has this card on the table. @param {Gods.Piece} piece */
export function deckOf({ token, owner }) {
  return token?.deck ?? owner;
}

export class Choice {
  /**
   * @param {Gods.Frame} frame
   * @param {Gods.Held | null} held it is dropped if the frame has no such thing
   */
  constructor(frame, held) {
    this.frame = frame;
    this.decision = frame.moves.length ? frame.aids.decision : null;
    this.hand = frame.seat === null ? [] : (frame.view.players[frame.seat].hand ?? []);
    this.offer = this.decision?.offer?.cards ?? [];
    /** Options and numbers, which are too many or too long for the prompt's own buttons. */
    this.answers = frame.moves.filter(({ kind }) => kind === "option" || kind === "number");
    const due = this.decision?.step === "play" && frame.moves[0].card;
    /** A card that an effect has the player play is held for them, whenever they hold no other. */
    this.due = due ? { from: /** @type {const} */ ("hand"), card: due, copy: 0 } : null;
    /** @type {Gods.Held | null} */
    this.held = held && this.#exists(held) ? held : this.due;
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
      const offered = this.offer.length > 0;
      return move.card === held.card && (held.from === "offer" ? offered : !offered && FROM_HAND.includes(move.kind));
    });
  }

  /** The seat whose deck has the card. @param {Gods.Held | {from: "hand" | "offer"}} held */
  deckOf(held) {
    if (held.from === "table") return deckOf(this.frame.view.table[held.place]);
    return (held.from === "offer" ? this.decision?.offer?.deck : null) ?? this.frame.seat ?? 0;
  }

  /** Whether what is asked is a card of this fan, so that the others are dimmed. @param {"hand" | "offer"} from */
  picksFrom(from) {
    const step = this.decision?.step ?? "";
    return from === "offer" || (!this.offer.length && ["turn", "discard", "replace", "play", "pick"].includes(step));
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
    if (!this.decision) return "";
    if (held.from !== "table") {
      const refusals = held.from === "hand" ? this.decision.hand : (this.decision.offer?.refusals ?? {});
      return Object.hasOwn(refusals, held.card) ? refusals[held.card] : "";
    }
    const { place, ability } = held;
    return this.decision.actives.find((one) => one.place === place && one.ability === ability)?.refusal ?? "";
  }

  /** Why that seat is not lit, while others are. @param {number} seat */
  seatRefusal(seat) {
    if (this.aiming !== "seats" || this.atSeat(seat)) return "";
    const { kind, card } = this.aimed[0];
    const told = this.decision?.targets[kind === "equip" ? kind : `${kind} ${card}`]?.[seat];
    const facts = { card: this.#chooser, player: this.frame.players[seat].title };
    if (kind === "equip") return told ?? tr("{card} cannot go on this Entity.", facts);
    if (seat === this.frame.seat) return told ?? tr("{card} cannot choose you.", facts);
    return told ?? tr("{card} cannot choose {player}.", facts);
  }

  /** @param {number} place */
  placeRefusal(place) {
    if (this.aiming !== "places" || this.atPlace(place)) return "";
    return tr("{card} cannot choose this card.", { card: this.#chooser });
  }

  /** The words on the button that makes the move. @param {Gods.Move} move */
  label({ kind, card: name = "", seat, target, source }) {
    const { table } = this.frame.view;
    if (target !== undefined) return tr("Choose {card}", { card: cardName(table[target].owner, table[target].card) });
    const holder = kind === "pick" ? this.decision?.offer?.deck : table[source ?? -1]?.owner;
    const card = cardName(holder ?? this.frame.seat, name);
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
    if (kind === "pick") return tr("Pick {card}", { card });
    return kind === "fetch" ? tr("Fetch {card}", { card }) : tr("Discard {card}", { card });
  }

  /** The card that asks. With plain decks the state forgets what caused a discard, but the log has it. */
  get asker() {
    if (this.decision?.step !== "discard" || this.decision.asker) return this.decision?.asker;
    const { log } = this.frame;
    const last = log.findLastIndex(({ kind }) => ["cast", "use", "trigger", "hand-limit"].includes(kind));
    const { facts, seat } = log[last] ?? {};
    const unsure = log[last - 1]?.kind === "replace"; // then the new Entity acts in the middle of another card
    const card = String(facts?.card);
    const own = this.frame.view.decks[seat ?? 0].cards.some(({ name }) => name === card);
    return facts?.card && own && !unsure ? { card, deck: seat ?? 0 } : null;
  }

  get #chooser() {
    const [{ card, source = -1 }, asker] = [this.aimed[0], this.decision?.asker];
    if (card) return cardName(this.frame.view.table[source]?.owner ?? this.frame.seat, card);
    return asker ? cardName(asker.deck, asker.card) : "";
  }

  /** @param {Gods.Held} held */
  #exists(held) {
    if (held.from === "table") return this.movesOf(held).some((move) => move.card === held.card);
    return (held.from === "hand" ? this.hand : this.offer).filter((name) => name === held.card).length > held.copy;
  }
}
