// The coach's numbers and grades, for people.

import { language, tr } from "../../kit/words.js";

/** Each grade's sign on the chart, from the mildest up. @type {Record<string, string>} */
export const SIGNS = { slip: "?!", mistake: "?", blunder: "??" };
/** @type {Record<string, string>} */
export const GRADES = { slip: tr("slip"), mistake: tr("mistake"), blunder: tr("blunder") };

/** @param {number} value @param {number} digits @param {Intl.NumberFormatOptions} [more] */
export function fixed(value, digits, more) {
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits, ...more });
}

/**
 * Never 0% or 100%, unless it is exactly that.
 * @param {number} chance
 */
export function percent(chance, digits = 0) {
  const least = 10 ** -digits / 100;
  const shown = (/** @type {number} */ share) => fixed(share, digits, { style: "percent" });
  if (chance > 0 && chance < least) return `<${shown(least)}`;
  return chance < 1 && chance > 1 - least ? `>${shown(1 - least)}` : shown(chance);
}

/** @param {number} points */
export function signed(points, digits = 0) {
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${fixed(Math.abs(points), digits)}`;
}
