// The column beside the board, with the log and the chat. On a narrow screen it slides over the board.

import { notify } from "../../kit/dialogs.js";
import { html, icon, set } from "../../kit/dom.js";
import { button, roundButton } from "../page.js";

const LONGEST_NOTICE = 120;
const wide = matchMedia("(min-width: 1200px)");

export class Side {
  element = html("aside", { class: "side", "aria-label": "Log and chat" });
  toggle = button("scroll", "Log", () => this.flip(), "quiet");
  #panes;
  #current = 0;

  /**
   * @param {import("./log.js").Log} log
   * @param {import("../chat.js").Chat} [chat]
   */
  constructor(log, chat) {
    const parts = [
      { name: "Log", symbol: "scroll", pane: log },
      ...(chat ? [{ name: "Chat", symbol: "chat", pane: chat }] : []),
    ];
    this.#panes = parts.map(({ name, symbol, pane }, index) => {
      const tab = html(
        "button",
        { class: "tab", type: "button", onclick: () => this.#select(index) },
        icon(symbol),
        name,
      );
      return { tab, pane };
    });
    const tabs = html(
      "div",
      { class: "tabs" },
      this.#panes.map(({ tab }) => tab),
      roundButton("close", "Hide this column", () => this.flip()),
    );
    this.element.append(tabs, ...parts.map(({ pane }) => pane.element));
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && !wide.matches && this.flip());
    if (chat) chat.onNews = (line) => this.#announce(line);
    wide.addEventListener("change", () => this.#open(wide.matches));
    this.#open(wide.matches);
  }

  flip() {
    const opening = Boolean(this.element.hidden);
    this.#open(opening);
    (opening ? this.#panes[this.#current].tab : this.toggle).focus();
  }

  /** @param {boolean} open */
  #open(open) {
    this.element.hidden = !open;
    set(this.toggle, { "aria-expanded": open });
    if (open) this.#select(this.toggle.classList.contains("unread") ? 1 : this.#current);
  }

  /** @param {number} chosen */
  #select(chosen) {
    this.#current = chosen;
    this.#panes.forEach(({ tab, pane }, index) => {
      set(tab, { "aria-pressed": index === chosen });
      pane.element.hidden = index !== chosen;
    });
    const { tab, pane } = this.#panes[chosen];
    if (tab.classList.contains("unread")) for (const marked of [tab, this.toggle]) marked.classList.remove("unread");
    pane.scrollDown();
  }

  /** @param {string} line */
  #announce(line) {
    if (!this.element.hidden && this.#current === 1) return;
    for (const marked of [this.#panes[1].tab, this.toggle]) marked.classList.add("unread");
    notify(line.length > LONGEST_NOTICE ? `${line.slice(0, LONGEST_NOTICE)}…` : line);
  }
}
