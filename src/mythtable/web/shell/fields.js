// Form controls.

import { html, set } from "../kit/dom.js";
import { attempt } from "./api.js";

/** @typedef {{value: string, label: string}} Choice */

/**
 * A control with its label and the line that explains it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [about]
 */
export function field(label, control, about) {
  const id = `field-${label.toLowerCase().replace(/\s+/g, "-")}`;
  set(control, { id, "aria-labelledby": `${id}-label`, "aria-describedby": about ? `${id}-meaning` : null });
  const caption = html("label", { id: `${id}-label`, for: id }, label);
  return html("div", { class: "field" }, caption, control, about ? set(meaning(about), { id: `${id}-meaning` }) : null);
}

/** A line of explanation, in small type. @param {Kit.Child[]} words */
export function meaning(...words) {
  return html("p", { class: "meaning" }, words);
}

/**
 * A hidden control, whose `click()` asks for a file.
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} open
 */
export function fileChooser(accept, open) {
  const chooser = html("input", { type: "file", accept, hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(() => open(file));
    chooser.value = ""; // so that the same file, mended, can be chosen again
  };
  return chooser;
}

/**
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {Kit.Attributes} attributes
 */
export function menu(choices, chosen, choose, attributes) {
  const options = choices.map(({ value, label }) => html("option", { value, selected: value === chosen }, label));
  return html("select", { ...attributes, onchange: (event) => choose(event.target.value) }, options);
}

/**
 * A few choices side by side.
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function switcher(name, choices, chosen, choose, disabled = false) {
  const radios = choices.map(({ value, label }) => {
    const radio = { type: "radio", name, value, disabled, checked: value === chosen, onchange: () => choose(value) };
    return html("label", { class: "centred" }, html("input", { class: "overlay", ...radio }), html("span", {}, label));
  });
  return html("div", { class: "switcher", role: "radiogroup" }, radios);
}
