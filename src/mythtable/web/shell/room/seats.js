// The list of seats, both before a table is made and in its waiting room.

import { html, icon, set } from "../../kit/dom.js";
import { capital, tr } from "../../kit/words.js";
import { choiceOf, DECKS, isChoice, offerOf, offers } from "../decks/seat-choices.js";
import { meaning, menu, switcher } from "../fields.js";
import { button, roundButton } from "../page.js";
import { botChoices, botName, isPerson, LONGEST_NAME, labelled, levelNumber } from "../words.js";
import { deckOpener } from "./own-deck.js";
import { FIRST_BOT } from "./table-plan.js";

/**
 * One seat. What this visitor may not change has no handler.
 * @typedef {object} Place
 * @property {import("./table-plan.js").PlannedSeat} seat
 * @property {string} [title] its name in the game, where that is settled
 * @property {boolean} [ofClub] whether only a member can sit here
 * @property {boolean} [remoteBot] whether a friend's bot has joined
 * @property {Kit.Child} [occupant] stands in place of the name field
 * @property {(player: string) => unknown} [give]
 * @property {(name: string | null) => unknown} [rename]
 * @property {(option: string, value: unknown) => unknown} [choose]
 * @property {() => unknown} [remove]
 */

/**
 * @param {Api.ServerInfo} server
 * @param {Api.GameInfo} game
 * @param {Api.Option[]} options those chosen for each seat
 * @param {Place[]} places
 * @param {(() => unknown) | undefined} add
 * @param {Api.NextLevel} [suggested]
 */
export function seatList(server, game, options, places, add, suggested) {
  const levels = places.map(({ seat }) => seat.player).filter(levelNumber);
  const usual = levels.at(-1) ?? suggested?.level ?? FIRST_BOT;
  const rows = places.map((place, index) => seatRow(server, game, options, place, index + 1, usual));
  const advice =
    levels.length > 0 && meaning(suggested?.reason ?? tr("Level 1 suits a first game. Level 8 is the strongest."));
  const adder = add && button("plus", tr("Add a seat"), add);
  const heading = html("div", { class: "seats-heading row wrap" }, html("h2", {}, tr("Seats")), advice);
  return html("section", { class: "seats stack" }, heading, html("ol", {}, rows), adder);
}

/**
 * @param {Api.ServerInfo} server
 * @param {Api.GameInfo} game
 * @param {Api.Option[]} options
 * @param {Place} place
 * @param {number} number
 * @param {string} usual the level at which a bot is first seated
 */
function seatRow(
  server,
  game,
  options,
  { seat, title, ofClub, remoteBot, occupant, give, rename, choose, remove },
  number,
  usual,
) {
  const onLadder = levelNumber(seat.player) > 0;
  const label = tr("Seat {number}", { number });
  const players = ofClub
    ? [{ value: "friend", label: tr("A club member") }]
    : [
        { value: "human", label: give ? tr("On this device") : tr("With the host") },
        { value: "friend", label: tr("A friend, by link") },
        onLadder ? { value: seat.player, label: botName(seat.player) } : { value: usual, label: tr("A bot") },
        ...botChoices(game, seat.player).filter(({ value }) => !levelNumber(value)),
      ];
  if (!players.some(({ value }) => value === seat.player)) {
    players.push({ value: seat.player, label: tr("{bot} (no longer offered)", { bot: botName(seat.player) }) });
  }
  const nameField = {
    type: "text",
    value: seat.name ?? "",
    placeholder: tr("Name (optional)"),
    maxlength: LONGEST_NAME,
    "aria-label": tr("Seat {number}: name", { number }),
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => rename?.(target.value.trim() || null),
  };
  const chooser = { "aria-label": tr("Seat {number}: player", { number }), disabled: !give };
  const about = isPerson(seat) ? tr("You get a link to send") : capital(server.bots[seat.player] ?? "");
  const beside = onLadder ? levelSwitcher(server, game, seat.player, number, give) : meaning(about);
  return html(
    "li",
    { class: "seat panel" },
    html(
      "span",
      { class: "seat-mark" },
      icon(remoteBot ? "bot" : ({ human: "person", friend: ofClub ? "person" : "link" }[seat.player] ?? "bot")),
    ),
    html("span", { class: "caption" }, title ?? label),
    menu(players, seat.player, (player) => give?.(player), chooser),
    html("div", { class: "occupant" }, rename ? html("input", nameField) : (occupant ?? beside)),
    options.map((option) => seatOption(option, seat.options[option.name], choose, label)),
    remove && roundButton("close", tr("Remove seat {number}", { number }), remove),
  );
}

/**
 * @param {Api.ServerInfo} server
 * @param {Api.GameInfo} game
 * @param {string} chosen
 * @param {number} number the seat's
 * @param {Place["give"]} give
 */
function levelSwitcher(server, game, chosen, number, give) {
  const levels = game.bots.filter(levelNumber).map((value) => ({ value, label: String(levelNumber(value)) }));
  const control = switcher(`level-${number}`, levels, chosen, (level) => give?.(level), !give);
  for (const radio of control.querySelectorAll("input")) set(radio, { title: capital(server.bots[radio.value]) });
  return set(control, { "aria-label": tr("Seat {number}: level", { number }) });
}

/**
 * @param {Api.Option} option
 * @param {unknown} held one of its choices, a deck of the workshop, a whole deck, or the name of one at a table
 * @param {Place["choose"]} choose
 * @param {string} label
 */
export function seatOption({ name, label: what, choices = [] }, held, choose, label) {
  const own = choose && name === DECKS ? offers() : [];
  const chosen = entryOf(held ?? choices[0].value, choices);
  const all = [...choices, ...own];
  if (!all.some(({ value }) => value === chosen.value)) all.push(chosen);
  const pick = (/** @type {string} */ value) => {
    const offer = own.find((one) => one.value === value);
    choose?.(name, offer ? choiceOf(offer) : value);
  };
  const entries = all.map((entry) => ({ value: entry.value, label: labelled(what, entry.label) }));
  const select = menu(entries, chosen.value, pick, { "aria-label": labelled(label, what), disabled: !choose });
  const bring = tr("{seat}: use your own deck", { seat: label });
  const opener = choose && name === DECKS && deckOpener(bring, (deck) => choose(name, deck));
  return html("div", { class: "seat-option" }, select, html("div", { class: "row" }, opener, meaning(chosen.meaning)));
}

/**
 * @param {unknown} held
 * @param {{value: string, label: string, meaning: string}[]} choices
 */
function entryOf(held, choices) {
  const known = isChoice(held) ? offerOf(held) : choices.find(({ value }) => value === held);
  if (known) return known;
  const deck = typeof held === "string" ? held : /** @type {{name: string}} */ (held).name;
  const [label, about] =
    typeof held === "string"
      ? [tr("{deck} (a player's own)", { deck }), tr("As it was brought to this table")]
      : [tr("{deck} (from a file)", { deck }), tr("For this table only")];
  return { value: "sent", label, meaning: about };
}
