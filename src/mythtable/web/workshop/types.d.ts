// What the workshop's routes send, and what the browser keeps of a deck.

import type { DeckList } from "../gods/types.js";
import type { ServerInfo } from "../shell/routes.js";

export type Column = "name" | "type" | "faith" | "copies" | "tags" | "text" | "flavor";
export type Row = Record<Column, string>;

/** A deck as it is typed. The server takes it wherever it takes a deck. */
export interface Draft {
  name: string;
  cards: Row[];
}

export interface Sheet {
  draft: Draft;
  /** A sentence that names the rows that were not read as cards, or else empty. */
  skipped: string;
}

/** A version vector: for each page that has edited a deck, the number of its last edit. The latest page comes last. */
export type History = Record<string, number>;

/** A draft as the server keeps it. */
export interface Edit {
  draft: Draft;
  edited: number;
  history: History;
  /** Of the saved deck that it changes. */
  version: number | null;
}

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
}

export interface Shop {
  server: ServerInfo;
  game: string;
  option: string;
  starter: DeckList;
  built_in: DeckList[];
  keywords: Record<string, string>;
  examples: Record<string, [wish: string, text: string][]>;
  tags: string[];
  longest: Record<"name" | "tags" | "text" | "flavor", number>;
  sizes: [fewest: number, most: number];
}

export interface Mistake {
  message: string;
  row: number | null;
  column: Column | "";
  cell: string;
  span: [number, number] | null;
  suggestion: string;
}

export interface Completion {
  label: string;
  replaces: number;
  text: string;
  meaning: string;
}

export type Interval = [low: number, high: number];

export interface Wins {
  players: number;
  win_rate: number;
  interval: Interval;
}

export interface CardFigures {
  name: string;
  play_rate: number | null;
  worth: number | null;
  worth_interval: Interval | null;
  verdict: string | null;
}

export interface Balance {
  seed: number;
  headline: string;
  lead: string;
  precision: string;
  verdicts: Record<string, string>;
  decks: { wins: Wins[]; cards: CardFigures[] }[];
}

export interface Job {
  status: "waiting" | "running" | "done" | "failed";
  ahead: number;
  done: number;
  note: string;
  result: Balance | null;
}
