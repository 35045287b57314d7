// A table can outlive a bot that `serve --bot` offered, or the weights of master.
// Its game then waits until somebody seats another.

import { joined, tr } from "../../../kit/words.js";
import { attempt, request } from "../../api.js";
import { menu } from "../../fields.js";
import { gameNamed } from "../../games.js";
import { botChoices, botName, isPerson } from "../../words.js";
import { noticeBar } from "./notice-bar.js";

/** @param {Live.Visit} visit */
export function absentBot({ keys, server }) {
  return noticeBar(({ game: name, seats, over, trouble, to_move }) => {
    const game = gameNamed(server, name);
    const levels = seats.map((seat) => (isPerson(seat) ? seat.stand_in : seat.player));
    const gone = over ? -1 : levels.findIndex((level) => level && !game.bots.includes(level));
    const index = trouble ? (to_move ?? -1) : gone;
    if (index < 0) return;
    const token = keys.toRun(seats);
    const words = trouble ?? tr("This server no longer offers the {bot}.", { bot: botName(levels[index] ?? "") });
    if (!token) return { words: joined(words, tr("The host can seat another.")), controls: [] };
    const seat = (/** @type {string} */ level) =>
      isPerson(seats[index])
        ? keys.changeSeat(index, { stand_in: level }, token)
        : request("PUT", `tables/${keys.id}/seats/${index}`, { body: { player: level }, token });
    const choices = [{ value: "", label: tr("Seat another…") }, ...botChoices(game)];
    const label = { "aria-label": tr("Seat another bot") };
    return { words, controls: [menu(choices, "", (level) => level && attempt(() => seat(level)), label)] };
  });
}
