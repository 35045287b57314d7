// The live line to one table. It comes back by itself, and asks only for what it missed.

import { pathTo } from "../paths.js";

/**
 * @typedef {object} Listener
 * @property {(table: Api.Table, log: Kit.GameEvent[], events: Kit.GameEvent[]) => void} table `events` are those of one new move
 * @property {(messages: Api.Message[]) => void} chat
 * @property {(connected: boolean) => void} line
 * @property {() => void} refused the token has stopped working, or the table is gone
 */

const REFUSALS = [4401, 4404];
const FIRST_WAIT = 250;
const LONGEST_WAIT = 4000;
// How long silence is borne: between the server's heartbeats, while connecting, and until the first, largest message.
const PATIENCE = { live: 3500, connecting: 6000, greeting: 20_000 };

export class Connection {
  #id;
  #listener;
  /** @type {string | null} */
  #token = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Api.Table | null} */
  #table = null;
  /** @type {Kit.GameEvent[]} */
  #log = [];
  #wait = FIRST_WAIT;
  #timer = 0;
  #silence = 0;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    addEventListener("online", () => this.#socket && this.#connect());
  }

  /**
   * Starts again as the holder of this token, or as a spectator.
   * @param {string | null} token
   */
  open(token) {
    this.#token = token;
    this.#table = null;
    this.#log = [];
    this.#connect();
  }

  /** The last table that came since the line was opened. */
  get table() {
    return this.#table;
  }

  #connect() {
    this.#socket?.close();
    const socket = new WebSocket(location.origin.replace("http", "ws") + pathTo("api", "tables", this.#id, "live"));
    this.#socket = socket;
    this.#connectIn(PATIENCE.connecting);
    this.#silence ||= setTimeout(() => this.#listener.line(false), PATIENCE.live);
    socket.onopen = () => {
      this.#connectIn(PATIENCE.greeting);
      const since = this.#table?.version ?? null;
      socket.send(JSON.stringify({ token: this.#token, since, brief: true, heartbeat: true, snapshots: true }));
    };
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      if (REFUSALS.includes(code)) {
        clearTimeout(this.#timer);
        return this.#listener.refused();
      }
      this.#listener.line(false);
      this.#connectIn(this.#wait * (0.75 + Math.random() / 2));
      this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    };
  }

  /**
   * A sleeping laptop or a change of network kills a socket without closing it, so a new one is always due.
   * @param {number} delay
   */
  #connectIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#listener.line(false);
      this.#connect();
    }, delay);
  }

  /** @param {{type: string, table: Api.Table, messages: Api.Message[]}} message */
  #receive({ type, table, messages }) {
    this.#wait = FIRST_WAIT;
    this.#connectIn(PATIENCE.live);
    clearTimeout(this.#silence);
    this.#silence = 0;
    this.#listener.line(true);
    if (type === "chat") this.#listener.chat(messages);
    if (type !== "table") return;
    const { from, events } = table.log;
    const known = this.#table?.version === table.version - 1 ? this.#log.length : Infinity;
    this.#log = [...this.#log.slice(0, from), ...events];
    // A line is sent the board and the decks only once.
    if (table.view) table.view = { ...this.#table?.view, ...table.view };
    this.#table = table;
    this.#listener.table(table, this.#log, this.#log.slice(known));
  }
}
