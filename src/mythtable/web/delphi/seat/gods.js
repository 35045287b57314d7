// The god track: a column for each god, from the clouds up to Olympus.

import { html, set } from "../../kit/dom.js";
import { animate } from "../../kit/motion.js";
import { joined, tr } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { godArt } from "../pieces.js";

export class GodTrack {
  #columns = html("div", { class: "d-columns overlay" });

  /** @param {Delphi.Legend} legend */
  constructor({ top_row, first_row }) {
    const rows = Array.from({ length: top_row + 1 }, (_, down) => {
      const row = top_row - down;
      return html("div", { class: row === top_row ? "top" : !row ? "bottom" : row < first_row ? "skipped" : "" });
    });
    this.element = html(
      "div",
      { class: "d-track", role: "group", "aria-label": tr("God track"), style: { "--rows": rows.length } },
      html("div", { class: "d-rows overlay" }, rows),
      this.#columns,
    );
  }

  /**
   * @param {Delphi.Play} play
   * @param {Delphi.Player} player
   */
  draw(play, { seat, own, gods: track }) {
    const { legend } = play;
    const rows = Object.entries(track);
    const gods = rows.map(([god, row]) => {
      const { colour, text } = legend.gods[god];
      const ready = row === legend.top_row;
      const facts = { god: legend.names.god[god], row, top: legend.top_row, die: legend.names.source[colour] };
      return {
        key: `${seat} ${god}`,
        className: ready ? "d-god ready" : "d-god",
        title: ready ? tr("{god}, on the top row", facts) : tr("{god}, on row {row} of {top}", facts),
        // Translators: "From the top row:" is followed by the sentence that tells the god's power.
        text: ready ? text : joined(tr("From the top row:"), text, tr("A {die} advances this god.", facts)),
        face: () => ["d-token", "d-throne"].map((place) => html("span", { class: place }, godArt(legend, god))),
        spot: own ? `god:${god}` : undefined,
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
