// Double taps and double clicks, for the whole page. The second press reaches only the control that took the first,
// and only while that control means the same. So a step button repeats, and whatever appears under the finger waits.

const INTERVAL = 400; // milliseconds from the first release to the second press
const FINGER = 30; // pixels that the second press may stray
const MOUSE = 8;
const CONTROLS = "button, a, label, summary, [role=button]";
const MEMORY = "mythtable:tap";

/**
 * The last click that counted. It has no control once that must not be repeated.
 * @type {{time: number, x: number, y: number, control?: Element, words?: string} | null}
 */
let first = null;
/** @type {PointerEvent | null} the press that has not yet become a click */
let press = null;

export function guardDoubleTaps() {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", dropSecond, { capture: true });
  addEventListener("click", onClick, { capture: true });
  // The first tap may have led here from another page.
  try {
    first = JSON.parse(sessionStorage.getItem(MEMORY) ?? "null");
  } catch {
    return; // the browser's settings forbid storage
  }
  addEventListener("pagehide", () => sessionStorage.setItem(MEMORY, JSON.stringify(first, ["time", "x", "y"])));
}

/** The control that was just pressed has answered its question. If it stays, it stands for the next one. */
export function forbidRepeat() {
  if (first) first.control = undefined;
}

/** @param {PointerEvent} event */
function onPress(event) {
  press = event;
  dropSecond(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!press || !event.detail) return; // from a key, or passed on by a label
  if (!dropSecond(event)) {
    const control = controlOf(event);
    first = { time: timeOf(event), x: press.x, y: press.y, control, words: wordsOf(control) };
  }
  press = null;
}

/**
 * Stops the event, if it belongs to a second press that has found something new.
 * @param {MouseEvent} event
 */
function dropSecond(event) {
  if (!first || !press) return false;
  const mouse = press.pointerType === "mouse";
  const counted = mouse && event.detail === 2; // the system may allow a double click longer
  const soon = counted || Math.abs(timeOf(press) - first.time) < INTERVAL;
  if (!soon || Math.hypot(press.x - first.x, press.y - first.y) > (mouse ? MOUSE : FINGER)) return false;
  const control = controlOf(event);
  if (control === first.control && wordsOf(control) === first.words) return false;
  event.stopImmediatePropagation();
  if (event !== press) event.preventDefault();
  return true;
}

/** @param {Event} event */
function timeOf(event) {
  return performance.timeOrigin + event.timeStamp;
}

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest(CONTROLS) ?? target;
}

/** @param {Element} control */
function wordsOf(control) {
  return control.getAttribute("aria-label") ?? control.textContent ?? "";
}
