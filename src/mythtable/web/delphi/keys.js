// The keyboard's shortcuts. The sea has its own arrow keys.

import { diceOf } from "./seat/holdings.js";

/** @typedef {{element: HTMLElement, play: Delphi.Play, sea: Delphi.Sea, pointedHex: string | undefined}} Table */

/** @param {Table} table */
export function listenForKeys(table) {
  const { play, sea, element } = table;
  /** @param {string} selector */
  const press = (selector) => /** @type {HTMLElement | null} */ (element.querySelector(selector))?.click();
  /** @param {number} place */
  const holdDie = (place) => {
    const die = play.viewer && diceOf(play, play.viewer)[place];
    if (die?.source) play.hold(die.source, die.nth);
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    1: () => holdDie(0),
    2: () => holdDie(1),
    3: () => holdDie(2),
    c: () => holdNextCard(play),
    d: () => press('[data-spot="action:draw"]'),
    f: () => press('[data-spot="action:favor"]'),
    e: () => press('.prompt [data-move="end"]'),
    s: () => sea.focus(),
    h: () => sea.toggleNames(),
    n: () => nextTarget(table, 1),
    p: () => nextTarget(table, -1),
    "+": () => sea.zoom(1),
    "=": () => sea.zoom(1),
    "-": () => sea.zoom(-1),
    0: () => sea.zoom(0),
    escape: () => (play.choice.spot ? play.dismiss() : play.cancel()),
  };
  addEventListener("keydown", (event) => {
    const act = actions[event.key.toLowerCase()];
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (!act || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!element.isConnected || document.querySelector("dialog[open]")) return;
    if (event.key !== "Escape") event.preventDefault(); // Escape also skips the staging
    act();
  });
}

/**
 * Goes through the Oracle cards and the extra action, and then empties the hand.
 * @param {Delphi.Play} play
 */
function holdNextCard(play) {
  const sources = Object.keys(play.frame.aids.prices).filter((source) => !play.legend.colours.includes(source));
  const next = sources[sources.indexOf(play.choice.source ?? "") + 1];
  if (next) play.hold(next);
  else play.cancel();
}

/**
 * It starts at the target that is ringed, if one is.
 * @param {Table} table
 * @param {number} step
 */
function nextTarget({ sea, element, pointedHex }, step) {
  const things = [...element.querySelectorAll("button.lit")].filter((thing) => thing.checkVisibility());
  const targets = [...sea.targets(), ...things];
  const at = targets.indexOf(/** @type {Element} */ (document.activeElement));
  const ringed = targets.find((target) => target.matches(`[data-pointed], [data-hex="${pointedHex}"]`));
  const next = at < 0 ? (ringed ?? targets.at(Math.min(step, 0))) : targets.at((at + step) % targets.length);
  if (next instanceof HTMLElement) next.focus();
  else if (next) sea.focus(next.getAttribute("data-hex") ?? undefined);
}
