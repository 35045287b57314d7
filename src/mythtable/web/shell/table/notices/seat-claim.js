// Somebody has used the host's second invitation to a seat. Another friend lets them in, by their code.

import { openDialog } from "../../../kit/dialogs.js";
import { html } from "../../../kit/dom.js";
import { joined, tr } from "../../../kit/words.js";
import { action, request } from "../../api.js";
import { field } from "../../fields.js";
import { button } from "../../page.js";
import { namesOf } from "../../words.js";
import { noticeBar } from "./notice-bar.js";

/** @param {Live.Visit} visit */
export function claimNotice({ keys }) {
  return noticeBar(({ seats }) => {
    const seat = seats.findIndex(({ claimed }) => claimed);
    if (seat < 0 || !keys.any) return;
    const path = `tables/${keys.id}/seats/${seat}/claim`;
    const name = namesOf(seats, [])[seat];
    const own = keys.seats.has(seat);
    const token = own || keys.host ? null : keys.any;
    const asking = own
      ? tr("Somebody is asking for your seat.")
      : tr("Somebody is asking for {name}'s seat.", { name });
    const controls = [
      token && button("check", tr("Let them in"), () => askForCode(name, path, token), "primary"),
      button("close", tr("Turn them away"), () => request("DELETE", path, { token: keys.any })),
    ];
    return { words: joined(asking, keys.host && tr("Another friend must let them in.")), controls };
  }, true);
}

/**
 * @param {string} name
 * @param {string} path
 * @param {string} token
 */
function askForCode(name, path, token) {
  const who = { name };
  const code = html("input", { type: "text", inputmode: "numeric", maxlength: 12, required: true, autofocus: true });
  const onsubmit = action(async () => {
    await request("POST", path, { body: { code: code.value }, token });
    dialog.close();
  });
  const warning = tr(
    "Whoever you let in will see {name}'s secrets. So take the code from {name}, and from nobody else.",
    who,
  );
  const form = html(
    "form",
    { class: "claim-form stack", autocomplete: "off", onsubmit },
    html("p", {}, warning),
    field(tr("Code"), code, tr("Six digits, shown on their screen.")),
    html("div", { class: "actions" }, html("button", { class: "button primary" }, tr("Let them in"))),
  );
  const dialog = openDialog(tr("Is it {name}?", who), form, "narrow");
}
