// The half-made move: what is in hand, what it can be used on, and why the rest cannot.

import { forbidRepeat } from "../../kit/taps.js";
import { showTip } from "../../kit/tooltip.js";
import { alternatives, joined, tr } from "../../kit/words.js";
import { dearness, sourceOf, spotOf } from "./spots.js";

export class Play {
  /** @type {Delphi.Choice} */
  choice = {};
  /** @type {Delphi.Player[]} */
  players = [];
  /** @type {Map<string, Delphi.Move[]>} every legal move by its spot, cheapest first */
  #all = new Map();
  /** @type {Map<string, Delphi.Move[]>} those that fit the choice */
  open = new Map();
  /** @type {Element | null} what was touched last, for the offer to stand beside */
  touched = null;
  #changed;

  /**
   * @param {Delphi.Controller} controller
   * @param {Delphi.Frame} frame
   * @param {() => void} changed
   */
  constructor(controller, frame, changed) {
    this.controller = controller;
    this.legend = controller.legend;
    this.frame = frame;
    this.#changed = changed;
  }

  /** @param {Delphi.Frame} frame */
  show(frame) {
    this.frame = frame;
    this.players = frame.players.map((player, seat) => {
      const place = { seat, colour: this.legend.seats[seat], own: seat === frame.seat };
      return { ...player, ...frame.view.players[seat], ...frame.aids.players[seat], ...place };
    });
    const cheapestFirst = frame.moves.toSorted((a, b) => dearness(a) - dearness(b));
    this.#all = Map.groupBy(cheapestFirst, (move) => spotOf(move, frame, this.legend));
    this.#narrow((frame.moves.length > 0 && this.controller.recall()) || {});
  }

  /** A spectator is none. */
  get viewer() {
    return this.players.find((player) => player.own);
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
   * @param {Delphi.Move} move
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

  /** @param {Delphi.Move} move */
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
    if (!frame.moves.length) return frame.toMove === frame.seat ? "" : tr("It is not your move.");
    const others = this.#all.get(spot);
    if (!others) return this.obstacle(spot) || (this.step ? joined(tr("Not now."), frame.question) : "");
    if (choice.kind) return choice.kind === "look" ? tr("Not a target for a look.") : tr("Not a target for this god.");
    const { names } = this.legend;
    const [source, colour] = [names.source[choice.source ?? ""], names.colour[choice.colour ?? ""]];
    if (colour) return tr("Not while your {source} is turned to {colour}.", { source, colour });
    const payers = [...new Set(others.map(sourceOf))].map((payer) => (payer ? names.source[payer] : tr("a god")));
    const facts = { source, payers: alternatives(payers) };
    return tr("Not with your {source} and the favor that you have. Use instead: {payers}.", facts);
  }

  /**
   * The rules' own reason, if they give one.
   * @param {string} spot
   */
  obstacle(spot) {
    return this.frame.aids.obstacles.find(({ things }) => things.includes(spot))?.why ?? "";
  }

  /** @param {Delphi.Choice} choice */
  #choose(choice) {
    this.#narrow(choice);
    this.controller.remember(this.chosen ? choice : null);
    this.#changed();
  }

  /** @param {Delphi.Choice} choice */
  #narrow(choice) {
    this.choice = choice;
    const { source, colour, kind } = choice;
    const fits = (/** @type {Delphi.Move} */ move) =>
      (!source || sourceOf(move) === source) && (!colour || move.colour === colour) && (!kind || move.kind === kind);
    this.open = new Map();
    for (const [spot, moves] of this.#all) {
      const fitting = moves.filter(fits);
      if (fitting.length) this.open.set(spot, fitting);
    }
  }
}
