// Keeps the server's copy of a study up with the page's.

import { notify } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { Refusal, request } from "../api.js";

const STALE = 409;
const PAUSE = 400;
const RETRY = 3000;

export class Saving {
  element = html("p", { class: "meaning study-saving", role: "status" });
  #study;
  #tree;
  #merged;
  #storedName;
  #timer = 0;
  #dirty = false;
  /** @type {Promise<void> | null} */
  #sending = null;

  /**
   * @param {Api.Study} study
   * @param {import("./tree.js").Tree} tree
   * @param {() => void} merged called when the tree has taken in another page's changes
   */
  constructor(study, tree, merged) {
    this.#study = study;
    this.#tree = tree;
    this.#merged = merged;
    this.#storedName = study.name;
    addEventListener("beforeunload", (event) => {
      if (!study.yours || !(this.#dirty || this.#sending)) return;
      this.flush();
      event.preventDefault();
    });
  }

  /** @param {boolean} [typing] whether more is likely to follow at once */
  changed(typing = false) {
    this.#dirty = true;
    if (!this.#study.yours) return this.#tell(tr("This is somebody else's study. To keep your changes, make a copy."));
    this.#tell(tr("Saving…"));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), typing ? PAUSE : 0);
  }

  /** Settles when all is stored, or that has failed. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  /** Gives up on what is not stored, since it has been kept elsewhere or is not wanted. */
  abandon() {
    this.#dirty = false;
  }

  async #sendAll() {
    while (this.#dirty && this.#study.yours) {
      this.#dirty = false;
      try {
        await this.#send();
        if (!this.#dirty) this.#tell(tr("Saved"));
      } catch (trouble) {
        if (!(trouble instanceof Refusal)) throw trouble;
        this.#dirty = true;
        this.#tell(tr("Not saved: {reason}", { reason: trouble.message }), true);
        if ([0, 429, 503].includes(trouble.status)) this.#timer = setTimeout(() => this.flush(), RETRY);
        return;
      }
    }
  }

  async #send() {
    const study = this.#study;
    const notes = new Map(this.#tree.nodes().map((node) => [node, node.note]));
    const body = { version: study.version, name: study.name, nodes: this.#tree.stored() };
    try {
      study.version = (await request("PUT", `studies/${study.id}`, { body })).version;
      this.#storedName = body.name;
      for (const [node, note] of notes) node.storedNote = note;
    } catch (trouble) {
      if (!(trouble instanceof Refusal && trouble.status === STALE)) throw trouble;
      /** @type {Api.Study} */
      const theirs = await request("GET", `studies/${study.id}`);
      this.#tree.merge(theirs.nodes);
      if (study.name === this.#storedName) study.name = theirs.name;
      study.version = theirs.version;
      this.#dirty = true;
      this.#merged();
    }
  }

  /** @param {string} words */
  #tell(words, trouble = false) {
    if (trouble && !this.element.hasAttribute("data-trouble")) notify(words, "trouble"); // its column may be shut
    fill(set(this.element, { "data-trouble": trouble }), words);
  }
}
