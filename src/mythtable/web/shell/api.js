// Requests to the server.

import { notify } from "../kit/dialogs.js";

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
 * @param {string} method
 * @param {string} path after `/api/`
 * @param {{body?: unknown, token?: string | null, asFile?: boolean}} [parts] a body is a file, or else is sent as JSON
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, asFile } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");
  let response;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
  } catch {
    throw new Refusal("The server cannot be reached. Try again when it is back.", 0);
  }
  const answer = await (asFile && response.ok ? response.blob() : response.json()).catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  throw new Refusal(answer?.detail ?? `The server's answer (${response.status}) could not be read.`, response.status);
}

/**
 * Does something for the player, and tells them if it is refused.
 * @param {() => Promise<unknown>} work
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
 * @param {() => Promise<unknown>} work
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
