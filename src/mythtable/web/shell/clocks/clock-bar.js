// Each person's clock, above the board. The server says what is left, and the page counts down from there.

import { notify } from "../../kit/dialogs.js";
import { html, icon, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { chime } from "../turn-signal.js";
import { namesOf } from "../words.js";
import { duration, HOUR, timeLeft } from "./durations.js";

const LOW_SHARE = 0.2; // of the time at the start

export class ClockBar {
  element = html("ul", { class: "clocks", "aria-label": tr("Clocks"), hidden: true });
  #keys;
  #timer = 0;
  /** Whether the decision that is open has had its warning. */
  #warned = false;

  /** @param {import("../keyring.js").Keys} keys */
  constructor(keys) {
    this.#keys = keys;
  }

  /**
   * @param {Api.Table} table which has just arrived
   * @param {(seat: number) => Element} emblem
   */
  update({ clock, seats, to_move, over }, emblem) {
    clearTimeout(this.#timer);
    this.element.hidden = !clock || over;
    if (!clock || over) return;
    const arrived = Date.now(); // `performance.now` may stand still while a device sleeps
    const low = Math.min(LOW_SHARE * clock.start, 12 * HOUR);
    const names = namesOf(seats, [...this.#keys.seats.keys()]);
    const timed = [...seats.keys()].filter((seat) => seats[seat].time_left !== null);
    const running = timed.find((seat) => seat === to_move && !seats[seat].stand_in);

    /** @param {number} seat */
    const leftFor = (seat) =>
      Math.max(0, (seats[seat].time_left ?? 0) - (seat === running ? Math.max(0, Date.now() - arrived) / 1000 : 0));
    /** @param {number} seat */
    const create = (seat) => html("li", {}, emblem(seat), html("bdi"), html("span", { role: "timer" }));
    /** @type {(chip: HTMLElement, seat: number) => void} */
    const draw = (chip, seat) => {
      const [left, { resigned, stand_in }] = [leftFor(seat), seats[seat]];
      const [, name, time] = chip.children;
      const state = seat === running ? "running" : stand_in ? "absent" : "stopped";
      set(chip, { "data-clock": state, "data-low": !stand_in && left <= low });
      patch(name, names[seat]);
      const words = resigned ? tr("Resigned") : stand_in && !left ? tr("Out of time") : timeLeft(left);
      patch(time, stand_in && icon("bot"), words);
    };
    const tick = () => {
      keep(this.element, timed, String, create, draw);
      const left = running === undefined ? 0 : leftFor(running);
      this.#warn(running !== undefined && this.#keys.seats.has(running) && left <= low, left);
      if (left > 0) this.#timer = setTimeout(tick, 1000 * (left % 1) + 10);
    };
    tick();
  }

  /**
   * @param {boolean} short whether a clock of this device is running, and is low
   * @param {number} left
   */
  #warn(short, left) {
    if (short && !this.#warned && left > 0) {
      notify(tr("Your time is running out: {time} left.", { time: duration(Math.ceil(left)) }), "trouble");
      chime();
    }
    this.#warned = short;
  }
}
