// Shows a move that the coach speaks of: its card, and whom or what it is aimed at.

import { ring } from "../../kit/pointing.js";

/**
 * @param {HTMLElement} board
 * @param {import("../types.js").Frame} frame
 * @param {import("../../kit/board.js").Pointing | null} pointing
 */
export function point(board, frame, pointing) {
  const realm = (seat = frame.toMove) => `.g-realm[data-seat="${seat}"]`;
  ring(board, pointing, (/** @type {import("../types.js").Move} */ { kind, card, source, target, seat, text }) => {
    const held = card !== undefined && source === undefined && frame.seat === frame.toMove;
    // A replay has no buttons, so a move without a card is shown where it tells.
    const buttonless = frame.replay && card === undefined && kind !== "choose";
    return [
      held && `${kind === "fetch" ? ".g-offer" : ".g-hand"} .g-slot[data-card="${CSS.escape(card)}"] .g-card`,
      ...[source, target].map((place) => place !== undefined && `.g-piece[data-place="${place}"] > .g-touch`),
      seat !== undefined && `${realm(seat)} .g-plate`,
      buttonless && `${realm()} ${kind === "pray" || kind === "mulligan" ? "[data-pile=deck]" : ".g-plate"}`,
      `.prompt [data-move="${CSS.escape(text)}"]`,
    ];
  });
}
