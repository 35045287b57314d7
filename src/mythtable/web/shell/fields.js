// Form controls.

import { html } from "../kit/dom.js";

/** @typedef {{value: string, label: string}} Choice */

/**
 * A control with its label and the line that explains it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [meaning]
 */
export function field(label, control, meaning) {
  const id = `field-${label.toLowerCase().replace(/\W+/g, "-")}`;
  control.id = id;
  control.setAttribute("aria-labelledby", `${id}-label`);
  if (meaning) control.setAttribute("aria-describedby", `${id}-meaning`);
  return html(
    "div",
    { class: "field" },
    html("label", { id: `${id}-label`, for: id }, label),
    control,
    meaning ? html("p", { id: `${id}-meaning`, class: "meaning" }, meaning) : null,
  );
}

/**
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {import("../kit/dom.js").Attributes} attributes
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
 * @param {boolean} disabled
 */
export function switcher(name, choices, chosen, choose, disabled = false) {
  const radios = choices.map(({ value, label }) => {
    const radio = { type: "radio", name, value, disabled, checked: value === chosen, onchange: () => choose(value) };
    return html("label", {}, html("input", radio), html("span", {}, label));
  });
  return html("div", { class: "switcher", role: "radiogroup" }, radios);
}
