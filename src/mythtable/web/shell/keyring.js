// The tokens that this browser was given. They bring its seats into its profile, whose other devices get substitutes.

import { tr } from "../kit/words.js";
import { Refusal, request, requestUntilAnswered } from "./api.js";
import { loadProfile, profile } from "./profile/current.js";
import { namesAfter, read, watch, write } from "./storage.js";

const MOST_AT_ONCE = 100;
const MOST_TOKENS = 16;
const PER_TABLE = ["table", "invitations", "claim", "shared", "told", "choice", "page", "seen", "brought"];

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
  noteSeen(id, 0);
  await tie([{ id, tokens: tokensOf(id) }]);
}

/**
 * Brings what these tables' tokens open into the profile. A failure is let pass, since the tokens work without
 * that, and the first page tries again.
 * @param {{id: string, tokens: string[]}[]} tables
 * @returns {Promise<Record<string, string[]> | null>} substitutes for the profile's other tokens there
 */
async function tie(tables, send = /** @type {typeof requestUntilAnswered} */ (request)) {
  const substitutes = await send("POST", "profile/games", { body: { tables }, seconds: 5 }).catch(() => null);
  if (!substitutes) write("tied", null);
  else if (!profile && Object.keys(substitutes).length) await loadProfile();
  return substitutes;
}

/** Once for each profile that this browser has: the seats from before it, or from a profile whose cookie it has lost. */
export async function tieAll() {
  if (profile && read("tied", "") === profile.device) return;
  const tables = namesAfter("table:").map((id) => ({ id, tokens: tokensOf(id) }));
  while (tables.length) if (!(await tie(tables.splice(0, MOST_AT_ONCE)))) return;
  write("tied", profile?.device ?? null);
}

/**
 * The profile's tables, with those that wait for it first.
 * @param {number} [most]
 * @returns {Promise<Api.YourGame[]>}
 */
export function yourGames(most) {
  return request("GET", most ? `profile/games?most=${most}` : "profile/games");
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

/** Drops all that this browser keeps of a table. @param {string} id */
export function forget(id) {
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
  if (tokensOf(id).length) hold(rematch, tokensOf(id));
  noteSeen(rematch, 0);
}

/**
 * For telling somebody who comes back to a table from somebody who has stayed.
 * @param {string} id
 * @param {number} version
 */
export function noteSeen(id, version) {
  write(`seen:${id}`, { at: Date.now(), version });
}

/** What this browser's tokens and profile open at one table. */
export class Keys {
  /** @type {Map<number, string>} */
  seats = new Map();
  /** The token that sees only what a spectator sees. @type {string | null} */
  onlooker = null;
  /** Any token with the host's rights. @type {string | null} */
  host = null;
  /** Whether anybody but the holder of its one seat may be at this screen. */
  shared = false;
  /** @type {string[]} */
  #tied = [];
  /** @type {string[]} */
  #substitutes = [];

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** Asks the server, since seats move up in a waiting room, and away to other devices. */
  async refresh() {
    if (!tokensOf(this.id).length) await tieAll(); // it may be the rematch of a table from before the profile
    const [id, own] = [this.id, tokensOf(this.id)];
    // Each only once, or two profiles that were given the same token would take the seat from each other for ever.
    const fresh = own.filter((token) => !this.#tied.includes(token));
    const answer = await tie([{ id, tokens: fresh }], requestUntilAnswered);
    if (answer) [this.#tied, this.#substitutes] = [own, answer[id] ?? []];
    const tokens = [...this.#substitutes, ...own].slice(-MOST_TOKENS); // a seat's own token is the quicker, and wins
    /** @type {Api.Summary[]} */
    const [summary] = await requestUntilAnswered("POST", "summaries", { body: { tables: [{ id, tokens }] } });
    if (!summary) throw new Refusal(tr("There is no such table on this server. Check the link."), 404);
    this.seats = new Map();
    this.onlooker = this.host = null;
    summary.holds.forEach((held, index) => {
      if (held === null) return;
      if (held === "host") this.onlooker = tokens[index];
      else this.seats.set(held, tokens[index]);
      if (held === "host" || summary.seats[held].player === "human") this.host = tokens[index];
    });
    // Read again, so that a token gained meanwhile is kept.
    const spent = tokens.filter((_, index) => summary.holds[index] === null);
    const kept = tokensOf(this.id).filter((token) => !spent.includes(token));
    if (spent.length) write(`table:${this.id}`, kept.length ? kept : null);
    // When one of two seats moves away, the player who moved it is still holding the device.
    const lost = own.length > new Set(summary.holds.filter((held) => held !== null)).size;
    const wasShared = this.shared || read(`shared:${this.id}`, false) || lost;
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
