// Keeps this browser's copies of its profile's decks in step with the server's.

import { notify } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { Refusal, request } from "../api.js";
import { loadProfile, makeProfile, profile } from "../profile/current.js";
import {
  alike,
  current,
  draftOf,
  follows,
  gone,
  isSaved,
  onServer,
  ownDecks,
  stamped,
  store,
  stored,
  storedKeys,
} from "./local-copies.js";

/** @typedef {import("./types.js").Stored} Stored */

const NO_PROFILE = 401;
const MISSING = 404;
const NAME_IN_COPY = 44; // letters, which leaves room for the words that mark a copy

/** @type {Promise<void> | undefined} */
let synced;

/** Sends what the server lacks and fetches what the browser lacks, once a page. What fails waits for the next page. */
export function syncDecks() {
  synced ??= ifPossible(syncAll);
  return synced;
}

/** @param {() => Promise<unknown>} work */
export async function ifPossible(work) {
  await work().catch((trouble) => {
    if (!(trouble instanceof Refusal)) throw trouble;
  });
}

/**
 * The server's copy of a deck, or null if it has been deleted.
 * @param {string} id
 * @returns {Promise<Stored | null>}
 */
export async function fetchKept(id) {
  try {
    const { deck, version, updated } = await request("GET", `decks/${id}`);
    const draft = draftOf(deck);
    return { draft, edited: Date.parse(updated), kept: { version, draft } };
  } catch (trouble) {
    if (trouble instanceof Refusal && trouble.status === MISSING) return null;
    throw trouble;
  }
}

/**
 * Takes the deck's last edit to the server. If that has another, the stored record may have changed afterwards.
 * @param {string} key
 * @returns {Promise<void>}
 */
export async function send(key) {
  const record = stored(key);
  if (typeof record === "string") {
    await send(record); // first, so that what was typed during the saving is always on the server
    return discard(key, current(record)?.history, keepCopy);
  }
  const theirs = record && (await put(key, editOf(record)));
  if (theirs) await merge(key, theirs);
}

/**
 * Drops an edit that another device has since saved or deleted.
 * @param {string} key
 * @param {Api.Edit} end
 */
async function dropSpent(key, end) {
  const mine = stored(key);
  if (!mine || typeof mine === "string") return;
  if (!follows(end, mine)) return send(key); // it has just been edited again
  if (key.startsWith("draft-")) store(key, null);
  else if (mine.kept && !gone.has(key)) store(key, { ...mine, draft: mine.kept.draft });
  else {
    store(key, stamped(mine, end)); // the last copy of a deck that the server no longer has
    await send(key);
  }
}

/**
 * Has the server forget a draft.
 * @param {string} key
 * @param {Stored["history"]} history
 * @param {(edit: Api.Edit & {draft: Api.Draft}) => unknown} [rescue] is given any edit that the history does not cover
 * @returns {Promise<void>}
 */
export async function discard(key, history, rescue) {
  const theirs = await put(key, { history: history ?? {}, edited: 0, draft: null });
  if (!theirs?.draft) return;
  await rescue?.({ ...theirs, draft: theirs.draft });
  return discard(key, theirs.history, rescue);
}

/** The server needs no draft of a deck that is saved. @param {Stored} record */
export function editOf(record) {
  const { history = {}, edited, kept, draft } = record;
  return { history, edited, version: kept?.version, draft: isSaved(record) ? null : draft };
}

/**
 * Makes a draft of an edit that another has overtaken. Two tabs that both notice make the same one.
 * @param {Omit<Stored, "kept">} edit
 */
export async function keepCopy({ draft, history = {}, edited }) {
  const key = `draft-${Object.entries(history).at(-1)?.join("-") ?? edited}`;
  const name = tr("{deck} (other version)", { deck: [...draft.name].slice(0, NAME_IN_COPY).join("") });
  if (!stored(key)) store(key, { draft: { ...draft, name }, history, edited });
  notify(
    tr("This deck was being changed in two places. Nothing is lost: “{deck}” is among your decks.", { deck: name }),
  );
  await send(key);
}

async function syncAll() {
  const saved = ownDecks().filter(({ kept }) => kept);
  const { decks, drafts } = await announce();
  for (const { key } of saved) if (!(key in decks)) gone.add(key);
  for (const key of [...Object.keys(decks), ...Object.keys(drafts)]) onServer.add(key);
  for (const key of new Set([...storedKeys(), ...onServer])) {
    await ifPossible(async () => {
      await syncDraft(key, drafts[key]);
      if (key in decks) await syncKept(key, decks[key]);
    });
  }
}

/**
 * Brings into the profile the decks whose tokens are here, and lists all that it has.
 * @returns {Promise<Record<"decks" | "drafts", Record<string, number>>>}
 */
function announce() {
  return request("POST", "workshop/own", { body: { tokens: ownDecks().flatMap(({ kept }) => kept?.token ?? []) } });
}

/** @param {string} key @param {number | undefined} edited the time of the server's draft, if it has one */
async function syncDraft(key, edited) {
  const record = stored(key);
  if (record) {
    const wanted = typeof record === "string" || isSaved(record) ? undefined : record.edited;
    if (edited !== wanted) await send(key);
  } else if (edited !== undefined) {
    const theirs = await request("GET", `workshop/drafts/${key}`);
    if (theirs) await merge(key, theirs);
  }
}

/**
 * Unsaved edits stay as they are, and saving them will ask which version is wanted.
 * @param {string} id
 * @param {number} version
 */
async function syncKept(id, version) {
  const isBehind = () => {
    const record = stored(id);
    return !record || (typeof record === "object" && isSaved(record) && (record.kept?.version ?? 0) < version);
  };
  const latest = isBehind() && (await fetchKept(id));
  if (latest && isBehind()) store(id, updated(stored(id), latest));
}

/**
 * What only the browser keeps, such as a token, stays.
 * @param {Stored | string | null} record
 * @param {Stored} newer
 * @returns {Stored}
 */
function updated(record, newer) {
  const old = typeof record === "string" ? null : record;
  return { ...old, ...newer, kept: newer.kept && { ...old?.kept, ...newer.kept } };
}

/** @param {string} key @param {Api.Edit} edit the server's */
async function merge(key, edit) {
  const { version, draft, ...rest } = edit;
  if (!draft) return dropSpent(key, edit);
  const theirs = { ...rest, draft };
  const base = version === null ? null : await fetchKept(key);
  const mine = stored(key);
  if (typeof mine === "string" || (mine && follows(mine, theirs))) return send(key);
  if (!mine || follows(theirs, mine)) {
    const kept = base && version !== null ? { version, draft: base.draft } : undefined;
    store(key, updated(mine, { ...theirs, kept }));
    return;
  }
  // What is being typed here stays where it is.
  if (!alike(mine.draft, theirs.draft)) await keepCopy(theirs);
  const latest = stored(key);
  if (latest && typeof latest === "object") store(key, stamped(latest, theirs));
  await send(key);
}

/**
 * @param {string} key
 * @param {ReturnType<typeof editOf> | Pick<Api.Edit, "history" | "edited"> & {draft: null}} body
 * @returns {Promise<Api.Edit | null>} the server's edit, if this one would have lost it
 */
async function put(key, body, mayRepeat = true) {
  if (!profile) await (body.draft ? makeProfile() : loadProfile());
  if (!profile && !body.draft) return null; // the server has nothing of this browser's to forget
  try {
    return await request("PUT", `workshop/drafts/${key}`, { body });
  } catch (trouble) {
    if (!(trouble instanceof Refusal && trouble.status === NO_PROFILE)) throw trouble;
    if (!body.draft) return null;
    if (!mayRepeat) throw trouble;
    await makeProfile();
    return put(key, body, false);
  }
}
