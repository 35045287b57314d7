// The position that is being set up. It is kept in this browser at every change, with those before it.

import { tr } from "../../kit/words.js";
import { Refusal, request } from "../api.js";
import { read, watch, write } from "../storage.js";

const UNDO_STEPS = 200;
const STORED_STEPS = 20;

export class Sketch {
  #game;
  #key;
  /** @type {any[]} the present one is last */
  #versions;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
    this.#key = `sketch:${game}`;
    this.#versions = read(this.#key, []);
  }

  get data() {
    return this.#versions.at(-1);
  }

  get canUndo() {
    return this.#versions.length > 1;
  }

  /** Whether it will outlast the page. */
  kept = true;

  /** @param {Editing.Path} path */
  at(path) {
    return path.reduce((part, key) => part?.[key], this.data);
  }

  /** @param {Editing.Path} path empty for the whole @param {unknown} value */
  change(path, value) {
    this.#versions = [...this.#versions.slice(-UNDO_STEPS), changed(this.data, path, value)];
    this.#keep();
  }

  undo() {
    if (this.canUndo) this.#versions.pop();
    this.#keep();
  }

  /** @param {() => void} taken called when another tab has changed it */
  watch(taken) {
    watch(this.#key, () => {
      const theirs = read(this.#key, this.#versions);
      this.#versions = theirs;
      taken();
    });
  }

  /** @returns {Promise<Api.SketchForm>} */
  form() {
    return request("POST", "sketches/form", { body: { game: this.#game, sketch: this.data } });
  }

  /** @returns {Promise<Api.Completed>} */
  async completed() {
    if (!this.data) throw new Refusal(tr("No position has been set up in this browser."), 404);
    return request("POST", "sketches/position", { body: { game: this.#game, sketch: this.data } });
  }

  #keep() {
    this.kept = write(this.#key, this.#versions.slice(-STORED_STEPS)) || write(this.#key, [this.data]);
  }
}

/**
 * A copy that shares all but the path.
 * @param {any} whole
 * @param {Editing.Path} path
 * @param {unknown} value
 * @returns {unknown}
 */
function changed(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = changed(whole[key], rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), part) : { ...whole, [key]: part };
}
