import type { Deck } from "../card/deck.js";

/** What every part of the board shares. */
export interface Table {
  decks: Deck[];
  legend: Gods.Legend;
  /** Picks a thing up, or puts it back if it is held already. */
  pick(held: Gods.Held | null): void;
  play(move: Gods.Move): void;
}
