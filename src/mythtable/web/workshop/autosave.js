// Sending the open deck's edits to the server as they are made, and the last of them as the page closes.

import { notify } from "../kit/dialogs.js";
import { tr } from "../kit/words.js";
import { queue, Refusal, request } from "../shell/api.js";
import { stored } from "../shell/decks/local-copies.js";
import { editOf, ifPossible, send } from "../shell/decks/sync.js";

const EVERY = 1000; // milliseconds between two sendings while somebody types
const RETRY = 3000;
const BUSY = 429;
const MOST_WHILE_CLOSING = 60_000; // bytes: a browser finishes no request of over 64 kB for a page that has gone

export class Autosave {
  /** Why the last edit is not on the server. */
  trouble = "";
  #work;
  #sent = -1; // the time of the last edit that the server has
  #parted = -1; // and of the last that was sent on leaving
  #timer = 0;
  #inTurn = queue();

  /** @param {{key: string, record: import("../shell/decks/types.js").Stored, inStorage: boolean, refresh(): void}} work */
  constructor(work) {
    this.#work = work;
    addEventListener("pagehide", () => this.#part());
    document.addEventListener("visibilitychange", () => document.hidden && this.#part());
    addEventListener("beforeunload", (event) => {
      if (!this.done && !(work.inStorage && this.#isSmall())) event.preventDefault();
    });
    this.now();
  }

  get done() {
    return this.#sent === this.#work.record.edited;
  }

  soon(delay = EVERY) {
    this.#timer ||= setTimeout(() => this.now(), delay);
  }

  now() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return this.#inTurn(() => this.#send());
  }

  async #send() {
    if (this.done) return;
    const { key, record } = this.#work;
    try {
      await send(key);
      this.#sent = record.edited;
      this.trouble = "";
    } catch (trouble) {
      if (!(trouble instanceof Refusal)) throw trouble;
      const advice = this.#work.inStorage ? tr("Your edits are only in this browser.") : tr("Download the deck.");
      if (!this.trouble) notify(`${trouble.message} ${advice}`, "trouble");
      this.trouble = trouble.message;
      if (!trouble.status || trouble.status === BUSY || trouble.status >= 500) this.soon(RETRY);
    }
    this.#work.refresh();
  }

  #isSmall() {
    return new Blob([JSON.stringify(editOf(this.#work.record))]).size <= MOST_WHILE_CLOSING;
  }

  /** It waits for no other request, and the server tells which of two edits is the later. */
  #part() {
    const { key, record } = this.#work;
    if (this.done || this.#parted === record.edited || !stored(key)) return;
    this.#parted = record.edited;
    ifPossible(() => request("PUT", `workshop/drafts/${key}`, { body: editOf(record), keepalive: this.#isSmall() }));
  }
}
