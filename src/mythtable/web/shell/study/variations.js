// The tree as text: the main line by rounds and turns, with each variation set in where it leaves.

import { fill, html, pushButton, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";

/** @import { Node } from "./tree.js" */

/**
 * @param {Api.StepLabel} label
 * @param {number | null} onlooker
 */
export function isHidden({ audience }, onlooker) {
  return onlooker !== null && audience !== null && !audience.includes(onlooker);
}

/**
 * @param {Node} node
 * @param {number | null} onlooker the seat from which rivals' secrets are kept
 */
export function wordsFor({ label, step }, onlooker) {
  if (!label) return step ? html("s", { translate: "no" }, step) : tr("Start");
  if (isHidden(label, onlooker)) return label.told || tr("hidden");
  if (label.kind === "supposition") return tr("Shown: {name}", { name: label.words });
  return html("span", { translate: label.kind === "move" ? "no" : null }, label.words);
}

export class Variations {
  element = html("nav", { class: "variations scroller", "aria-label": tr("Variations") });
  #choose;
  /** @type {Map<Node, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #marked;

  /** @param {(node: Node) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * @param {Node} root
   * @param {number | null} onlooker
   * @param {(seat: number) => Kit.Child} badge
   */
  draw(root, onlooker, badge) {
    const focused = this.element.contains(document.activeElement);
    this.#buttons.clear();
    /** @type {(first: Node, round: number) => HTMLElement[]} */
    const line = (first, round) => {
      /** @type {HTMLElement[]} */
      const blocks = [];
      /** @type {HTMLElement | null} */
      let turn = null;
      let mover = -1;
      for (let node = first; node; node = node.children[0]) {
        const { label } = node;
        const seat = label?.kind === "move" ? (label.seat ?? mover) : mover;
        if (label && label.round !== round) {
          round = label.round;
          blocks.push(html("h3", { class: "caption" }, tr("Round {round}", { round })));
          turn = null;
        }
        if (!turn || seat !== mover) {
          turn = html("p", { class: "turn" }, label?.kind === "move" && badge(seat));
          blocks.push(turn);
          mover = label?.kind === "move" ? seat : -1;
        }
        turn.append(this.#button(node, onlooker));
        const others = node === first ? [] : (node.parent?.children.slice(1) ?? []);
        if (node.note) blocks.push(html("p", { class: "note", translate: "no" }, node.note));
        for (const other of others) blocks.push(html("div", { class: "variation" }, line(other, round)));
        if (node.note || others.length) turn = null;
      }
      return blocks;
    };
    fill(this.element, line(root, 0));
    return focused;
  }

  /** @param {Node} node */
  mark(node, focus = this.element.contains(document.activeElement)) {
    if (this.#marked) set(this.#marked, { "aria-current": null, tabindex: -1 });
    this.#marked = this.#buttons.get(node);
    if (this.#marked) set(this.#marked, { "aria-current": "step", tabindex: 0 });
    if (focus) this.#marked?.focus({ preventScroll: true });
    this.#reveal();
  }

  /** `scrollIntoView` would move the page too. */
  #reveal() {
    const [box, at] = [this.element.getBoundingClientRect(), this.#marked?.getBoundingClientRect()];
    if (at && (at.top < box.top || at.bottom > box.bottom)) this.element.scrollTop += at.top - box.top - box.height / 2;
  }

  /**
   * @param {Node} node
   * @param {number | null} onlooker
   */
  #button(node, onlooker) {
    const attributes = { class: `step ${node.label?.kind ?? ""}`, tabindex: -1, onclick: () => this.#choose(node) };
    const button = pushButton(attributes, wordsFor(node, onlooker));
    this.#buttons.set(node, button);
    return button;
  }
}
