// Modal dialogs and passing notices.

import { html, icon, pushButton } from "./dom.js";
import { hideTip } from "./tooltip.js";
import { tr } from "./words.js";

let opened = 0;

/**
 * Opens a dialog, which leaves the page when it closes. Escape and a click beside it close it.
 * @param {string} title
 * @param {Kit.Child | Kit.Child[]} content
 */
export function openDialog(title, content, className = "") {
  const id = `dialog-${opened++}`;
  const close = { class: "button quiet round", "aria-label": tr("Close"), onclick: () => dialog.close() };
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: `dialog framed paper ${className}`, "aria-labelledby": id, tabindex: -1 },
    html("header", { class: "row" }, html("h2", { id }, title), pushButton(close, icon("close"))),
    html("div", { class: "dialog-body" }, content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Closed at the press, it would leave the tap's click to whatever lies under it. A drag out of it is no such click.
  dialog.onpointerdown = (press) => {
    dialog.onclick = (click) => {
      if (press.target === dialog && click.target === dialog) dialog.close();
    };
  };
  hideTip();
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) dialog.focus(); // so that a stray Enter does not close it
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yes the words on the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(question, yes) {
  const actions = html(
    "form",
    { class: "actions", method: "dialog" },
    html("button", { class: "button", autofocus: true }, tr("Go back")),
    html("button", { class: "button primary", value: "yes" }, yes),
  );
  const dialog = openDialog(tr("Are you sure?"), [html("p", {}, question), actions], "narrow");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/**
 * Shows a line for a few seconds, above any dialog, and reads it to a screen reader.
 * @param {string} text
 * @param {"news" | "trouble"} tone
 * @returns {HTMLElement} to be removed sooner, if it stops being true
 */
export function notify(text, tone = "news") {
  document.querySelector(".notice")?.remove();
  const notice = html("div", { class: `notice framed ${tone}`, role: "alert", popover: "manual" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.showPopover();
  setTimeout(() => notice.remove(), 2500 + 45 * text.length);
  return notice;
}
