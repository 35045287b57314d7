// A deck on the server: opening it, saving it, and deleting it.

import { ask, notify, openDialog } from "../kit/dialogs.js";
import { html } from "../kit/dom.js";
import { action, leaveFor, Refusal, request } from "../shell/api.js";
import { button } from "../shell/page.js";
import { share } from "../shell/sharing.js";
import { alike, begin, draftOf, store, stored } from "./drafts.js";
import { Work } from "./work.js";

const MISSING = 404;
const STALE = 409;

/** @param {unknown} trouble @param {number} status */
function refusedWith(trouble, status) {
  return trouble instanceof Refusal && trouble.status === status;
}

/**
 * @param {import("./types.js").Shop} shop
 * @param {string} key
 */
export async function openWork(shop, key) {
  const record = stored(key);
  if (typeof record === "string") {
    location.replace(`/workshop/${record}`);
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  }
  if (!record) {
    if (key.startsWith("draft-")) {
      throw new Refusal("This draft is not in this browser. Its maker must save it, and share the link that gives.", 0);
    }
    const { deck } = await request("GET", `decks/${key}`);
    return new Work(shop, key, { draft: draftOf(deck), edited: 0 }, false);
  }
  const { kept } = record;
  // Unsaved edits stay as they are, and saving them will ask which version is wanted.
  if (kept && alike(kept.draft, record.draft)) {
    const latest = await request("GET", `decks/${key}`).catch((trouble) => {
      if (refusedWith(trouble, MISSING)) record.kept = undefined;
    });
    if (latest && latest.version !== kept.version) {
      record.draft = draftOf(latest.deck);
      record.kept = { ...kept, version: latest.version, draft: record.draft };
    }
    store(key, record);
  }
  return new Work(shop, key, record, true);
}

/** @param {Work} work @returns {Promise<boolean>} whether the server now has it */
export async function save(work) {
  await work.mustBeSound("before saving. Meanwhile your edits are safe in this browser");
  const { draft, kept } = work.record;
  try {
    const saved = kept
      ? await request("PUT", `decks/${work.key}`, { token: kept.token, body: { version: kept.version, deck: draft } })
      : await request("POST", "decks", { body: { deck: draft } });
    work.note({ kept: { token: saved.token ?? kept?.token, version: saved.version, draft } });
    if (!kept) work.moveTo(saved.id);
    work.choose(work.chosen);
    return true;
  } catch (trouble) {
    if (kept && refusedWith(trouble, MISSING)) {
      work.note({ kept: undefined });
      notify("The deck had been deleted from the server, so it gets a new link.");
      return save(work);
    }
    if (!kept || !refusedWith(trouble, STALE)) throw trouble;
    await settleClash(work, kept.token);
    return false;
  }
}

/** @param {Work} work @param {string} token */
async function settleClash(work, token) {
  const latest = await request("GET", `decks/${work.key}`);
  const theirs = draftOf(latest.deck);
  const then = (/** @type {() => unknown} */ act) =>
    action(async () => {
      work.note({ kept: { token, version: latest.version, draft: theirs } });
      dialog.close();
      await act();
    });
  const dialog = openDialog("This deck was changed elsewhere", [
    html("p", {}, "The server has a newer version than the one that you began from. Nothing has been overwritten."),
    html(
      "div",
      { class: "actions" },
      button(
        "download",
        "Open that version",
        then(() => work.change(theirs)),
      ),
      button(
        "upload",
        "Save mine over it",
        then(() => save(work)),
      ),
      button(
        "copy",
        "Keep mine as a copy",
        action(() => begin(work.draft)),
        "primary",
      ),
    ),
  ]);
}

/** @param {Work} work */
export async function shareDeck(work) {
  if (!work.saved && !(await save(work))) return;
  const about =
    "Anybody with this link can look at the deck, play it, print it and copy it. Only its maker can change it.";
  await share("Share this deck", about, `/workshop/${work.key}`);
}

/** @param {Work} work */
export async function remove(work) {
  const { kept, draft } = work.record;
  const more = kept ? " Its link will stop working, but games with it go on." : "";
  if (!(await ask(`Delete “${draft.name}” for good?${more}`, "Delete it"))) return;
  if (kept) {
    await request("DELETE", `decks/${work.key}?version=${kept.version}`, { token: kept.token }).catch((trouble) => {
      if (!refusedWith(trouble, MISSING)) throw trouble;
    });
  }
  store(work.key, null);
  await leaveFor("/workshop");
}
