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

/**
 * The errors among these decisions, the worst first. One that risked the game is worse than any in the margin alone.
 * @param {Api.Decision[]} decisions
 */
export function worstFirst(decisions) {
  return decisions
    .filter(({ rating }) => rating in SIGNS)
    .toSorted((a, b) => Number(!b.margin) - Number(!a.margin) || (b.margin ?? b).cost - (a.margin ?? a).cost);
}

/**
 * What a decision gave away: points, or else the margin with its unit.
 * @param {Api.Decision} decision
 */
export function loss({ cost, margin }) {
  return margin ? `−${margin.text}` : signed(-100 * cost, 1);
}
