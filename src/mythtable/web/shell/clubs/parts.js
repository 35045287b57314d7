// What the pages of clubs are built from.

import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action } from "../api.js";
import { field } from "../fields.js";
import { LONGEST_NAME, markedAsBot } from "../words.js";

/**
 * A club as it was last read. `send` makes a request below the club's address, and then shows the club anew.
 * @typedef {object} Shown
 * @property {Api.ServerInfo} server
 * @property {Api.Club} club
 * @property {boolean} organiser
 * @property {(method: string, path: string, body?: unknown) => Promise<any>} send
 */

/**
 * @param {string} title
 * @param {Kit.Child} control beside the title
 * @param {(Kit.Child | Kit.Child[])[]} parts
 */
export function section(title, control, ...parts) {
  const heading = html("header", { class: "row wrap" }, html("h2", {}, title), control);
  return html("section", { class: "club-section stack panel", "aria-label": title }, heading, ...parts);
}

/** What a user wrote. @param {string} text */
export function written(text) {
  return html("span", { translate: "no" }, text);
}

/**
 * @param {Api.Club} club
 * @param {string} id
 */
export function memberName({ members }, id) {
  const member = members.find((one) => one.id === id);
  const name = member?.name ?? (member?.active ? tr("No name") : tr("A former member"));
  return member?.bot_games ? markedAsBot(name) : name;
}

/**
 * @param {Kit.Child | Kit.Child[]} words
 * @param {Kit.Child[]} buttons
 */
export function listRow(words, ...buttons) {
  return html("li", { class: "club-row row wrap" }, html("div", {}, words), html("div", { class: "actions" }, buttons));
}

/**
 * @param {string} label
 * @param {string[]} columns
 * @param {{own: boolean, cells: Kit.Child[]}[]} rows
 */
export function figures(label, columns, rows) {
  const head = columns.map((column) => html("th", { scope: "col" }, column));
  const body = rows.map(({ own, cells }) =>
    html(
      "tr",
      { class: own ? "own" : null },
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  const parts = [html("thead", {}, html("tr", {}, head)), html("tbody", {}, body)];
  return html("table", { class: "club-figures", "aria-label": label }, parts);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string} [about]
 */
export function nameInput(label, value, about) {
  const input = html("input", { type: "text", value, required: true, pattern: ".*\\S.*", maxlength: LONGEST_NAME });
  return { input, field: field(label, input, about) };
}

/**
 * @param {Kit.Child[]} fields
 * @param {string} words on its button
 * @param {() => unknown} work
 */
export function form(fields, words, work) {
  const submit = html("div", { class: "actions" }, html("button", { class: "button primary" }, words));
  return html("form", { class: "stack", onsubmit: action(work) }, fields, submit);
}

/**
 * It stays open if the work is refused.
 * @param {string} title
 * @param {Parameters<typeof form>} parts
 */
export function openForm(title, ...[fields, words, work]) {
  const thenClose = async () => {
    await work();
    dialog.close();
  };
  const dialog = openDialog(title, form(fields, words, thenClose));
}
