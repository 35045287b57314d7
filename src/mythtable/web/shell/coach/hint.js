// Asking the coach at a live table. A hint goes as soon as the decision that it is for has.

import { load } from "../../kit/assets.js";
import { icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { button, focusPrompt, roundButton } from "../page.js";
import { Card } from "./card.js";

const WORTH = tr("Figures are your chance to win.");
const DECIDED = tr("The game is all but decided, so the chances hardly tell these moves apart.");

export class Hint {
  #keys;
  #play;
  #card;
  /** @type {Api.Table | null} the decision that was asked about */
  #asked = null;

  /**
   * @param {import("../keyring.js").Keys} keys
   * @param {(move: Kit.Move) => Promise<boolean>} play
   * @param {(pointing: Kit.Pointing | null) => void} point
   */
  constructor(keys, play, point) {
    this.#keys = keys;
    this.#play = play;
    this.#card = new Card(tr("Hint"), [roundButton("close", tr("Close the hint"), () => this.close())], point);
    this.element = this.#card.element;
  }

  /**
   * Opens the hint, or closes it if it is open.
   * @param {Api.Table} table
   */
  async toggle(table) {
    if (this.#asked || !table.hints || !table.moves.length) return this.close();
    this.#asked = table;
    await load(import.meta.url, "coach.css");
    if (this.#asked !== table) return;
    const title = [icon("lamp"), tr("Hint")];
    this.#card.show(title, [], tr("The coach is thinking…"));
    const done = await attempt(async () => {
      /** @type {Api.Hint} */
      const { version, moves, decided } = await request("GET", `tables/${table.id}/hint`, {
        seconds: 120, // it may wait behind other tables' hints
        token: this.#keys.of(table.you.seat),
      });
      if (this.#asked !== table || version !== table.version) return;
      const rows = moves.map((advice) => {
        const move = table.moves.find(({ text }) => text === advice.move.text);
        return { advice, more: move && button("", tr("Play it"), () => this.#play(move), "primary") };
      });
      this.#card.show(title, rows, decided ? DECIDED : WORTH);
      this.element.querySelector("ol")?.querySelector("button")?.focus({ preventScroll: true });
    });
    if (!done && this.#asked === table) this.close();
  }

  /** @param {Api.Table} table the one that comes on the board now */
  follow({ version, you }) {
    if (this.#asked && (this.#asked.version !== version || this.#asked.you.seat !== you.seat)) this.close();
  }

  close() {
    if (!this.#asked) return;
    if (this.element.contains(document.activeElement)) focusPrompt();
    this.#asked = null;
    this.#card.hide();
  }
}
