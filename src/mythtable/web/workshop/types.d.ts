// The workshop's own types, beside those of the server's answers.

export type Column = Exclude<keyof Api.Row, keyof Api.Artwork>;
export type Interval = Api.Wins["interval"];

/** The server knows no game, so only here are its decks known to be the card game's. */
export interface Shop extends Omit<Api.Workshop, "starter" | "built_in"> {
  server: Api.ServerInfo;
  starter: Gods.DeckList;
  built_in: Gods.DeckList[];
}
