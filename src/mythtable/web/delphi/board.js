// The whole table: it puts the parts together, and redraws them when the frame or the half-made move changes.

import { html } from "../kit/dom.js";
import { hurried } from "../kit/motion.js";
import { Prompt } from "../kit/prompt.js";
import { hideTip, showTip } from "../kit/tooltip.js";
import { tr } from "../kit/words.js";
import { actOut, beforeTheTitan } from "./animation/events.js";
import { Scenes } from "./animation/scenes.js";
import { listenForKeys } from "./keys.js";
import { Play } from "./move/play.js";
import { point } from "./pointing.js";
import { CardTray } from "./questions/card-tray.js";
import { PaymentCard } from "./questions/payment-card.js";
import { ask } from "./questions/prompt.js";
import { centre } from "./sea/grid.js";
import { Sea } from "./sea/sea.js";
import { EquipmentDisplay } from "./seat/equipment-display.js";
import { Hand } from "./seat/hand.js";
import { Rivals } from "./seat/rivals.js";
import { SeatBoard } from "./seat/seat.js";

export class Board {
  #tray = new CardTray();
  #offer = new PaymentCard();
  #hand = new Hand();
  #display = new EquipmentDisplay();
  #rivals = new Rivals((seat) => this.#watch(seat));
  scenes = new Scenes();
  #prompt;
  #seatBoard;
  /** @type {number | null} the seat whose board the viewer has asked to see */
  #watched = null;
  /** @type {Kit.Pointing | null} */
  #pointing = null;
  /** The die or card that was in hand at the last drawing. */
  #inHand = "";

  /**
   * @param {HTMLElement} element
   * @param {Delphi.Controller} controller
   * @param {Delphi.Frame} frame
   */
  constructor(element, controller, frame) {
    this.element = element;
    this.play = new Play(controller, frame, () => this.#draw());
    this.sea = new Sea(this.play, () => this.#offer.place());
    this.#prompt = new Prompt(controller);
    this.#seatBoard = new SeatBoard(this.play, this.sea, () => this.#watch(null));
    const dock = html("div", { class: "d-dock" }, this.#prompt.element, this.#hand.element);
    const main = html("div", { class: "d-main" }, this.#tray.element, this.sea.element, this.scenes.ribbon);
    const players = [this.#seatBoard.element, this.#rivals.element, this.#display.element];
    const side = html("div", { class: "d-side column" }, players);
    element.append(html("div", { class: "d-layout" }, dock, main, this.scenes.element, this.#offer.element, side));
    listenForKeys(this);
  }

  /**
   * @param {Delphi.Frame} frame
   * @param {Kit.GameEvent[]} events
   */
  async show(frame, events) {
    const before = this.play.frame;
    if (!hurried() && events.some((event) => event.kind === "battle")) {
      // The board would give the roll away, so it waits for the die.
      this.play.show({ ...before, moves: [], canUndo: false, question: tr("The battle die rolls…") });
      this.#draw();
      hideTip();
      await this.scenes.fight(this.play, frame, events);
    }
    const called = frame.moves.length > 0 && (events.length > 0 || !before.moves.length || frame === before);
    if (called || frame.seat !== before.seat) this.#watched = null;
    const titan = !hurried() && events.some((event) => event.kind === "titan");
    this.play.show(titan ? beforeTheTitan(frame, before) : frame);
    this.scenes.rest(this.play, events.length === 0 || frame.seat !== before.seat);
    this.#draw();
    if (called && !titan) this.#showQuestion();
    const own = before.toMove === frame.seat && !frame.replay;
    this.#renewTip(own && events.length > 0);
    this.#tray.holdBack(titan);
    await actOut(this, events, own);
    if (titan) {
      await this.scenes.titan(this.play, events, () => {
        this.play.show(frame);
        this.#draw();
      });
      if (called) this.#showQuestion();
    }
    this.#tray.holdBack(false);
  }

  /** @param {Kit.Pointing | null} pointing */
  point(pointing) {
    this.#pointing = pointing;
    point(this, pointing);
    const hex = this.pointedHex;
    if (hex) this.sea.camera.reveal(centre(hex));
    if (!this.element.querySelector(".prompt [data-pointed]")) this.#showTargets(Boolean(hex));
  }

  /**
   * On a phone, the dice and cards are always in sight, and the rest may not be.
   * @param {boolean} atSea whether to show the sea, if nothing else is ringed
   */
  #showTargets(atSea) {
    const ringed = this.element.querySelector(":is(.d-tray, .d-seat) [data-pointed]:not([data-source], [data-die])");
    if (ringed?.closest(".d-tray") || (atSea && !ringed)) this.sea.bringIntoSight();
    ringed?.scrollIntoView({ block: "nearest" });
  }

  get pointedHex() {
    return /** @type {Delphi.Move | undefined} */ (this.#pointing?.moves[0])?.hex;
  }

  /**
   * An open tooltip speaks of the frame before.
   * @param {boolean} moved whether the viewer has just played, when it would only hide the result
   */
  #renewTip(moved) {
    const described = this.element.querySelector("[aria-describedby=tooltip]");
    if (described && moved) hideTip();
    else if (described) showTip(described);
  }

  /** On a phone, scrolls to what answers the question. The gods are in the prompt, which is always in sight. */
  #showQuestion() {
    const { step, frame } = this.play;
    if (step === "pardon") this.element.querySelector(".d-tiles")?.scrollIntoView({ block: "nearest" });
    else if (step && !frame.moves.some((move) => move.god)) this.sea.bringIntoSight();
  }

  /** @param {number | null} seat */
  #watch(seat) {
    this.#watched = seat === this.#watched ? null : seat;
    this.play.cancel();
    this.#seatBoard.element.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const { play, element } = this;
    const { frame } = play;
    const focused = element.contains(document.activeElement);
    if (play.chosen) this.#watched = null;
    const shown = this.#watched ?? frame.seat ?? frame.view.turn;
    element.classList.toggle("replayed", frame.replay);
    element.style.setProperty("--rivals", `${frame.players.length - Number(frame.seat !== null)}`);
    this.sea.draw();
    this.#seatBoard.draw(play.players[shown]);
    this.#rivals.draw(play, shown);
    this.#display.draw(play);
    this.#hand.draw(play);
    this.#tray.draw(play);
    ask(this.#prompt, play);
    this.#offer.draw(play, element);
    if (this.#pointing) point(this, this.#pointing);
    const { source, nth, colour, kind } = play.choice;
    const inHand = source ? `${source} ${nth} ${colour}` : "";
    if (kind) this.sea.bringIntoSight();
    else if (inHand && inHand !== this.#inHand) this.#showTargets(true);
    this.#inHand = inHand;
    const now = document.activeElement;
    if (focused && !(element.contains(now) && now?.checkVisibility())) this.#prompt.focus();
  }
}
