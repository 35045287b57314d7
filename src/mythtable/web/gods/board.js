// The table: it draws frames, has their events staged, and keeps what the player has picked up.

import { fill, html, icon, set, svg } from "../kit/dom.js";
import { hurried } from "../kit/motion.js";
import { forbidRepeat } from "../kit/taps.js";
import { hideTip, showTip } from "../kit/tooltip.js";
import { EventAnimator } from "./animation/events.js";
import { Overlay } from "./animation/overlay.js";
import { Choice } from "./board/choice.js";
import { Dock } from "./board/dock.js";
import { Island } from "./board/island.js";
import { narrow } from "./board/narrow.js";
import { PlayerArea } from "./board/player-area.js";
import { smallCard } from "./card/card.js";
import { Deck } from "./card/deck.js";
import { learnNames } from "./card/names.js";
import { listenForKeys } from "./keys.js";
import { point } from "./pointing.js";

const RING = 10; // pixels

export class Board {
  #controller;
  /** @type {Choice | null} */
  #choice = null;
  /** @type {Gods.Held | null} */
  #held = null;
  /** @type {string | undefined} */
  #caption;
  /** @type {Kit.Pointing | null} */
  #pointing = null;
  #played = false;
  #byKeys = false;
  #arena = html("div", { class: "g-arena" });
  /** @type {PlayerArea[]} */
  areas = [];
  /** @type {Deck[]} */
  decks = [];
  middle = new Island();
  overlay = new Overlay();

  /** @param {Gods.Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.legend = controller.legend;
    learnNames(this.legend);
    this.dock = new Dock(controller, this);
    const sea = svg("svg", { class: "g-backdrop overlay", "aria-hidden": true }, svg("use", { href: "#g-sea" }));
    // The dock comes first, so that the Tab key reaches the hand and the prompt before the rest.
    this.element = html("div", { class: "g-board" }, sea, this.dock.element, this.#arena, this.overlay.element);
    this.#arena.addEventListener("click", (event) => event.target === this.#arena && this.pick(null));
    listenForKeys(this.element, () => this.#choice, this);
  }

  /** @param {Gods.Frame} frame @param {Kit.GameEvent[]} events */
  async show(frame, events) {
    const before = this.#choice?.frame;
    const same = before?.seat === frame.seat;
    // Otherwise a card that is held to be read stays up while the others move.
    if (this.#played) this.#held = null;
    this.#played = false;
    if (!same) {
      this.#seat(frame);
      this.#held = /** @type {Gods.Held | null} */ (this.#controller.recall());
    }
    if (before && same && events.length && !hurried()) await new EventAnimator(this, before, frame).act(events);
    this.draw(frame);
    // A tooltip that opened during the staging tells of a table that is gone.
    const explained = this.element.querySelector("[aria-describedby]");
    if (explained) showTip(explained);
    if (this.#held) this.#controller.remember(this.#held);
  }

  /** @param {Gods.Frame} frame @param {string} [caption] */
  draw(frame, caption) {
    const focused = document.activeElement;
    const within = this.element.contains(focused);
    this.#caption = caption;
    this.middle.show(frame.view, this.legend);
    for (const area of this.areas) area.show(frame);
    this.#offer(frame);
    if (!focused?.checkVisibility()) {
      hideTip();
      if (within) this.dock.prompt.focus();
    }
  }

  /** Draws only what depends on the thing that is held. @param {Gods.Frame} frame */
  #offer(frame) {
    const choice = new Choice(frame, this.#held);
    this.#choice = choice;
    this.#held = choice.held === choice.due ? null : choice.held;
    set(this.element, { "data-spread": choice.aiming === "places" });
    for (const area of this.areas) area.offer(choice);
    this.dock.show(choice, this.#caption);
    if (this.#pointing) point(this.element, frame, this.#pointing);
  }

  /** @param {Kit.Pointing | null} pointing */
  point(pointing) {
    this.#pointing = pointing;
    if (this.#choice) point(this.element, this.#choice.frame, pointing);
    // The coach's card takes room on a phone, and the Island can best be spared.
    if (!pointing || !narrow.matches) return;
    scrollTo(0, document.documentElement.scrollHeight);
    const tops = [...this.#arena.querySelectorAll("[data-pointed]")].map((one) => one.getBoundingClientRect().top);
    scrollBy(0, Math.min(0, ...tops.map((top) => top - RING)));
  }

  putBack() {
    this.pick(null);
  }

  /** @param {string[]} piece a card of a seat's deck, or a sign */
  picture([kind, which, name]) {
    const deck = this.decks[Number(which)];
    if (kind === "card") return set(smallCard(deck.card(name), deck), { style: { "--card": "64px" } });
    return icon(`g-${which}`);
  }

  /** @param {Gods.Held | null} held */
  pick(held) {
    if (!this.#choice) return;
    if (held) this.#byKeys = Boolean(document.activeElement?.matches(":focus-visible"));
    this.#held = held && !this.#choice.holds(held) ? held : null;
    const origin = this.element.querySelector("[aria-pressed=true]");
    this.#controller.remember(this.#held);
    hideTip();
    this.#offer(this.#choice.frame);
    const next = this.#held ? this.element.querySelector("[data-aim]") : origin;
    if (!this.#byKeys) this.#letGo();
    else if (next instanceof HTMLElement) next.focus();
    else if (this.#choice.direct) this.dock.focusConfirm();
  }

  /** @param {Gods.Move} move */
  async play(move) {
    hideTip();
    forbidRepeat();
    this.#played = true;
    this.#letGo();
    await this.#controller.play(move);
  }

  /** A clicked card that kept the focus would stay lifted once any key is pressed. */
  #letGo() {
    if (document.activeElement?.matches(".g-pick, .g-aim, .g-confirm, .g-answers > *")) this.dock.prompt.focus();
  }

  /** Lays the areas out clockwise from the viewer's own. @param {Gods.Frame} frame */
  #seat({ view, seat }) {
    if (!this.decks.length) this.decks = Deck.atTable(view.decks, this.legend.keywords);
    const count = this.decks.length;
    this.areas = this.decks.map((_, n) => new PlayerArea(n, this));
    const clockwise = this.areas.map((_, n) => this.areas[((seat ?? 0) + n) % count].element);
    for (const [n, element] of clockwise.entries()) set(element, { "data-chair": n, style: { "grid-area": `c${n}` } });
    set(this.element, { "data-players": count, "data-watching": seat === null, style: { "--players": count } });
    fill(this.#arena, this.middle.element, clockwise);
  }
}
