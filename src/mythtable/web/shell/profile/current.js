// The profile that this browser is a device of, and the settings that follow it from device to device.

import { request } from "../api.js";
import { namesAfter, read, write } from "../storage.js";

const SHARED = /^(name|chime|plan:.+|learnt:.+)$/;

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

async function send() {
  if (!profile || !unsent().length) return;
  const sent = Object.fromEntries(unsent().map((name) => [name, read(name, null)]));
  const { name, ...settings } = sent;
  const answer = await request("PATCH", "profile", { body: { name, settings }, seconds: 5 }).catch(() => null);
  if (!answer) return; // the next page tries again
  profile = answer;
  const changedSince = (/** @type {string} */ one) => JSON.stringify(read(one, null)) !== JSON.stringify(sent[one]);
  write("unsent", unsent().filter(changedSince));
}
