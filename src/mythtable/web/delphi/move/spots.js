// A spot is a thing on the table that a move is played by touching, named as in "hex:F7" or "god:ares".

/**
 * @param {Delphi.Move} move
 * @param {Delphi.Frame} frame
 * @param {Delphi.Legend} legend
 */
export function spotOf(move, { view }, legend) {
  const { kind, colour } = move;
  if (move.hex) return `hex:${move.hex}`;
  if (kind === "hermes") return `hex:${Object.keys(view.board).find((hex) => view.board[hex] === `city ${colour}`)}`;
  if (kind === "advance") return `god:${godOf(legend, colour)}`;
  if (move.god || kind in legend.gods) return `god:${move.god ?? kind}`;
  if (kind === "heal" || kind === "cure") return `injury:${colour}`;
  if (kind === "amulet") return `equipment:${colour}-amulet`;
  if (move.equipment) return `display:${move.equipment}`;
  if (move.companion) return `companion:${move.companion}`;
  if (move.ship) return `ship:${move.ship}`;
  return move.tile ? `tile:${move.tile}` : `action:${kind}`;
}

/**
 * @param {Delphi.Legend} legend
 * @param {string} [colour]
 */
export function godOf({ gods }, colour) {
  return Object.keys(gods).find((god) => gods[god].colour === colour) ?? "";
}

/**
 * What pays for the move, if anything does.
 * @param {Delphi.Move} move
 */
export function sourceOf({ die, card, extra }) {
  return die ?? (card ? `card:${card}` : extra && "extra");
}

/**
 * What orders the ways to pay. At one price a die goes before a card, a plain way before a recoloured one, and a god
 * comes last.
 * @param {Delphi.Move} move
 */
export function dearness(move) {
  return (sourceOf(move) ? 4 * move.price : 1000) + (move.die ? 0 : 2) + Number(move.roundabout);
}

/**
 * The moves at one spot, by what they achieve. A look can be had from anywhere, so it is the least likely aim.
 * @param {Delphi.Move[]} moves
 */
export function aims(moves) {
  const idle = (/** @type {Delphi.Move[]} */ [move]) => Number(move.kind === "look" || move.kind === "trade");
  return [...Map.groupBy(moves, (move) => move.aim).values()].sort((a, b) => idle(a) - idle(b));
}
