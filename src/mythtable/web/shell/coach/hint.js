// Asking the coach at a live table. A hint goes as soon as the decision that it is for has.

import { load } from "../../kit/assets.js";
import { html, icon } from "../../kit/dom.js";
import { attempt, request } from "../api.js";
import { focusPrompt, roundButton } from "../page.js";
import { Card } from "./card.js";

/** @typedef {import("../routes.js").Table} Table */

const WORTH = "Figures are your chance to win.";
const DECIDED = "The game is all but decided, so the chances hardly tell these moves apart.";

export class Hint {
  #keys;
  #play;
  #card;
  /** @type {Table | null} the decision that was asked about */
  #asked = null;

  /**
   * @param {import("../keyring.js").Keys} keys
   * @param {(move: import("../../kit/board.js").Move) => Promise<boolean>} play
   * @param {(pointing: import("../../kit/board.js").Pointing | null) => void} point
   */
  constructor(keys, play, point) {
    this.#keys = keys;
    this.#play = play;
    this.#card = new Card("Hint", [roundButton("close", "Close the hint", () => this.close())], point);
    this.element = this.#card.element;
  }

  /**
   * Opens the hint, or closes it if it is open.
   * @param {Table} table
   */
  async toggle(table) {
    if (this.#asked || !table.hints || !table.moves.length) return this.close();
    this.#asked = table;
    await load(import.meta.url, "coach.css");
    if (this.#asked !== table) return;
    const title = [icon("lamp"), "Hint"];
    this.#card.show(title, [], "The coach is thinking…");
    const done = await attempt(async () => {
      /** @type {import("../routes.js").Hint} */
      const { version, moves, decided } = await request("GET", `tables/${table.id}/hint`, {
        seconds: 120, // it may wait behind other tables' hints
        token: this.#keys.seats.get(table.you.seat ?? -1),
      });
      if (this.#asked !== table || version !== table.version) return;
      const rows = moves.map((advice) => ({ advice, more: this.#playButton(table, advice) }));
      this.#card.show(title, rows, decided ? DECIDED : WORTH);
      this.element.querySelector("ol")?.querySelector("button")?.focus({ preventScroll: true });
    });
    if (!done && this.#asked === table) this.close();
  }

  /** @param {Table} table the one that comes on the board now */
  follow({ version, you }) {
    if (this.#asked && (this.#asked.version !== version || this.#asked.you.seat !== you.seat)) this.close();
  }

  close() {
    if (!this.#asked) return;
    if (this.element.contains(document.activeElement)) focusPrompt();
    this.#asked = null;
    this.#card.hide();
  }

  /**
   * @param {Table} table
   * @param {import("../routes.js").Advice} advice
   */
  #playButton(table, advice) {
    const move = table.moves.find(({ text }) => text === advice.move.text);
    return (
      move && html("button", { class: "button primary", type: "button", onclick: () => this.#play(move) }, "Play it")
    );
  }
}
