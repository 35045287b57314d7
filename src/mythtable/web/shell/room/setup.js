// Setting up a new table, or one that plays on from a moment of a replay or from the editor's position.

import { notify } from "../../kit/dialogs.js";
import { html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action, request } from "../api.js";
import { clockField } from "../clocks/clock-field.js";
import { choiceAt, DECKS, watchDecks } from "../decks/seat-choices.js";
import { syncDecks } from "../decks/sync.js";
import { field, meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { Keys } from "../keyring.js";
import { read } from "../storage.js";
import { isPerson } from "../words.js";
import { hintsField, optionFields, paceField } from "./options.js";
import { showRoom } from "./room.js";
import { seatList } from "./seats.js";
import { nameField } from "./table-fields.js";
import { dropDeleted, hasDecks, hintsOf, newSeat, quickPlan, startTable } from "./table-plan.js";

/** @typedef {import("./table-plan.js").Plan} Plan */

/**
 * @param {Api.ServerInfo} server
 * @param {string} name
 */
export async function showSetup(server, name) {
  const game = gameNamed(server, name);
  if (hasDecks(game)) await syncDecks();
  const plan = await quickPlan(game);
  const sketched = new URLSearchParams(location.search).has("sketch");
  const source = await (sketched ? playFromSketch(game, plan) : playOn(plan));
  const own = plan.seats.find((seat) => seat.player === "human");
  const key = new URLSearchParams(location.search).get("deck");
  if (own && key) own.options[DECKS] = await choiceAt(key);
  const purpose = source ? tr("Play on from round {round}", { round: source.round }) : tr("A new table");
  const drawRoom = await showRoom(game, purpose);
  const submit = action(() => startTable(game, plan));
  const { seats } = plan;

  /**
   * @template {object} T
   * @param {T} target
   * @param {Partial<T>} changes
   */
  function change(target, changes) {
    Object.assign(target, changes);
    draw();
  }

  function resize(/** @type {() => unknown} */ edit) {
    edit();
    for (const { name, kind } of game.options) {
      if (kind === "seat" && Number(plan.options[name]) >= seats.length) delete plan.options[name];
    }
    draw();
  }

  function draw() {
    /** @type {import("./seats.js").Place[]} */
    const places = seats.map((seat, index) => ({
      seat,
      title: source?.titles[index],
      give: (player) => change(seat, { player }),
      rename: seat.player === "human" ? (name) => change(seat, { name }) : undefined,
      choose: (option, value) => change(seat.options, { [option]: value }),
      remove:
        !source && game.players.includes(seats.length - 1) ? () => resize(() => seats.splice(index, 1)) : undefined,
    }));
    const roomy = !source && game.players.includes(seats.length + 1);
    const add = () =>
      resize(() => seats.push(newSeat(seats.findLast((seat) => game.bots.includes(seat.player))?.player)));
    const perSeat = source ? [] : game.options.filter((option) => option.per_seat);
    const options = source
      ? [meaning(tr("The game keeps its options. What is still to come gets new luck."))]
      : optionFields(game, plan.options, seats.length, (changed) => change(plan.options, changed));
    const friends = seats.some((seat) => seat.player === "friend");
    const [symbol, words] = friends ? ["link", tr("Invite friends")] : ["play", tr("Start the game")];
    const go = html("button", { class: "button primary large" }, icon(symbol), words);
    const next = friends ? tr("A waiting room opens, with a link for each friend.") : "";
    const list = seatList(server, game, perSeat, places, roomy ? add : undefined, plan.suggested);
    list.append(clockField(plan.clock ?? null, (clock) => change(plan, { clock })));
    if (friends) list.append(nameField(plan.name ?? null, (name) => change(plan, { name })));
    drawRoom(
      list,
      hintsField(hintsOf(plan), (hints) => change(plan, { hints })),
      [...options, paceField(plan.pace, (pace) => change(plan, { pace })), seedField(plan)],
      [meaning(next), go],
      submit,
    );
  }

  draw();
  if (own && key && !own.options[DECKS]) notify(tr("That deck has been deleted. Choose another."), "trouble");
  watchDecks(() => {
    for (const deck of dropDeleted(plan))
      notify(tr("“{deck}” has been deleted. Choose another deck.", { deck }), "trouble");
    draw();
  });
}

/**
 * Fits the plan to the position that this browser's editor holds.
 * @param {Api.GameInfo} game
 * @param {Plan} plan
 */
async function playFromSketch(game, plan) {
  const { Sketch } = await import("../editor/sketch.js");
  const { position, seat, to_move, round, titles } = await new Sketch(game.name).completed();
  const bot = plan.seats.find((one) => !isPerson(one))?.player;
  plan.from = { position };
  plan.seats = titles.map((_, index) =>
    index === (seat ?? to_move) ? { ...newSeat("human"), name: read("name", null) } : newSeat(bot),
  );
  return { round, titles };
}

/**
 * Fits the plan to the moment that the address names, if it names one.
 * @param {Plan} plan
 */
async function playOn(plan) {
  const query = new URLSearchParams(location.search);
  const table = encodeURIComponent(query.get("from") ?? "");
  if (!table) return null;
  const moment = Number(query.get("moment"));
  const keys = new Keys(table);
  /** @type {[Api.Table, Api.Scene, unknown]} */
  const [source, then] = await Promise.all([
    request("GET", `tables/${table}`),
    request("GET", `tables/${table}/replay/${moment}`),
    keys.refresh(),
  ]);
  const own = query.has("seat") ? Number(query.get("seat")) : then.to_move;
  const level = plan.seats.find((seat) => !isPerson(seat))?.player;
  plan.from = { from: { table, moment } };
  plan.suggested = undefined;
  plan.seats = source.seats.map(({ player, name }, index) => {
    if (keys.seats.size > 1 && keys.seats.has(index)) return { ...newSeat("human"), name }; // a shared device
    if (index === own) return { ...newSeat("human"), name: read("name", null) };
    return newSeat(isPerson({ player }) ? level : player);
  });
  return { round: then.round, titles: source.seats.map((seat) => seat.title ?? "") };
}

/** @param {Plan} plan */
function seedField(plan) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    plan.seed = target.value === "" ? null : target.valueAsNumber;
  };
  const seed = { type: "number", name: "seed", min: 0, max: Number.MAX_SAFE_INTEGER, value: plan.seed ?? "" };
  const control = html("input", { ...seed, placeholder: tr("Secret"), onchange });
  return field(tr("Seed"), control, tr("One number, one run of luck. All are told that you chose it."));
}
