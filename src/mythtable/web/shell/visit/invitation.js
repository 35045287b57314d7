// The page behind an invitation link. It waits for a click, so that merely opening the link spends nothing.

import { load } from "../../kit/assets.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { alternatives, series, tr, trNodes } from "../../kit/words.js";
import { action, Refusal, request, requestUntilAnswered } from "../api.js";
import { DECKS, dealt, noteOf, setBrought } from "../decks/seat-choices.js";
import { syncDecks } from "../decks/sync.js";
import { field, meaning } from "../fields.js";
import { coverOf } from "../games.js";
import { hold, noteSeen, requireStorage } from "../keyring.js";
import { button, linkButton, showCard } from "../page.js";
import { pathTo } from "../paths.js";
import { keepSetting } from "../profile/current.js";
import { seatOption } from "../room/seats.js";
import { read, write } from "../storage.js";
import { LONGEST_NAME, namesOf, warnings } from "../words.js";

/** @typedef {{seat: number, token: string, code?: string}} Joined */

const ALREADY_SEATED = tr(
  "You already sit at this table. This link is meant for another device: used here, it is spent, and its seat is played from this one.",
);
const LOOK_EVERY = 1000;

/**
 * Settles once the visitor has taken the seat or chosen to watch; at once if the address holds no invitation.
 * @param {Api.GameInfo} game
 * @param {Api.Summary} table
 * @param {import("../keyring.js").Keys} keys
 */
export async function answerInvitation(game, table, keys) {
  const invitation = new URLSearchParams(location.hash.slice(1)).get("join");
  const memory = `claim:${table.id}`;
  let joined = read(memory, /** @type {Joined | null} */ (null));
  if (invitation) {
    const body = { invitation: invitation.slice(0, 100) };
    const { seat } = await request("POST", `tables/${table.id}/invitation`, { body });
    // People come back to a game by the link that they were sent.
    if (seat !== null) joined = await offerSeat(game, table, invitation, seat, keys.seats.size > 0);
    else if (!joined && !keys.seats.size)
      await showDeadEnd(tr("This invitation no longer works"), tr("It has been used or withdrawn. Ask for a new one."));
    history.replaceState(null, "", location.pathname);
  }
  if (!joined) return;
  write(memory, joined);
  if (!joined.code || (await awaitApproval(table, joined))) hold(table.id, [joined.token]);
  write(memory, null);
  await keys.refresh();
}

/**
 * @param {Api.GameInfo} game
 * @param {Api.Summary} table
 * @param {string} invitation
 * @param {number} seat
 * @param {boolean} seated whether this browser holds a seat there already
 * @returns {Promise<Joined | null>}
 */
async function offerSeat(game, table, invitation, seat, seated) {
  const { id, seats, stage } = table;
  /** @type {Api.Table} */
  const whole = await request("GET", `tables/${id}`);
  const { element: choices, chosen } = await lastChance(game, whole, seat);
  const warned = warnings({ ...whole, seats: [] }); // a game that starts by itself shows no waiting room
  const value = seated ? "" : read("name", "");
  const name = html("input", { type: "text", maxlength: LONGEST_NAME, value, autocomplete: "nickname" });
  const others = namesOf(seats, []).filter((_, other) => !seats[other].open);
  // Joining voids every other way to the seat, so its token is chosen and stored here, lest the answer be lost.
  const token = crypto.getRandomValues(new BigUint64Array(4)).join("-");
  return new Promise((done) => {
    const join = action(async () => {
      requireStorage();
      const given = stage === "waiting" ? name.value.trim() : "";
      write(`claim:${id}`, { seat, token });
      const options = Object.fromEntries(Object.entries(chosen).map(([option, value]) => [option, dealt(value)]));
      try {
        const body = { invitation, token, name: given || undefined, options };
        const joined = await request("POST", `tables/${id}/join`, { body });
        if (chosen[DECKS]) setBrought(id, [noteOf(chosen[DECKS])]);
        if (stage === "waiting") noteSeen(id, 0);
        done(joined);
      } catch (refusal) {
        if (!(refusal instanceof Refusal) || refusal.status !== 404) throw refusal;
        write(`claim:${id}`, null);
        return location.reload(); // it was used while this page stood open
      }
      if (given && !seated) keepSetting("name", given);
    });
    const watch = button("", seated ? tr("Back to the table") : tr("Just watch"), () => done(null));
    const title = html("strong", {}, game.title);
    showCard(
      tr("A seat is waiting for you"),
      table.name && html("h2", { translate: "no" }, table.name),
      html("img", { src: coverOf(game), alt: "", width: 640, height: 360 }),
      html("p", {}, others.length ? trNodes("{game}, with {names}.", { game: title, names: series(others) }) : title),
      html(
        "form",
        { class: "stack", onsubmit: join },
        warned.map((warning) => html("p", { class: "advice" }, warning.meaning)),
        seated && html("p", { class: "advice" }, ALREADY_SEATED),
        stage === "waiting" && field(tr("Your name"), name),
        choices,
        html("div", { class: "actions" }, watch, html("button", { class: "button primary" }, tr("Take the seat"))),
      ),
    );
    name.focus();
  });
}

/**
 * A seat's own options, where the game may start before its friend has seen the waiting room.
 * @param {Api.GameInfo} game
 * @param {Api.Table} table
 * @param {number} seat
 */
async function lastChance(game, { seats, auto_start, from_record }, seat) {
  /** @type {Record<string, unknown>} */
  const chosen = {};
  const options = seats[seat].open ? game.options.filter((option) => option.per_seat) : [];
  if (!options.length || !auto_start || from_record) return { element: null, chosen };
  await Promise.all([syncDecks(), load(import.meta.url, "../room/room.css")]);
  const element = html("div");
  /** @param {string} option @param {unknown} value */
  const choose = (option, value) => {
    chosen[option] = value;
    draw();
  };
  const held = (/** @type {string} */ option) => chosen[option] ?? seats[seat].options[option];
  const draw = () =>
    patch(
      element,
      options.map((option) => seatOption(option, held(option.name), choose, tr("Your seat"))),
    );
  draw();
  return { element, chosen };
}

/**
 * @param {Api.Summary} table
 * @param {Joined} joined
 * @returns {Promise<boolean>} whether another friend has let this browser in
 */
async function awaitApproval({ id, seats }, { seat, token, code = "" }) {
  const names = alternatives(
    namesOf(seats, []).filter((_, other) => other !== seat && seats[other].player === "friend"),
  );
  showCard(
    tr("Ask a friend to let you in"),
    html("p", {}, tr("Tell this code to {names}, who can then give you your seat back.", { names })),
    html("p", { class: "claim-code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    meaning(tr("The host cannot do it, so that no host can look at a friend's secrets.")),
  );
  for (; ; await new Promise((wake) => setTimeout(wake, LOOK_EVERY))) {
    /** @type {Api.Summary[]} */
    const [now] = await requestUntilAnswered("POST", "summaries", { body: { tables: [{ id, tokens: [token] }] } });
    if (typeof now?.holds[0] === "number") return true;
    if (!now?.seats[seat]?.claimed) break;
  }
  await showDeadEnd(tr("You were not let in"), tr("Ask the host for a new invitation."));
  return false;
}

/**
 * Settles if the visitor chooses to watch.
 * @param {string} title
 * @param {string} advice
 */
function showDeadEnd(title, advice) {
  return new Promise((done) => {
    const watch = button("", tr("Just watch"), () => done(null), "primary");
    const home = linkButton("", tr("Home"), pathTo());
    showCard(title, html("p", {}, advice), html("div", { class: "actions" }, home, watch));
  });
}
