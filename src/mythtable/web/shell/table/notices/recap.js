// For somebody who comes back to a table: what has happened since their last move, to read or to watch.

import { fill, html } from "../../../kit/dom.js";
import { tr, trc } from "../../../kit/words.js";
import { request } from "../../api.js";
import { noteSeen } from "../../keyring.js";
import { button, focusPrompt, roundButton } from "../../page.js";
import { read } from "../../storage.js";
import { chosenTempo } from "../frame-queue.js";
import { stillFrame } from "../frames.js";

/** @typedef {import("../screen.js").Scene} Scene */
/** @typedef {Pick<import("../screen.js").Screen, "staging" | "module">} Screen */

const AWAY = 30_000; // milliseconds, after which somebody counts as coming back
const RECONNECTING = 5000;
const MOST_LINES = 8;
const STILL = 1200; // for which a scene stays when animations are off

export class Recap {
  element = html("section", { class: "recap", hidden: true, "aria-label": tr("Since your last move") });
  #keys;
  /** @type {{table: Api.Table, scene: Scene, screen: Screen} | undefined} */
  #latest;
  /** While the recap is being watched, the live scenes that wait for it to end. @type {Scene[] | null} */
  #held = null;
  #stopping = false;
  #missed = 0;
  /** When the person last came back. */
  #returned = 0;
  /** @type {HTMLElement | undefined} */
  #watchButton;

  /** @param {import("../../keyring.js").Keys} keys */
  constructor(keys) {
    this.#keys = keys;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#noteSeen() : this.#look()));
  }

  /**
   * Takes each live scene on its way to the board.
   * @param {Screen} screen
   * @param {Api.Table} table
   * @param {Scene} scene
   */
  pass(screen, table, scene) {
    if (this.#held && table.version !== this.#latest?.table.version) this.#stopping = true;
    const stayed = Boolean(this.#latest);
    this.#latest = { table, scene, screen };
    if (this.#held) this.#held.push(scene);
    else screen.staging.add(scene);
    if (table.you.missed < this.#missed || this.#keys.shared) this.#close(); // they have moved
    if (!document.hidden) this.#look(stayed);
  }

  /** @param {boolean} stayed */
  #look(stayed = false) {
    if (!this.#latest) return;
    const { table } = this.#latest;
    const { at, version } = read(`seen:${table.id}`, { at: 0, version: 0 });
    const justBack = !stayed && Date.now() - at > AWAY;
    const news = table.you.missed > 0 && table.version > version && !table.lesson && !this.#keys.shared;
    if (justBack) this.#returned = Date.now();
    // After a sleep, the news comes only once the line is back.
    if (news && !this.#held && Date.now() - this.#returned < RECONNECTING) this.#draw();
    this.#noteSeen();
  }

  #noteSeen() {
    const table = this.#latest?.table;
    if (table && this.#keys.seats.size) noteSeen(table.id, table.version);
  }

  #draw() {
    if (!this.#latest) return;
    const { table, scene, screen } = this.#latest;
    this.#missed = table.you.missed;
    const all = scene.frame.log.slice(scene.frame.log.length - this.#missed);
    const weighing = (/** @type {string[]} */ ...weights) =>
      all.filter((one) => weights.includes(screen.module.weight(one)));
    const [major, telling] = [weighing("major"), weighing("major", "plain")];
    const shown = telling.length > MOST_LINES && major.length ? major : telling; // the log has the rest
    const lines = (shown.length ? shown : all).map(({ seat, text }) =>
      html("li", {}, seat !== null && screen.module.emblem(scene.frame, seat), " ", text),
    );
    this.#watchButton = button("play", trc("what was missed", "Watch"), () =>
      this.#held ? this.#stop() : this.#watch(),
    );
    fill(
      this.element,
      html("h2", {}, all.length < scene.frame.log.length ? tr("Since your last move") : tr("The game so far")),
      this.#watchButton,
      roundButton("close", tr("Close"), () => this.#close()),
      html("ol", { class: "scroller", tabindex: 0 }, lines),
    );
    this.element.hidden = false;
  }

  #close() {
    this.#stop();
    this.#missed = this.#returned = 0;
    if (this.element.contains(document.activeElement)) focusPrompt();
    this.element.hidden = true;
  }

  #stop() {
    if (!this.#held) return;
    this.#stopping = true;
    this.#latest?.screen.staging.skip();
  }

  async #watch() {
    const [token] = this.#keys.seats.values();
    /** @type {Api.Recap} */
    const { version, scenes } = await request("GET", `tables/${this.#keys.id}/recap`, { token });
    if (this.#latest?.table.version !== version) return;
    const { scene: live, screen } = this.#latest;
    const { seat, players, log } = live.frame;
    const label = (/** @type {string} */ words) => this.#watchButton?.querySelector("span")?.replaceChildren(words);
    const held = [{ ...live, events: [] }];
    this.#held = held;
    this.#stopping = false;
    label(tr("Stop"));

    // One at a time, since a queue of them would be hurried.
    const act = (/** @type {number} */ number) => {
      if (number === scenes.length || this.#stopping || screen.staging.skipping) {
        this.#held = null;
        for (const scene of held) screen.staging.add(scene);
        return label(trc("what was missed", "Watch"));
      }
      const { events: count, round } = scenes[number];
      const frame = stillFrame(scenes[number], seat, players, log.slice(0, count));
      const events = number ? log.slice(scenes[number - 1].events, count) : [];
      const end = async () => {
        if (!number || !chosenTempo()) await new Promise((wake) => setTimeout(wake, STILL));
        act(number + 1);
      };
      screen.staging.add({ frame, events, round, number: version, end });
    };
    act(0);
  }
}
