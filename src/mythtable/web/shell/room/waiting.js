// The waiting room: friends arrive, and seats, decks and bots are settled until the game starts.

import { ask, notify } from "../../kit/dialogs.js";
import { html, set } from "../../kit/dom.js";
import { tr, trn } from "../../kit/words.js";
import { action, attempt, queue, request } from "../api.js";
import { clockField } from "../clocks/clock-field.js";
import { DECKS, dealt, noteOf, watchDecks } from "../decks/seat-choices.js";
import { meaning } from "../fields.js";
import { hold, invitationsOf, setInvitations } from "../keyring.js";
import { hasSlowClock, noticesButton } from "../notices/offer.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { keepSetting } from "../profile/current.js";
import { invitationPath, share } from "../sharing.js";
import { signal } from "../turn-signal.js";
import { isPerson, namesOf, warnings } from "../words.js";
import { DeckCopies } from "./deck-copies.js";
import { hintsField, optionFields, paceField } from "./options.js";
import { showRoom } from "./room.js";
import { seatList } from "./seats.js";
import { nameField, startField } from "./table-fields.js";
import { unreadButton } from "./unread-chat.js";

const WATCHING = tr("You have no seat at this table, and are only watching. To play, ask the host for an invitation.");
const WATCHING_CLUB = tr("You are only watching. This is a club's table, which its members join from the club's page.");

const TYPING_PAUSE = 700; // milliseconds after an edit in the workshop, before the table is given the deck

/**
 * Shows the room, and returns the function that takes each new state of the table.
 * @param {Live.Visit} visit
 */
export async function showWaitingRoom({ server, game, keys, chat, rekey }) {
  const { id } = keys;
  const beside = html("section", { class: "room-chat panel" }, html("h2", {}, tr("Chat")), chat.element);
  const rules = async () => {
    const { chapters } = await request("GET", `tables/${id}/reference`); // anew, since the options may have changed
    const { openReference } = await import("../reference/reference.js");
    await openReference(game.title, chapters, null, {});
  };
  const drawRoom = await showRoom(game, tr("Waiting room"), beside, button("book", tr("Rules"), rules));
  beside.append(unreadButton(chat));
  signal(document.title, false); // so that a game which starts on your turn chimes
  const inTurn = queue();
  const brought = new DeckCopies(keys);
  const begin = action(start);
  /** @type {Api.Table} */
  let table;
  /** @type {{seat: number, dialog: HTMLDialogElement} | undefined} */
  let inviting;

  /**
   * Changes go one at a time, each to the table that the last one left.
   * @param {string} method
   * @param {string} path
   * @param {() => unknown} body
   * @param {(answer: Api.Handed) => void} [then]
   */
  function send(method, path, body, then, token = keys.host) {
    const count = table.seats.length;
    return inTurn(async () => {
      const renumbered = path.startsWith("/seats") && table.seats.length !== count; // as by a double click
      if (renumbered) return;
      await attempt(async () => {
        const answer = await request(method, `tables/${id}${path}`, { body: body(), token });
        then?.(answer);
        if (then) await rekey();
        const latest = "revision" in answer ? answer : await request("GET", `tables/${id}`);
        if (latest.revision > table.revision) table = latest;
      });
    }).then(draw); // which also puts back what was refused
  }

  /**
   * @param {number} seat
   * @param {Api.Handed} key
   */
  function keepKey(seat, { token, invitation }) {
    hold(id, [token]);
    setInvitations(id, Object.assign(invitationsOf(id), { [seat]: invitation ?? null }));
  }

  /** @param {number} index @param {string} option @param {unknown} value */
  function choose(index, option, value) {
    const note = noteOf(value);
    const body = () => ({ options: { [option]: dealt(value) } });
    return send("PATCH", `/seats/${index}`, body, () => brought.note(index, note), keys.seats.get(index) ?? keys.host);
  }

  /** Gives the table this browser's decks as they are now. True if each seat still has the deck that was chosen. */
  async function renewDecks() {
    const outdated = await brought.outdated(table.seats);
    for (const { index, name, value } of outdated) {
      await choose(index, DECKS, value);
      const facts = { deck: name, number: index + 1 };
      if (!value) notify(tr("“{deck}” has been deleted, so seat {number} gets a deck by chance.", facts), "trouble");
    }
    return outdated.every(({ value }) => value) && !(await brought.outdated(table.seats)).length;
  }

  async function start() {
    await inTurn(async () => {}); // so that a deck which has just been chosen is known
    if (await renewDecks()) await inTurn(() => request("POST", `tables/${id}/start`, { token: keys.any }));
  }

  /** @param {number} seat */
  async function invite(seat) {
    if (!invitationsOf(id)[seat])
      keepKey(seat, await request("POST", `tables/${id}/seats/${seat}/invitation`, { token: keys.host }));
    const about = tr("Send this to one friend. It works once, and gives the seat to whoever uses it.");
    const path = invitationPath(id, invitationsOf(id)[seat] ?? "");
    inviting = { seat, dialog: await share(tr("Invite a friend"), about, path) };
  }

  /**
   * @param {Api.Seat} seat
   * @param {number} index
   * @returns {import("./seats.js").Place}
   */
  function place(seat, index) {
    const path = `/seats/${index}`;
    const own = keys.seats.get(index);
    const name = namesOf(table.seats, [])[index];
    const taken = isPerson(seat) && !seat.open;
    const loss = tr("{name} will lose this seat.", { name });
    const mayEvict = async () => !taken || own || (await ask(loss, tr("Go on"))) || draw();
    const chooser = own ?? (taken ? null : keys.host);
    const lost = keys.host && !own && seat.player === "friend" && !seat.present;
    const keep = (/** @type {Api.Handed} */ key) => keepKey(index, key);
    /** @param {string} player */
    const give = async (player) => (await mayEvict()) && send("PUT", path, () => ({ player }), keep);
    const again = lost && button("link", tr("Invite again"), () => give("friend"), "quiet");
    const who = seat.present ? name : tr("{name} (away)", { name });
    const presence = html("p", { class: seat.present ? "presence row wrap here" : "presence row wrap" }, who, again);
    /** @param {string | null} name */
    const rename = (name) => {
      if (keys.seats.size === 1) keepSetting("name", name);
      return send("PATCH", path, () => ({ name }), undefined, own);
    };
    const moveUp = () => {
      setInvitations(id, invitationsOf(id).toSpliced(index, 1));
      brought.removeSeat(index);
    };
    const remove = async () => (await mayEvict()) && send("DELETE", path, () => undefined, moveUp);
    return {
      seat: brought.shown(seat, index),
      ofClub: table.of_club,
      remoteBot: seat.remote_bot,
      occupant: seat.open ? vacancy(index) : taken ? presence : undefined,
      give: keys.host ? give : undefined,
      rename: own ? rename : undefined,
      choose: chooser ? (option, value) => choose(index, option, value) : undefined,
      remove: resizable(-1) ? remove : undefined,
    };
  }

  /** What stands in a seat that waits for a friend. @param {number} index */
  function vacancy(index) {
    if (keys.host) return button("link", tr("Invitation"), () => invite(index), "primary");
    if (table.of_club) return meaning(tr("Open to any member"));
    const seatBot = async () => {
      if (await ask(tr("The host is away. The friend who was invited will lose this seat."), tr("Seat a bot")))
        await send("PUT", `/seats/${index}`, () => ({ player: "level1" }), undefined, keys.any);
    };
    return meaning(tr("Not here yet"), keys.toRun(table.seats) && button("bot", tr("Seat a bot"), seatBot, "quiet"));
  }

  /** @param {number} by */
  function resizable(by) {
    return keys.host && !table.from_record && game.players.includes(table.seats.length + by);
  }

  function draw() {
    const { seats, from_record: settled } = table;
    const open = seats.filter((seat) => seat.open).length;
    const keep = (/** @type {Api.Handed} */ key) => keepKey(seats.length, key);
    const add = () => send("POST", "/seats", () => ({ player: "friend" }), keep);
    /** @param {Record<string, unknown>} changed */
    const edit = (changed) => send("PATCH", "", () => ({ options: { ...table.options, ...changed } }));
    const awaited = table.of_club
      ? trn("The game starts when one more member joins.", "The game starts when {count} more members join.", open)
      : table.auto_start
        ? trn("The game starts when one more friend joins.", "The game starts when {count} more friends join.", open)
        : trn("Waiting for a friend.", "Waiting for {count} friends.", open);
    const away = seats.some((seat) => seat.player === "friend" && !seat.present);
    const seated = away ? tr("Every seat is taken, but a friend is away.") : tr("Everybody is here.");
    const { club } = table.you;
    const starter = keys.toRun(seats);
    const ready = keys.host ? seated : starter ? tr("The host is away.") : tr("Waiting for the host to start.");
    const status = keys.any ? (open ? awaited : ready) : table.of_club ? WATCHING_CLUB : WATCHING;
    const perSeat = settled ? [] : game.options.filter((option) => option.per_seat);
    const list = seatList(server, game, perSeat, seats.map(place), resizable(1) ? add : undefined);
    const go = set(button("play", tr("Start the game"), begin, "primary large"), { disabled: open > 0 });
    const setter = (/** @type {string} */ field) =>
      keys.host ? (/** @type {unknown} */ value) => send("PATCH", "", () => ({ [field]: value })) : undefined;
    list.append(clockField(table.clock, setter("clock")));
    if (keys.seats.size && hasSlowClock(table)) list.append(html("div", {}, noticesButton()));
    const named = (keys.host || table.name) && nameField(table.name, setter("name"));
    const starting = !table.of_club && startField(table.auto_start, setter("auto_start"));
    if (named || starting) list.append(html("div", { class: "table-fields" }, named, starting));
    drawRoom(
      list,
      hintsField(table.hints, setter("hints")),
      [
        ...optionFields(game, table.options, seats.length, keys.host && !settled ? edit : undefined),
        !table.of_club && paceField(table.pace, setter("pace")),
        table.rated && html("p", { class: "advice" }, tr("This game counts towards its players' ratings.")),
        ...warnings(table).map((warning) => html("p", { class: "advice" }, warning.meaning)),
      ],
      [
        html("p", { role: "status" }, status),
        club && open ? linkButton("cup", tr("Club"), pathTo("clubs", club)) : starter && go,
      ],
      (event) => event.preventDefault(),
    );
  }

  let pause = 0;
  watchDecks(() => {
    clearTimeout(pause);
    pause = setTimeout(() => beside.isConnected && table && renewDecks().then(draw), TYPING_PAUSE);
  });

  return (/** @type {Api.Table} */ latest) => {
    if (!table) queueMicrotask(renewDecks);
    if (!table || latest.revision >= table.revision) table = latest;
    if (inviting && !table.seats[inviting.seat]?.open) inviting.dialog.close();
    draw();
  };
}
