// Talk at the table.

import { html, icon, set } from "../../kit/dom.js";
import { action, request } from "../api.js";

const LONGEST_MESSAGE = 500;
const LONGEST_NEWS = 120;

export class Chat {
  #keys;
  #list = html("ol");
  #empty = html("p", { class: "meaning" }, "Nobody has said anything yet.");
  #scroller = html(
    "div",
    { class: "scroller", role: "log", "aria-label": "Messages", tabindex: 0 },
    this.#empty,
    this.#list,
  );
  #input = html("input", { type: "text", maxlength: LONGEST_MESSAGE, "aria-label": "Message", autocomplete: "off" });
  #send = html("button", { class: "button round", "aria-label": "Send" }, icon("send"));
  element = html(
    "div",
    { class: "chat" },
    this.#scroller,
    html("form", { onsubmit: action(() => this.#say()) }, this.#input, this.#send),
  );
  /** @type {import("../routes.js").Table | undefined} */
  #table;
  #latest = -1;
  #heard = false;
  /** Told of each message that is new since the page opened. @type {(line: string) => void} */
  onNews = () => {};

  /** @param {import("../keyring.js").Keys} keys */
  constructor(keys) {
    this.#keys = keys;
  }

  /** @param {import("../routes.js").Table} table */
  setTable(table) {
    this.#table = table;
    const disabled = !this.#keys.any;
    set(this.#input, { disabled, placeholder: disabled ? "Only players can write" : "Say something" });
    set(this.#send, { disabled });
  }

  /** @param {import("../routes.js").Message[]} messages all of them again, after a lost connection */
  add(messages) {
    for (const { number, seat, name, text, time } of messages) {
      if (number <= this.#latest) continue;
      this.#latest = number;
      const who = name ?? (seat === null ? "Host" : `Player ${seat + 1}`);
      const clock = new Date(time).toLocaleTimeString([], { timeStyle: "short" });
      this.#list.append(
        html(
          "li",
          {},
          html("strong", {}, html("bdi", {}, who)),
          html("time", {}, clock),
          html("p", { dir: "auto" }, text),
        ),
      );
      this.#empty.remove();
      const line = `${who}: ${text}`;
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
    const token = this.#keys.seats.get(this.#table?.you.seat ?? -1) ?? this.#keys.any;
    await request("POST", `tables/${this.#keys.id}/chat`, { body: { text }, token });
    if (this.#input.value === text) this.#input.value = "";
  }
}
