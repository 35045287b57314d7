// Lengths of time, in the reader's language.

import { language } from "../../kit/words.js";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** @type {[string, number][]} */
const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
];

/**
 * In its largest unit and the next, as in "2 days 3 hours".
 * @param {number} seconds at least 1
 * @param {"long" | "narrow"} unitDisplay
 */
export function duration(seconds, unitDisplay = "long") {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  return UNITS.slice(first, first + 2)
    .map(([unit, size], place) => ({ unit, count: Math.floor((place ? seconds % UNITS[first][1] : seconds) / size) }))
    .filter(({ count }) => count > 0)
    .map(({ unit, count }) => count.toLocaleString(language, { style: "unit", unit, unitDisplay }))
    .join(" ");
}

/** What a clock shows: "4:05" in its last hour, and "2d 3h" before that. @param {number} seconds */
export function timeLeft(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole >= HOUR) return duration(whole, "narrow");
  return `${Math.floor(whole / MINUTE)}:${String(whole % MINUTE).padStart(2, "0")}`;
}
