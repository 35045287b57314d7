// Pan and zoom. Panning only slides a layer; zooming resizes it, so that the chart stays sharp. Resizing lays out every
// shape again, so the chart is never laid out smaller than `leanIn` shows it, and is scaled down from there.

import { set } from "../../kit/dom.js";
import { animate } from "../../kit/motion.js";
import { hideTip } from "../../kit/tooltip.js";

const CLOSEST = 3.5;
const DRAG = 6;
const GLIDE = 220;

export class Camera {
  #window;
  #chart;
  #frame;
  #near;
  #moved;
  #zoom = 1;
  #room = { width: 0, height: 0 };
  /** @type {Delphi.Point} the point of the chart that is in the middle of the window */
  #middle;
  /** @type {Map<number, Delphi.Point>} */
  #pointers = new Map();
  #dragged = false;
  /** Whether the zoom is the table's doing, and not the player's. */
  #leaning = false;
  /** Where the chart lies in the window, in pixels. */
  #laid = { left: 0, top: 0, scale: 0 };

  /**
   * @param {HTMLElement} window
   * @param {HTMLElement} chart
   * @param {DOMRect} frame the chart's extent, in its own units
   * @param {number} near pixels for each of those units after `leanIn`; 0 if the player needs no such help
   * @param {() => void} moved
   */
  constructor(window, chart, frame, near, moved) {
    this.#window = window;
    this.#chart = chart;
    this.#frame = frame;
    this.#near = near;
    this.#moved = moved;
    this.#middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#apply();
    }).observe(window);
    window.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    window.addEventListener("pointerdown", (event) => this.#press(event));
    window.addEventListener("pointermove", (event) => this.#drag(event));
    window.addEventListener("click", (event) => this.#dragged && event.stopPropagation(), { capture: true });
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
  }

  /** Pixels for each unit of the chart. */
  get #scale() {
    return this.#zoom * Math.min(this.#room.width / this.#frame.width, this.#room.height / this.#frame.height);
  }

  /**
   * @param {number} factor 0 shows the whole chart
   * @param {Delphi.Point} towards where to look when leaving the whole chart
   */
  zoom(factor, towards) {
    if (this.#zoom === 1) this.#middle = towards;
    this.#leaning = false;
    this.#zoom = clamp(this.#zoom * factor, 1, CLOSEST);
    this.#apply();
  }

  /**
   * Comes near until `leanBack`. A zoom that the player chose is left as it is.
   * @param {Delphi.Point} middle
   * @param {Delphi.Point} kept stays in sight, wherever the middle is
   */
  leanIn(middle, kept) {
    if (!this.#near || !this.#scale) return;
    this.#glide(() => {
      if (this.#leaning || (this.#zoom === 1 && this.#scale < this.#near)) {
        this.#zoom = clamp((this.#zoom * this.#near) / this.#scale, 1, CLOSEST);
        this.#middle = middle;
        this.#leaning = true;
      }
      this.reveal(kept);
    });
  }

  leanBack() {
    if (this.#leaning) this.#glide(() => this.zoom(0, this.#middle));
  }

  /**
   * Eases a change of view that the player did not make, so that they keep their bearings.
   * @param {() => void} change
   */
  #glide(change) {
    const from = this.#laid;
    change();
    if (from === this.#laid) return;
    const scale = from.scale / Math.max(this.#scale, this.#near);
    const start = { translate: `${from.left}px ${from.top}px`, scale, offset: 0 };
    animate(this.#chart, [start], GLIDE, { easing: "ease-out" });
  }

  /**
   * Pans no further than it takes to bring the point well into sight.
   * @param {Delphi.Point} point
   */
  reveal({ x, y }) {
    if (this.#zoom === 1) return;
    const [across, down] = [this.#room.width, this.#room.height].map((side) => side / 2 / this.#scale - 70);
    this.#middle = { x: clamp(this.#middle.x, x - across, x + across), y: clamp(this.#middle.y, y - down, y + down) };
    this.#apply();
  }

  /** @param {Delphi.Point} point */
  shows({ x, y }) {
    if (this.#zoom === 1) return true;
    const [across, down] = [this.#room.width, this.#room.height].map((side) => side / 2 / this.#scale);
    return Math.abs(x - this.#middle.x) <= across && Math.abs(y - this.#middle.y) <= down;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // Where the page scrolls, a plain wheel is the page's.
    if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
    event.preventDefault();
    this.#zoomAt(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015)), event);
    this.#apply();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button) return;
    if (!this.#pointers.size) this.#dragged = false;
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last || (!this.#dragged && distance(last, event) < DRAG)) return;
    const other = [...this.#pointers.values()].find((point) => point !== last);
    if (!other && this.#zoom === 1) return;
    this.#dragged = true;
    this.#window.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    const share = this.#scale * this.#pointers.size;
    this.#middle = { x: this.#middle.x - (event.x - last.x) / share, y: this.#middle.y - (event.y - last.y) / share };
    if (other) {
      const between = { x: (event.x + other.x) / 2, y: (event.y + other.y) / 2 };
      this.#zoomAt(distance(event, other) / Math.max(1, distance(last, other)), between);
    }
    hideTip();
    this.#apply();
  }

  /**
   * Keeps what is under that point of the screen where it is.
   * @param {number} factor
   * @param {Delphi.Point} point
   */
  #zoomAt(factor, { x, y }) {
    const box = this.#window.getBoundingClientRect();
    const before = this.#scale;
    this.#leaning = false;
    this.#zoom = clamp(this.#zoom * factor, 1, CLOSEST);
    const slip = 1 / before - 1 / this.#scale;
    this.#middle = {
      x: this.#middle.x + (x - box.x - box.width / 2) * slip,
      y: this.#middle.y + (y - box.y - box.height / 2) * slip,
    };
  }

  #apply() {
    const [scale, frame, room] = [this.#scale, this.#frame, this.#room];
    if (!scale) return;
    const within = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ side) => {
      const slack = Math.max(0, frame[side] - room[side] / scale) / 2;
      const half = frame[axis] + frame[side] / 2;
      return clamp(this.#middle[axis], half - slack, half + slack);
    };
    this.#middle = { x: within("x", "width"), y: within("y", "height") };
    const left = Math.round(room.width / 2 - (this.#middle.x - frame.x) * scale);
    const top = Math.round(room.height / 2 - (this.#middle.y - frame.y) * scale);
    const full = Math.max(scale, this.#near);
    const [width, height] = [frame.width, frame.height].map((side) => `${(side * full).toFixed(2)}px`);
    set(this.#chart, { style: { width, height, translate: `${left}px ${top}px`, scale: scale / full } });
    this.#laid = { left, top, scale };
    this.#window.classList.toggle("zoomed", this.#zoom > 1);
    this.#moved();
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * @param {Delphi.Point} a
 * @param {Delphi.Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
