// A table can outlive a bot that `serve --bot` offered, or the weights of master.
// Its game then waits until somebody seats another.

import { html } from "../../../kit/dom.js";
import { attempt, request } from "../../api.js";
import { menu } from "../../fields.js";
import { focusPrompt } from "../../page.js";
import { botName, isPerson } from "../../words.js";

/**
 * @param {import("../../live/types.js").Visit} visit
 * @returns {{element: HTMLElement, update: (table: import("../../routes.js").Table) => void}}
 */
export function absentBot({ keys, server }) {
  const element = html("p", { class: "stand-in", hidden: true });
  let shown = "";

  /** @param {import("../../routes.js").Table} table */
  function update({ seats, over, trouble, to_move }) {
    const levels = seats.map((seat) => (isPerson(seat) ? seat.stand_in : seat.player));
    const gone = over ? -1 : levels.findIndex((level) => level && !Object.hasOwn(server.bots, level));
    const index = trouble ? (to_move ?? -1) : gone;
    const token = keys.toRun(seats);
    if (`${index} ${token}` === shown) return;
    shown = `${index} ${token}`;
    if (element.contains(document.activeElement)) focusPrompt();
    element.hidden = index < 0;
    if (index < 0) return;
    const path = `tables/${keys.id}/seats/${index}`;
    const seat = (/** @type {string} */ level) =>
      attempt(() =>
        isPerson(seats[index])
          ? request("PATCH", path, { body: { stand_in: level }, token })
          : request("PUT", path, { body: { player: level }, token }),
      );
    const bots = Object.keys(server.bots).map((level) => ({ value: level, label: botName(level) }));
    const choices = [{ value: "", label: "Seat another…" }, ...bots];
    element.replaceChildren(
      trouble ?? `This server no longer offers the ${botName(levels[index] ?? "")}.`,
      token
        ? menu(choices, "", (level) => level && seat(level), { "aria-label": "Seat another bot" })
        : " The host can seat another.",
    );
  }

  return { element, update };
}
