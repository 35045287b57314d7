// Sends a board's moves, each against the version that the player was looking at.

import { ask } from "../../kit/dialogs.js";
import { attempt, request } from "../api.js";
import { read, write } from "../storage.js";

/**
 * @param {import("./visit.js").Visit} visit
 * @param {() => import("../routes.js").Table} shown the table that is on the board
 * @returns {Omit<import("./screen.js").Parts["desk"], "hint"> & {takeBack: (table: import("../routes.js").Table) => Promise<boolean>}}
 */
export function liveDesk({ keys, connection }, shown) {
  const path = `tables/${keys.id}`;
  const memory = `choice:${keys.id}`;
  const now = () => `${shown().version} ${shown().you.seat}`;
  let answered = -1;

  /**
   * @param {import("../routes.js").Table} table
   * @param {"moves" | "undo"} route
   * @param {string} [move]
   */
  async function send({ version, you }, route, move) {
    if (version === answered) return false; // the second half of a double click
    answered = version;
    const done = await attempt(async () => {
      const parts = { body: { version, move }, token: keys.seats.get(you.seat ?? -1) };
      connection.expect((await request("POST", `${path}/${route}?brief=true`, parts)).revision);
    });
    if (!done) answered = -1;
    return done;
  }

  return {
    async play(move) {
      const table = shown();
      if (move.caution && !(await ask(move.caution, "Yes, go on"))) return false;
      return send(table, "moves", move.text);
    },
    async undo() {
      if (shown().you.can_undo) await send(shown(), "undo");
    },
    takeBack: (table) => send(table, "undo"),
    async setOrder(order) {
      const { seat } = shown().you;
      await attempt(() =>
        request("PATCH", `${path}/seats/${seat}`, { body: { order }, token: keys.seats.get(seat ?? -1) }),
      );
    },
    remember: (choice) => write(memory, choice === null ? null : { at: now(), choice }),
    recall() {
      const kept = read(memory, { at: "", choice: null });
      return kept.at === now() ? kept.choice : null;
    },
  };
}
