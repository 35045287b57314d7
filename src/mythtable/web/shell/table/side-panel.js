// The column beside the board, with the log and the chat. On a narrow screen it slides over the board.

import { notify } from "../../kit/dialogs.js";
import { fill, html, icon, pushButton, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { button, roundButton } from "../page.js";

const wide = matchMedia("(min-width: 1200px)");

export class SidePanel {
  element = html("aside", { class: "side column", "aria-label": tr("Log and chat") });
  toggle = button("scroll", tr("Log"), () => this.flip(), "quiet");
  /** @type {{tab: HTMLElement, pane: {element: HTMLElement, scrollDown: () => void}}[]} */
  #panes;
  #current = 0;
  #foot;
  /** @type {HTMLElement[]} */
  #guests = [];

  /**
   * @param {import("./log.js").Log} log
   * @param {import("../live/chat.js").Chat | undefined} chat
   * @param {HTMLElement} foot under the board
   */
  constructor(log, chat, foot) {
    this.#foot = foot;
    this.#panes = [this.#tabbed(tr("Log"), "scroll", log), ...(chat ? [this.#tabbed(tr("Chat"), "chat", chat)] : [])];
    const tabs = this.#panes.map(({ tab }) => tab);
    const hide = roundButton("close", tr("Hide this column"), () => this.flip());
    this.element.append(html("div", { class: "tabs row" }, tabs, hide), ...this.#panes.map(({ pane }) => pane.element));
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && !wide.matches && this.flip());
    if (chat) chat.onNews = (line) => this.#announce(line);
    wide.addEventListener("change", () => {
      this.#open(wide.matches);
      this.#placeGuests();
    });
    this.#open(wide.matches);
  }

  flip() {
    const opening = Boolean(this.element.hidden);
    this.#open(opening);
    (opening ? this.#panes[this.#current].tab : this.toggle).focus();
  }

  /**
   * Keeps the coach's card, or a lesson's, where it hides none of the board: in this column, or else under the board.
   * @param {HTMLElement} card
   */
  host(card) {
    new ResizeObserver(() => this.#panes[this.#current].pane.scrollDown()).observe(card);
    this.#guests.unshift(card);
    this.#placeGuests();
  }

  open() {
    if (this.element.hidden) this.flip();
  }

  /** Brings the card into sight, if it is in this column. */
  reveal() {
    if (wide.matches && this.element.hidden) this.#open(true);
  }

  /** Closes the column, if it lies over the board. */
  giveWay() {
    if (!wide.matches && !this.element.hidden) this.flip();
  }

  /**
   * Adds a pane before the others, in a column with no chat, and names the column's button after it.
   * @param {string} name
   * @param {string} symbol
   * @param {HTMLElement} element
   */
  lead(name, symbol, element) {
    const entry = this.#tabbed(name, symbol, { element, scrollDown() {} });
    this.#panes[0].tab.before(entry.tab);
    this.#panes.unshift(entry);
    this.element.append(element);
    fill(this.toggle, icon(symbol), html("span", {}, name));
    this.#select(0);
    this.reveal();
  }

  /**
   * @param {string} name
   * @param {string} symbol
   * @param {{element: HTMLElement, scrollDown: () => void}} pane
   */
  #tabbed(name, symbol, pane) {
    const select = () => this.#select(this.#panes.findIndex((entry) => entry.pane === pane));
    return { tab: pushButton({ class: "tab row", onclick: select }, icon(symbol), name), pane };
  }

  #placeGuests() {
    (wide.matches ? this.element : this.#foot).prepend(...this.#guests);
  }

  /** @param {boolean} open */
  #open(open) {
    this.element.hidden = !open;
    set(this.toggle, { "aria-expanded": open });
    if (open) this.#select(this.toggle.dataset.unread ? 1 : this.#current);
  }

  /** @param {number} chosen */
  #select(chosen) {
    this.#current = chosen;
    this.#panes.forEach(({ tab, pane }, index) => {
      set(tab, { "aria-pressed": index === chosen });
      pane.element.hidden = index !== chosen;
    });
    const { tab, pane } = this.#panes[chosen];
    if (tab.dataset.unread) for (const marked of [tab, this.toggle]) delete marked.dataset.unread;
    pane.scrollDown();
  }

  /** @param {string} line */
  #announce(line) {
    if (!this.element.hidden && this.#current === 1) return;
    for (const marked of [this.#panes[1].tab, this.toggle]) set(marked, { "data-unread": tr("New message") });
    notify(line);
  }
}
