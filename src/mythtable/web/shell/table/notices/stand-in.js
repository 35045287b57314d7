// While a bot plays for somebody on this device, the table says so and offers the seat back.

import { tr } from "../../../kit/words.js";
import { button } from "../../page.js";
import { namesOf } from "../../words.js";
import { noticeBar } from "./notice-bar.js";

/** @param {Live.Visit} visit */
export function standInNotice({ keys }) {
  return noticeBar(({ seats, over }) => {
    const seat = [...keys.seats.keys()].find((own) => !over && seats[own]?.stand_in);
    if (seat === undefined) return;
    const name = namesOf(seats, [])[seat];
    const [words, offer] =
      keys.seats.size === 1
        ? [tr("A bot is playing for you."), tr("Take your seat back")]
        : [tr("A bot is playing for {name}.", { name }), tr("Take the seat back")];
    return { words, controls: [button("person", offer, () => keys.changeSeat(seat, { stand_in: null }), "primary")] };
  });
}
