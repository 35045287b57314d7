// Requests to the server.

import { notify } from "../kit/dialogs.js";
import { tr } from "../kit/words.js";
import { pathTo } from "./paths.js";

// Seconds. A connection can die without closing, as when a phone changes networks.
const LIMITS = { usual: 20, file: 180, repeated: 6 };
const FILE_PART = 32 * 2 ** 20; // bytes; a larger file has its time again for each
const REPEAT_EVERY = 1500;
const UNREACHED = tr("The server cannot be reached. Try again when it is back.");

/** The server's refusal, or with status 0 its silence, in words for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @typedef {object} Parts
 * @property {unknown} [body] a file, or else it is sent as JSON
 * @property {string | null} [token]
 * @property {boolean} [asFile]
 * @property {boolean} [keepalive] whether it goes on when the page is closed
 * @property {number} [seconds] the time limit
 */

/**
 * @param {string} method
 * @param {string} path after `/api/`
 * @param {Parts} [parts]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, asFile, seconds, keepalive } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const parts = body instanceof Blob ? 1 + Math.floor(body.size / FILE_PART) : Number(asFile ?? false);
  const signal = AbortSignal.timeout(1000 * (seconds ?? (parts * LIMITS.file || LIMITS.usual)));
  let response;
  try {
    response = await fetch(`${pathTo("api")}/${path}`, {
      method,
      headers,
      keepalive,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
    });
  } catch {
    throw new Refusal(UNREACHED, 0);
  }
  const answer = await (asFile && response.ok ? response.blob() : response.json()).catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  if (answer?.detail) throw new Refusal(answer.detail, response.status);
  // The answer was cut off, or a proxy answered for a server that is away.
  if (response.ok || response.status >= 500) throw new Refusal(UNREACHED, 0);
  const { status } = response;
  throw new Refusal(tr("The server's answer ({status}) could not be read.", { status }), status);
}

/**
 * Sends a request that is safe to repeat until the server answers it. A new try does not wait for the last to fail,
 * since that may sit on a dead connection.
 * @param {string} method
 * @param {string} path
 * @param {Parts} parts
 * @param {() => unknown} [onRepeat]
 * @returns {Promise<any>}
 */
export function requestUntilAnswered(method, path, parts, onRepeat) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    const send = () =>
      request(method, path, { ...parts, seconds: LIMITS.repeated }).then(
        resolve,
        (trouble) => trouble.status === 0 || reject(trouble),
      );
    timer = setInterval(() => {
      onRepeat?.();
      send();
    }, REPEAT_EVERY);
    send();
  }).finally(() => clearInterval(timer));
}

/**
 * Does something for the player, and tells them if it is refused.
 * @param {() => unknown} work
 * @returns {Promise<boolean>} whether it was done
 */
export async function attempt(work) {
  try {
    await work();
    return true;
  } catch (trouble) {
    if (!(trouble instanceof Refusal)) throw trouble;
    notify(trouble.message, "trouble");
    return false;
  }
}

/**
 * A handler that attempts the work, and ignores a second click while the first is under way.
 * @param {() => unknown} work
 */
export function action(work) {
  let busy = false;
  return async (/** @type {Event | void} */ event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    await attempt(work).finally(() => {
      busy = false;
    });
  };
}

/** A function that does each piece of work once the one before it has ended, however it ended. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ work) => {
    const done = last.then(work);
    last = Promise.allSettled([done]);
    return done;
  };
}

/**
 * Goes to another page. The promise never settles, so that the action that led there cannot run twice.
 * @param {string} path
 * @returns {Promise<never>}
 */
export function leaveFor(path) {
  location.assign(path);
  return new Promise(() => {});
}
