// The profile that this browser is a device of, and the settings that follow it from device to device.

import { Refusal, request } from "../api.js";
import { namesAfter, read, write } from "../storage.js";

const SHARED = /^(name|language|chime|plan:.+|learnt:.+)$/;
const NEVER = [413, 422]; // refusals that no second try can mend

/** Null until the person takes a seat or keeps a deck. @type {Api.Profile | null} */
export let profile = null;

/** Takes its settings, apart from those that were changed here meanwhile. If that fails, the page does without. */
export async function loadProfile() {
  profile = await request("GET", "profile", { seconds: 5 }).catch(() => profile);
  if (!profile) return;
  /** @type {Record<string, unknown>} */
  const theirs = { ...profile.settings, name: profile.name };
  const own = namesAfter("").filter((name) => SHARED.test(name));
  if (read("device", "") !== profile.device) markUnsent(own.filter((name) => theirs[name] == null));
  write("device", profile.device);
  for (const name of new Set([...own, ...Object.keys(theirs)])) {
    if (SHARED.test(name) && !unsent().includes(name)) write(name, theirs[name] ?? null);
  }
  send();
}

/** @type {Promise<void> | null} */
let making = null;

/** For somebody who has something to keep. Requests that cross would each be given a profile, so they share one. */
export function makeProfile() {
  making ??= request("POST", "profile")
    .then(loadProfile)
    .finally(() => {
      making = null;
    });
  return making;
}

/**
 * Stores a setting here at once, and in the profile as soon as can be.
 * @param {string} name
 * @param {unknown} value
 */
export function keepSetting(name, value) {
  if (isStored(name, value)) return undefined;
  write(name, value);
  markUnsent([name]);
  return send();
}

/** @returns {string[]} */
function unsent() {
  return read("unsent", []);
}

/** @param {string[]} names */
function markUnsent(names) {
  if (names.length) write("unsent", [...new Set([...unsent(), ...names])]);
}

/** One by one, so that a setting which is refused holds up no other. */
async function send() {
  for (const name of profile ? unsent() : []) {
    const value = read(name, null);
    const body = name === "name" ? { name: value } : { settings: { [name]: value } };
    const outcome = await request("PATCH", "profile", { body, seconds: 5 }).catch((refusal) => refusal);
    if (outcome instanceof Refusal && !NEVER.includes(outcome.status)) return; // the next page tries again
    const left = unsent().filter((other) => other !== name);
    if (isStored(name, value)) write("unsent", left);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function isStored(name, value) {
  return JSON.stringify(read(name, null)) === JSON.stringify(value);
}
