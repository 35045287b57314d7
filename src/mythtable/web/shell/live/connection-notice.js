// Says when the connection is down, and when a move is held up.

import { fill, html } from "../../kit/dom.js";
import { joined, tr } from "../../kit/words.js";

// Milliseconds. A line that comes back at once, or an answer that is a little late, is not worth a word.
const PATIENCE = { down: 700, sending: 2000 };

export class ConnectionNotice {
  #element = html("p", { class: "line-down", role: "alert", popover: "manual" });
  #timers = { down: 0, sending: 0 };
  #told = { down: false, sending: false };

  /**
   * @param {"down" | "sending"} what
   * @param {boolean} holds
   */
  set(what, holds) {
    if (holds) this.#timers[what] ||= setTimeout(() => this.#tell(what, true), PATIENCE[what]);
    else {
      clearTimeout(this.#timers[what]);
      this.#timers[what] = 0;
      if (this.#told[what]) this.#tell(what, false);
    }
  }

  /**
   * @param {"down" | "sending"} what
   * @param {boolean} holds
   */
  #tell(what, holds) {
    this.#told[what] = holds;
    const { down, sending } = this.#told;
    this.#element.remove();
    if (!down && !sending) return;
    const cause = down ? tr("The connection is lost.") : tr("The server has not answered yet.");
    fill(this.#element, joined(cause, sending ? tr("Your move is kept, and will be sent.") : tr("Trying again…")));
    document.body.appendChild(this.#element).showPopover(); // above the hand-over screen too
  }
}
