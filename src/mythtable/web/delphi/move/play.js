// The half-made move: what is in hand, what it can be used on, and why the rest cannot.

import { forbidRepeat } from "../../kit/taps.js";
import { showTip } from "../../kit/tooltip.js";
import { alternatives } from "../../kit/words.js";
import { sourceName } from "../words.js";
import { cheapestFirst, fits, grouped, sourceOf, spotOf } from "./spots.js";

/** @import { Choice, Controller, Frame, Move } from "../delphi.js" */

export class Play {
  /** @type {Choice} */
  choice = {};
  /** @type {Map<string, Move[]>} every legal move by its spot, cheapest first */
  #all = new Map();
  /** @type {Map<string, Move[]>} those that fit the choice */
  open = new Map();
  /** @type {Element | null} what was touched last, for the offer to stand beside */
  touched = null;
  #changed;

  /**
   * @param {Controller} controller
   * @param {Frame} frame
   * @param {() => void} changed
   */
  constructor(controller, frame, changed) {
    this.controller = controller;
    this.legend = controller.legend;
    this.frame = frame;
    this.#changed = changed;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.#all = grouped(frame.moves.toSorted(cheapestFirst), (move) => spotOf(move, frame, this.legend));
    this.#narrow((frame.moves.length > 0 && this.controller.recall()) || {});
  }

  /** The question that this seat is answering, if it is not simply choosing an action. */
  get step() {
    return this.frame.moves.length ? this.frame.view.queue[0]?.step : undefined;
  }

  /** Whether the next touch of a lit spot is what the move waits for. */
  get aiming() {
    return Boolean(this.choice.source || this.choice.kind || this.step);
  }

  /** @param {string} kind */
  move(kind) {
    return this.frame.moves.find((move) => move.kind === kind);
  }

  /** @param {string} source */
  canSpend(source) {
    return this.frame.moves.some((move) => sourceOf(move) === source);
  }

  /**
   * Takes up a die, a card or the extra action, or puts it down again.
   * @param {string} source
   */
  hold(source, nth = 0) {
    if (!this.canSpend(source)) return;
    const again = this.choice.source === source && this.choice.nth === nth;
    this.#choose(again ? {} : { source, nth, kind: this.choice.kind === "look" ? "look" : undefined });
  }

  /** @param {string} colour */
  recolour(colour) {
    const { source, nth } = this.choice;
    const undone = colour === this.choice.colour || source?.endsWith(colour);
    this.#choose({ source, nth, colour: undone ? undefined : colour });
  }

  /**
   * Lights only a look's targets, or a god's.
   * @param {string} kind
   */
  aim(kind) {
    const { source, nth } = kind === "look" ? this.choice : {};
    this.#choose({ source, nth, kind: this.choice.kind === kind ? undefined : kind });
  }

  /** @param {number} place of an injury, to be discarded in a recovery or kept after all */
  pick(place) {
    const picks = this.choice.picks ?? [];
    const room = this.frame.moves[0].colours?.length ?? 0;
    this.#choose({ picks: picks.includes(place) ? picks.filter((n) => n !== place) : [...picks, place].slice(-room) });
  }

  /**
   * Plays the spot's move if nothing is left to choose, and otherwise offers its ways.
   * @param {string} spot
   * @param {Element} element
   */
  touch(spot, element) {
    const { kind } = this.choice;
    const moves = this.open.get(spot);
    this.touched = element;
    if (this.choice.spot === spot) this.dismiss();
    else if (this.callable(spot)) this.#choose(kind && spot === `god:${kind}` ? {} : { spot });
    else if (moves?.length === 1 && this.#meant(moves[0])) this.send(moves[0]);
    else if (moves) this.#choose({ ...this.choice, spot });
    else {
      this.dismiss();
      showTip(element);
    }
  }

  /**
   * Whether the player has said enough for this move to be played at a touch. A cloud out of reach is easily
   * mistaken for one that can be explored, so a look must be asked for.
   * @param {Move} move
   */
  #meant(move) {
    return move.kind === "look" ? this.choice.kind === "look" : this.aiming;
  }

  /**
   * Whether the spot is a god who can be called on now.
   * @param {string} spot
   */
  callable(spot) {
    if (this.step || !spot.startsWith("god:")) return false;
    return Boolean(this.move(spot.slice("god:".length)) || this.#all.get(spot)?.some((move) => !sourceOf(move)));
  }

  /** @param {Move} move */
  send(move) {
    forbidRepeat();
    return this.controller.play(move);
  }

  /** Closes the offer, and keeps what is in hand. */
  dismiss() {
    if (this.choice.spot) this.#choose({ ...this.choice, spot: undefined });
  }

  get chosen() {
    const { source, kind, spot, picks } = this.choice;
    return Boolean(source || kind || spot || picks?.length);
  }

  cancel() {
    this.#choose({});
  }

  /**
   * Why the spot cannot be used now; nothing if it can, or if the viewer has no seat to use it from.
   * @param {string} spot
   */
  why(spot) {
    const { frame, choice } = this;
    if (this.open.has(spot) || this.callable(spot) || frame.seat === null || frame.replay || frame.over) return "";
    if (!frame.moves.length) return frame.toMove === frame.seat ? "" : "It is not your move.";
    const others = this.#all.get(spot);
    if (!others) return this.obstacle(spot) || (this.step ? `Not now. ${frame.question}` : "");
    if (choice.kind) return `Not a target for ${choice.kind === "look" ? "a look" : "this god"}.`;
    if (choice.colour) return `Not while your ${sourceName(choice.source ?? "")} is turned to ${choice.colour}.`;
    const payers = [...new Set(others.map(sourceOf))].map((payer) => (payer ? `the ${sourceName(payer)}` : "a god"));
    return `Not with the ${sourceName(choice.source ?? "")} and the favor that you have. Use ${alternatives(payers)}.`;
  }

  /**
   * The rules' own reason, if they give one.
   * @param {string} spot
   */
  obstacle(spot) {
    return Object.entries(this.frame.aids.obstacles).find(([, spots]) => spots.includes(spot))?.[0] ?? "";
  }

  /** @param {Choice} choice */
  #choose(choice) {
    this.#narrow(choice);
    this.controller.remember(this.chosen ? choice : null);
    this.#changed();
  }

  /** @param {Choice} choice */
  #narrow(choice) {
    this.choice = choice;
    this.open = new Map();
    for (const [spot, moves] of this.#all) {
      const fitting = moves.filter((move) => fits(move, choice));
      if (fitting.length) this.open.set(spot, fitting);
    }
  }
}
