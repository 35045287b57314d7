// A game's options as a form, each explained in a line.

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { field, menu, switcher } from "../fields.js";
import { valueName } from "../words.js";
import { PACES } from "./table-plan.js";

/** @typedef {Record<string, unknown>} Options */

/**
 * The game's length comes first, since a newcomer needs no other.
 * @param {Api.GameInfo} game
 * @param {Options} values
 * @param {number} players
 * @param {((changed: Options) => unknown) | undefined} change undefined for those who may only read
 */
export function optionFields(game, values, players, change) {
  const setsLength = (/** @type {Api.Option} */ { name }) => Number(name in game.short_game.options);
  return game.options
    .filter((option) => !option.per_seat)
    .sort((a, b) => setsLength(b) - setsLength(a))
    .map((option) => {
      const value = values[option.name] ?? option.default;
      const choose = (/** @type {unknown} */ chosen) => change?.({ [option.name]: chosen });
      const chosen = option.choices?.find((choice) => choice.value === value);
      return field(option.label, control(option, value, players, choose, !change), chosen?.meaning ?? option.meaning);
    });
}

/**
 * @param {number} pace
 * @param {((pace: number) => unknown) | undefined} change
 */
export function paceField(pace, change) {
  const paces = switcher("pace", PACES, String(pace), (value) => change?.(Number(value)), !change);
  return field(
    tr("Bots' pace"),
    paces,
    change ? tr("How long a bot waits before each move.") : tr("The host sets it."),
  );
}

/**
 * @param {boolean} hints
 * @param {((hints: boolean) => unknown) | undefined} change
 */
export function hintsField(hints, change) {
  const choices = [
    { value: "true", label: tr("Allowed") },
    { value: "false", label: tr("Off") },
  ];
  const control = switcher("hints", choices, String(hints), (value) => change?.(value === "true"), !change);
  const about = hints
    ? tr("Every player may ask the coach for the best moves.")
    : tr("Nobody may ask the coach until the game is over.");
  return field(tr("Hints"), control, about);
}

/**
 * @param {Api.Option} option
 * @param {unknown} value
 * @param {number} players
 * @param {(value: unknown) => unknown} choose
 * @param {boolean} disabled
 */
function control(option, value, players, choose, disabled) {
  const { name, kind, least = 0, most = 0 } = option;
  if (kind === "choice") return switcher(name, option.choices ?? [], String(value), choose, disabled);
  if (kind === "seat") {
    const seats = [null, ...Array(players).keys()].map((at) => ({ value: String(at), label: valueName(option, at) }));
    return menu(seats, String(value), (seat) => choose(JSON.parse(seat)), { name, disabled });
  }
  const shown = value === null ? "" : valueName(option, value);
  const common = { name, disabled, value: shown, placeholder: valueName(option, option.default) };
  const title = tr("Numbers from {least} to {most}, with commas between", { least, most });
  const shape =
    kind === "number"
      ? { type: "number", min: least, max: most }
      : { type: "text", pattern: "[\\s,]*(\\d+[\\s,]*)*", title };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (!target.reportValidity()) return;
    const numbers = kind === "number" ? [target.valueAsNumber] : (target.value.match(/\d+/g) ?? []).map(Number);
    choose(target.value.trim() === "" ? null : kind === "number" ? numbers[0] : numbers);
  };
  return html("input", { ...common, ...shape, onchange });
}
