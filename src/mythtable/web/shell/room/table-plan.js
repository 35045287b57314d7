// A table that is not made yet: its seats and options.

import { series, tr, trn } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { choiceAt, DECKS, dealt, isChoice, noteOf, offerOf, setBrought } from "../decks/seat-choices.js";
import { holdAll, requireStorage } from "../keyring.js";
import { pathTo } from "../paths.js";
import { keepSetting, profile } from "../profile/current.js";
import { read } from "../storage.js";
import { isPerson, labelled, levelName, levelNumber, valueName } from "../words.js";

/** @typedef {Record<string, unknown>} Options */
/** @typedef {{player: string, name: string | null, options: Options}} PlannedSeat */
/**
 * @typedef {object} Plan
 * @property {PlannedSeat[]} seats
 * @property {Options} options
 * @property {number} pace
 * @property {boolean} [hints]
 * @property {string | null} [name]
 * @property {Api.Clock | null} [clock]
 * @property {number | null} [seed]
 * @property {{from: {table: string, moment: number}} | {position: unknown}} [from] where to play on from
 * @property {Api.NextLevel} [suggested] for its bots
 */

export const PACES = [
  { value: "2", label: tr("Slow") },
  { value: "1", label: tr("Steady") },
  { value: "0.4", label: tr("Brisk") },
  { value: "0", label: tr("Instant") },
];
export const FIRST_BOT = "level1";

/**
 * @param {string} player
 * @returns {PlannedSeat}
 */
export function newSeat(player = FIRST_BOT) {
  return { player, name: null, options: {} };
}

/**
 * The last table of this game that was set up against bots, or else a gentle first one. Its bots are of the
 * suggested level, unless the person has chosen another since their last result.
 * @param {Api.GameInfo} game
 * @returns {Promise<Plan>}
 */
export async function quickPlan(game) {
  const last = read(`plan:${game.name}`, /** @type {Plan | null} */ (null));
  const usable = last?.seats.every((seat) => isPerson(seat) || game.bots.includes(seat.player));
  const seats = Array.from({ length: game.players[0] }, (_, seat) => newSeat(seat ? FIRST_BOT : "human"));
  /** @type {Plan} */
  const plan = last && usable ? last : { seats, options: {}, pace: 1 };
  const next = await nextLevel(game);
  if (next && (plan !== last || hasBotsOf(plan, next.played) || hasBotsOf(plan, next.level))) {
    seatBots(plan, next.level);
    plan.suggested = next;
  }
  for (const seat of plan.seats) if (seat.player === "human") seat.name = read("name", null);
  if (plan.seats.some((seat) => isChoice(seat.options[DECKS]))) await (await import("../decks/sync.js")).syncDecks();
  for (const { options } of plan.seats) {
    const deck = options[DECKS];
    if (isChoice(deck) && deck.linked) options[DECKS] = await choiceAt(deck.key);
    else if (deck instanceof Object && !isChoice(deck)) delete options[DECKS]; // a copy, whose file may have changed
  }
  dropDeleted(plan);
  return plan;
}

/**
 * What this person's results suggest. If that cannot be had, the page does without.
 * @param {Api.GameInfo} game
 * @returns {Promise<Api.NextLevel | undefined>}
 */
export async function nextLevel({ name }) {
  return profile ? (await request("GET", "profile/levels", { seconds: 5 }).catch(() => ({})))[name] : undefined;
}

/** @param {Plan} plan @param {string} level */
function hasBotsOf({ seats }, level) {
  return seats.every((seat) => isPerson(seat) || seat.player === level);
}

/** @param {Plan} plan @param {string} level */
export function seatBots({ seats }, level) {
  for (const seat of seats) if (!isPerson(seat)) seat.player = level;
}

/** @param {Api.GameInfo} game */
export function hasDecks(game) {
  return game.options.some(({ name }) => name === DECKS);
}

/**
 * Leaves to chance the seats whose decks have been deleted.
 * @param {Plan} plan
 * @returns {string[]} those decks' names
 */
export function dropDeleted({ seats }) {
  return seats.flatMap(({ options }) => {
    const deck = options[DECKS];
    if (!isChoice(deck) || offerOf(deck)) return [];
    delete options[DECKS];
    return deck.name;
  });
}

/**
 * Unless the host says otherwise, there are hints only where no person plays against another.
 * @param {Plan} plan
 */
export function hintsOf({ hints, seats }) {
  return hints ?? seats.filter(isPerson).length < 2;
}

/**
 * The rivals, and whatever differs from the usual game.
 * @param {Api.GameInfo} game
 * @param {Plan} plan
 */
export function describe(game, plan) {
  const levels = plan.seats.filter((seat) => !isPerson(seat)).map((seat) => seat.player);
  const rivals = [...new Set(levels)].map((level) => {
    const count = levels.filter((other) => other === level).length;
    const number = levelNumber(level);
    if (number) return trn("{count} bot of level {number}", "{count} bots of level {number}", count, { number });
    return trn("{count} {level} bot", "{count} {level} bots", count, { level: levelName(level) });
  });
  const settings = game.options.flatMap((option) => {
    if (option.name === DECKS) return describeDecks(option, plan.seats);
    const value = plan.options[option.name] ?? option.default;
    if (String(value) === String(option.default)) return [];
    const name = valueName(option, value);
    return option.name === "rules" ? tr("{name} rules", { name }) : labelled(option.label, name);
  });
  const against = tr("Play now: you against {rivals}", { rivals: series(rivals) });
  return [against, ...settings, !hintsOf(plan) && tr("No hints")].filter(Boolean).join(" · ");
}

/**
 * @param {Api.Option} option
 * @param {PlannedSeat[]} seats
 */
function describeDecks({ choices = [] }, seats) {
  const ours = choices.slice(1); // the first leaves it to chance
  const named = (/** @type {PlannedSeat} */ { options: { [DECKS]: deck } }) =>
    (isChoice(deck) ? offerOf(deck) : ours.find(({ value }) => value === deck))?.label ?? [];
  const [own] = seats.filter(isPerson).flatMap(named);
  const bots = seats.filter((seat) => !isPerson(seat)).flatMap(named);
  const theirs = bots.length ? [tr("Bots' decks: {decks}", { decks: series(bots) })] : [];
  return own ? [tr("Your deck: {deck}", { deck: own }), ...theirs] : theirs;
}

/**
 * Makes a table for the guided first game, and goes to it.
 * @param {Api.GameInfo} game
 */
export async function startLesson(game) {
  requireStorage();
  const made = await request("POST", "tables", { body: { game: game.name, lesson: true, pace: 1 } });
  await holdAll(made);
  await leaveFor(pathTo("t", made.id));
}

/**
 * Makes the table and goes to it.
 * @param {Api.GameInfo} game
 * @param {Plan} plan
 * @param {boolean} usual whether "Play now" may do the same next time
 */
export async function startTable(game, { seats, options, pace, hints, clock, name, seed, from }, usual = !from) {
  requireStorage();
  const bySeat = game.options
    .filter((option) => option.per_seat)
    .map(({ name, choices }) => [name, seats.map((seat) => dealt(seat.options[name]) ?? choices?.[0].value)]);
  const body = {
    game: game.name,
    seats: seats.map((seat) => seat.player),
    names: seats.map((seat) => (seat.player === "human" ? seat.name : null)),
    pace,
    hints,
    clock,
    name,
    auto_start: true,
    seed: seed ?? undefined,
    ...(from ?? { options: { ...options, ...Object.fromEntries(bySeat) } }),
  };
  const notes = seats.map((seat) => noteOf(seat.options[DECKS]));
  const made = await request("POST", "tables", { body });
  setBrought(made.id, notes);
  await holdAll(made);
  const people = seats.filter(isPerson);
  const own = people.filter((seat) => seat.player === "human");
  if (own.length === 1) keepSetting("name", own[0].name);
  if (own.length === 1 && people.length === 1 && usual)
    keepSetting(`plan:${game.name}`, { seats, options, pace, hints });
  await leaveFor(pathTo("t", made.id));
}
