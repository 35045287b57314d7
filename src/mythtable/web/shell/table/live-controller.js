// Sends a board's moves, each against the version that the player was looking at.

import { ask } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { attempt, Refusal, requestUntilAnswered } from "../api.js";
import { read, write } from "../storage.js";

const MOVED_ON = 409;

/**
 * @param {Live.Visit} visit
 * @param {() => Api.Table} shown the table that is on the board
 * @returns {Omit<import("./screen.js").Parts["controller"], "hint"> & {takeBack: (table: Api.Table) => Promise<boolean>}}
 */
export function liveController({ keys, line }, shown) {
  const path = `tables/${keys.id}`;
  const memory = `choice:${keys.id}`;
  const now = () => `${shown().version} ${shown().you.seat}`;
  let answered = -1;

  /**
   * @param {Api.Table} table
   * @param {"moves" | "undo"} route
   * @param {string} [move]
   */
  async function send({ version, you }, route, move) {
    if (version === answered) return false; // the second half of a double click, or a move is still on its way
    answered = version;
    const parts = { body: { version, move }, token: keys.of(you.seat) };
    let repeated = false;
    const onRepeat = () => {
      repeated = true;
    };
    line.set("sending", true);
    // Its version lets a move count only once, so a repeat that is refused as stale means that an earlier try arrived.
    const done = await attempt(() =>
      requestUntilAnswered("POST", `${path}/${route}?brief=true`, parts, onRepeat).catch((trouble) => {
        if (!(repeated && trouble instanceof Refusal && trouble.status === MOVED_ON)) throw trouble;
      }),
    );
    if (answered !== version) return done; // the socket brought the result first, and a later move is on its way
    line.set("sending", false);
    if (!done) answered = -1;
    return done;
  }

  return {
    async play(move) {
      const table = shown();
      if (move.caution && !(await ask(move.caution, tr("Yes, go on")))) return false;
      return send(table, "moves", move.text);
    },
    async undo() {
      if (shown().you.can_undo) await send(shown(), "undo");
    },
    takeBack: (table) => send(table, "undo"),
    async setOrder(order) {
      await attempt(() => keys.changeSeat(shown().you.seat, { order }));
    },
    remember: (choice) => write(memory, choice === null ? null : { at: now(), choice }),
    recall() {
      const kept = read(memory, { at: "", choice: null });
      return kept.at === now() ? kept.choice : null;
    },
  };
}
