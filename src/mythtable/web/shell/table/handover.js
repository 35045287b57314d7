// Several people at one screen. The page holds one seat's view at a time, and a spectator's in between.

import { notify } from "../../kit/dialogs.js";
import { fill, html } from "../../kit/dom.js";
import { hideTip } from "../../kit/tooltip.js";
import { button } from "../page.js";

/** @typedef {import("../../kit/board.js").Frame} Frame */
/** @typedef {import("../routes.js").Table} Table */

export class HandOver {
  #visit;
  #module;
  #takeBack;
  // The focus is not on its button: one more Enter from the last player would show them the next one's secrets.
  #curtain = html("dialog", { class: "curtain", "aria-labelledby": "curtain-title", closedby: "none", tabindex: -1 });
  /** The seat whose view has been asked for. @type {number | null | undefined} */
  #asked;
  /** The table as the last player left it. @type {Table | undefined} */
  #left;
  #offered = "";

  /**
   * @param {import("./visit.js").Visit} visit
   * @param {import("../../kit/board.js").GameModule} module
   * @param {(table: Table) => unknown} takeBack
   */
  constructor(visit, module, takeBack) {
    this.#visit = visit;
    this.#module = module;
    this.#takeBack = takeBack;
    document.body.append(this.#curtain);
    // Not every browser obeys `closedby`, and closing it by Escape would leave nobody able to move.
    this.#curtain.addEventListener("close", () => this.#offered && this.#hang());
  }

  /**
   * @param {Table} table
   * @param {Frame} frame the one on the board
   */
  update(table, frame) {
    if (this.#asked !== undefined && this.#asked !== frame.seat && this.#holds(this.#asked)) return;
    this.#asked = undefined;
    const { seats } = this.#visit.keys;
    const { toMove, players } = frame;
    const awaited = toMove !== null && seats.has(toMove) && !players[toMove].bot ? toMove : frame.seat;
    const next = seats.size === 1 ? [...seats.keys()][0] : awaited;
    if (next === frame.seat || next === null) return this.#lift();
    if (seats.size === 1) return this.#view(next);
    if (!this.#module.holdsSecrets(frame, next)) {
      notify(`Over to ${players[next].name} (${players[next].title}).`);
      return this.#view(next);
    }
    if (frame.seat !== null) {
      this.#left = table;
      this.#view(null);
    }
    this.#drop(table, frame, next);
  }

  /** @param {number | null} seat */
  #holds(seat) {
    return seat === null || this.#visit.keys.seats.has(seat);
  }

  /** @param {number | null} seat */
  #view(seat) {
    const { keys, connection } = this.#visit;
    this.#asked = seat;
    connection.open(keys.seats.get(seat ?? -1) ?? keys.onlooker);
  }

  /**
   * @param {Table} table
   * @param {Frame} frame
   * @param {number} seat
   */
  #drop({ version }, frame, seat) {
    // It is opaque until the last player's secrets have left the board.
    this.#curtain.classList.toggle("opaque", frame.seat !== null);
    if (this.#offered === `${version} ${seat}`) return;
    this.#offered = `${version} ${seat}`;
    const { name, title } = frame.players[seat];
    const left = this.#left?.version === version && this.#left.you.can_undo ? this.#left : undefined;
    const show = button("eye", `I am ${name}`, () => this.#view(seat), "primary large");
    fill(
      this.#curtain,
      html("div", { class: "curtain-emblem" }, this.#module.emblem(frame, seat)),
      html("h2", { id: "curtain-title" }, `Pass the device to ${name}`),
      html("p", {}, `${title} decides next. Everybody else, look away.`),
      show,
      left && button("undo", "Take back the last move", () => this.#takeBack(left), "quiet"),
      html("a", { href: "/" }, "Leave the game for later"),
    );
    hideTip();
    for (const dialog of document.querySelectorAll("dialog")) if (dialog !== this.#curtain) dialog.close();
    this.#hang();
  }

  #hang() {
    if (!this.#curtain.open) this.#curtain.showModal();
    this.#curtain.focus();
  }

  #lift() {
    this.#offered = "";
    this.#curtain.close();
  }
}
