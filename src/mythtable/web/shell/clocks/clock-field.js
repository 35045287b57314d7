// Choosing a table's clock: none, one for a single sitting, or one for a game over days.

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { field, menu, switcher } from "../fields.js";
import { DAY, duration, HOUR, MINUTE } from "./durations.js";

/** The middle one of each kind is chosen at first. @type {Record<string, Api.Clock[]>} */
const PRESETS = {
  live: [
    { start: 3 * MINUTE, add: 20, cap: 5 * MINUTE },
    { start: 5 * MINUTE, add: 45, cap: 10 * MINUTE },
    { start: 10 * MINUTE, add: 90, cap: 20 * MINUTE },
  ],
  days: [
    { start: DAY, add: 12 * HOUR, cap: DAY },
    { start: 3 * DAY, add: DAY, cap: 3 * DAY },
    { start: 7 * DAY, add: 2 * DAY, cap: 7 * DAY },
  ],
};
const KINDS = [
  { value: "none", label: tr("None") },
  { value: "live", label: tr("Live") },
  { value: "days", label: tr("Days") },
];

/** Whether it is for a game over days. @param {Api.Clock | null} clock */
export function isSlow(clock) {
  return clock !== null && clock.start >= 6 * HOUR;
}

/** @param {Api.Clock | null} clock */
export function clockName(clock) {
  if (!clock) return tr("None");
  return tr("{start}, plus {add} a turn", { start: duration(clock.start), add: duration(clock.add) });
}

/**
 * @param {Api.Clock | null} clock
 * @param {((clock: Api.Clock | null) => unknown) | undefined} change undefined for those who may only read
 */
export function clockField(clock, change) {
  const kind = !clock ? "none" : isSlow(clock) ? "days" : "live";
  const kinds = switcher("clock", KINDS, kind, (chosen) => change?.(PRESETS[chosen]?.[1] ?? null), !change);
  if (!clock) return field(tr("Clock"), group(kinds), tr("Everybody takes as long as they like."));
  // A program may have asked for a clock that is none of these.
  const offered = new Map([...PRESETS[kind], clock].map((one) => [keyOf(one), one]));
  const choices = [...offered].map(([value, one]) => ({ value, label: clockName(one) }));
  const choose = (/** @type {string} */ key) => change?.(offered.get(key) ?? null);
  const time = menu(choices, keyOf(clock), choose, { name: "time", disabled: !change, "aria-label": tr("Time each") });
  const about = tr("Your time can grow to {cap}. If it runs out, a bot plays until you come back.", {
    cap: duration(clock.cap),
  });
  return field(tr("Clock"), group(kinds, time), about);
}

/** @param {HTMLElement[]} controls */
function group(...controls) {
  return html("div", { class: "clock-choice", role: "group" }, controls);
}

/** @param {Api.Clock} clock */
function keyOf({ start, add, cap }) {
  return `${start} ${add} ${cap}`;
}
