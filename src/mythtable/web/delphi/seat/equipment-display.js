// The equipment on display, which a won fight earns a card from.

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { gear } from "../pieces.js";

export class EquipmentDisplay {
  #cards = html("div", { class: "d-gears" });
  element = html(
    "section",
    { class: "d-display row", "aria-label": tr("Equipment on display") },
    html("h2", { class: "d-caption" }, tr("Equipment"), " ", html("small", {}, tr("on display"))),
    this.#cards,
  );

  /** @param {Delphi.Play} play */
  draw(play) {
    const cards = play.frame.view.display.map((card) => {
      const { title, text, face } = gear(play.legend, "equipment", card);
      const spot = play.step === "equip" ? `display:${card}` : undefined;
      const named = () => [face(), html("span", { class: "d-name" }, title)];
      return { key: card, className: "d-gear", title, text, spot, face: named, attributes: { "data-display": card } };
    });
    lay(this.#cards, play, cards);
  }
}
