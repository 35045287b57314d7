// While this table waits for somebody else, one tap leads to the next game that waits for you.

import { fill, html, icon, set } from "../../kit/dom.js";
import { tr, trn } from "../../kit/words.js";
import { yourGames } from "../keyring.js";
import { pathTo } from "../paths.js";

const LOOK_EVERY = 20_000;

/** @param {import("../keyring.js").Keys} keys */
export function nextGame(keys) {
  const element = html("a", { class: "button primary next-game", hidden: true });
  let free = false;

  async function look() {
    const games = free && !document.hidden ? await yourGames().catch(() => []) : [];
    const waiting = games.filter(({ id, your_turn }) => your_turn && id !== keys.id);
    element.hidden = !free || !waiting.length;
    if (!waiting.length) return;
    const title = trn("{count} other game waits for you.", "{count} other games wait for you.", waiting.length);
    set(element, { href: pathTo("t", waiting[0].id), title });
    fill(element, icon("next"), html("span", {}, tr("Next game")));
  }

  /** Not between the moves of your own bots, which take seconds. @param {Api.Table} table */
  function update({ over, to_move: toMove, seats }) {
    const person = (/** @type {number} */ seat) => ["human", "friend"].includes(seats[seat].player);
    const alone = seats.every((_, seat) => keys.seats.has(seat) || !person(seat));
    const now = keys.seats.size > 0 && (over || (!alone && !keys.seats.has(toMove ?? -1)));
    if (now === free) return;
    free = now;
    look();
  }

  setInterval(look, LOOK_EVERY);
  document.addEventListener("visibilitychange", look);
  return { element, update };
}
