// Offers notices at a slow table, to somebody who gets none. A quick game loads no more of them than this.

import { notify } from "../../kit/dialogs.js";
import { fill, html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { button, roundButton } from "../page.js";
import { profile } from "../profile/current.js";
import { read, write } from "../storage.js";

const SLOW_CLOCK = 6 * 3600; // seconds at the start
const LONG_PAUSE = 15 * 60_000; // after which a game with no clock counts as slow
const QUIET_FOR = 30 * 86_400_000; // after "Not now"

/** @param {Api.Table} table */
export function hasSlowClock({ clock }) {
  return (clock?.start ?? 0) >= SLOW_CLOCK;
}

export function noticesButton() {
  return button("bell", tr("Notices"), async () => (await import("./panel.js")).openNotices());
}

/** @param {Live.Visit} visit */
export function noticesOffer({ keys, lastChange }) {
  const element = html("p", { class: "stand-in row wrap", hidden: true });
  let considered = false;

  /** @param {Api.Table} table */
  function update(table) {
    if (table.over) element.hidden = true;
    if (considered || table.over || !keys.seats.size || !profile || !isSlow(table, lastChange)) return;
    considered = true;
    if (Date.now() - read("no-notices", 0) > QUIET_FOR) offer().catch(() => {}); // the game goes on without it
  }

  async function offer() {
    const [push, known] = await Promise.all([import("./push.js"), request("GET", "profile/notices")]);
    if ((await push.isOn(known)) || (known.can_mail && known.email?.notices)) return;
    const accept = async () => {
      const done = !push.obstacle() && (await attempt(push.turnOn));
      element.hidden = true;
      if (done) notify(tr("Notices are on."));
      else await (await import("./panel.js")).openNotices();
    };
    const decline = () => {
      write("no-notices", Date.now());
      element.hidden = true;
    };
    const choices = [button("bell", tr("Tell me"), accept), roundButton("close", tr("Not now"), decline)];
    fill(element, tr("Be told of your turns?"), choices);
    element.hidden = false;
  }

  return { element, update };
}

/**
 * @param {Api.Table} table
 * @param {string} lastChange
 */
function isSlow(table, lastChange) {
  if (table.clock) return hasSlowClock(table);
  return table.seats.some((seat) => seat.player === "friend") && Date.now() - Date.parse(lastChange) > LONG_PAUSE;
}
