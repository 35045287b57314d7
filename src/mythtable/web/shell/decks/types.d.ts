// What the browser keeps of a deck.

import type { Draft } from "../routes.js";

/** A version vector: for each page that has edited a deck, the number of its last edit. The latest page comes last. */
export type History = Record<string, number>;

/** A deck for a seat: this browser's as it stands, or as it was `saved`, or somebody else's that is `linked`. */
export interface DeckChoice {
  key: string;
  name: string;
  saved?: boolean;
  linked?: boolean;
}

export interface Offer extends DeckChoice {
  value: string;
  label: string;
  meaning: string;
  /** What the server takes: an id, or the whole deck. */
  deck: string | Draft;
  /** It changes when the deck does. */
  version: number;
}

export interface Stored {
  draft: Draft;
  edited: number;
  history?: History;
  /** The saved deck, as this browser last saw it. Without its token, the cookie shows whose it is. */
  kept?: { token?: string; version: number; draft: Draft };
  /** The latest balance run, and the draft that it measures. */
  run?: { id: string; draft: Draft };
  /** The latest tuning run, which loses its id once its changes are accepted or discarded. */
  tuning?: { id?: string; draft: Draft; locked: string[] };
}
