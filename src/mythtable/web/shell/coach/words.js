// The coach's numbers, for people.

/** Each grade's sign on the chart, from the mildest up. @type {Record<string, string>} */
export const SIGNS = { slip: "?!", mistake: "?", blunder: "??" };

/**
 * Never 0% or 100%, unless it is exactly that.
 * @param {number} chance
 */
export function percent(chance, digits = 0) {
  const [value, least] = [100 * chance, 10 ** -digits];
  if (value > 0 && value < least) return `<${least.toFixed(digits)}%`;
  return value < 100 && value > 100 - least ? `>${(100 - least).toFixed(digits)}%` : `${value.toFixed(digits)}%`;
}

/** @param {number} points */
export function signed(points, digits = 0) {
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points).toFixed(digits)}`;
}
