// What the server answers. Do not edit: `python -m building.client_types` writes it.

/** A move, as the coach judges it. */ export interface Advice {
  /** The move's text, kind and parts. */ move: BareMove;
  /** What the move does, in words. */ deed: string;
  /** The mover's chance to win after it, from 0 to 1. */ chance: number;
  /** What pays for it, in words. */ way: string;
  /** Why it is worth playing, in words. */ reason: string;
  /** The moves that are meant to follow. */ plan: Step[];
}

export interface Article {
  /** The rule or the piece that it is about. */ name: string;
  /** The explanation. */ text: string;
  /** A few words to show beside the name. */ note: string;
  /** What the page draws. It is internal and may change. */ picture: string[];
  /** Other words by which a search finds it. */ keywords: string;
}

export interface Balance {
  seed: number;
  headline: string;
  lead: string;
  precision: string;
  verdicts: Record<string, string>;
  decks: DeckFigures[];
}

export interface Balancing {
  /** How far the job has come. Starting a failed job tries it anew. */ status: Status;
  /** How many jobs must end before it starts. */ ahead: number;
  /** The share that is done, from 0 to 1. */ done: number;
  /** For a person: what is being done, or why it failed. */ note: string;
  result: Balance | null;
}

/** A move. Its other fields are its parts, which depend on its kind. */ export interface BareMove {
  /** What to send in order to play it. */ text: string;
  /** What kind of move it is. */ kind: string;
}

export interface CardFigures {
  name: string;
  play_rate: number | null;
  worth: number | null;
  worth_interval: [number, number] | null;
  verdict: string | null;
}

export interface Chapter {
  /** Its heading. */ title: string;
  /** What holds for all of its articles. */ preface: string;
  /** One for each rule or piece. */ articles: Article[];
}

export interface Choice {
  /** What to send. */ value: string;
  /** Its name for a person. */ label: string;
  /** What it does to the game. */ meaning: string;
}

/** Each person's time, in seconds. It runs while they are to move, unless a bot stands in. */ export interface Clock {
  /** What each has at the start. */ start: number;
  /** What each gains when the game passes to them. */ add: number;
  /** The most that each can have. */ cap: number;
}

/** The kinds of refusal. Programs rely on them, so one is never renamed. */ export type Code = "bad_token" | "forbidden" | "out_of_turn" | "wrong_origin" | "not_found" | "wrong_method" | "too_slow" | "stale_version" | "wrong_stage" | "conflict" | "too_large" | "malformed" | "illegal_move" | "bad_option" | "bad_deck" | "bad_record" | "busy" | "server_fault" | "no_weights" | "unavailable";

export interface Completion {
  label: string;
  replaces: number;
  text: string;
  meaning: string;
}

/** A reviewed decision. */ export interface Decision {
  /** Its moment in the replay. */ moment: number;
  /** The seat that decided. */ seat: number;
  /** The round in which it was made. */ round: number;
  /** How much of the seat's chance to win it gave away, from 0 to 1. */ cost: number;
  /** How bad an error it was, if it was one. */ grade: "slip" | "mistake" | "blunder" | null;
  /** Whether the game is all but won or lost, whichever move is played. */ decided: boolean;
  /** The move that was made. */ played: Advice;
  /** A better move. It is null without a grade. */ better: Advice | null;
}

export interface DeckFigures {
  wins: Wins[];
  cards: CardFigures[];
}

export interface Device {
  id: string;
  /** Its browser and system, as far as they are known. */ label: string;
  created: string;
  /** When it was last here, to within an hour. */ seen: string;
}

/** A deck as it is typed. The server takes it wherever it takes a deck. */ export interface Draft {
  name: string;
  cards: Row[];
}

/** A kept draft. `history` has each page's last edit, and `version` is that of the saved deck that it changes. */ export interface Edit {
  draft: Draft;
  edited: number;
  history: Record<string, number>;
  version: number | null;
}

/** One entry of the log. */ export interface Event {
  /** What kind of thing happened. */ kind: string;
  /** The seat that it is about, if any. */ seat: number | null;
  /** A sentence for a person. */ text: string;
  /** What happened, as data. They depend on the kind. */ facts?: Record<string, number | string | string[]>;
  /** If the event is a secret, the seats that see it. */ audience?: number[];
}

export interface GameInfo {
  /** What to send as `game`. */ name: string;
  /** Its name for a person. */ title: string;
  /** A line about the game. */ summary: string;
  /** How to play, in short. */ guide: string;
  /** The numbers of players that it takes. */ players: number[];
  /** A shorter way to play it. */ short_game: ShortGame;
  /** The standing orders that a seat may give, and what each does. */ orders: Record<string, string>;
  /** Its options, except `players`, which the seats settle. */ options: Option[];
}

/** A token for a `human` seat, an invitation for a `friend`, and neither for a bot. */ export interface Handed {
  /** The seat's token. */ token?: string;
  /** What a friend trades for the seat's token, by joining. */ invitation?: string;
}

export interface Health {
  /** The server can serve tables. */ status: "ok";
}

export interface Hint {
  /** The version of the table that the advice is for. */ version: number;
  /** Up to three moves, the best first. */ moves: Advice[];
  /** Whether the game is all but won or lost, whichever move is played. */ decided: boolean;
}

export interface Hosted {
  /** The id that names it in addresses. */ id: string;
  /** The host's token. It sees what a spectator sees. */ host: string;
}

export interface Id {
  /** The id that names it in addresses. */ id: string;
}

export interface Invited {
  /** The seat, or null if the invitation has been used or withdrawn. */ seat: number | null;
  /** Whether another friend must approve whoever joins with it. */ needs_approval: boolean;
}

export interface Joined {
  /** Your seat, counted from 0. */ seat: number;
  /** Your seat's token. */ token: string;
  /** If there is a code, the token works only once another friend has approved it. */ code?: string;
}

/** A deck that the server keeps. */ export interface Kept {
  /** The id that names it in addresses. */ id: string;
  /** It rises each time that the deck is replaced. */ version: number;
  /** When the deck last changed. */ updated: string;
  /** The whole deck. */ deck: Record<string, unknown>;
}

/** Where a seat's chance to win went: start + own_errors + rivals_errors + luck = end. */ export interface Ledger {
  /** The seat. */ seat: number;
  /** Its chance at the start. */ start: number;
  /** What its own errors changed. It is 0 or less. */ own_errors: number;
  /** What its rivals' errors changed. */ rivals_errors: number;
  /** What luck changed. */ luck: number;
  /** Its chance at the end. */ end: number;
  /** How many decisions it made while the game was not yet decided. */ decisions: number;
  /** The mean cost of those decisions. */ mean_cost: number | null;
  /** How many errors it made of each grade. */ grades: Record<string, number>;
}

export interface Legend {
  /** What the page draws. It is internal and may change. */ legend: Record<string, unknown>;
}

/** How a lesson stands. It is internal and may change. */ export interface Lesson {
  /** How many pages the whole lesson has. */ length: number;
  /** The pages of this decision. There are none while a rival decides. */ pages: Page[];
}

export interface Log {
  /** Keep this many of the events that you have. Without `since` it is 0. */ from: number;
  /** The events to add after those. */ events: Event[];
}

/** A new table. */ export interface Made {
  /** The id that names it in addresses. */ id: string;
  /** The host's token. It sees what a spectator sees. */ host: string;
  /** What each seat comes with. */ seats: Handed[];
}

/** A chat message. */ export interface Message {
  /** It rises with each message. */ number: number;
  /** The sender's seat, or null for a host without one. */ seat: number | null;
  /** The sender's name, if they gave one. */ name: string | null;
  /** What was said. */ text: string;
  /** When it was said. */ time: string;
}

/** One thing that is wrong with a deck. */ export interface Mistake {
  /** The whole complaint, with its advice. */ message: string;
  /** The row as the spreadsheet numbers it, or null for the deck as a whole. */ row: number | null;
  /** The column's name, or empty for the deck as a whole. */ column: string;
  /** The cell's text, with its spacing tidied. */ cell: string;
  /** What is at fault. */ word: string;
  /** The word's start and end in `cell`, in code points. */ span: [number, number] | null;
  /** What could replace the word, if anything is likely. */ suggestion: string;
  /** All the words that could replace it. */ fitting: string[];
}

/** A decision of a replay, or its end. */ export interface Moment {
  /** The round, or 0 while the table waits. */ round: number;
  /** The seat that decides, or null if none does. */ to_move: number | null;
  /** How many of the log's events have happened. */ events: number;
}

/** A legal move, with what a menu needs. Its other fields are its parts, which depend on its kind. */ export interface Move {
  /** What to send in order to play it. */ text: string;
  /** What kind of move it is. */ kind: string;
  /** Its heading in a menu. */ group: string;
  /** What it achieves. Several moves may achieve the same thing in different ways. */ aim: string;
  /** An explanation for a person. */ meaning: string;
  /** How it is done or paid for. */ way: string;
  /** The favor that it costs. */ price: number;
  /** It ranks the move in its group. At 0 the move is one of many alike. */ interest: number;
  /** Whether a plainer way at the same price should come first. */ roundabout: boolean;
  /** A question to ask first if the move wastes something, or else empty. */ caution: string;
}

export interface NewlyKept {
  /** The id that names it in addresses. */ id: string;
  /** It rises each time that the deck is replaced. */ version: number;
  /** When the deck last changed. */ updated: string;
  /** The whole deck. */ deck: Record<string, unknown>;
  /** The maker's token, which changes or deletes the deck. It is sent only this once. */ token: string;
}

/** The profile that a link or a recovery code opens. */ export interface Offer {
  name: string | null;
  /** Whether this browser is already one of its devices. */ yours: boolean;
}

export interface Option {
  /** Its key in `options`. */ name: string;
  /** Its name for a person. */ label: string;
  /** What it does to the game. */ meaning: string;
  /** Its value if it is left out. */ default: unknown;
  /** What null means, in a few words. */ unset: string | null;
  /** Whether each seat has its own. Then `default` and `choices` are one seat's. */ per_seat: boolean;
  /** What kind of value it takes. */ kind: "choice" | "number" | "numbers" | "seat";
  /** For a `choice`, the values that it takes. */ choices?: Choice[];
  /** For a `number` or `numbers`, the lowest value. */ least?: number;
  /** For a `number` or `numbers`, the highest value. */ most?: number;
}

/** The version of each of a browser's decks, and the time of each of its drafts. */ export interface Owned {
  decks: Record<string, number>;
  drafts: Record<string, number>;
}

/** A page of a lesson. It is internal and may change. */ export interface Page {
  /** Its place in the lesson. */ number: number;
  /** Its heading. */ title: string;
  /** What it teaches. */ text: string;
  /** What the learner is asked to do. */ task: string;
  /** The parts of the table that it speaks of. */ things: string[];
  /** The move that it asks for, if any. */ move: BareMove | null;
}

export interface Profile {
  name: string | null;
  settings: Record<string, unknown>;
  has_recovery_code: boolean;
  /** The id of the device that asks. */ device: string;
  devices: Device[];
}

export interface Qr {
  /** Rows of `0` for light and `1` for dark, without a margin. */ rows: string[];
}

export interface Recap {
  /** It starts at 0, and rises by one with each move and undo. */ version: number;
  scenes: RecapScene[];
}

export interface RecapScene {
  /** The round, or 0 while the table waits. */ round: number;
  /** The seat that decides, or null if none does. */ to_move: number | null;
  /** The seats that have won. A game that was ended by agreement has none. */ winners: number[];
  /** How the game ended, in words, once it has. */ result: string | null;
  /** Whether the game has ended. */ over: boolean;
  /** What the seat, or a spectator, could see. */ view: Record<string, unknown>;
  /** What the page draws. It is internal and may change. */ aids: Record<string, unknown>;
  /** How many events of your log had happened. */ events: number;
}

/** The short answer to a move or an undo. */ export interface Receipt {
  /** It starts at 0, and rises by one with each move and undo. */ version: number;
  /** It rises with every stored change, but not with chat or `present`. */ revision: number;
}

export interface Reference {
  /** The rules and the pieces, by subject. */ chapters: Chapter[];
}

/** Why a request was turned down. Nothing has changed, unless `detail` says that it may have. */ export interface Refused {
  /** The kind of refusal, for a program. A code keeps its meaning in every release. */ code: Code;
  /** A sentence for a person. Its wording may change. */ detail: string;
  /** With `bad_deck`, all that is wrong with the deck. */ mistakes?: Mistake[];
}

export interface Replay {
  /** Each decision, and then the end. */ moments: Moment[];
  /** The events of the whole game. */ log: Event[];
  /** Why only the last moment can be shown, or else empty. */ caveat: string;
}

export interface Review {
  /** The effort with which the game was reviewed. */ effort: number;
  /** For each moment of the replay, each seat's chance to win. */ chances: number[][];
  /** Each decision that had an alternative. */ decisions: Decision[];
  /** The sums for each seat. */ seats: Ledger[];
}

/** The job of reviewing a game. Ask again until it is `done` or `failed`. */ export interface Reviewing {
  /** How far the job has come. Starting a failed job tries it anew. */ status: Status;
  /** How many jobs must end before it starts. */ ahead: number;
  /** The share that is done, from 0 to 1. */ done: number;
  /** For a person: what is being done, or why it failed. */ note: string;
  /** The review. Until it is `done`, it is null or has only the chances. */ result: Review | null;
}

export interface Row {
  name: string;
  type: string;
  faith: string;
  copies: string;
  tags: string;
  text: string;
  flavor: string;
}

/** The game at one moment of a replay. */ export interface Scene {
  /** The round, or 0 while the table waits. */ round: number;
  /** The seat that decides, or null if none does. */ to_move: number | null;
  /** The seats that have won. A game that was ended by agreement has none. */ winners: number[];
  /** How the game ended, in words, once it has. */ result: string | null;
  /** Whether the game has ended. */ over: boolean;
  /** What the seat, or a spectator, could see. */ view: Record<string, unknown>;
  /** What the page draws. It is internal and may change. */ aids: Record<string, unknown>;
}

export interface Seat {
  /** `human`, `friend` or a bot's level. */ player: string;
  /** The person's name, if they gave one. */ name: string | null;
  /** The seat's name in moves and events, such as `Red`; null while waiting. */ title: string | null;
  /** Whether the seat still waits for a friend. */ open: boolean;
  /** The level of the bot that plays for its person, if one does. */ stand_in: string | null;
  /** How many moves a bot has made for its person. */ stand_in_moves: number;
  /** How often its bot has failed, so that a built-in bot made the move instead. */ faults: number;
  /** Whether its person has agreed to end the game unfinished. */ wants_to_end: boolean;
  /** Whether the game cannot be ended unfinished until its person agrees. */ must_agree: boolean;
  /** Whether its person has resigned. */ resigned: boolean;
  /** The seconds on its clock now; null for a bot, or with no clock. */ time_left: number | null;
  /** How often its time has run out, so that a bot stood in. */ timeouts: number;
  /** Whether somebody is asking for the seat, and waits for approval. */ claimed: boolean;
  /** How often it has changed hands, counting from the first approved claim. */ retaken: number;
  /** Whether its person is connected. */ present: boolean;
  /** Its own options, such as `{"decks": "greek"}`. Decks go by name. */ options: Record<string, unknown>;
}

export interface Secret {
  /** It is sent only this once. */ secret: string;
}

export interface ServerInfo {
  /** Mythtable's version. */ version: string;
  /** The games that it plays. */ games: GameInfo[];
  /** A line about each level of bot. */ bots: Record<string, string>;
  /** How friends can reach it. */ sharing: Sharing;
}

export interface Sharing {
  /** Whether the server listens beyond loopback, or has a public URL. */ shared: boolean;
  /** The addresses that friends could open. Only its own machine is told. */ addresses: string[];
  /** How to start it shared; null behind a proxy, and for other machines. */ command: string | null;
}

/** `skipped` is a sentence that names the rows that were not read as cards, or else empty. */ export interface Sheet {
  draft: Draft;
  skipped: string;
}

export interface ShortGame {
  /** How it differs from the whole game. */ meaning: string;
  /** The options that make it. */ options: Record<string, unknown>;
}

export type Stage = "waiting" | "playing" | "over" | "record";

export type Status = "waiting" | "running" | "done" | "failed";

export interface Step {
  /** The move's text, kind and parts. */ move: BareMove;
  /** What the move does, in words. */ deed: string;
}

/** How a table stands, without its game. */ export interface Summary {
  /** The round, or 0 while the table waits. */ round: number;
  /** The seat that decides, or null if none does. */ to_move: number | null;
  /** The seats that have won. A game that was ended by agreement has none. */ winners: number[];
  /** How the game ended, in words, once it has. */ result: string | null;
  /** The id that names it in addresses. */ id: string;
  /** `delphi` or `gods`. */ game: string;
  /** The table's name, if it has one. */ name: string | null;
  /** How far the table has come. A `record` is an upload, which can only be replayed. */ stage: Stage;
  /** Whether the players may ask for hints. */ hints: boolean;
  /** The clock, if the table has one. */ clock: Clock | null;
  /** The seats, in order. */ seats: Seat[];
  /** Whether the players agreed to end the game unfinished. */ abandoned: boolean;
  /** The id of the rematch, if there is one. */ rematch: string | null;
  /** When the table last changed. */ updated: string;
  /** For each token sent, its seat, `host` or null. */ holds: (number | "host" | null)[];
}

/** A table as the token's holder may see it. */ export interface Table {
  /** The round, or 0 while the table waits. */ round: number;
  /** The seat that decides, or null if none does. */ to_move: number | null;
  /** The seats that have won. A game that was ended by agreement has none. */ winners: number[];
  /** How the game ended, in words, once it has. */ result: string | null;
  /** The id that names it in addresses. */ id: string;
  /** `delphi` or `gods`. */ game: string;
  /** The table's name, if it has one. */ name: string | null;
  /** How far the table has come. A `record` is an upload, which can only be replayed. */ stage: Stage;
  /** Whether the players may ask for hints. */ hints: boolean;
  /** The clock, if the table has one. */ clock: Clock | null;
  /** The seats, in order. */ seats: Seat[];
  /** Whether the players agreed to end the game unfinished. */ abandoned: boolean;
  /** The id of the rematch, if there is one. */ rematch: string | null;
  /** The seconds that a bot waits before a move. */ pace: number;
  /** Whether the game starts when the last friend joins. */ auto_start: boolean;
  /** Why the bot that is to move cannot. It tries again every 30 seconds. */ trouble: string | null;
  /** The game's options, except `players` and each seat's own. */ options: Record<string, unknown>;
  /** Whether the creator chose the seed, and so may know the game's secrets. */ chosen_seed: boolean;
  /** Whether it goes on from a replay, so that somebody may know its secrets. */ from_record: boolean;
  /** It starts at 0, and rises by one with each move and undo. */ version: number;
  /** It rises with every stored change, but not with chat or `present`. */ revision: number;
  /** When the open decision began; while waiting, when somebody last joined. */ moved: string;
  /** Who you are at this table, and what you may do. */ you: You;
  /** Whether the game has ended. If it ended early, the `view` is not over. */ over: boolean;
  /** What you can see of the game, or null while the table waits. */ view: Record<string, unknown> | null;
  /** What the page draws. It is internal and may change. */ aids: Record<string, unknown>;
  /** Your legal moves. It is empty unless you decide. */ moves: Move[];
  /** What you are asked. It is null unless you decide. */ question: string | null;
  /** Null, unless a lesson leads you. Then make the move that it asks for. */ lesson: Lesson | null;
  /** The events that you have seen. */ log: Log;
}

export interface Wins {
  players: number;
  win_rate: number;
  interval: [number, number];
}

/** Each of the `examples` is a wish and its text. `sizes` are the fewest and the most cards of a deck. */ export interface Workshop {
  game: string;
  option: string;
  starter: Record<string, unknown>;
  built_in: Record<string, unknown>[];
  keywords: Record<string, string>;
  examples: Record<string, string[][]>;
  topics: Record<string, string>;
  tags: string[];
  longest: Record<"name" | "tags" | "text" | "flavor", number>;
  sizes: number[];
}

/** The holder of the request's token. */ export interface You {
  /** Your seat, or null if you have none. */ seat: number | null;
  /** Whether you are the host. */ host: boolean;
  /** Your standing order, if you have given one. */ order: string | null;
  /** Whether you may take back the last move. */ can_undo: boolean;
  /** How many of your log's last events came after your last move. */ missed: number;
  /** Whether you may have the record now. */ can_download: boolean;
}

/** A table, with what the profile `holds` there. */ export interface YourGame {
  /** The round, or 0 while the table waits. */ round: number;
  /** The seat that decides, or null if none does. */ to_move: number | null;
  /** The seats that have won. A game that was ended by agreement has none. */ winners: number[];
  /** How the game ended, in words, once it has. */ result: string | null;
  /** The id that names it in addresses. */ id: string;
  /** `delphi` or `gods`. */ game: string;
  /** The table's name, if it has one. */ name: string | null;
  /** How far the table has come. A `record` is an upload, which can only be replayed. */ stage: Stage;
  /** Whether the players may ask for hints. */ hints: boolean;
  /** The clock, if the table has one. */ clock: Clock | null;
  /** The seats, in order. */ seats: Seat[];
  /** Whether the players agreed to end the game unfinished. */ abandoned: boolean;
  /** The id of the rematch, if there is one. */ rematch: string | null;
  /** When the table last changed. */ updated: string;
  /** For each token sent, its seat, `host` or null. */ holds: (number | "host" | null)[];
  your_turn: boolean;
  can_delete: boolean;
}
