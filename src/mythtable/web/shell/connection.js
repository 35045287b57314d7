// The live line to one table. It comes back by itself, and asks only for what it missed.

import { request } from "./api.js";

/** @typedef {import("./routes.js").Table} Table */
/** @typedef {import("../kit/board.js").GameEvent} GameEvent */
/**
 * @typedef {object} Listener
 * @property {(table: Table, log: GameEvent[], events: GameEvent[]) => void} table `events` are those of one new move
 * @property {(messages: import("./routes.js").Message[]) => void} chat
 * @property {(connected: boolean) => void} line
 * @property {() => void} refused the token has stopped working, or the table is gone
 */

const REFUSALS = [4401, 4404];
const FIRST_WAIT = 250;
const LONGEST_WAIT = 4000;
const CHECK_EVERY = 20_000;
const GRACE = 1500;

export class Connection {
  #id;
  #listener;
  /** @type {string | null} */
  #token = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Table | null} */
  #table = null;
  /** @type {GameEvent[]} */
  #log = [];
  #wait = FIRST_WAIT;
  #timer = 0;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    setInterval(() => this.#check(), CHECK_EVERY);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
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

  /**
   * The server has reached this revision, so a line that stays silent about it is dead.
   * @param {number} revision
   */
  expect(revision) {
    setTimeout(() => this.#table && this.#table.revision < revision && this.#connect(), GRACE);
  }

  /** A sleeping laptop or a change of network kills a socket without closing it. */
  async #check() {
    if (!this.#table || this.#socket?.readyState !== WebSocket.OPEN) return;
    const path = `tables/${this.#id}?since=${this.#table.version}`;
    await request("GET", path).then(
      (table) => this.expect(table.revision),
      () => this.#connect(),
    );
  }

  #connect() {
    clearTimeout(this.#timer);
    const old = this.#socket;
    if (old?.readyState === WebSocket.OPEN) old.close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.#id}/live`);
    this.#socket = socket;
    socket.onopen = () => {
      if (socket !== this.#socket) return socket.close();
      socket.send(JSON.stringify({ token: this.#token, since: this.#table?.version ?? null, brief: true }));
    };
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      if (REFUSALS.includes(code)) return this.#listener.refused();
      this.#listener.line(false);
      this.#timer = setTimeout(() => this.#connect(), this.#wait * (0.75 + Math.random() / 2));
      this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    };
  }

  /** @param {{type: string, table: Table, messages: import("./routes.js").Message[]}} message */
  #receive({ type, table, messages }) {
    this.#wait = FIRST_WAIT;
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
