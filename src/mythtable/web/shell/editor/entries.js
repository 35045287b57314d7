// The fields of the position editor, as the server describes them. A usual value takes one tap.

import { openDialog } from "../../kit/dialogs.js";
import { html, icon, pushButton } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { meaning, menu } from "../fields.js";

const QUICK_NUMBERS = 7;
const MOST_IN_A_ROW = 4; // of words; more go in a menu

/**
 * @typedef {object} Context
 * @property {(path: Editing.Path) => any} at
 * @property {(path: Editing.Path, value: unknown) => void} change
 * @property {(list: string) => Item[]} items
 * @property {Editing.Picture["art"]} art
 */
/** @typedef {Omit<Api.FormItem, "value"> & {value: unknown}} Item */

/** @param {Api.FormEntry} entry @param {Context} context */
export function entryField(entry, context) {
  const field = new EntryField(entry, context);
  const [beside, control] = entry.kind === "number" ? field.numbers() : field.choices();
  const label = html("span", { class: "entry-label row" }, entry.art.length > 0 && context.art(entry.art), entry.label);
  return html(
    "div",
    { class: "entry", role: "group", "aria-label": entry.label, name: entry.path.join("/") },
    html("div", { class: "entry-head row wrap" }, label, beside),
    control,
    entry.meaning ? meaning(entry.meaning) : null,
  );
}

/** @param {unknown} one @param {unknown} other */
function same(one, other) {
  return one === other || (one instanceof Object && JSON.stringify(one) === JSON.stringify(other));
}

class EntryField {
  #entry;
  #context;
  #items;

  /** @param {Api.FormEntry} entry @param {Context} context */
  constructor(entry, context) {
    this.#entry = entry;
    this.#context = context;
    this.#items = context.items(entry.items);
  }

  get #value() {
    return this.#context.at(this.#entry.path);
  }

  /** @returns {unknown[]} */
  get #held() {
    return this.#value === null ? [] : this.#entry.kind === "one" ? [this.#value] : this.#value;
  }

  /** @param {unknown} value */
  #set(value) {
    this.#context.change(this.#entry.path, value);
  }

  /** @returns {[Kit.Child, Kit.Child]} what stands beside the label, and what under it */
  numbers() {
    const { least, most, label, unset, path } = this.#entry;
    const first = Math.max(least, -2);
    const quick = Array.from({ length: Math.min(QUICK_NUMBERS, most - first + 1) }, (_, n) => first + n);
    const chips = quick.map((n) => chip({ "aria-pressed": n === this.#value, onclick: () => this.#set(n) }, n));
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      if (target.reportValidity() && (target.value || unset)) this.#set(target.value ? target.valueAsNumber : null);
    };
    const typed = { type: "number", name: path.join("/"), min: least, max: most, placeholder: "…", onchange };
    const value = quick.includes(this.#value) ? "" : this.#value;
    const box = html("input", { ...typed, value, "aria-label": label });
    return [null, html("div", { class: "chips numbers" }, chips, most - first >= QUICK_NUMBERS && box)];
  }

  /** @returns {[Kit.Child | Kit.Child[], Kit.Child]} */
  choices() {
    const { kind, unset, label, path } = this.#entry;
    const pictured = this.#items.some(({ art }) => art.length);
    if (kind === "one" && !pictured && this.#items.length > MOST_IN_A_ROW) return [null, this.#menu()];
    if (this.#entry.by_name) {
      const words = kind === "one" ? tr("Choose") : tr("Add");
      const opener = chip(
        { name: path.join("/"), class: "chip opener", onclick: () => this.#openList() },
        icon("plus"),
        words,
      );
      return [null, html("div", { class: "chips held" }, this.#heldChips(true), opener)];
    }
    const unknown = unset && this.#extra(unset, null);
    const none = unset && kind !== "one" && this.#extra(tr("None"), []);
    const chips = this.#items.map((item) => {
      const pressed = kind === "pile" ? null : this.#held.some((value) => same(value, item.value));
      const words = kind === "pile" ? tr("Add {item}", { item: item.label }) : item.label;
      const attributes = {
        "aria-pressed": pressed,
        "aria-label": words,
        title: words,
        onclick: () => this.#take(item),
      };
      return chip(attributes, item.art.length ? this.#context.art(item.art) : item.label);
    });
    const chosen = kind === "one" && pictured && this.#items.find(({ value }) => value === this.#value)?.label;
    const held = kind === "pile" ? this.#heldChips(false) : [chosen && html("span", { class: "meaning" }, chosen)];
    const beside = [html("span", { class: "chips held", "aria-label": label, role: "group" }, held), none, unknown];
    if (!pictured) return [null, html("div", { class: "chips" }, chips, unknown)];
    return [beside, html("div", { class: "chips pictures" }, chips)];
  }

  /** @param {string} words @param {unknown} value */
  #extra(words, value) {
    const attributes = { class: "chip extra", "aria-pressed": same(value, this.#value) };
    return chip({ ...attributes, onclick: () => this.#set(value) }, words);
  }

  #menu() {
    const { label, unset, path } = this.#entry;
    const items = [...this.#items, ...(unset ? [{ value: null, label: unset }] : [])];
    if (!items.some(({ value }) => same(value, this.#value))) {
      items.push({ value: this.#value, label: this.#value?.name ?? tr("As it was") });
    }
    const choices = items.map((item, index) => ({ value: String(index), label: item.label }));
    const chosen = String(items.findIndex(({ value }) => same(value, this.#value)));
    const attributes = { name: path.join("/"), "aria-label": label };
    return menu(choices, chosen, (index) => this.#set(items[Number(index)].value), attributes);
  }

  /** A tap takes one away. @param {boolean} named */
  #heldChips(named) {
    return this.#held.map((value) => {
      const item = this.#items.find((one) => same(one.value, value)) ?? { value, label: String(value), art: [] };
      const words = tr("Remove {item}", { item: item.label });
      const attributes = { "aria-label": words, title: words, onclick: () => this.#drop(item) };
      const name = named && html("span", { translate: item.label === item.value ? "no" : null }, item.label);
      return chip(attributes, item.art.length > 0 && this.#context.art(item.art), name, named && icon("close"));
    });
  }

  /** In a full field, the newcomer takes the place of the oldest. @param {Item} item */
  #take(item) {
    const { kind, most } = this.#entry;
    if (kind === "one") this.#set(item.value);
    else if (kind === "set" && this.#held.includes(item.value)) this.#drop(item);
    else this.#set([...this.#held, item.value].slice(-most));
  }

  /** @param {Item} item */
  #drop({ value }) {
    this.#set(this.#entry.kind === "one" ? null : this.#held.toSpliced(this.#held.lastIndexOf(value), 1));
  }

  #openList() {
    const { kind, label } = this.#entry;
    const rows = this.#items.map((item) => {
      const marks = html("span", { class: "marks row" });
      const onclick = () => {
        this.#take(item);
        if (kind === "one") dialog.close();
        else mark();
      };
      const name = html("span", { translate: item.label === item.value ? "no" : null }, item.label);
      const art = item.art.length > 0 && this.#context.art(item.art, true);
      const face = pushButton({ "aria-label": item.label, onclick }, art, name);
      return { item, face, marks, element: html("li", {}, face, marks) };
    });
    const mark = () => {
      for (const { item, face, marks } of rows) {
        const count = this.#held.filter((value) => value === item.value).length;
        const onclick = () => {
          this.#drop(item);
          mark();
        };
        const fewer = { class: "chip", "aria-label": tr("Remove {item}", { item: item.label }), onclick };
        face.setAttribute("aria-pressed", String(count > 0));
        patch(marks, kind === "pile" && count > 0 && pushButton(fewer, count, icon("minus")));
      }
    };
    const done = pushButton({ class: "button primary", onclick: () => dialog.close() }, tr("Done"));
    const list = html(
      "ul",
      { class: "item-list" },
      rows.map(({ element }) => element),
    );
    const dialog = openDialog(label, list, "wide item-dialog");
    if (kind !== "one") dialog.append(html("div", { class: "actions" }, done));
    mark();
  }
}

/** @param {Kit.Attributes} attributes @param {(Kit.Child | Kit.Child[])[]} children */
function chip(attributes, ...children) {
  return pushButton({ class: "chip", ...attributes }, ...children);
}
