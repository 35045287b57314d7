// Every animation and pause goes through here, so that the table's pace and reduced motion hold everywhere.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let tempo = 1;
/** @type {Set<() => void>} */
const running = new Set();

/**
 * Scales every duration from now on; at 0 nothing moves or waits.
 * @param {number} factor
 */
export function setTempo(factor) {
  tempo = factor;
  if (!factor) for (const finish of [...running]) finish();
}

/** Whether staging is skipped altogether: the pace is instant, the tab is hidden, or the player cut it short. */
export function hurried() {
  return tempo === 0 || document.hidden;
}

/**
 * Time to read something. Reduced motion keeps it: things then appear and go without moving.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  if (hurried()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      running.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds * tempo);
    running.add(finish);
  });
}

/**
 * Plays keyframes that lead to the element's own style, which must therefore be right without them.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} milliseconds
 * @param {{easing?: string, delay?: number, composite?: CompositeOperation}} [options]
 */
export async function animate(element, keyframes, milliseconds, options = {}) {
  if (hurried() || reduced.matches) return;
  const timing = { duration: milliseconds * tempo, delay: (options.delay ?? 0) * tempo };
  const animation = element.animate(keyframes, { easing: "ease-in-out", fill: "backwards", ...options, ...timing });
  const finish = () => animation.finish();
  running.add(finish);
  await animation.finished.catch(() => {}); // it is cancelled if the element leaves the page
  running.delete(finish);
}
