// Several people at one screen. The page holds one seat's view at a time, and a spectator's in between.

import { notify } from "../../kit/dialogs.js";
import { fill, html } from "../../kit/dom.js";
import { hideTip } from "../../kit/tooltip.js";
import { joined, tr } from "../../kit/words.js";
import { button, focusPrompt } from "../page.js";
import { pathTo } from "../paths.js";

export class HandOver {
  #visit;
  #module;
  #takeBack;
  #openSeats;
  // The focus is not on its button: one more Enter from the last player would show them the next one's secrets.
  #curtain = html("dialog", { class: "curtain", "aria-labelledby": "curtain-title", closedby: "none", tabindex: -1 });
  /** The table as the last player left it. @type {Api.Table | undefined} */
  #left;
  #offered = "";

  /**
   * @param {Live.Visit} visit
   * @param {Kit.GameModule} module
   * @param {(table: Api.Table) => unknown} takeBack
   * @param {() => unknown} openSeats
   */
  constructor(visit, module, takeBack, openSeats) {
    this.#visit = visit;
    this.#module = module;
    this.#takeBack = takeBack;
    this.#openSeats = openSeats;
    document.body.append(this.#curtain);
    // Not every browser obeys `closedby`, and closing it by Escape would leave nobody able to move.
    this.#curtain.addEventListener("close", () => this.#offered && this.#hang());
  }

  /**
   * @param {Api.Table} table
   * @param {Kit.Frame} frame the one on the board
   */
  update(table, frame) {
    const { keys, connection } = this.#visit;
    if (table !== connection.table) return; // a later frame, or another seat's, is on its way
    const { toMove, players } = frame;
    const deciding = [toMove, frame.seat].find((seat) => seat !== null && keys.seats.has(seat) && !players[seat].bot);
    const next = keys.seats.size === 1 ? [...keys.seats.keys()][0] : (deciding ?? null);
    if (next === frame.seat) {
      keys.handedOver();
      return this.#lift();
    }
    if (next === null) return this.#view(null); // whoever leaves the seat to a bot leaves the screen to the others
    if (!this.#module.holdsSecrets(frame, next)) {
      const { name, title } = players[next];
      notify(tr("Over to {name} ({title}).", { name, title }));
      return this.#view(next);
    }
    if (frame.seat !== null) {
      this.#left = table;
      this.#view(null);
    }
    this.#drop(table, frame, next);
  }

  /** @param {number | null} seat */
  #view(seat) {
    const { keys, connection } = this.#visit;
    connection.open(keys.of(seat) ?? keys.onlooker);
  }

  /**
   * @param {Api.Table} table
   * @param {Kit.Frame} frame
   * @param {number} seat
   */
  #drop({ version }, frame, seat) {
    // It is opaque until the last player's secrets have left the board.
    this.#curtain.classList.toggle("opaque", frame.seat !== null);
    if (this.#offered === `${version} ${seat}`) return;
    this.#offered = `${version} ${seat}`;
    const { name, title } = frame.players[seat];
    const left = this.#left?.version === version && this.#left.you.can_undo ? this.#left : undefined;
    const why =
      frame.toMove === seat
        ? tr("{title} decides next.", { title })
        : tr("{title}'s seat is on this device.", { title });
    const show = button("eye", tr("I am {name}", { name }), () => this.#view(seat), "primary large");
    fill(
      this.#curtain,
      html("div", { class: "curtain-emblem" }, this.#module.emblem(frame, seat)),
      html("h2", { id: "curtain-title" }, tr("Pass the device to {name}", { name })),
      html("p", {}, joined(why, tr("Everybody else, look away."))),
      show,
      left && button("undo", tr("Take back the last move"), () => this.#takeBack(left), "quiet"),
      button("bot", tr("Let a bot stand in"), this.#openSeats, "quiet"),
      html("a", { href: pathTo() }, tr("Leave the game for later")),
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
    if (!this.#curtain.open) return;
    this.#curtain.close();
    focusPrompt();
  }
}
