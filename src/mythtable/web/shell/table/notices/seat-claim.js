// Somebody has used the host's second invitation to a seat. Another friend lets them in, by their code.

import { notify, openDialog } from "../../../kit/dialogs.js";
import { html } from "../../../kit/dom.js";
import { patch } from "../../../kit/reconcile.js";
import { action, request } from "../../api.js";
import { field } from "../../fields.js";
import { button } from "../../page.js";
import { namesOf } from "../../words.js";

/** @typedef {import("../../routes.js").Table} Table */

/**
 * @param {import("../../live/types.js").Visit} visit
 * @returns {{element: HTMLElement, update: (table: Table) => void}}
 */
export function claimNotice({ keys }) {
  const element = html("p", { class: "stand-in", role: "status", hidden: true });

  /** @param {Table} table */
  function update({ seats }) {
    const seat = seats.findIndex(({ claimed }) => claimed);
    const isNews = element.hidden;
    element.hidden = seat < 0 || !keys.any;
    if (element.hidden) return;
    const path = `tables/${keys.id}/seats/${seat}/claim`;
    const name = namesOf(seats, [])[seat];
    const own = keys.seats.has(seat);
    const token = own || keys.host ? null : keys.any;
    const decline = action(() => request("DELETE", path, { token: keys.any }));
    const asking = `Somebody is asking for ${own ? "your" : `${name}'s`} seat.`;
    const notice = [
      keys.host ? `${asking} Another friend must let them in.` : asking,
      token && button("check", "Let them in", () => askForCode(name, path, token), "primary"),
      button("close", "Turn them away", decline),
    ];
    patch(element, notice);
    if (isNews && scrollY > 0) notify(asking); // a phone has scrolled past it
  }

  return { element, update };
}

/**
 * @param {string} name
 * @param {string} path
 * @param {string} token
 */
function askForCode(name, path, token) {
  const code = html("input", { type: "text", inputmode: "numeric", maxlength: 12, required: true, autofocus: true });
  const onsubmit = action(async () => {
    await request("POST", path, { body: { code: code.value }, token });
    dialog.close();
  });
  const form = html(
    "form",
    { class: "claim-form", autocomplete: "off", onsubmit },
    html(
      "p",
      {},
      `Whoever you let in will see ${name}'s secrets. So take the code from ${name}, and from nobody else.`,
    ),
    field("Code", code, "Six digits, shown on their screen."),
    html("div", { class: "actions" }, html("button", { class: "button primary" }, "Let them in")),
  );
  const dialog = openDialog(`Is it ${name}?`, form, "narrow");
}
