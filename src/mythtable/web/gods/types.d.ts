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
export type Ending = "wait" | "stay" | "give-up" | "tie" | "collect";

export interface Card {
  name: string;
  type: CardType;
  faith: number | null;
  copies: number;
  tags: string[];
  text: string;
  flavor: string;
}

export interface DeckList {
  name: string;
  cards: Card[];
}

/** A card on the table. Its place is its index in `View.table`. */
export interface Piece {
  card: string | null;
  owner: number;
  host: number;
  role: CardType;
  status: "in play" | "gone" | "returned";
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
  question: string;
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
  decision: Decision | null;
  /** The table after each public event of the latest move but the last. The view lacks the options and the decks. */
  snapshots?: { view: Omit<View, "options" | "decks">; aids: Aids }[];
}

export interface Legend {
  keywords: Record<string, string>;
  terms: Record<string, { name: string; meaning: string }>;
  hand_limit: number;
}

export interface Move extends Kit.Move {
  card?: string;
  source?: number;
  ability?: number;
  seat?: number;
  target?: number;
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
