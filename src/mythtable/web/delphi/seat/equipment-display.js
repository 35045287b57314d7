// The equipment on display, which a won fight earns a card from.

import { html } from "../../kit/dom.js";
import { lay } from "../buttons.js";
import { equipmentArt } from "../pieces.js";
import { titled } from "../words.js";

/** @import { Play } from "../move/play.js" */

export class EquipmentDisplay {
  #cards = html("div", { class: "d-gears" });
  element = html(
    "section",
    { class: "d-display d-across", "aria-label": "Equipment on display" },
    html("h2", { class: "d-caption" }, "Equipment ", html("small", {}, "on display")),
    this.#cards,
  );

  /** @param {Play} play */
  draw(play) {
    const cards = play.frame.view.display.map((card) => ({
      key: card,
      className: "d-gear",
      title: titled(card),
      text: play.legend.equipment[card].text,
      face: () => [equipmentArt(card), html("span", { class: "d-name" }, titled(card))],
      attributes: { "data-display": card },
      spot: play.step === "equip" ? `display:${card}` : undefined,
    }));
    lay(this.#cards, play, cards);
  }
}
