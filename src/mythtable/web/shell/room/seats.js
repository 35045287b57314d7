// The list of seats, both before a table is made and in its waiting room.

import { html, icon } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";
import { menu } from "../fields.js";
import { button, roundButton } from "../page.js";
import { botName, isPerson, LONGEST_NAME } from "../words.js";
import { deckOpener } from "./own-deck.js";

/**
 * One seat. What this visitor may not change has no handler.
 * @typedef {object} Place
 * @property {import("./plan.js").PlannedSeat} seat
 * @property {string} [title] its name in the game, where that is settled
 * @property {import("../../kit/dom.js").Child} [occupant] stands in place of the name field
 * @property {(player: string) => unknown} [give]
 * @property {(name: string | null) => unknown} [rename]
 * @property {(option: string, value: string | {name: string}) => unknown} [choose]
 * @property {() => unknown} [remove]
 */

/**
 * @param {import("../routes.js").ServerInfo} server
 * @param {import("../routes.js").Option[]} options those chosen for each seat
 * @param {Place[]} places
 * @param {(() => unknown) | undefined} add
 */
export function seatList(server, options, places, add) {
  return html(
    "section",
    { class: "seats" },
    html("h2", {}, "Seats"),
    html(
      "ol",
      {},
      places.map((place, index) => seatRow(server, options, place, `Seat ${index + 1}`)),
    ),
    add && button("plus", "Add a seat", add),
  );
}

/**
 * @param {import("../routes.js").ServerInfo} server
 * @param {import("../routes.js").Option[]} options
 * @param {Place} place
 * @param {string} label
 */
function seatRow(server, options, { seat, title, occupant, give, rename, choose, remove }, label) {
  const players = [
    { value: "human", label: give ? "On this device" : "With the host" },
    { value: "friend", label: "A friend, by link" },
    ...Object.keys(server.bots).map((level) => ({ value: level, label: botName(level) })),
  ];
  if (!players.some(({ value }) => value === seat.player)) {
    players.push({ value: seat.player, label: `${botName(seat.player)} (no longer offered)` });
  }
  const nameField = {
    type: "text",
    value: seat.name ?? "",
    placeholder: "Name (optional)",
    maxlength: LONGEST_NAME,
    "aria-label": `${label}: name`,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => rename?.(target.value.trim() || null),
  };
  const about = isPerson(seat) ? "You get a link to send" : capital(server.bots[seat.player] ?? "");
  return html(
    "li",
    { class: "seat" },
    html("span", { class: "seat-mark" }, icon({ human: "person", friend: "link" }[seat.player] ?? "bot")),
    html("span", { class: "caption" }, title ?? label),
    menu(players, seat.player, (player) => give?.(player), { "aria-label": `${label}: player`, disabled: !give }),
    html(
      "div",
      { class: "occupant" },
      rename ? html("input", nameField) : (occupant ?? html("p", { class: "meaning" }, about)),
    ),
    options.map(({ name, label: what, choices = [] }) => {
      const held = /** @type {string | {name: string}} */ (seat.options[name] ?? choices[0].value);
      const value = typeof held === "string" ? held : held.name;
      const chosen = choices.find((choice) => choice.value === held);
      const known = chosen ? choices : [...choices, { value, label: value }];
      const all = known.map((choice) => ({ value: choice.value, label: `${what}: ${choice.label}` }));
      const select = menu(all, value, (picked) => choose?.(name, picked), {
        "aria-label": `${label}: ${what}`,
        disabled: !choose,
      });
      const opener =
        choose && name === "decks" && deckOpener(`${label}: use your own deck`, (deck) => choose(name, deck));
      const meaning = html("p", { class: "meaning" }, chosen?.meaning ?? "A deck of your own");
      return html("div", { class: "seat-option" }, select, html("div", {}, opener, meaning));
    }),
    remove && roundButton("close", `Remove ${label.toLowerCase()}`, remove),
  );
}
