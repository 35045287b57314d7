// Shows a move that the coach or a lesson speaks of: its card, and whom or what it is aimed at.

import { ring } from "../kit/pointing.js";

/**
 * @param {HTMLElement} board
 * @param {Gods.Frame} frame
 * @param {Kit.Pointing | null} pointing
 */
export function point(board, frame, pointing) {
  const area = (seat = frame.toMove) => `.g-area[data-seat="${seat}"]`;
  const hand = frame.view.players[frame.seat ?? 0].hand ?? [];
  /** Of several copies, the one that is held. @type {(fan: string, card: string) => string} */
  const slot = (fan, card) => {
    const copies = `${fan} .g-slot[data-card="${CSS.escape(card)}"]`;
    return `${copies}${board.querySelector(`${copies}.g-held`) ? ".g-held" : ""} .g-card`;
  };
  const things = {
    island: ".g-prize",
    reserve: `${area()} .g-holdings`,
    ...Object.fromEntries(frame.players.map((_, seat) => [`faith:${seat}`, `${area(seat)} .g-faith`])),
    ...Object.fromEntries(hand.map((card) => [`card:${card}`, slot(".g-hand", card)])),
  };
  const selectorsOf = (/** @type {Gods.Move} */ { kind, card, source, target, seat, text }) => {
    const held = card !== undefined && source === undefined && frame.seat === frame.toMove;
    // A replay has no buttons, so a move without a card is shown where it tells.
    const buttonless = frame.replay && card === undefined && kind !== "choose";
    return [
      held && slot(kind === "fetch" || frame.aids.decision?.offer ? ".g-offer" : ".g-hand", card),
      ...[source, target].map((place) => place !== undefined && `.g-piece[data-place="${place}"] > .g-touch`),
      seat !== undefined && `${area(seat)} .g-header`,
      buttonless && `${area()} ${kind === "pray" || kind === "mulligan" ? "[data-pile=deck]" : ".g-header"}`,
      ...[".prompt", ".g-answers", ".g-arena"].map((place) => `${place} [data-move="${CSS.escape(text)}"]`),
    ];
  };
  ring(board, pointing, selectorsOf, things);
}
