// The workshop's own types, beside those of the server's answers.

import type { DeckList } from "../gods/types.js";
import type { Row, ServerInfo, Wins, Workshop } from "../shell/routes.js";

export type Column = keyof Row;
export type Interval = Wins["interval"];

/** The server knows no game, so only here are its decks known to be the card game's. */
export interface Shop extends Omit<Workshop, "starter" | "built_in"> {
  server: ServerInfo;
  starter: DeckList;
  built_in: DeckList[];
}
