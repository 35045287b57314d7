// A spot is a thing on the table that a move is played by touching, named as in "hex:F7" or "god:ares".

/** @import { Choice, Frame, Legend, Move } from "../delphi.js" */

/**
 * @param {Move} move
 * @param {Frame} frame
 * @param {Legend} legend
 */
export function spotOf(move, { view }, legend) {
  const { kind, colour } = move;
  if (move.hex) return `hex:${move.hex}`;
  if (kind === "hermes") return `hex:${Object.keys(view.board).find((hex) => view.board[hex] === `city ${colour}`)}`;
  if (kind === "advance") return `god:${Object.keys(legend.gods).find((god) => legend.gods[god].colour === colour)}`;
  if (move.god || kind in legend.gods) return `god:${move.god ?? kind}`;
  if (kind === "heal" || kind === "cure") return `injury:${colour}`;
  if (kind === "amulet") return `equipment:${colour}-amulet`;
  if (move.equipment) return `display:${move.equipment}`;
  if (move.companion) return `companion:${move.companion}`;
  if (move.ship) return `ship:${move.ship}`;
  return move.tile ? `tile:${move.tile}` : `action:${kind}`;
}

/**
 * What pays for the move, if anything does.
 * @param {Move} move
 */
export function sourceOf({ die, card, extra }) {
  return die ?? (card ? `card:${card}` : extra && "extra");
}

/**
 * @param {Move} move
 * @param {Choice} choice
 */
export function fits(move, { source, colour, kind }) {
  return (!source || sourceOf(move) === source) && (!colour || move.colour === colour) && (!kind || move.kind === kind);
}

/**
 * Cheapest first. At one price a die goes before a card, a plain way before a recoloured one, and a god comes last.
 * @param {Move} a
 * @param {Move} b
 */
export function cheapestFirst(a, b) {
  const dearness = (/** @type {Move} */ move) =>
    (sourceOf(move) ? 4 * move.price : 1000) + (move.die ? 0 : 2) + Number(move.roundabout);
  return dearness(a) - dearness(b);
}

/**
 * @template Item
 * @param {readonly Item[]} items
 * @param {(item: Item) => string} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * The moves at one spot, by what they achieve. A look can be had from anywhere, so it is the least likely aim.
 * @param {Move[]} moves
 */
export function aims(moves) {
  const idle = (/** @type {Move[]} */ [move]) => Number(move.kind === "look" || move.kind === "trade");
  return [...grouped(moves, (move) => move.aim).values()].sort((a, b) => idle(a) - idle(b));
}
