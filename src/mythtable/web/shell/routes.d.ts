// What the server sends. docs/routes.md describes it.

import type { GameEvent, Move } from "../kit/board.js";

export type Options = Record<string, unknown>;

export interface Option {
  name: string;
  label: string;
  meaning: string;
  default: unknown;
  unset: string | null;
  per_seat: boolean;
  kind: "choice" | "number" | "numbers" | "seat";
  choices?: { value: string; label: string; meaning: string }[];
  least?: number;
  most?: number;
}

export interface GameInfo {
  name: string;
  title: string;
  summary: string;
  guide: string;
  players: number[];
  short_game: { meaning: string; options: Options };
  orders: Record<string, string>;
  options: Option[];
}

export interface ServerInfo {
  version: string;
  games: GameInfo[];
  bots: Record<string, string>;
  sharing: { shared: boolean; addresses?: string[] | null; command?: string | null };
}

export interface Seat {
  player: string;
  name: string | null;
  title: string | null;
  open: boolean;
  stand_in: string | null;
  stand_in_moves: number;
  faults: number;
  wants_to_end: boolean;
  has_spare_key: boolean;
  claimed: boolean;
  retaken: number;
  present: boolean;
  options: Options;
}

export interface Standing {
  round: number;
  to_move: number | null;
  winners: number[];
  result: string | null;
}

/** The game at one moment of a table or a replay. */
export interface Moment extends Standing {
  view: object | null;
  aids: unknown;
  over: boolean;
}

export type Stage = "waiting" | "playing" | "over" | "record";

export interface Table extends Moment {
  id: string;
  game: string;
  pace: number;
  hints: boolean;
  trouble: string | null;
  options: Options;
  stage: Stage;
  chosen_seed: boolean;
  from_record: boolean;
  version: number;
  revision: number;
  seats: Seat[];
  you: { seat: number | null; host: boolean; order: string | null; can_undo: boolean; can_download: boolean };
  moves: Move[];
  question: string | null;
  /** Its pages are those of this decision, so there are none while a rival decides. */
  lesson: { length: number; pages: Page[] } | null;
  log: { from: number; events: GameEvent[] };
  rematch: string | null;
}

/** A page of a lesson. */
export interface Page {
  number: number;
  title: string;
  text: string;
  task: string;
  things: string[];
  move: Pick<Move, "text" | "kind"> | null;
}

export interface Summary extends Standing {
  id: string;
  game: string;
  stage: Stage;
  hints: boolean;
  seats: Seat[];
  rematch: string | null;
  updated: string;
  holds: (number | "host" | null)[];
}

export interface Message {
  number: number;
  seat: number | null;
  name: string | null;
  text: string;
  time: string;
}

export interface Replay {
  moments: { round: number; to_move: number | null; events: number }[];
  log: GameEvent[];
  caveat: string | null;
}

export interface Step {
  move: Pick<Move, "text" | "kind">;
  deed: string;
}

export interface Advice extends Step {
  chance: number;
  way: string;
  reason: string;
  plan: Step[];
}

export interface Hint {
  version: number;
  moves: Advice[];
  decided: boolean;
}

export interface Decision {
  moment: number;
  seat: number;
  round: number;
  cost: number;
  grade: string | null;
  decided: boolean;
  played: Advice;
  better: Advice | null;
}

export interface Ledger {
  seat: number;
  start: number;
  own_errors: number;
  rivals_errors: number;
  luck: number;
  end: number;
  decisions: number;
  mean_cost: number | null;
  grades: Record<string, number>;
}

export interface Review {
  effort: number;
  chances: number[][];
  decisions: Decision[];
  seats: Ledger[];
}

export interface Job<Result> {
  status: "waiting" | "running" | "done" | "failed";
  ahead: number;
  done: number;
  note: string;
  result: Result | null;
}

export interface Legend {
  legend: unknown;
}

export interface Article {
  name: string;
  text: string;
  note: string;
  picture: string[];
  keywords: string;
}

export interface Chapter {
  title: string;
  preface: string;
  articles: Article[];
}

/** What a new seat comes with. */
export interface Key {
  token?: string;
  invitation?: string;
}

export interface Made {
  id: string;
  host: string;
  seats?: Key[];
}
