// Moving, turning and flipping a board tile.

/** @import { Axial, Lying } from "./types.js" */

const FIRST_ROW = "A".charCodeAt(0);

/** A sixth of a turn clockwise, so many times. @param {Axial} place @returns {Axial} */
function rotated([q, r], turns = 1) {
  return turns ? rotated([-r, q + r], turns - 1) : [q, r];
}

/** Where this hex of the printed tile lies. @param {Lying} lying @param {Axial} hex @returns {Axial} */
export function placeOf({ at, turns, flipped }, [q, r]) {
  const [across, down] = rotated(flipped ? [r, q] : [q, r], turns);
  return [at[0] + across, at[1] + down];
}

/** The tile with this printed hex at that place. @param {Lying} lying @param {Axial} hex @param {Axial} place @returns {Lying} */
export function movedTo(lying, hex, [q, r]) {
  const [nowQ, nowR] = placeOf(lying, hex);
  return { ...lying, at: [lying.at[0] + q - nowQ, lying.at[1] + r - nowR] };
}

/** @param {Lying} lying @param {Axial} pivot @param {number} sixths from 1 to 5 @returns {Lying} */
export function turned({ at, turns, flipped }, [q, r], sixths) {
  const [across, down] = rotated([at[0] - q, at[1] - r], sixths);
  return { at: [q + across, r + down], turns: (turns + sixths) % 6, flipped };
}

/** Left for right. @param {Lying} lying @param {Axial} pivot @returns {Lying} */
export function mirrored({ at, turns, flipped }, [q, r]) {
  const swapped = /** @type {Axial} */ ([q + at[1] - r, r + at[0] - q]);
  return turned({ at: swapped, turns: (6 - turns) % 6, flipped: !flipped }, [q, r], 2);
}

/** The name of a hex, also beyond the map. @param {Axial} place @param {Axial} origin */
export function labelAt([q, r], [left, top]) {
  return String.fromCharCode(FIRST_ROW + r - top) + (q - left + Math.floor((r - top) / 2) + 1);
}

/** Every place up to so many hexes from this one. @param {Axial} place @param {number} reach @returns {Axial[]} */
export function within([q, r], reach) {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
  const pairs = steps.flatMap((across) => steps.map((down) => [across, down]));
  return pairs
    .filter(([across, down]) => Math.abs(across + down) <= reach)
    .map(([across, down]) => [q + across, r + down]);
}
