// Frames wait here and are acted out one at a time, faster when the page has fallen behind the table.

import { setTempo } from "../../kit/motion.js";
import { tr, trc } from "../../kit/words.js";
import { read } from "../storage.js";

export const TEMPOS = [
  { value: "1", label: trc("animations", "Full") },
  { value: "0.5", label: tr("Quick") },
  { value: "0", label: tr("Off") },
];
const HURRY_BEHIND = 2;
const SKIP_BEHIND = 12;

/** @template Scene */
export class FrameQueue {
  /** @type {Scene[]} */
  #waiting = [];
  #perform;
  #onBusy;
  #skipping = false;
  busy = false;

  /**
   * @param {(scene: Scene) => Promise<void>} perform
   * @param {(busy: boolean) => void} onBusy
   */
  constructor(perform, onBusy) {
    this.#perform = perform;
    this.#onBusy = onBusy;
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  /** @param {Scene} scene */
  add(scene) {
    this.#waiting.push(scene);
    if (!this.busy) this.#run();
  }

  get skipping() {
    return this.#skipping;
  }

  /** Cuts short what is being acted out, and all that waits. */
  skip() {
    if (!this.busy) return;
    this.#skipping = true;
    setTempo(0);
  }

  async #run() {
    this.busy = true;
    this.#onBusy(true);
    for (let scene = this.#waiting.shift(); scene; scene = this.#waiting.shift()) {
      const behind = this.#waiting.length;
      setTempo(this.#skipping || behind > SKIP_BEHIND ? 0 : chosenTempo() / Math.max(1, behind / HURRY_BEHIND));
      await this.#perform(scene).catch(reportError); // one bad frame must not stop the game
    }
    setTempo(chosenTempo());
    this.busy = this.#skipping = false;
    this.#onBusy(false);
  }
}

export function chosenTempo() {
  return Number(read("tempo", "1"));
}
