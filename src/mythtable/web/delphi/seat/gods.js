// The god track: a column for each god, from the clouds up to Olympus.

import { html, set } from "../../kit/dom.js";
import { animate } from "../../kit/motion.js";
import { capital } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { godArt } from "../pieces.js";

/** @import { Legend } from "../delphi.js" */
/** @import { Play } from "../move/play.js" */

export class GodTrack {
  #columns = html("div", { class: "d-columns" });

  /** @param {Legend} legend */
  constructor({ top_row, first_row }) {
    const rows = Array.from({ length: top_row + 1 }, (_, down) => {
      const row = top_row - down;
      return html("div", { class: row === top_row ? "top" : !row ? "bottom" : row < first_row ? "skipped" : "" });
    });
    this.element = html(
      "div",
      { class: "d-track", role: "group", "aria-label": "God track", style: { "--rows": rows.length } },
      html("div", { class: "d-rows" }, rows),
      this.#columns,
    );
  }

  /**
   * @param {Play} play
   * @param {number} seat
   */
  draw(play, seat) {
    const { legend, frame } = play;
    const rows = Object.entries(frame.view.players[seat].gods);
    const gods = rows.map(([god, row]) => {
      const { colour, text } = legend.gods[god];
      const ready = row === legend.top_row;
      return {
        key: `${seat} ${god}`,
        className: ready ? "d-god ready" : "d-god",
        title: `${capital(god)}, ${ready ? "on the top row" : `on row ${row} of ${legend.top_row}`}`,
        text: ready ? text : `From the top row: ${text} A ${colour} die advances this god.`,
        face: () => ["d-token", "d-throne"].map((place) => html("span", { class: place }, godArt(legend, god))),
        spot: seat === frame.seat ? `god:${god}` : undefined,
      };
    });
    lay(this.#columns, play, gods).forEach((column, place) => {
      const [before, row] = [column.style.getPropertyValue("--row"), rows[place][1]];
      set(column, { style: { "--row": row } });
      if (!before || Number(before) === row || !column.firstElementChild) return;
      const from = { translate: `0 ${(row - Number(before)) * 100}%` };
      animate(column.firstElementChild, [from, { translate: "0 0" }], 300, { easing: "ease-out" });
    });
  }
}
