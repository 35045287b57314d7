// The tokens that this browser holds. They are a player's only claim to a seat.

import { Refusal, request } from "./api.js";
import { namesAfter, read, watch, write } from "./storage.js";

/** @typedef {import("./routes.js").Summary} Summary */

const MOST_AT_ONCE = 100;

/**
 * @param {string} id
 * @returns {string[]}
 */
export function tokensOf(id) {
  return read(`table:${id}`, []);
}

/**
 * @param {string} id
 * @param {(string | undefined)[]} tokens
 */
export function hold(id, tokens) {
  write(`table:${id}`, [...new Set([...tokensOf(id), ...tokens.filter(Boolean)])]);
}

/** Refuses before a seat is taken whose token would then be lost. */
export function requireStorage() {
  if (write("visited", true)) return;
  throw new Refusal("This browser does not let Mythtable keep your seat. Allow site data for this address.", 0);
}

/**
 * Keeps what came with a new table.
 * @param {import("./routes.js").Made} made
 */
export function holdAll({ id, host, seats = [] }) {
  hold(id, [host, ...seats.map((seat) => seat.token)]);
  setInvitations(
    id,
    seats.map((seat) => seat.invitation ?? null),
  );
}

/**
 * The server keeps only a hash of each, so the host's browser remembers them, by seat.
 * @param {string} id
 * @returns {(string | null)[]}
 */
export function invitationsOf(id) {
  return read(`invitations:${id}`, []);
}

/**
 * @param {string} id
 * @param {(string | null)[]} invitations
 */
export function setInvitations(id, invitations) {
  write(`invitations:${id}`, invitations.some(Boolean) ? invitations : null);
}

/** @param {string} id */
export function forget(id) {
  for (const kind of ["table", "invitations", "joined", "choice", "page", "followed"]) write(`${kind}:${id}`, null);
}

/**
 * Calls back when another tab gains or loses a token of this table.
 * @param {string} id
 * @param {() => unknown} changed
 */
export function watchTokens(id, changed) {
  watch(`table:${id}`, changed);
}

/**
 * A rematch is opened by the same tokens.
 * @param {string} id
 * @param {string} rematch
 */
export function follow(id, rematch) {
  if (!tokensOf(id).length) return;
  hold(rematch, tokensOf(id));
  write(`followed:${id}`, true);
}

/** Every table that this browser has a key to, with any rematch that was made in its absence. */
export async function allSummaries() {
  const found = [];
  const ids = namesAfter("table:");
  while (ids.length) {
    for (const summary of await summaries(ids.splice(0, MOST_AT_ONCE))) {
      found.push(summary);
      const { id, rematch } = summary;
      if (!rematch || read(`followed:${id}`, false)) continue; // only once, so that it can be taken off the list
      if (!tokensOf(rematch).length) ids.push(rematch);
      follow(id, rematch);
    }
  }
  return found;
}

/**
 * @param {string[]} ids
 * @returns {Promise<Summary[]>}
 */
function summaries(ids) {
  return request("POST", "summaries", { body: { tables: ids.map((id) => ({ id, tokens: tokensOf(id) })) } });
}

/** What this browser's tokens open at one table. */
export class Keys {
  /** @type {Map<number, string>} */
  seats = new Map();
  /** The token that sees only what a spectator sees. @type {string | null} */
  onlooker = null;
  /** Any token with the host's rights. @type {string | null} */
  host = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** Asks the server, since seats move up in a waiting room, and away to other devices. */
  async refresh() {
    if (!tokensOf(this.id).length) await allSummaries(); // it may be the rematch of a table of ours
    const tokens = tokensOf(this.id);
    const [summary] = await summaries([this.id]);
    if (!summary) throw new Refusal("There is no such table on this server. Check the link.", 404);
    this.seats = new Map();
    this.onlooker = this.host = null;
    summary.holds.forEach((held, index) => {
      if (held === null) return;
      if (held === "host") this.onlooker = tokens[index];
      else this.seats.set(held, tokens[index]);
      if (held === "host" || summary.seats[held].player === "human") this.host ??= tokens[index];
    });
    // Read again, so that a token gained meanwhile is kept.
    const spent = tokens.filter((_, index) => summary.holds[index] === null);
    if (spent.length)
      write(
        `table:${this.id}`,
        tokensOf(this.id).filter((token) => !spent.includes(token)),
      );
    return summary;
  }

  /** The strongest token, for what any player may do. */
  get any() {
    return this.host ?? [...this.seats.values()][0] ?? null;
  }
}
