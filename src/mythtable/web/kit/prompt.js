// The bar that says what is asked, or who is awaited, and holds the buttons for it.

import { fill, html, icon, set } from "./dom.js";
import { keep, patch } from "./reconcile.js";
import { showTip, tip } from "./tooltip.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Choice
 * @property {string} key names the button from one frame to the next, so that it keeps the focus
 * @property {Child | Child[]} label
 * @property {() => unknown} act
 * @property {import("./tooltip.js").Tip} [tip]
 * @property {"primary" | "quiet" | "danger"} [tone]
 * @property {boolean} [refused] it cannot be used now, and its tip says why
 * @property {string} [move] the text of the move that it plays, if it plays one
 */

export class Prompt {
  #controller;
  #text = html("p", { class: "prompt-text", role: "status", tabindex: -1 });
  #buttons = html("div", { class: "prompt-buttons" });
  element = html("section", { class: "prompt", "aria-label": "Your move" }, this.#text, this.#buttons);

  /** @param {import("./board.js").Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /**
   * Undo and Hint are added when the frame allows them.
   * @param {import("./board.js").Frame} frame
   * @param {Choice[]} choices
   * @param {Child | Child[]} [text] in place of the frame's question, or of who is awaited
   */
  show(frame, choices = [], text = frame.question ?? waiting(frame)) {
    const focused = this.element.contains(document.activeElement);
    this.element.classList.toggle("yours", frame.moves.length > 0);
    patch(this.#text, text);
    /** @type {Choice} */
    const undo = {
      key: "undo",
      label: [icon("undo"), frame.hints ? html("span", { class: "spare-word" }, "Undo") : "Undo"],
      tip: "Take back your last move (U)",
      tone: "quiet",
      act: () => this.#controller.undo(),
    };
    /** @type {Choice} */
    const hint = {
      key: "hint",
      label: [icon("lamp"), html("span", { class: "spare-word" }, "Hint")],
      tip: "Ask the coach (I)",
      tone: "quiet",
      act: () => this.#controller.hint(),
    };
    const all = [
      ...(frame.canUndo ? [undo] : []),
      ...(frame.hints && frame.moves.length > 1 ? [hint] : []),
      ...choices,
    ];
    keep(
      this.#buttons,
      all,
      (choice) => choice.key,
      () => html("button", { type: "button" }),
      dress,
    );
    if (focused && !this.element.contains(document.activeElement)) this.focus();
  }

  /** Where the keyboard goes when what it was on has left the page. */
  focus() {
    this.#text.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {Choice} choice
 */
function dress(button, choice) {
  set(button, {
    class: `button ${choice.tone ?? ""}`,
    "aria-disabled": choice.refused || null,
    "data-key": choice.key,
    "data-move": choice.move,
    onclick: choice.refused ? () => showTip(button) : () => choice.act(),
  });
  tip(fill(button, choice.label), choice.tip ?? "");
}

/** @param {import("./board.js").Frame} frame */
function waiting({ toMove, seat, players, winners, replay }) {
  if (toMove === null) {
    const names = winners.map((winner) => players[winner].title).join(" and ");
    return winners.length ? `${names} ${winners.length > 1 ? "share the win" : "wins"}.` : "The game is over.";
  }
  const { title, name, bot, away } = players[toMove];
  if (replay) return `${title} decides.`;
  if (toMove === seat && !bot) return "…";
  return bot ? `${title} is thinking…` : `Waiting for ${name} (${title})${away ? ", who is away" : ""}…`;
}
