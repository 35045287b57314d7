// The coach's figures for the moment on the board: each seat's chance at once, then the best moves, then both refined.

import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { Refusal, request } from "../api.js";
import { Card } from "../coach/card.js";
import { percent } from "../coach/words.js";
import { button, roundButton } from "../page.js";
import { read, write } from "../storage.js";
import { openRollout } from "./rollout.js";

/** Each search begins only if the board has stood still for so long. */
const PASSES = [
  { effort: 0, after: 0 },
  { effort: 1, after: 150 },
  { effort: 4, after: 1200 },
];
const TRIED = 4; // moves of the tree that are judged beside the coach's own
const KEPT = 300;
const WITH_THE_BOARD = 80; // milliseconds

/**
 * @typedef {object} Subject
 * @property {{steps: string[], eyes: string | number}} look
 * @property {string[]} tried the moves that the study has here
 * @property {Api.StudyScene} scene
 * @property {(text: string) => void} addNote
 */
/**
 * @typedef {object} Parts
 * @property {(step: string) => unknown} play
 * @property {(pointing: Kit.Pointing | null) => void} point
 * @property {(seat: number) => Kit.Child} badge
 * @property {(seat: number, element: HTMLElement) => void} tint
 */

/** @param {Subject["look"]} look @param {string[]} also */
function keyOf(look, also) {
  return JSON.stringify([look, also]);
}

export class Analysis {
  bar = html("div", { class: "chances", role: "group", "aria-label": tr("Chances to win") });
  /** For a screen on which the card is out of sight. */
  best = html("span", { class: "best-move" });
  #path;
  #parts;
  #card;
  #on = read("study-coach", true);
  #switch = roundButton("lamp", tr("Show the coach's figures (I)"), () => this.toggle());
  #rollOut = button("", tr("Roll out"), () => this.rollOut());
  /** @type {Subject | undefined} */
  #subject;
  /** @type {Api.Advice[]} */
  #moves = [];
  /** @type {Map<string, {pass: number, found: Api.Analysis}>} oldest first */
  #known = new Map();
  /** One request at a time for first figures, and one for searches. @type {Promise<unknown>[]} */
  #underWay = [];

  /**
   * @param {string} path
   * @param {Parts} parts
   */
  constructor(path, parts) {
    this.#path = path;
    this.#parts = parts;
    this.#card = new Card(tr("Coach"), [this.#rollOut, this.#switch], parts.point);
    this.element = this.#card.element;
  }

  toggle() {
    this.#on = !this.#on;
    write("study-coach", this.#on);
    if (this.#subject) this.follow({ ...this.#subject });
  }

  rollOut() {
    if (this.#subject && this.#moves.length) openRollout(this.#path, this.#subject, this.#moves);
  }

  /** The board is about to show another moment. */
  leave() {
    this.#subject = undefined;
    this.#parts.point(null);
    fill(this.best);
    set(this.bar, { "data-pass": null });
  }

  /**
   * Asks for a first figure while the moment is fetched. It waits briefly, so that one frame can show both.
   * @param {Subject["look"]} look
   */
  async anticipate(look) {
    if (!this.#on || this.#known.has(keyOf(look, []))) return;
    const asked = Promise.allSettled([this.#underWay[0]]).then(() => this.#ask(look, [], 0));
    this.#underWay[0] = Promise.allSettled([asked]); // `follow` tells of a refusal
    await Promise.race([this.#underWay[0], new Promise((wake) => setTimeout(wake, WITH_THE_BOARD))]);
  }

  /** @param {Subject["look"]} look @param {string[]} also @param {number} pass @returns {Promise<Api.Analysis>} */
  async #ask(look, also, pass) {
    const [key, body] = [keyOf(look, also), { ...look, effort: PASSES[pass].effort, also }];
    const known = this.#known.get(key);
    if (known && known.pass >= pass) return known.found;
    const found = await request("POST", `${this.#path}/analysis`, { body, seconds: 120 });
    this.#known.set(key, { pass, found });
    if (this.#known.size > KEPT) this.#known.delete([...this.#known.keys()][0]);
    return found;
  }

  /** @param {Subject} subject */
  async follow(subject) {
    this.#subject = subject;
    set(this.#switch, { "aria-pressed": this.#on });
    this.bar.hidden = !this.#on;
    const { look, scene } = subject;
    if (!this.#on) return this.#list([], tr("The coach's figures are switched off."));
    const also = scene.moves.length ? subject.tried.slice(0, TRIED) : [];
    const last = scene.moves.length ? PASSES.length - 1 : Number(scene.to_move === null && !scene.over);
    const known = this.#known.get(keyOf(look, also));
    if (known) this.#show(subject, known.found, known.pass, last);
    else this.#list([], scene.over ? scene.result : tr("The coach is thinking…"));
    for (let pass = (known?.pass ?? -1) + 1; pass <= last; pass++) {
      const [{ after }, lane] = [PASSES[pass], Math.min(pass, 1)];
      await Promise.allSettled([this.#underWay[lane], after && new Promise((wake) => setTimeout(wake, after))]);
      if (this.#subject !== subject) return;
      const asked = this.#ask(look, also, pass);
      this.#underWay[lane] = asked;
      try {
        const found = await asked;
        if (this.#subject === subject) this.#show(subject, found, pass, last);
      } catch (trouble) {
        if (!(trouble instanceof Refusal)) throw trouble;
        if (this.#subject !== subject || pass > 1) return;
        if (!pass) fill(this.bar);
        return this.#list([], trouble.message);
      }
    }
  }

  /**
   * @param {Subject} subject
   * @param {Api.Analysis} found
   * @param {number} pass
   * @param {number} last
   */
  #show({ scene, tried }, { chances, moves }, pass, last) {
    const { badge, tint } = this.#parts;
    const shares = chances.map((chance, seat) => {
      const share = html("span", { class: "row", style: { "--share": chance } }, badge(seat), percent(chance));
      tint(seat, share);
      return share;
    });
    fill(set(this.bar, { "data-pass": pass }), shares);
    if (scene.over) return this.#list([], scene.result);
    if (scene.to_move === null) return this.#list([], tr("Chance comes next. The figures are from a few rolls."));
    if (!scene.moves.length) return this.#list([], tr("This point of view does not know the deciding seat's hand."));
    this.#list(moves, pass === last ? null : pass ? tr("Looking deeper…") : tr("The coach is thinking…"), tried);
  }

  /**
   * @param {Api.Advice[]} moves
   * @param {string | null} note
   * @param {string[]} tried
   */
  #list(moves, note, tried = []) {
    const before = moves.length > 0 && this.#moves.length > 0;
    const chosen = before ? this.element.querySelector(".chosen:not(:first-child) > [data-advice]") : null;
    const focused = this.element.querySelector(".coach-body")?.contains(document.activeElement);
    this.#moves = moves;
    fill(this.best, moves.length > 0 && tr("Coach: {deed}", { deed: moves[0].deed }));
    this.#rollOut.disabled = !moves.length;
    const rows = moves.map((advice) => {
      const place = tried.indexOf(advice.move.text);
      const more = button("", tr("Play it"), () => this.#parts.play(advice.move.text), "primary");
      return { advice, more, label: place < 0 ? undefined : place ? tr("Variation") : tr("Next") };
    });
    this.#card.show(tr("Coach"), rows, note);
    const heads = [...this.element.querySelectorAll("button")].filter((one) => one.dataset.advice);
    const again = heads.find((one) => one.dataset.advice === chosen?.getAttribute("data-advice"));
    again?.click();
    if (focused) (again ?? heads[0])?.focus({ preventScroll: true });
  }
}
