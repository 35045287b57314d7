// The card of a guided game: one page at a time, with its things ringed on the board.

import { load } from "../../kit/assets.js";
import { ask, notify } from "../../kit/dialogs.js";
import { fill, html, icon, set } from "../../kit/dom.js";
import { joined, tr } from "../../kit/words.js";
import { attempt } from "../api.js";
import { button, focusPrompt, roundButton, shortcuts } from "../page.js";
import { keepSetting } from "../profile/current.js";
import { read, write } from "../storage.js";

const MEANWHILE = { title: tr("Meanwhile"), text: tr("Watch what happens. The lesson goes on at your next decision.") };
const BY_KEYS = tr("By keyboard: ? lists the keys, and G comes back to this card.");
const OVER = tr("The lesson is over, and the game goes on. Hint and Rules are there to help.");

export const styled = load(import.meta.url, "lesson.css");

export class Lesson {
  #keys;
  #play;
  #point;
  #reveal;
  /** @type {Api.Table | undefined} the one whose pages are on show */
  #table;
  /** @type {Api.Page | undefined} */
  #page;
  /** @type {HTMLElement | undefined} */
  #reminder;
  /** Whether the learner has asked for the end, and so need not be told of it. */
  #leaving = false;
  #count = html("span", { class: "caption" });
  #progress = html("div", { class: "lesson-progress" });
  #words = html("div", { class: "lesson-words stack", "aria-live": "polite", "aria-atomic": true });
  #back = roundButton("back", tr("Back"), () => this.#turn(-1));
  #next = button("", tr("Next"), () => this.#goOn(), "primary");
  #rescue = button("", tr("Do it for me"), () => this.#playAsked());
  #skip = button("", tr("Skip the lesson"), () => this.#offerSkip(), "quiet lesson-skip");
  element = html(
    "section",
    { class: "lesson paper", "aria-label": tr("Lesson"), tabindex: -1, hidden: true },
    this.#progress,
    this.#words,
    html("footer", { class: "row wrap" }, this.#count, this.#skip, this.#back, this.#rescue, this.#next),
  );

  /**
   * @param {import("../keyring.js").Keys} keys
   * @param {(move: Kit.Move) => Promise<boolean>} play
   * @param {(pointing: Kit.Pointing | null) => void} point
   * @param {() => void} reveal brings the card into sight
   */
  constructor(keys, play, point, reveal) {
    this.#keys = keys;
    this.#play = play;
    this.#point = point;
    this.#reveal = reveal;

    shortcuts({
      g: () => {
        if (!this.element.hidden) this.#reveal();
        this.element.focus();
      },
    });
  }

  /**
   * Takes the rings off a board that is about to change.
   * @param {Api.Table} table the one that comes on the board now
   */
  follow(table) {
    if (this.#page && table.version !== this.#table?.version) this.#point(null);
  }

  /** @param {Api.Table} table the one that is on the board */
  show(table) {
    const unchanged = table.version === this.#table?.version && !table.lesson === !this.#table.lesson;
    this.#table = table;
    if (unchanged) return;
    if (!table.lesson) return this.#close();
    const { pages } = table.lesson;
    const bookmark = read(this.#bookmark, 0);
    // After an undo the bookmark is past these pages, of which the last asked for the move.
    const page = pages.findLast(({ number }) => number <= bookmark) ?? pages[0];
    if (!page || page.move || page.number !== this.#page?.number) return this.#open(page);
    this.#page = page; // the learner plays on while reading it, so the focus stays where it is
    this.#ring(page);
  }

  /**
   * Whether the move must wait for the lesson's end. If so, the player is told what to do instead.
   * @param {Api.Table} table
   * @param {Kit.Move} move
   */
  turnsDown(table, move) {
    const asked = table.lesson?.pages.at(-1);
    if (!asked?.move || asked.move.text === move.text) return false;
    const reading = this.#page && !this.#page.move;
    const instead = reading ? tr("For now, read on and press “Next”.") : asked.task;
    this.#reminder = notify(joined(tr("You can try that after the lesson."), instead));
    this.#rescue.hidden = !this.#page?.move;
    this.#reveal();
    if (this.#page) this.#ring(this.#page); // the wrong click may have scrolled the right thing out of sight
    return true;
  }

  get #bookmark() {
    return `page:${this.#keys.id}`;
  }

  /** @param {Api.Page | undefined} page none while a rival decides */
  #open(page) {
    const { length = 0, pages = [] } = this.#table?.lesson ?? {};
    const { title, text } = page ?? MEANWHILE;
    const focused = this.element.contains(document.activeElement);
    const last = page?.number === length;
    if (!page && !this.#page && !this.element.hidden) return;
    this.#page = page;
    this.#reminder?.remove();
    this.element.hidden = false;
    fill(
      this.#words,
      html("h2", {}, title),
      html("p", {}, text),
      page?.task && html("p", { class: "lesson-task" }, icon("next"), page.task),
      page?.number === 1 && html("p", { class: "meaning lesson-keys" }, BY_KEYS),
    );
    this.#back.hidden = !page || page === pages[0];
    this.#next.hidden = !page || Boolean(page.move);
    this.#skip.hidden = last;
    this.#rescue.hidden = true;
    if (!page) return;

    write(this.#bookmark, page.number);
    fill(this.#count, tr("{number} of {total}", { number: page.number, total: length }));
    set(this.#progress, { style: { "--done": page.number / length } });
    fill(this.#next, last ? tr("Play on") : tr("Next"));

    this.#reveal();
    // The card's new height must be known before the board scrolls clear of it.
    requestAnimationFrame(() => setTimeout(() => this.#ring(page)));
    if (!page.move) this.#next.focus({ preventScroll: true });
    else if (focused) focusPrompt();
  }

  /** @param {Api.Page} page */
  #ring(page) {
    if (page === this.#page) this.#point({ moves: page.move ? [page.move] : [], things: page.things });
  }

  /** @param {number} by */
  #turn(by) {
    const page = this.#table?.lesson?.pages.find(({ number }) => number - by === this.#page?.number);
    if (page) this.#open(page);
  }

  #goOn() {
    return this.#page?.number === this.#table?.lesson?.length ? this.#end() : this.#turn(1);
  }

  #playAsked() {
    const move = this.#table?.moves.find((legal) => legal.text === this.#page?.move?.text);
    return move && this.#play(move);
  }

  async #offerSkip() {
    if (await ask(tr("The game goes on from here, with real luck and no more guidance."), tr("Skip it")))
      await this.#end();
  }

  async #end() {
    this.#leaving = true;
    this.#leaving = await attempt(() => this.#keys.changeSeat(this.#table?.you.seat ?? 0, { skip_lesson: true }));
  }

  #close() {
    if (this.element.hidden) return;
    if (this.element.contains(document.activeElement)) focusPrompt();
    this.element.hidden = true;
    this.#page = undefined;
    this.#reminder?.remove();
    this.#point(null);
    if (!this.#leaving) notify(OVER);
    write(this.#bookmark, null);
    keepSetting(`learnt:${this.#table?.game}`, true);
  }
}
