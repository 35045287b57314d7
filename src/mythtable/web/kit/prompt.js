// The bar that says what is asked, or who is awaited, and holds the buttons for it.

import { fill, html, icon, pushButton, set } from "./dom.js";
import { keep, patch } from "./reconcile.js";
import { showTip, tip } from "./tooltip.js";
import { series, tr } from "./words.js";

/**
 * @typedef {object} Choice
 * @property {string} key names the button from one frame to the next, so that it keeps the focus
 * @property {Kit.Child | Kit.Child[]} label
 * @property {() => unknown} act
 * @property {import("./tooltip.js").Tip} [tip]
 * @property {"primary" | "quiet" | "danger"} [tone]
 * @property {boolean} [refused] it cannot be used now, and its tip says why
 * @property {string} [move] the text of the move that it plays, if it plays one
 */

export class Prompt {
  #controller;
  #text = html("p", { class: "prompt-text", role: "status", tabindex: -1 });
  #buttons = html("div", { class: "prompt-buttons wrap" });
  element = html(
    "section",
    { class: "prompt row wrap panel", "aria-label": tr("Your move") },
    this.#text,
    this.#buttons,
  );

  /** @param {Kit.Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /**
   * Undo and Hint are added when the frame allows them.
   * @param {Kit.Frame} frame
   * @param {Choice[]} choices
   * @param {Kit.Child | Kit.Child[]} [text] in place of the frame's question, or of who is awaited
   */
  show(frame, choices = [], text = frame.question ?? waiting(frame)) {
    const focused = this.element.contains(document.activeElement);
    this.element.classList.toggle("yours", frame.moves.length > 0);
    patch(this.#text, text);
    /** @type {Choice} */
    const undo = {
      key: "undo",
      label: [icon("undo"), frame.hints ? html("span", { class: "spare-word" }, tr("Undo")) : tr("Undo")],
      tip: tr("Take back your last move (U)"),
      tone: "quiet",
      act: () => this.#controller.undo(),
    };
    /** @type {Choice} */
    const hint = {
      key: "hint",
      label: [icon("lamp"), html("span", { class: "spare-word" }, tr("Hint"))],
      tip: tr("Ask the coach (I)"),
      tone: "quiet",
      act: () => this.#controller.hint(),
    };
    const all = [
      ...(frame.canUndo ? [undo] : []),
      ...(frame.hints && frame.moves.length > 1 ? [hint] : []),
      ...choices,
    ];
    const create = () => pushButton();
    keep(this.#buttons, all, (choice) => choice.key, create, dress);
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

/** @param {Kit.Frame} frame */
function waiting({ toMove, seat, players, winners, replay }) {
  if (toMove === null) {
    const names = series(winners.map((winner) => players[winner].title));
    if (winners.length > 1) return tr("{names} share the win.", { names });
    return winners.length ? tr("{name} wins.", { name: names }) : tr("The game is over.");
  }
  const { title, name, bot, away } = players[toMove];
  if (replay) return tr("{title} decides.", { title });
  if (toMove === seat && !bot) return "…";
  if (bot) return tr("{title} is thinking…", { title });
  if (away) return tr("Waiting for {name} ({title}), who is away…", { name, title });
  return tr("Waiting for {name} ({title})…", { name, title });
}
