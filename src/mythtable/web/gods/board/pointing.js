// Shows a move that the coach speaks of: its card, and whom or what it is aimed at.

import { ring } from "../../kit/pointing.js";

/**
 * @param {HTMLElement} board
 * @param {import("../types.js").Frame} frame
 * @param {import("../../kit/board.js").Pointing | null} pointing
 */
export function point(board, frame, pointing) {
  const move = /** @type {import("../types.js").Move | undefined} */ (pointing?.moves[0]);
  if (!move) return ring(board, null, []);
  const { kind, card, source, target, seat, text } = move;
  const held = card !== undefined && source === undefined && frame.seat === frame.toMove;
  ring(board, pointing, [
    held && `${kind === "fetch" ? ".g-offer" : ".g-hand"} .g-slot[data-card="${CSS.escape(card)}"] .g-card`,
    ...[source, target].map((place) => place !== undefined && `.g-piece[data-place="${place}"] > .g-touch`),
    seat !== undefined && `.g-realm[data-seat="${seat}"] .g-plate`,
    `.prompt [data-move="${CSS.escape(text)}"]`,
  ]);
}
