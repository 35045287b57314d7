// While a bot plays for somebody on this device, the table says so and offers the seat back.

import { joined, tr } from "../../../kit/words.js";
import { button } from "../../page.js";
import { namesOf } from "../../words.js";
import { noticeBar } from "./notice-bar.js";

/** @param {Live.Visit} visit */
export function standInNotice({ keys }) {
  return noticeBar(({ seats, over, rated }) => {
    const replaced = [...keys.seats.keys()].filter((own) => !over && seats[own]?.stand_in);
    const seat = replaced.find((own) => !seats[own].resigned);
    if (seat === undefined) {
      const watching = replaced.length > 0 && replaced.length === keys.seats.size;
      return watching ? { words: tr("You have resigned, and a bot plays on in your place."), controls: [] } : undefined;
    }
    const name = namesOf(seats, [])[seat];
    const [words, offer] =
      keys.seats.size === 1
        ? [tr("A bot is playing for you."), tr("Take your seat back")]
        : [tr("A bot is playing for {name}.", { name }), tr("Take the seat back")];
    const why = seats[seat].time_left === 0 && tr("The clock has run out.");
    const stake = rated && tr("If it finishes the game, you come last.");
    const takeBack = () => keys.changeSeat(seat, { stand_in: null });
    return { words: joined(why, words, stake), controls: [button("person", offer, takeBack, "primary")] };
  });
}
