// While a bot plays for somebody on this device, the table says so and offers the seat back.

import { fill, html } from "../../../kit/dom.js";
import { action, request } from "../../api.js";
import { button, focusPrompt } from "../../page.js";
import { namesOf } from "../../words.js";

/**
 * @param {import("../../live/types.js").Visit} visit
 * @returns {{element: HTMLElement, update: (table: import("../../routes.js").Table) => void}}
 */
export function standInNotice({ keys }) {
  const element = html("p", { class: "stand-in", hidden: true });
  /** @type {number | undefined} */
  let shown;

  /** @param {import("../../routes.js").Table} table */
  function update({ seats, over }) {
    const seat = [...keys.seats.keys()].find((own) => !over && seats[own]?.stand_in);
    if (seat === shown) return;
    shown = seat;
    if (element.contains(document.activeElement)) focusPrompt();
    element.hidden = seat === undefined;
    if (seat === undefined) return;
    const takeBack = action(() =>
      request("PATCH", `tables/${keys.id}/seats/${seat}`, { body: { stand_in: null }, token: keys.seats.get(seat) }),
    );
    const [who, whose] = keys.seats.size === 1 ? ["you", "your"] : [namesOf(seats, [])[seat], "the"];
    fill(element, `A bot is playing for ${who}.`, button("person", `Take ${whose} seat back`, takeBack, "primary"));
  }

  return { element, update };
}
