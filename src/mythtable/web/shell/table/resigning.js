// Giving up a game.

import { ask } from "../../kit/dialogs.js";
import { joined, tr } from "../../kit/words.js";
import { request } from "../api.js";
import { isPerson } from "../words.js";

/**
 * Asks first, and says what will become of the game.
 * @param {import("../keyring.js").Keys} keys
 * @param {Api.Table} table
 * @param {number} seat
 */
export async function resign(keys, { seats, rated }, seat) {
  const left = seats.filter((other, number) => number !== seat && !other.resigned);
  const goesOn = left.length > 1 && left.some(isPerson);
  const question = joined(
    keys.seats.size > 1 ? tr("Resign for {title}?", { title: seats[seat].title ?? "" }) : tr("Resign this game?"),
    goesOn ? tr("A bot plays on for the others' sake, and you cannot come back.") : tr("That ends it."),
    rated && tr("It is rated, and you will come last."),
  );
  if (!(await ask(question, tr("Resign")))) return false;
  await request("POST", `tables/${keys.id}/resign`, { token: keys.of(seat) });
  return true;
}
