// What has happened, in words.

import { html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";

const NEAR_THE_END = 60;

export class Log {
  #module;
  #list = html("ol");
  /** @type {readonly Kit.GameEvent[]} */
  #shown = [];
  #following = true;
  element = html("div", { class: "log scroller", tabindex: 0, role: "group", "aria-label": tr("Events") }, this.#list);
  /** Reads out what is new, even while the log is out of sight. */
  herald = html("p", { class: "unseen", "aria-live": "polite" });

  /** @param {Kit.GameModule} module */
  constructor(module) {
    this.#module = module;
    let before = 0;
    // Only scrolling up stops it following: new lines may put the end far away before it has caught up.
    this.element.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.element;
      const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
      this.#following = atEnd || (this.#following && scrollTop >= before);
      before = scrollTop;
    });
  }

  /**
   * @param {Kit.Frame} frame
   * @param {Kit.GameEvent[]} news
   */
  show(frame, news) {
    const differing = this.#shown.findIndex(({ text }, index) => text !== frame.log[index]?.text);
    const same = differing < 0 ? this.#shown.length : differing;
    while (this.#list.children.length > same) this.#list.lastChild?.remove();
    for (const event of frame.log.slice(same)) this.#list.append(this.#entry(frame, event));
    this.#shown = frame.log;
    this.herald.textContent = news.map((event) => event.text).join(" ");
    if (this.#following) requestAnimationFrame(() => this.scrollDown());
  }

  scrollDown() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /**
   * @param {Kit.Frame} frame
   * @param {Kit.GameEvent} event
   */
  #entry(frame, event) {
    const { seat, text, audience } = event;
    const weight = this.#module.weight(event);
    const mark = audience ? icon("eye") : seat !== null && weight !== "round" && this.#module.emblem(frame, seat);
    const secret = audience && html("span", { class: "unseen" }, tr("Secret:"), " ");
    return html("li", { class: audience ? "log-secret" : `log-${weight}` }, mark, html("span", {}, secret, text));
  }
}
