// What a game's folder gives the shell, and what it gets. Each game's `index.js` is a `GameModule`.

export type { Attributes, Child, Handler } from "./dom.js";
export as namespace Kit;

/** A legal move: its text, its parts (which differ by game), and the words for it. */
export interface Move {
  text: string;
  kind: string;
  group: string;
  /** Moves with one aim differ only in how they are paid for, or whom they point at. */
  aim: string;
  meaning: string;
  way: string;
  price: number;
  interest: number;
  roundabout: boolean;
  /** A question to ask first, or "". `Controller.play` asks it. */
  caution: string;
}

export interface GameEvent {
  kind: string;
  seat: number | null;
  text: string;
  facts?: Record<string, number | string | string[]>;
  /** Present if the event is a secret of these seats. */
  audience?: number[];
}

export interface Player {
  /** The seat's name in the log, such as "Red" or "Greek". */
  title: string;
  /** Who sits there: a person's own text, "You", "Adept bot" and so on. */
  name: string;
  bot: boolean;
  /** A person who is not connected. */
  away: boolean;
}

/** The table at one moment, as one seat or a spectator sees it. */
export interface Frame<View = unknown, Aids = unknown, M extends Move = Move> {
  view: View;
  aids: Aids;
  /** Whose view it is; null for a spectator. It changes when a shared device is handed over. */
  seat: number | null;
  players: Player[];
  toMove: number | null;
  over: boolean;
  winners: number[];
  /** Empty unless this seat decides, and always empty in a replay. */
  moves: M[];
  question: string | null;
  canUndo: boolean;
  /** Whether the table allows hints. */
  hints: boolean;
  /** This seat's standing order. */
  order: string | null;
  replay: boolean;
  /** Every event that this seat has seen, up to this frame. */
  log: readonly GameEvent[];
}

/** What the shell does for a board. */
export interface Controller<Legend = unknown> {
  legend: Legend;
  /** The standing orders that a seat may give, and what each does. */
  orders: Record<string, string>;
  /** Asks the move's caution, sends it and reports a refusal. True once it is stored; `show` follows. */
  play(move: Move): Promise<boolean>;
  undo(): Promise<void>;
  /** Opens the coach's hint, or closes it. */
  hint(): void;
  setOrder(order: string | null): Promise<void>;
  /** Keeps a half-made choice (JSON data, or null) across a reload. It is forgotten when the game moves on. */
  remember(choice: unknown): void;
  recall(): unknown;
}

/** A move that the coach or a lesson speaks of, and then those that are meant to follow. Each has its text, kind and parts. */
export interface Pointing {
  moves: Pick<Move, "text" | "kind">[];
  /** It is shown as an error. */
  worse?: boolean;
  /** The error that was made in its place. A board may show it too. */
  instead?: Pick<Move, "text" | "kind">;
  /** Parts of the table that a lesson speaks of. Each board has its own names for them. */
  things?: string[];
}

export interface Board<F extends Frame = Frame> {
  /** It fills the space that it is given. Under 900 px wide or 500 high the page may scroll down, never sideways. */
  element: HTMLElement;
  /**
   * Draws a frame. `events` are what led to it from the last one, to be acted out; they are empty after a jump,
   * an undo, a hand-over or a change that is no move. The next frame waits for the promise, so it settles when the
   * staging ends. Whatever the seat can do must be on the page by then.
   */
  show(frame: F, events: GameEvent[]): Promise<void>;
  /** Marks a move of the seat that decides in the frame on show, until it is called again. */
  point(pointing: Pointing | null): void;
  /** Cancels the half-made choice. */
  putBack(): void;
  /** A piece as the game's reference names it, about 1em wide. */
  picture(piece: string[]): Element;
}

export interface GameModule<F extends Frame = Frame, Legend = unknown> {
  /** Loads the game's styles and art, and makes its board. */
  createBoard(controller: Controller<Legend>): Promise<Board<F>>;
  /** The keys for playing, and what each does. */
  keys: Record<string, string>;
  /** Whether that seat knows something that others at the same screen must not see. Any seat's frame can tell. */
  holdsSecrets(frame: F, seat: number): boolean;
  /** A small symbol in the seat's colour, 1em square, for the log and lists. Hidden from screen readers. */
  emblem(frame: F, seat: number): Element;
  /** Gives the element the seat's colour as `--seat-colour`, light enough to stand on the night. */
  tint(frame: F, seat: number, element: HTMLElement | SVGElement): void;
  /** How an event stands in the log. Headings open a round or a turn; "minor" is dimmed; "major" stands out. */
  weight(event: GameEvent): "round" | "turn" | "major" | "plain" | "minor";
  /** The result screen's table, best first. `progress` runs from 0 to 1. */
  standings(frame: F): { columns: string[]; rows: { seat: number; progress: number; cells: string[] }[] };
}
