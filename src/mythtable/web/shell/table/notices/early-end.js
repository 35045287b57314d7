// Ending a game early, which everybody who still plays must agree to.

import { ask, notify } from "../../../kit/dialogs.js";
import { html } from "../../../kit/dom.js";
import { patch } from "../../../kit/reconcile.js";
import { series } from "../../../kit/words.js";
import { action, request } from "../../api.js";
import { button } from "../../page.js";
import { isPerson, namesOf } from "../../words.js";

/** @typedef {import("../../routes.js").Table} Table */

/**
 * For every seat on this device.
 * @param {import("../../keyring.js").Keys} keys
 * @param {boolean} agree
 */
async function vote(keys, agree) {
  for (const token of [...keys.seats.values()]) {
    if ((await request("POST", `tables/${keys.id}/end`, { body: { agree }, token })).over) return;
  }
}

/**
 * The other people whose agreement is missing.
 * @param {import("../../keyring.js").Keys} keys
 * @param {Table} table
 */
function awaited(keys, { seats }) {
  return [...seats.keys()].filter((index) => {
    const { wants_to_end, present, stand_in } = seats[index];
    return isPerson(seats[index]) && !keys.seats.has(index) && !wants_to_end && (present || !stand_in);
  });
}

/**
 * @param {import("../../keyring.js").Keys} keys
 * @param {Table} table
 */
export async function proposeEnd(keys, table) {
  const others = awaited(keys, table).length > 0;
  const question = `End this game unfinished, with no winner?${others ? " The other players must agree." : ""}`;
  if (!(await ask(question, others ? "Ask them" : "End the game"))) return false;
  await vote(keys, true);
  return true;
}

/**
 * @param {import("../../live/types.js").Visit} visit
 * @returns {{element: HTMLElement, update: (table: Table) => void}}
 */
export function endingNotice({ keys }) {
  const element = html("p", { class: "stand-in", role: "status", hidden: true });
  const playOn = action(() => vote(keys, false));

  /** @param {Table} table */
  function update(table) {
    const { seats, over } = table;
    const isNews = element.hidden;
    element.hidden = over || !keys.seats.size || !seats.some((seat) => seat.wants_to_end);
    if (element.hidden) return;
    const names = namesOf(seats, []);
    const missing = awaited(keys, table);
    const agreed = missing.length > 0 && [...keys.seats.keys()].every((seat) => seats[seat].wants_to_end);
    const gone = missing.some((seat) => !seats[seat].present);
    const waiting = `Waiting for ${series(missing.map((seat) => names[seat]))} to agree to end the game.`;
    const end = action(() => proposeEnd(keys, table));
    const words = agreed
      ? `${waiting}${gone ? " If somebody has left, let a bot stand in for them, under Table." : ""}`
      : `${series(names.filter((_, seat) => seats[seat].wants_to_end))} would like to end the game unfinished.`;
    const answers = [button("play", "Play on", playOn), !agreed && button("check", "Agree", end, "primary")];
    patch(element, words, answers);
    if (isNews && scrollY > 0) notify(words); // a phone has scrolled past it
  }

  return { element, update };
}
