// The list of seats, both before a table is made and in its waiting room.

import { html, icon } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";
import { choiceOf, DECKS, isChoice, offerOf, offers } from "../decks/seat-choices.js";
import { menu } from "../fields.js";
import { button, roundButton } from "../page.js";
import { botName, isPerson, LONGEST_NAME } from "../words.js";
import { deckOpener } from "./own-deck.js";

/**
 * One seat. What this visitor may not change has no handler.
 * @typedef {object} Place
 * @property {import("./table-plan.js").PlannedSeat} seat
 * @property {string} [title] its name in the game, where that is settled
 * @property {import("../../kit/dom.js").Child} [occupant] stands in place of the name field
 * @property {(player: string) => unknown} [give]
 * @property {(name: string | null) => unknown} [rename]
 * @property {(option: string, value: unknown) => unknown} [choose]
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
    options.map((option) => seatOption(option, seat.options[option.name], choose, label)),
    remove && roundButton("close", `Remove ${label.toLowerCase()}`, remove),
  );
}

/**
 * @param {import("../routes.js").Option} option
 * @param {unknown} held one of its choices, a deck of the workshop, a whole deck, or the name of one at a table
 * @param {Place["choose"]} choose
 * @param {string} label
 */
function seatOption({ name, label: what, choices = [] }, held, choose, label) {
  const own = choose && name === DECKS ? offers() : [];
  const chosen = entryOf(held ?? choices[0].value, choices);
  const all = [...choices, ...own];
  if (!all.some(({ value }) => value === chosen.value)) all.push(chosen);
  const pick = (/** @type {string} */ value) => {
    const offer = own.find((one) => one.value === value);
    choose?.(name, offer ? choiceOf(offer) : value);
  };
  const entries = all.map((entry) => ({ value: entry.value, label: `${what}: ${entry.label}` }));
  const select = menu(entries, chosen.value, pick, { "aria-label": `${label}: ${what}`, disabled: !choose });
  const opener = choose && name === DECKS && deckOpener(`${label}: use your own deck`, (deck) => choose(name, deck));
  const meaning = html("p", { class: "meaning" }, chosen.meaning);
  return html("div", { class: "seat-option" }, select, html("div", {}, opener, meaning));
}

/**
 * @param {unknown} held
 * @param {{value: string, label: string, meaning: string}[]} choices
 */
function entryOf(held, choices) {
  const known = isChoice(held) ? offerOf(held) : choices.find(({ value }) => value === held);
  if (known) return known;
  if (typeof held === "string")
    return { value: "sent", label: `${held} (a player's own)`, meaning: "As it was brought to this table" };
  return {
    value: "sent",
    label: `${/** @type {{name: string}} */ (held).name} (from a file)`,
    meaning: "For this table only",
  };
}
