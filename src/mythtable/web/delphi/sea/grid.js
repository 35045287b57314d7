// Where each hex lies on the chart. Rows B, D, F and so on sit half a hex to the right.

const RADIUS = 50;
export const WIDTH = Math.sqrt(3) * RADIUS;
const ROW = 1.5 * RADIUS;
const FIRST_ROW = "A".charCodeAt(0);

/** @param {string} hex */
export function centre(hex) {
  const row = hex.charCodeAt(0) - FIRST_ROW;
  return { x: Math.round((Number(hex.slice(1)) + (row & 1) / 2) * WIDTH * 10) / 10, y: row * ROW };
}

/** @param {string} hex */
export function placed(hex) {
  const { x, y } = centre(hex);
  return `translate(${x} ${y})`;
}

/** @param {string} hex */
export function neighbours(hex) {
  const [row, column] = [hex.charCodeAt(0), Number(hex.slice(1))];
  const shift = (row - FIRST_ROW) % 2;
  const steps = [-1, 1].flatMap((side) => [
    [0, side],
    [side, shift - 1],
    [side, shift],
  ]);
  return steps.map(([down, across]) => String.fromCharCode(row + down) + (column + across));
}

/**
 * A hexagon as path data.
 * @param {Delphi.Point} point
 */
export function hexagon({ x, y }, radius = RADIUS) {
  const [across, half] = [((Math.sqrt(3) * radius) / 2).toFixed(1), radius / 2];
  return `M${x} ${y - radius}l${across} ${half}v${radius}l-${across} ${half}l-${across} -${half}v-${radius}z`;
}

/** @param {string[]} hexes */
export function hexagons(hexes, radius = RADIUS) {
  return hexes.map((hex) => hexagon(centre(hex), radius)).join("");
}

/**
 * @param {string[]} hexes
 * @param {number} margin
 */
export function bounds(hexes, margin) {
  const [xs, ys] = [hexes.map((hex) => centre(hex).x), hexes.map((hex) => centre(hex).y)];
  const [x, y] = [Math.min(...xs) - WIDTH / 2 - margin, Math.min(...ys) - RADIUS - margin];
  return new DOMRect(x, y, Math.max(...xs) + WIDTH / 2 + margin - x, Math.max(...ys) + RADIUS + margin - y);
}

/**
 * A way over the water, only to be drawn: the server has said that the voyage is legal, and what it costs.
 * @param {Record<string, string>} board
 * @param {string} from
 * @param {string} to
 * @param {boolean} overShallows
 */
export function route(board, from, to, overShallows) {
  const ways = new Map([[from, [from]]]);
  const frontier = [from];
  for (let hex = frontier.shift(); hex && hex !== to; hex = frontier.shift()) {
    for (const next of neighbours(hex)) {
      const shallow = overShallows && (board[next] === "shallow" || board[next] === "zeus");
      if (ways.has(next) || !(shallow || next === to || board[next]?.startsWith("sea"))) continue;
      ways.set(next, [...(ways.get(hex) ?? []), next]);
      if (shallow) frontier.unshift(next);
      else frontier.push(next);
    }
  }
  return ways.get(to) ?? [from, to];
}

/**
 * The nearest hex in an arrow key's direction. Up and down zigzag, so as to stay in one column.
 * @param {string[]} hexes
 * @param {string} from
 * @param {[number, number]} direction
 */
export function beyond(hexes, from, [across, down]) {
  const row = String.fromCharCode(from.charCodeAt(0) + down);
  const offset = (/** @type {string} */ hex) => Number(hex.slice(1)) - Number(from.slice(1));
  const ahead = hexes.filter((hex) => hex[0] === row && (down || offset(hex) * across > 0));
  return ahead.sort((a, b) => Math.abs(offset(a)) - Math.abs(offset(b)))[0] ?? from;
}
