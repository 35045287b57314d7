// What every page has: the top bar, a title, and somewhere to say that things went wrong.

import { fill, html, icon } from "../kit/dom.js";
import { tr } from "../kit/words.js";
import { action, Refusal } from "./api.js";
import { pathTo } from "./paths.js";

/**
 * Replaces the page.
 * @param {string} kind its class
 * @param {string} title
 * @param {Kit.Child[]} parts
 */
export function showPage(kind, title, ...parts) {
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  page.className = kind;
  document.title = title ? `${title} · Mythtable` : "Mythtable";
  fill(page, parts);
}

/** @param {(Kit.Child | Kit.Child[])[]} parts */
export function topBar(...parts) {
  const home = html("a", { class: "brand row", href: pathTo(), "aria-label": tr("Mythtable: home") });
  fill(home, icon("logo"), html("span", {}, "Mythtable"));
  return html("header", { class: "top-bar row" }, home, ...parts);
}

/**
 * A page that is one card with something to say.
 * @param {string} title
 * @param {Kit.Child[]} parts
 */
export function showCard(title, ...parts) {
  showPage("plain", title, topBar(), html("main", { class: "lone-card stack paper" }, html("h1", {}, title), parts));
}

/** @param {unknown} trouble */
export function showTrouble(trouble) {
  const refused = trouble instanceof Refusal;
  if (!refused) reportError(trouble);
  const reason = refused ? trouble.message : tr("The page did not load whole. Is the server running?");
  const again = button("", tr("Try again"), () => location.reload());
  const home = linkButton("", tr("Home"), pathTo(), "primary");
  showCard(tr("That did not work"), html("p", {}, reason), html("div", { class: "actions" }, again, home));
}

/**
 * A button that does its work as an `action`.
 * @param {string} symbol the icon before its words, or "" for none
 * @param {string} words
 * @param {() => unknown} work
 * @param {string} tone
 */
export function button(symbol, words, work, tone = "") {
  const attributes = { class: `button ${tone}`, type: "button", onclick: action(work) };
  return html("button", attributes, symbol ? icon(symbol) : null, html("span", {}, words));
}

/**
 * A link that looks like a `button`.
 * @param {string} symbol
 * @param {string} words
 * @param {string} href
 */
export function linkButton(symbol, words, href, tone = "") {
  return html("a", { class: `button ${tone}`, href }, symbol ? icon(symbol) : null, html("span", {}, words));
}

/**
 * A button that is only an icon.
 * @param {string} symbol
 * @param {string} label
 * @param {Kit.Handler} onclick
 */
export function roundButton(symbol, label, onclick) {
  const attributes = { class: "button quiet round", type: "button", "aria-label": label, title: label, onclick };
  return html("button", attributes, icon(symbol));
}

/** Where the keyboard goes at a table when what it was on has gone. */
export function focusPrompt() {
  /** @type {HTMLElement | null} */ (document.querySelector(".prompt-text"))?.focus({ preventScroll: true });
}

/**
 * Single keys that work anywhere on the page, except in a field or under a dialog.
 * @param {Record<string, () => unknown>} actions by `KeyboardEvent.key`, in lower case
 */
export function shortcuts(actions) {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input:not([type=range]), select, textarea");
    const composed = event.altKey && /^\W$/.test(event.key); // many keyboards need AltGr or Option for a bracket
    const chord = event.metaKey || ((event.ctrlKey || event.altKey) && !composed);
    if (typing || chord || event.defaultPrevented) return;
    const act = actions[event.key.toLowerCase()];
    if (!act || document.querySelector("dialog[open]")) return;
    if (event.key !== "Escape") event.preventDefault();
    act();
  });
}
