// Tells the server that a table is in view, so that no notice is sent of what the person can see.

import { request } from "../api.js";
import { profile } from "../profile/current.js";

const REPEAT_EVERY = 10_000; // the server holds a notice back for 25 seconds

/**
 * Returns the function that takes each new state of the table.
 * @param {import("../keyring.js").Keys} keys
 */
export function reportLooking(keys) {
  /** @type {Api.Table | undefined} */
  let last;
  let held = false;
  let timer = 0;

  async function report() {
    clearTimeout(timer);
    if (document.hidden || !profile || !last || !mayHaveNotice(last)) return;
    ({ held } = await request("POST", `tables/${keys.id}/looking`, { seconds: 5 }).catch(() => ({ held })));
    clearTimeout(timer);
    if (held) timer = setTimeout(report, REPEAT_EVERY);
  }

  /** @param {Api.Table} table */
  function mayHaveNotice({ seats, over, to_move: toMove, clock }) {
    const own = [...keys.seats.keys()];
    const company = seats.some((seat) => seat.player === "friend");
    return (company || clock) && own.some((seat) => over || seat === toMove || seats[seat]?.stand_in);
  }

  document.addEventListener("visibilitychange", report);
  return (/** @type {Api.Table} */ table) => {
    const sameTurn = last?.to_move === table.to_move && last.version + 1 === table.version;
    last = table;
    if (!sameTurn) report();
  };
}
