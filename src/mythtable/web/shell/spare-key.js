// A link that its holder puts by, against the day when the browser loses the seat.

import { ask } from "../kit/dialogs.js";
import { tr } from "../kit/words.js";
import { request } from "./api.js";
import { invitationPath, share } from "./sharing.js";

const ABOUT = tr(
  "Keep this link to yourself, in your notes or in a message to yourself. If this browser ever loses the seat, the link gives it back on any device. It works once.",
);

/**
 * @param {import("./keyring.js").Keys} keys
 * @param {number} seat
 * @param {boolean} hasOne
 */
export async function offerSpareKey(keys, seat, hasOne) {
  const warning = tr("The spare key that you made before will stop working.");
  if (hasOne && !(await ask(warning, tr("Make a new one")))) return;
  const path = `tables/${keys.id}/seats/${seat}/spare-key`;
  const { invitation } = await request("POST", path, { token: keys.seats.get(seat) });
  await share(tr("Your spare key"), ABOUT, invitationPath(keys.id, invitation));
}
