// The view, aids and legend of Battle of the Gods. gods/display/page_aids.py makes the aids.

import type { Overlay } from "./animation/overlay.js";
import type { Dock } from "./board/dock.js";
import type { Island } from "./board/island.js";
import type { PlayerArea } from "./board/player-area.js";
import type { Deck } from "./card/deck.js";

export type { Choice } from "./board/choice.js";
export type { Deck };
export as namespace Gods;

export type CardType = "Entity" | "Accessory" | "Spell";
export type Mark = "silenced" | "shielded" | "no-spells" | "no-accessories";
export type Ending = "wait" | "stay" | "give-up" | "behind" | "tie" | "level" | "collect";

/** The designer's picture: their file's name, the part that shows, and the id under which the server keeps it. */
export interface Artwork {
  image?: string;
  crop?: string;
  picture?: string;
}

export interface Card extends Artwork {
  name: string;
  type: CardType;
  faith: number | null;
  copies: number;
  tags: string[];
  text: string;
  flavor: string;
  /** The designer's own words, which are shown in place of the text. */
  printed?: string;
  /** Its face in the reader's language, unless that is English. */
  shown?: Shown;
}

export interface Shown {
  name: string;
  tags: string[];
  flavor: string;
  lines: string[];
}

export interface DeckList {
  name: string;
  cards: Card[];
  back?: Artwork;
}

/** A card on the table. Its place is its index in `View.table`. */
export interface Piece {
  card: string | null;
  owner: number;
  host: number;
  role: CardType;
  status: "in play" | "gone" | "returned" | "lasting" | "next round" | "copy" | "passing";
  /** How many of each name. The plain counter's name is "". */
  counters?: Record<string, number>;
  /** It is no card, but abilities that work apart from one. `deck` is the seat whose deck has that card. */
  token?: { deck: number };
}

export interface PlayerView {
  name: string;
  reserve: number;
  modifier: number;
  discards: string[];
  hand: string[] | null;
  hand_size: number;
  deck_size: number;
  known_cards: string[];
  /** The deck's settled cards, from each end inwards. Those that this seat has not seen are null. */
  top: (string | null)[];
  bottom: (string | null)[];
  face_down: string | null;
  faith: number | null;
}

export interface View {
  options: { goal: number; die: number[] };
  decks: DeckList[];
  round: number;
  phase: "setup" | "initial" | "battle" | "final";
  first: number | null;
  victor: number | null;
  island: number;
  graveyard: number;
  praying: number[];
  prayed_last: number[];
  battling: number[];
  defeated: number[];
  table: Piece[];
  players: PlayerView[];
}

export interface PlayerAids {
  marks: Mark[];
  /** What each card adds to this player's Faith. */
  parts: [place: number, amount: number][];
  /** How far above the best rival; null without one. */
  margin: number | null;
  /** How much more Faith it takes to stay in. */
  needs: number;
  hand_limit: number;
}

/** A lasting effect or a copy that can still do something. */
export interface Token {
  place: number;
  term: "lasting" | "next-round" | "copy";
  text: string;
  note: string;
}

/** Cards that lie before the player, to be picked from or only to be seen. */
export interface Offer {
  title: string;
  deck: number;
  cards: string[];
  refusals: Record<string, string>;
}

export interface Active {
  place: number;
  ability: number;
  left: number;
  refusal: string;
}

export interface Decision {
  step: string;
  /** The place of the card that asks. */
  source: number | null;
  asker: { card: string; deck: number } | null;
  question: string;
  /** Whether to accept is to pay what that move's meaning says. */
  bargain: boolean;
  offer: Offer | null;
  ending: Ending | null;
  /** Why a card in the hand cannot be used, by its name. */
  hand: Record<string, string>;
  actives: Active[];
  /** Why a seat cannot be pointed at: by "equip", or by a move's kind and card. */
  targets: Record<string, Record<string, string>>;
}

export interface Aids {
  players: PlayerAids[];
  /** The places of cards in play whose abilities have stopped. */
  idle: number[];
  /** Those of the Accessories and Spells that are silenced. */
  silent: number[];
  tokens: Token[];
  decision: Decision | null;
  /** The table after each public event of the latest move but the last. The view lacks the options and the decks. */
  snapshots?: { view: Omit<View, "options" | "decks">; aids: Aids }[];
}

export interface Legend {
  keywords: Record<string, string>;
  keyword_names: Record<string, string>;
  /** For each seat, by the cards' names. */
  cards: Record<string, Shown>[];
  terms: Record<string, { name: string; meaning: string }>;
}

export interface Move extends Kit.Move {
  card?: string;
  source?: number;
  ability?: number;
  seat?: number;
  target?: number;
  number?: number;
}

export type Frame = Kit.Frame<View, Aids, Move>;
export type Controller = Kit.Controller<Legend>;

/** What the player has picked up. Copies of a card are told apart by `copy`. */
export type Held =
  | { from: "hand" | "offer"; card: string; copy: number }
  | { from: "table"; card: string; place: number; ability: number };

/** What every part of the board shares. */
export interface Table {
  decks: Deck[];
  legend: Legend;
  /** Picks a thing up, or puts it back if it is held already. */
  pick(held: Held | null): void;
  play(move: Move): void;
}

/** What an animation may use of the board. */
export interface Board {
  element: HTMLElement;
  areas: PlayerArea[];
  middle: Island;
  dock: Dock;
  decks: Deck[];
  overlay: Overlay;
  draw(frame: Frame, caption?: string): void;
}
