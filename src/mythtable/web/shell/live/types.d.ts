// What the waiting room and the game share while a page is at a table.

import type { Keys } from "../keyring.js";
import type { GameInfo, ServerInfo } from "../routes.js";
import type { Chat } from "./chat.js";
import type { Connection, Listener } from "./connection.js";
import type { ConnectionNotice } from "./connection-notice.js";

export type Receiver = Listener["table"];

export interface Visit {
  server: ServerInfo;
  game: GameInfo;
  keys: Keys;
  chat: Chat;
  connection: Connection;
  line: ConnectionNotice;
  /** When the table had last changed as the page opened. */
  lastChange: string;
  /** Learns which seats this browser holds now. */
  rekey(): Promise<unknown>;
}

export as namespace Live;
