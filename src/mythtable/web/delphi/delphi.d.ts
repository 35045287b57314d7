// The view, aids, legend and moves of The Oracle of Delphi. docs/formats.md describes the view.

export type { Thing } from "./buttons.js";
export type { Play } from "./move/play.js";
export type { Sea } from "./sea/sea.js";
export as namespace Delphi;

export interface Move extends Kit.Move {
  die?: string;
  card?: string;
  extra?: true;
  colour?: string;
  colours?: string[];
  hex?: string;
  god?: string;
  equipment?: string;
  companion?: string;
  ship?: string;
  tile?: string;
}

export interface Captain {
  hex: string;
  ship: string | null;
  favor: number;
  shield: number;
  dice: string[];
  cards: string[];
  injuries: string[];
  gods: Record<string, number>;
  equipment: string[];
  companions: string[];
  looked: string[];
}

export interface View {
  board: Record<string, string>;
  turn: number;
  queue: { step: string; seat: number; of?: string | string[] }[];
  players: Captain[];
  apollo: boolean;
  fight: { hex: string; monster: string; paid: number } | null;
  islands: Record<string, { tile: string | null; face_up: boolean; shrine: boolean }>;
  monsters: Record<string, string[]>;
  offerings: Record<string, string[]>;
  free_sites: Record<string, string[]>;
  statues: Record<string, number>;
  display: string[];
  ships_offered: string[];
}

/** Something to be done, and the hexes where its next step can be. */
export interface Task {
  kind: string;
  colour: string;
  hint?: string;
  hexes?: string[];
}

export interface ZeusTile extends Task {
  state: "open" | "aboard" | "done";
  name?: string;
  letter?: string;
}

export interface Odds {
  needed: number;
  percent: number;
}

export interface CaptainAids {
  tiles: ZeusTile[];
  tasks_left: number;
  home: boolean;
  cargo: Task[];
  hold: number;
  range: number;
  crosses_shallows: boolean;
  injury_limit: { alike: number; in_all: number };
  must_recover: boolean;
  favor_action: number;
  uninjured_favor: number;
  fight: Odds;
}

/** All that a frame says of one seat. */
export interface Player extends Kit.Player, Captain, CaptainAids {
  seat: number;
  colour: string;
  /** Whether it is the viewer's. */
  own: boolean;
}

export interface Aids {
  last_round: boolean;
  players: CaptainAids[];
  fight: Odds | null;
  /** For each source that can be spent, the price of each colour. */
  prices: Record<string, Record<string, number>>;
  /** Each reason, with the spots that it holds for. */
  obstacles: { why: string; things: string[] }[];
}

export interface Legend {
  colours: string[];
  seats: string[];
  first_row: number;
  top_row: number;
  actions: Record<string, string>;
  gods: Record<string, { colour: string; text: string }>;
  /** By kind and id, as they stand within a sentence. A `foe` is a monster with its article. */
  names: Record<string, Record<string, string>>;
  ships: Record<string, string>;
  letters: Record<string, { sign: string; reward: string }>;
  equipment: Record<string, { text: string; lasting: boolean }>;
  companions: Record<string, { colour: string; kind: string; text: string }>;
}

/** A half-made move. It is plain data, so that it can outlive a reload. */
export interface Choice {
  /** What is in hand to pay: "red", "card:red" or "extra". */
  source?: string;
  /** Which of several dice of that colour. */
  nth?: number;
  /** The colour that the source has been turned to on the wheel. */
  colour?: string;
  /** The one kind of move that is being aimed: "look", or a god's power. */
  kind?: string;
  /** The spot whose ways are on offer. */
  spot?: string;
  /** The injuries picked for a recovery, by their place. */
  picks?: number[];
}

export type Point = { x: number; y: number };
export type Frame = Kit.Frame<View, Aids, Move>;
export type Controller = Kit.Controller<Legend>;
