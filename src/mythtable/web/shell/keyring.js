// The tokens that this browser holds. The server ties them to its cookie, and so can replace any that are lost.

import { tr } from "../kit/words.js";
import { Refusal, request, requestUntilAnswered } from "./api.js";
import { namesAfter, read, watch, write } from "./storage.js";

const MOST_AT_ONCE = 100;
const PER_TABLE = ["table", "invitations", "claim", "shared", "told", "choice", "page", "followed", "brought"];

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
  throw new Refusal(tr("This browser does not let Mythtable keep your seat. Allow site data for this address."), 0);
}

/**
 * Keeps what came with a new table.
 * @param {Api.Made} made
 */
export async function holdAll({ id, host, seats = [] }) {
  hold(id, [host, ...seats.map((seat) => seat.token)]);
  const invitations = seats.map((seat) => seat.invitation ?? null);
  setInvitations(id, invitations);
  await tieToCookie([id]);
}

/**
 * Tells the server of these tables' tokens, and takes substitutes for any that were lost. A failure is let pass,
 * since the tokens work without it, and the next page tries again.
 * @param {string[]} ids
 */
async function tieToCookie(ids) {
  for (let first = 0; first < ids.length; first += MOST_AT_ONCE) {
    const body = withTokens(ids.slice(first, first + MOST_AT_ONCE));
    const lost = await request("POST", "keyring", { body, seconds: 5 }).catch(() => ({}));
    for (const [id, tokens] of Object.entries(lost)) hold(id, tokens);
  }
}

/** @param {string[]} ids */
function withTokens(ids) {
  return { tables: ids.map((id) => ({ id, tokens: tokensOf(id) })) };
}

/** @type {Promise<void> | undefined} */
let recovered;

/** Once a page, for every table that either this browser or its cookie knows. */
function recoverAll() {
  recovered ??= request("GET", "keyring")
    .catch(() => [])
    .then((ids) => tieToCookie([...new Set([...ids, ...namesAfter("table:")])]));
  return recovered;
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
export async function forget(id) {
  await request("DELETE", `keyring/${id}`);
  for (const kind of PER_TABLE) write(`${kind}:${id}`, null);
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
  await recoverAll();
  /** @type {Api.Summary[]} */
  const found = [];
  const ids = namesAfter("table:");
  while (ids.length) {
    for (const summary of await request("POST", "summaries", { body: withTokens(ids.splice(0, MOST_AT_ONCE)) })) {
      found.push(summary);
      const { id, rematch } = summary;
      if (!rematch || read(`followed:${id}`, false)) continue; // only once, so that it can be taken off the list
      if (!tokensOf(rematch).length) ids.push(rematch);
      follow(id, rematch);
    }
  }
  return found;
}

/** What this browser's tokens open at one table. */
export class Keys {
  /** @type {Map<number, string>} */
  seats = new Map();
  /** The token that sees only what a spectator sees. @type {string | null} */
  onlooker = null;
  /** Any token with the host's rights. @type {string | null} */
  host = null;
  /** Whether anybody but the holder of its one seat may be at this screen. */
  shared = false;
  #tied = "";

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** Asks the server, since seats move up in a waiting room, and away to other devices. */
  async refresh() {
    if (!tokensOf(this.id).length) await allSummaries(); // it may be the rematch of a table of ours
    if (String(tokensOf(this.id)) !== this.#tied) await tieToCookie([this.id]);
    const tokens = tokensOf(this.id);
    this.#tied = String(tokens);
    /** @type {Api.Summary[]} */
    const [summary] = await requestUntilAnswered("POST", "summaries", { body: withTokens([this.id]) });
    if (!summary) throw new Refusal(tr("There is no such table on this server. Check the link."), 404);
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
    const kept = tokensOf(this.id).filter((token) => !spent.includes(token));
    if (spent.length) write(`table:${this.id}`, kept);
    // When one of two seats moves away, the player who moved it is still holding the device.
    const wasShared = this.shared || read(`shared:${this.id}`, false) || spent.length > 0;
    this.#share(this.seats.size > 1 || (this.seats.size > 0 && summary.stage === "playing" && wasShared));
    return summary;
  }

  /**
   * @param {number | null} seat
   * @param {Record<string, unknown>} body
   */
  changeSeat(seat, body, token = this.of(seat)) {
    return request("PATCH", `tables/${this.id}/seats/${seat}`, { body, token });
  }

  /** That seat's token, if it is held here. @param {number | null} seat */
  of(seat) {
    return this.seats.get(seat ?? -1) ?? null;
  }

  /** Whoever is to see the screen has it. */
  handedOver() {
    if (this.shared) this.#share(this.seats.size > 1);
  }

  /** @param {boolean} shared */
  #share(shared) {
    this.shared = shared;
    write(`shared:${this.id}`, shared || null);
  }

  /**
   * A token for what the table needs to go on: the host's, or while the host is away, any seat's.
   * @param {Api.Seat[]} seats
   */
  toRun(seats) {
    return this.host ?? (seats.some(({ player, present }) => player === "human" && present) ? null : this.any);
  }

  /** The strongest token, for what any player may do. */
  get any() {
    return this.host ?? [...this.seats.values()][0] ?? null;
  }
}
