import type { Deck } from "../card/deck.js";
import type { Held, Legend, Move } from "../types.js";

/** What every part of the board shares. */
export interface Table {
  decks: Deck[];
  legend: Legend;
  /** Picks a thing up, or puts it back if it is held already. */
  pick(held: Held | null): void;
  play(move: Move): void;
}
