// Talk at the table.

import { fill, html, icon, set } from "../../kit/dom.js";
import { language, tr } from "../../kit/words.js";
import { action, request } from "../api.js";
import { meaning } from "../fields.js";
import { labelled } from "../words.js";

const LONGEST_MESSAGE = 500;
const LONGEST_NEWS = 120;

export class Chat {
  #keys;
  #list = html("ol");
  #empty = meaning(tr("Nobody has said anything yet."));
  #scroller = html("div", { class: "scroller", role: "log", "aria-label": tr("Messages"), tabindex: 0 });
  #input = html("input", {
    type: "text",
    maxlength: LONGEST_MESSAGE,
    "aria-label": tr("Message"),
    autocomplete: "off",
  });
  #send = html("button", { class: "button round", "aria-label": tr("Send") }, icon("send"));
  #form = html("form", { class: "row", onsubmit: action(() => this.#say()) }, this.#input, this.#send);
  element = html("div", { class: "chat" }, fill(this.#scroller, this.#empty, this.#list), this.#form);
  /** @type {Api.Table | undefined} */
  #table;
  #latest = -1;
  #heard = false;
  /** Told of each message that is new since the page opened. @type {(line: string) => void} */
  onNews = () => {};

  /** @param {import("../keyring.js").Keys} keys */
  constructor(keys) {
    this.#keys = keys;
  }

  /** @param {Api.Table} table */
  setTable(table) {
    this.#table = table;
    const disabled = !this.#keys.any;
    set(this.#input, { disabled, placeholder: disabled ? tr("Only players can write") : tr("Say something") });
    set(this.#send, { disabled });
  }

  /** @param {Api.Message[]} messages all of them again, after a lost connection */
  add(messages) {
    for (const { number, seat, name, text, time } of messages) {
      if (number <= this.#latest) continue;
      this.#latest = number;
      const who = name ?? (seat === null ? tr("Host") : tr("Player {number}", { number: seat + 1 }));
      // The browser's own region, which the page's language does not tell, decides between 12 and 24 hours.
      const clock = new Date(time).toLocaleTimeString(language === "en" ? [] : language, { timeStyle: "short" });
      const said = html("p", { dir: "auto", translate: "no" }, text);
      this.#list.append(html("li", {}, html("strong", {}, html("bdi", {}, who)), html("time", {}, clock), said));
      this.#empty.remove();
      const line = labelled(who, text);
      if (this.#heard) this.onNews(line.length > LONGEST_NEWS ? `${line.slice(0, LONGEST_NEWS)}…` : line);
    }
    this.#heard = true;
    this.scrollDown();
  }

  /** The newest message. */
  get last() {
    return this.#list.lastElementChild;
  }

  scrollDown() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  async #say() {
    const text = this.#input.value;
    if (!text.trim()) return;
    const token = this.#keys.of(this.#table?.you.seat ?? null) ?? this.#keys.any;
    await request("POST", `tables/${this.#keys.id}/chat`, { body: { text }, token });
    if (this.#input.value === text) this.#input.value = "";
  }
}
