// The keyboard: arrows along the cards and between targets, a letter for each plain move, and digits.

import { PLAIN_MOVES } from "./board/prompt.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * @param {HTMLElement} board
 * @param {() => Gods.Choice | null} current
 * @param {Gods.Table} table
 */
export function listenForKeys(board, current, table) {
  addEventListener("keydown", (event) => {
    const choice = current();
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, aside");
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (!choice || !board.isConnected || typing || chord || document.querySelector("dialog[open]")) return;
    // With a hundred numbers, a digit could be the start of another.
    const numbered =
      choice.answers.length <= 10 ? choice.answers.find(({ number }) => `${number}` === event.key) : null;
    const move = numbered ?? choice.frame.moves.find(({ kind }) => PLAIN_MOVES[kind]?.key === event.key.toUpperCase());
    if (event.key === "Escape" && choice.held) table.pick(null);
    else if (event.key in STEPS && choice.frame.seat !== null && !choice.frame.replay) step(board, choice, event.key);
    else if (event.key.toUpperCase() === "A") cycle(shown(board, ".g-use"), 1);
    else if (move && !event.repeat) table.play(move);
    else return;
    event.preventDefault();
  });
}

/** @param {HTMLElement} board @param {Gods.Choice} choice @param {string} key */
function step(board, choice, key) {
  const fan = document.activeElement?.closest(".g-fan");
  const offer = shown(board, ".g-offer .g-pick, .g-answers > *");
  const cards = fan ? shown(fan, ".g-pick") : offer.length ? offer : shown(board, ".g-hand .g-pick");
  cycle(choice.aiming ? shown(board, "[data-aim]") : cards, STEPS[key]);
}

/** @param {Element} parent @param {string} selector */
function shown(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]).filter((one) => one.offsetParent);
}

/** @param {HTMLElement[]} elements @param {number} direction */
function cycle(elements, direction) {
  const at = elements.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = at < 0 ? Math.min(direction, 0) : (at + direction) % elements.length;
  elements.at(next)?.focus();
}
