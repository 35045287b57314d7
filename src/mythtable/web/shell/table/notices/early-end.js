// Ending a game early, which everybody who still plays must agree to.

import { ask } from "../../../kit/dialogs.js";
import { joined, series, tr } from "../../../kit/words.js";
import { request } from "../../api.js";
import { button } from "../../page.js";
import { namesOf } from "../../words.js";
import { noticeBar } from "./notice-bar.js";

/**
 * For every seat on this device.
 * @param {import("../../keyring.js").Keys} keys
 * @param {Api.Table} table
 * @param {boolean} agree
 */
async function vote(keys, table, agree) {
  for (const seat of voters(keys, table)) {
    if ((await request("POST", `tables/${keys.id}/end`, { body: { agree }, token: keys.of(seat) })).over) return;
  }
}

/**
 * The seats on this device that are still in the game.
 * @param {import("../../keyring.js").Keys} keys
 * @param {Api.Table} table
 */
export function voters(keys, { seats, over }) {
  return [...keys.seats.keys()].filter((seat) => !over && !seats[seat].resigned);
}

/**
 * The other people whose agreement is missing.
 * @param {import("../../keyring.js").Keys} keys
 * @param {Api.Table} table
 */
function awaited(keys, { seats }) {
  return [...seats.keys()].filter((seat) => seats[seat].must_agree && !keys.seats.has(seat));
}

/**
 * @param {import("../../keyring.js").Keys} keys
 * @param {Api.Table} table
 */
export async function proposeEnd(keys, table) {
  const others = awaited(keys, table).length > 0;
  const question = joined(
    tr("End this game unfinished, with no winner?"),
    others && tr("The other players must agree."),
  );
  if (!(await ask(question, others ? tr("Ask them") : tr("End the game")))) return false;
  await vote(keys, table, true);
  return true;
}

/** @param {Live.Visit} visit */
export function endingNotice({ keys }) {
  return noticeBar((table) => {
    const { seats } = table;
    const own = voters(keys, table);
    if (!own.length || !seats.some((seat) => seat.wants_to_end)) return;
    const names = namesOf(seats, []);
    const missing = awaited(keys, table);
    const playOn = button("play", tr("Play on"), () => vote(keys, table, false));
    if (missing.length > 0 && own.every((seat) => seats[seat].wants_to_end)) {
      const who = series(missing.map((seat) => names[seat]));
      const gone = !table.clock && missing.some((seat) => !seats[seat].present);
      const advice = gone && tr("If somebody has left, let a bot stand in for them, or resign, under Table.");
      return { words: joined(tr("Waiting for {who} to agree to end the game.", { who }), advice), controls: [playOn] };
    }
    const willing = names.filter((_, seat) => seats[seat].wants_to_end);
    const who = series(willing);
    const words =
      willing.length > 1
        ? tr("{names} would like to end the game unfinished.", { names: who })
        : tr("{name} would like to end the game unfinished.", { name: who });
    return { words, controls: [playOn, button("check", tr("Agree"), () => proposeEnd(keys, table), "primary")] };
  }, true);
}
