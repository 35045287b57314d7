// The page behind an invitation link. It waits for a click, so that merely opening the link spends nothing.

import { html } from "../../kit/dom.js";
import { series } from "../../kit/words.js";
import { action, Refusal, request } from "../api.js";
import { field } from "../fields.js";
import { coverOf } from "../games.js";
import { hold, requireStorage } from "../keyring.js";
import { showCard } from "../page.js";
import { read, write } from "../storage.js";
import { LONGEST_NAME, namesOf } from "../words.js";

const ALREADY_SEATED =
  "You already sit at this table. This link is meant for another device: used here, it is spent, and its seat is played from this one.";

/**
 * Settles once the visitor has taken the seat or chosen to watch; at once if the address holds no invitation.
 * @param {import("../routes.js").GameInfo} game
 * @param {import("../routes.js").Summary} table
 * @param {import("../keyring.js").Keys} keys
 */
export async function answerInvitation(game, table, keys) {
  const invitation = new URLSearchParams(location.hash.slice(1)).get("join");
  if (!invitation) return;
  // People come back to a game by the link that they were sent.
  if (invitation !== read(`joined:${table.id}`, "") || !keys.seats.size) {
    await new Promise((done) => showInvitation(game, table, invitation, keys.seats.size > 0, () => done(undefined)));
    await keys.refresh();
  }
  history.replaceState(null, "", location.pathname);
}

/**
 * @param {import("../routes.js").GameInfo} game
 * @param {import("../routes.js").Summary} table
 * @param {string} invitation
 * @param {boolean} seated whether this browser holds a seat there already
 * @param {() => void} done
 */
function showInvitation(game, { id, seats, stage }, invitation, seated, done) {
  const name = html("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    value: seated ? "" : read("name", ""),
    autocomplete: "nickname",
  });
  const trouble = html("p", { class: "advice", role: "alert", hidden: true });
  const join = action(async () => {
    requireStorage();
    const given = stage === "waiting" ? name.value.trim() : "";
    try {
      const { token } = await request("POST", `tables/${id}/join`, { body: { invitation, name: given || undefined } });
      hold(id, [token]);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      Object.assign(trouble, { textContent: refusal.message, hidden: false });
      return;
    }
    write(`joined:${id}`, invitation);
    if (given && !seated) write("name", given);
    done();
  });
  const others = namesOf(seats, []).filter((_, seat) => !seats[seat].open);
  showCard(
    "A seat is waiting for you",
    html("img", { src: coverOf(game), alt: "", width: 640, height: 360 }),
    html("p", {}, html("strong", {}, game.title), others.length ? `, with ${series(others)}.` : "."),
    html(
      "form",
      { onsubmit: join },
      seated && html("p", { class: "advice" }, ALREADY_SEATED),
      stage === "waiting" && field("Your name", name),
      trouble,
      html(
        "div",
        { class: "actions" },
        html("button", { class: "button", type: "button", onclick: done }, seated ? "Back to the table" : "Just watch"),
        html("button", { class: "button primary" }, "Take the seat"),
      ),
    ),
  );
  name.focus();
}
