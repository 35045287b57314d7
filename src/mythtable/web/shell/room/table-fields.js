// What a table for friends has beyond its game's options: a name, and how it starts.

import { html } from "../../kit/dom.js";
import { tr, trc } from "../../kit/words.js";
import { field, switcher } from "../fields.js";
import { LONGEST_NAME } from "../words.js";

/**
 * @param {string | null} name
 * @param {((name: string | null) => unknown) | undefined} change undefined for those who may only read
 */
export function nameField(name, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => change?.(target.value.trim() || null);
  const input = { type: "text", value: name ?? "", maxlength: LONGEST_NAME, disabled: !change, onchange };
  return field(tr("Table's name"), html("input", { ...input, placeholder: change ? tr("Optional") : null }));
}

/**
 * @param {boolean} byItself
 * @param {((byItself: boolean) => unknown) | undefined} change
 */
export function startField(byItself, change) {
  const choices = [
    { value: "true", label: tr("By itself") },
    { value: "false", label: tr("By the host") },
  ];
  const control = switcher("start", choices, String(byItself), (value) => change?.(value === "true"), !change);
  return field(trc("a game", "Start"), control);
}
