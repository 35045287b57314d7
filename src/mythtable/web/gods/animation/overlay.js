// The layer above the table, and the few motions that all staging is made of.

import { html, set } from "../../kit/dom.js";
import { animate, pause } from "../../kit/motion.js";

const GLIDE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
/** The row and column of each pip of a die, for each face up to 6. */
const PIPS = ["", "22", "13 31", "13 22 31", "11 13 31 33", "11 13 22 31 33", "11 13 21 23 31 33"];

/** @param {Element} element */
export function boxOf(element) {
  return element.getBoundingClientRect();
}

/** @param {DOMRect} box */
function centre(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** The transform that puts what lies at `at` over `other`. @param {DOMRect} at @param {DOMRect} other */
function over(at, other) {
  const [here, there] = [centre(at), centre(other)];
  const scale = Math.min(other.width / at.width, other.height / at.height) || 0.2;
  return `translate(${there.x - here.x}px, ${there.y - here.y}px) scale(${scale})`;
}

export class Overlay {
  element = html("div", { class: "g-stage overlay", "aria-hidden": true });

  /**
   * Something that is already in its place glides there from elsewhere.
   * @param {Element | null | undefined} element
   * @param {DOMRect} from
   * @param {number} time
   */
  async arrive(element, from, time, delay = 0) {
    if (!element) return;
    const start = { transform: over(boxOf(element), from), zIndex: 20 };
    await animate(element, [start, { transform: "none", zIndex: 20 }], time, { easing: GLIDE, delay });
  }

  /**
   * A stand-in flies between two places and is gone.
   * @param {Element} ghost
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {number} time
   */
  async fly(ghost, from, to, time, delay = 0) {
    const holder = this.#put(ghost, centre(from));
    const at = boxOf(holder);
    const middle = { transform: over(at, new DOMRect((from.x + to.x) / 2, (from.y + to.y) / 2, at.width, at.height)) };
    const small = Math.max(from.width, to.width) < at.width; // then it grows on the way, so that it can be seen
    const [start, end] = [{ transform: over(at, from) }, { transform: over(at, to), opacity: 0.5 }];
    await animate(holder, small ? [start, middle, end] : [start, end], time, { delay });
    holder.remove();
  }

  /**
   * A figure walks from one place to where another, which waits unseen, already stands.
   * @param {Element} walker
   * @param {DOMRect} from
   * @param {Element} goal
   * @param {boolean} standsIn whether the goal is that other figure
   */
  async walk(walker, from, goal, standsIn, delay = 0) {
    const [start, end] = [centre(from), centre(boxOf(goal))];
    const holder = this.#put(walker, start);
    const strides = 10;
    const frames = Array.from({ length: strides + 1 }, (_, n) => ({
      translate: `${((end.x - start.x) * n) / strides}px ${((end.y - start.y) * n) / strides - (n % 2) * 7}px`,
      rotate: `${n % 2 ? (n % 4) * 7 - 14 : 0}deg`,
    }));
    if (standsIn) animate(goal, { opacity: [0, 0] }, 620, { delay });
    await animate(holder, frames, 620, { delay, easing: "linear" });
    holder.remove();
  }

  /**
   * Shows something for a while, in sight, and tells where it was.
   * @param {Element} content
   * @param {Element} anchor
   * @param {number} time
   * @param {DOMRect} [from]
   */
  async present(content, anchor, time, from) {
    const holder = this.#put(content, centre(boxOf(anchor)), true);
    const box = boxOf(holder);
    const start = { transform: from ? over(box, from) : "scale(0.8)", opacity: 0 };
    animate(holder, [start, { transform: "none", opacity: 1 }], 220, { easing: GLIDE });
    await pause(time);
    holder.remove();
    return box;
  }

  /** A word or number that rises from its place. @param {string | Node} text @param {string} tone @param {Element} anchor */
  async float(text, tone, anchor) {
    const holder = this.#put(html("span", { class: "g-float", "data-tone": tone }, text), centre(boxOf(anchor)));
    animate(holder, { translate: ["0 0", "0 -26px", "0 -34px"], opacity: [1, 1, 0] }, 920);
    await pause(900);
    holder.remove();
  }

  /** @param {number} face @param {Element} anchor */
  async roll(face, anchor, time = 800) {
    const pips = PIPS[face]
      ?.match(/\d\d/g)
      ?.map(([row, at]) => html("i", { style: { "grid-area": `${row} / ${at}` } }));
    const die = html("span", { class: "g-die centred" }, pips ?? html("b", {}, face));
    const shown = this.present(die, anchor, time);
    const bounce = { translate: ["-120px -60px", "-50px 12px", "-20px -16px", "0 0"], rotate: ["-500deg", "0deg"] };
    await Promise.all([shown, animate(die, bounce, 450, { easing: "ease-out" })]);
  }

  /** @param {string} side @param {Element} anchor */
  async flip(side, anchor) {
    const coin = html("span", { class: "g-coin centred" }, side);
    const spin = { transform: ["translateY(30px) rotateX(900deg)", "translateY(-50px) rotateX(400deg)", "rotateX(0)"] };
    await Promise.all([this.present(coin, anchor, 1200), animate(coin, spin, 520, { easing: "ease-out" })]);
  }

  /** @param {Element} content @param {{x: number, y: number}} at */
  #put(content, { x, y }, inSight = false) {
    const holder = this.element.appendChild(html("div", {}, content));
    const stage = boxOf(this.element);
    const { width, height } = boxOf(holder);
    let [left, top] = [x - width / 2, y - height / 2];
    if (inSight) {
      left = Math.max(stage.left + 6, Math.min(left, stage.right - width - 6));
      top = Math.max(Math.max(stage.top, 0) + 10, Math.min(top, innerHeight - height - 10));
    }
    return set(holder, { style: { left: `${left - stage.left}px`, top: `${top - stage.top}px` } });
  }
}
