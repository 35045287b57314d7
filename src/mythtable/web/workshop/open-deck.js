// The deck that is open: its draft, its mistakes and its past. Every edit is stored at once.

import { tr, trn } from "../kit/words.js";
import { Refusal, request } from "../shell/api.js";
import { alike, follows, isSaved, stamped, store, stored } from "../shell/decks/local-copies.js";
import { ifPossible, keepCopy, send } from "../shell/decks/sync.js";
import { pathTo } from "../shell/paths.js";
import { watch } from "../shell/storage.js";
import { Autosave } from "./autosave.js";
import { blankRow } from "./drafts.js";
import { readFaces } from "./faces.js";
import { readNumbers } from "./numbers.js";

/** @import { Stored } from "../shell/decks/types.js" */
/** @typedef {"typed" | "changed" | "checked" | "sent"} News `typed` comes from a field, which must not be refilled */

const PAUSE = 350; // milliseconds without typing, after which the deck is checked
const RETRY = 3000;
const MOST_UNDONE = 100;
/** @type {Record<string, (count: number) => string>} */
const MEND_FIRST = {
  save: (count) => {
    const mend = trn("Mend {count} mistake before saving.", "Mend {count} mistakes before saving.", count);
    return `${mend} ${tr("Meanwhile your edits are kept.")}`;
  },
  play: (count) => trn("Mend {count} mistake before playing.", "Mend {count} mistakes before playing.", count),
  print: (count) => trn("Mend {count} mistake before printing.", "Mend {count} mistakes before printing.", count),
  test: (count) => trn("Mend {count} mistake before testing.", "Mend {count} mistakes before testing.", count),
};

/** A card that has only been added is no mistake to mark in red. @param {Api.Mistake} mistake @param {Api.Draft} deck */
function gentle(mistake, deck) {
  const empty = mistake.row && JSON.stringify(deck.cards[mistake.row - 1]) === JSON.stringify(blankRow());
  const message = tr("Card {number} is still empty.", { number: mistake.row ?? 0 });
  return empty ? { ...mistake, row: null, message } : mistake;
}

export class OpenDeck {
  /** @type {Api.Mistake[]} */
  mistakes = [];
  /** @type {Api.Draft | null} the draft that `mistakes` are about */
  checked = null;
  /** Why the deck could not be checked. */
  trouble = "";
  /** @type {{draft: Api.Draft, chosen: number}[]} */
  past = [];
  /** False while the browser has no room for the last edit. */
  inStorage = true;
  /** @type {((news: News) => unknown)[]} */
  #listeners = [];
  #timer = 0;
  #typingIn = "";

  /**
   * @param {import("./types.js").Shop} shop
   * @param {string} key
   * @param {Stored} record
   * @param {boolean} own false for somebody else's deck, which is only looked at
   */
  constructor(shop, key, record, own) {
    this.shop = shop;
    this.key = key;
    this.record = record;
    this.own = own;
    this.chosen = Math.max(0, Math.min(Math.trunc(Number(location.hash.slice(1))) || 1, this.draft.cards.length) - 1);
    if (own) this.#follow();
    this.autosave = own ? new Autosave(this) : null;
    this.#checkSoon(0);
  }

  get draft() {
    return this.record.draft;
  }

  get row() {
    return this.draft.cards[this.chosen];
  }

  /** Whether the deck's link shows it as it is now. */
  get saved() {
    return !this.own || isSaved(this.record);
  }

  /** @param {(news: News) => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
    listener("changed");
  }

  /** @param {number} index */
  choose(index) {
    this.chosen = Math.max(0, Math.min(index, this.draft.cards.length - 1));
    this.#typingIn = "";
    history.replaceState(null, "", `${pathTo("workshop", this.key)}#${this.chosen + 1}`);
    this.#tell("changed");
  }

  /** A field's new content. A run of typing in one field is undone as one. @param {Partial<Api.Row>} cells */
  type(cells) {
    const cards = this.draft.cards.with(this.chosen, { ...this.row, ...cells });
    this.#edit({ ...this.draft, cards }, Object.keys(cells).join());
    this.#tell("typed");
    if ("faith" in cells || "copies" in cells) ifPossible(() => readNumbers(cards)).then(() => this.#tell("checked"));
  }

  /** @param {string} name */
  rename(name) {
    this.#edit({ ...this.draft, name }, "deck");
    this.#tell("typed");
  }

  /** @param {Partial<Api.Draft>} changes @param {number} chosen */
  change(changes, chosen = this.chosen) {
    this.#edit({ ...this.draft, ...changes }, "");
    this.mistakes = []; // their rows may have moved
    this.#checkSoon(0);
    this.choose(chosen);
  }

  /** @param {Partial<Api.Row>} cells of the chosen card */
  changeRow(cells) {
    this.change({ cards: this.draft.cards.with(this.chosen, { ...this.row, ...cells }) });
  }

  undo() {
    const last = this.past.pop();
    if (!last) return;
    this.note({ draft: last.draft });
    this.mistakes = [];
    this.#checkSoon(0);
    this.choose(last.chosen);
  }

  /** @param {Partial<Stored>} changes */
  note(changes) {
    const record = { ...this.record, ...changes };
    this.record = "run" in changes || "tuning" in changes ? record : stamped(record);
    if (this.own) this.inStorage = store(this.key, this.record);
    this.autosave?.soon();
  }

  /** Takes up what another tab or the server has brought. An edit that crossed with it becomes a deck of its own. */
  refresh() {
    const record = stored(this.key);
    if (record === null || typeof record === "string")
      return location.replace(record ? pathTo("workshop", record) : pathTo("workshop"));
    if (follows(this.record, record) && !follows(record, this.record)) {
      this.inStorage = store(this.key, this.record); // another tab wrote back an edit that this one has passed
    } else if (alike(record.draft, this.draft)) {
      this.record = { ...record, draft: this.draft };
      this.#tell("sent");
    } else {
      const mine = this.record;
      if (!follows(record, mine)) ifPossible(() => keepCopy(mine));
      this.past = [];
      this.record = record;
      this.#checkSoon(PAUSE);
      this.choose(this.chosen);
    }
    if (!this.autosave?.done && !this.autosave?.trouble) this.autosave?.soon();
  }

  /** The deck goes by its id from now on, also in other tabs. @param {string} id */
  async moveTo(id) {
    const old = this.key;
    this.key = id;
    this.note({});
    store(old, id);
    this.#follow();
    this.choose(this.chosen);
    await ifPossible(() => send(old));
  }

  /** Refuses a deck with mistakes, and turns to the first of them. @param {"save" | "play" | "print" | "test"} purpose */
  async mustBeSound(purpose) {
    if (this.checked !== this.draft) await this.#check();
    if (this.trouble) throw new Refusal(this.trouble, 0);
    const [first] = this.mistakes;
    if (!first) return;
    if (first.row) this.choose(first.row - 1);
    throw new Refusal(first.row ? MEND_FIRST[purpose](this.mistakes.length) : first.message, 0);
  }

  /** @param {Api.Draft} draft @param {string} field */
  #edit(draft, field) {
    if (!field || field !== this.#typingIn)
      this.past = [...this.past, { draft: this.draft, chosen: this.chosen }].slice(-MOST_UNDONE);
    this.#typingIn = field;
    this.note({ draft });
    this.#checkSoon(PAUSE);
  }

  /** Another tab's edits show here at once, so that neither tab writes over the other's. */
  #follow() {
    const key = this.key;
    watch(`deck:${key}`, () => key === this.key && this.refresh());
  }

  /** @param {number} delay */
  #checkSoon(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), delay);
  }

  async #check() {
    const deck = this.draft;
    try {
      const [found] = await Promise.all([
        request("POST", "workshop/mistakes", { body: { deck } }),
        readNumbers(deck.cards),
        ifPossible(() => readFaces(deck.cards)),
      ]);
      if (deck !== this.draft) return;
      const mistakes = found.map((/** @type {Api.Mistake} */ mistake) => gentle(mistake, deck));
      Object.assign(this, { mistakes, checked: deck, trouble: "" });
    } catch (trouble) {
      if (!(trouble instanceof Refusal)) throw trouble;
      this.trouble = trouble.message;
      if (!trouble.status) this.#checkSoon(RETRY);
    }
    this.#tell("checked");
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
