// A deck on the server: opening it, saving it, and deleting it.

import { ask, notify, openDialog } from "../kit/dialogs.js";
import { html } from "../kit/dom.js";
import { joined, tr } from "../kit/words.js";
import { leaveFor, Refusal, request } from "../shell/api.js";
import { draftOf, isGone, store, stored } from "../shell/decks/local-copies.js";
import { discard, fetchKept, ifPossible } from "../shell/decks/sync.js";
import { button } from "../shell/page.js";
import { pathTo } from "../shell/paths.js";
import { share } from "../shell/sharing.js";
import { begin } from "./drafts.js";
import { readNumbers } from "./numbers.js";
import { OpenDeck } from "./open-deck.js";

const MISSING = 404;
const STALE = 409;
const NO_DRAFT = tr(
  "This browser has no such draft. To show a deck to others, save it, and share the link that gives.",
);
const NO_DECK = tr("There is no such deck on this server. Its maker may have deleted it.");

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
    location.replace(pathTo("workshop", record));
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  }
  const found = record ?? (key.startsWith("draft-") ? null : await fetchKept(key));
  if (!found) throw new Refusal(key.startsWith("draft-") ? NO_DRAFT : NO_DECK, 0);
  await ifPossible(() => readNumbers(found.draft.cards));
  if (!record) return new OpenDeck(shop, key, { ...found, kept: undefined }, false);
  const work = new OpenDeck(shop, key, record, true);
  work.refresh(); // another tab may have been typing meanwhile
  if (isGone({ ...record, key })) work.note({ kept: undefined });
  return work;
}

/** @param {OpenDeck} work @returns {Promise<boolean>} whether the server now has it */
export async function save(work) {
  await work.mustBeSound("save");
  const { draft, kept } = work.record;
  try {
    const saved = kept
      ? await request("PUT", `decks/${work.key}`, { token: kept.token, body: { version: kept.version, deck: draft } })
      : await request("POST", "decks", { body: { deck: draft } });
    work.note({ kept: { token: saved.token ?? kept?.token, version: saved.version, draft } });
    if (!kept) await work.moveTo(saved.id);
    work.choose(work.chosen);
    return true;
  } catch (trouble) {
    if (kept && refusedWith(trouble, MISSING)) {
      work.note({ kept: undefined });
      notify(tr("The deck had been deleted from the server, so it gets a new link."));
      return save(work);
    }
    if (!kept || !refusedWith(trouble, STALE)) throw trouble;
    await settleClash(work, kept.token);
    return false;
  }
}

/** @param {OpenDeck} work @param {string | undefined} token */
async function settleClash(work, token) {
  const latest = await request("GET", `decks/${work.key}`, { token });
  const theirs = draftOf(latest.deck);
  const settle = (/** @type {() => unknown} */ act) => {
    work.note({ kept: { token, version: latest.version, draft: theirs } });
    dialog.close();
    return act();
  };
  const choices = [
    button("download", tr("Open that version"), () => settle(() => work.change(theirs))),
    button("upload", tr("Save mine over it"), () => settle(() => save(work))),
    button("copy", tr("Keep mine as a copy"), () => begin(work.draft), "primary"),
  ];
  const dialog = openDialog(tr("This deck was changed elsewhere"), [
    html("p", {}, tr("The server has a newer version than the one that you began from. Nothing has been overwritten.")),
    html("div", { class: "actions" }, choices),
  ]);
}

/** @param {OpenDeck} work */
export async function shareDeck(work) {
  if (!work.saved && !(await save(work))) return;
  const about = tr(
    "Anybody with this link can look at the deck, play it, print it and copy it. Only its maker can change it.",
  );
  await share(tr("Share this deck"), about, pathTo("workshop", work.key));
}

/** @param {OpenDeck} work */
export async function remove(work) {
  const { kept, draft } = work.record;
  const question = tr("Delete “{deck}” for good?", { deck: draft.name });
  const more = kept && tr("Its link will stop working, but games with it go on.");
  if (!(await ask(joined(question, more), tr("Delete it")))) return;
  await work.autosave?.now(); // so that no edit is still on its way, to bring the draft back
  if (kept) {
    await request("DELETE", `decks/${work.key}?version=${kept.version}`, { token: kept.token }).catch((trouble) => {
      if (!refusedWith(trouble, MISSING)) throw trouble;
    });
  }
  await discard(work.key, work.record.history);
  store(work.key, null);
  await leaveFor(pathTo("workshop"));
}
