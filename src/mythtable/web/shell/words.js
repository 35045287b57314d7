// How seats and settings are named for people.

import { capital, language, tr, trn } from "../kit/words.js";

export const LONGEST_NAME = 40;
/** @type {Record<string, string>} */
const LEVELS = { random: tr("random"), novice: tr("novice"), adept: tr("adept"), master: tr("master") };

/** @param {{player: string}} seat */
export function isPerson({ player }) {
  return player === "human" || player === "friend";
}

/** A user's bot goes by the name that its author gave it. @param {string} level */
export function levelName(level) {
  return Object.hasOwn(LEVELS, level) ? LEVELS[level] : level;
}

/** Its place on the ladder, or 0 for any other bot or a person. @param {string} player */
export function levelNumber(player) {
  return Number(/^level([1-8])$/.exec(player)?.[1] ?? 0);
}

/** @param {string} level */
export function botName(level) {
  if (levelNumber(level)) return tr("Level {number} bot", { number: levelNumber(level) });
  return capital(tr("{level} bot", { level: levelName(level) }));
}

/** Somebody's own bot, which has joined as a person would. @param {string} name */
export function markedAsBot(name) {
  return tr("{name} (bot)", { name });
}

/**
 * The bots that play a game, for a menu: the numbered levels, the host's own, and any other that is seated already.
 * @param {Api.GameInfo} game
 * @param {string | null} [seated]
 */
export function botChoices({ bots }, seated) {
  return bots
    .filter((level) => level === seated || !Object.hasOwn(LEVELS, level))
    .map((level) => ({ value: level, label: botName(level) }));
}

/** @param {string} label @param {string} value */
export function labelled(label, value) {
  return tr("{label}: {value}", { label, value });
}

/**
 * Who sits at each seat.
 * @param {Api.Seat[]} seats
 * @param {number[]} mine the seats that this browser holds
 */
export function namesOf(seats, mine) {
  return seats.map((seat, index) => {
    if (!isPerson(seat)) return botName(seat.player);
    if (seat.open) return tr("Open seat");
    if (seat.remote_bot) return markedAsBot(seat.name ?? tr("Player {number}", { number: index + 1 }));
    return (
      seat.name ?? (mine.length === 1 && mine[0] === index ? tr("You") : tr("Player {number}", { number: index + 1 }))
    );
  });
}

/**
 * An option's value.
 * @param {Api.Option} option
 * @param {unknown} value
 */
export function valueName(option, value) {
  if (value === null || value === undefined) return capital(option.unset ?? tr("not set"));
  if (option.kind === "seat") return tr("Seat {number}", { number: Number(value) + 1 });
  if (Array.isArray(value)) return value.join(", ");
  return option.choices?.find((choice) => choice.value === value)?.label ?? String(value);
}

/** @param {string} time in ISO form */
export function ago(time) {
  const minutes = (Date.now() - Date.parse(time)) / 60_000;
  if (minutes < 1) return tr("just now");
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes < 60) return relative.format(-Math.floor(minutes), "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / (24 * 60)), "day");
}

/**
 * What every seat must be told, because somebody may know the game's secrets, or a seat was played by another.
 * @param {Api.Table} table
 */
export function warnings({ chosen_seed, from_record, seats }) {
  const seed = tr("The host chose this game's seed, and so could know all its luck.");
  const start = tr(
    "The host set up this game's start, or took it from a record. Whoever has seen it may know what is hidden, such as your cards.",
  );
  const all = [
    chosen_seed && { kind: "seed", symbol: "warning", label: tr("Chosen seed"), meaning: seed },
    from_record && { kind: "start", symbol: "warning", label: tr("Chosen start"), meaning: start },
  ];
  return [...all.filter((warning) => warning !== false), ...seats.flatMap(seatWarnings)];
}

/**
 * What has happened to a seat that the game's log does not show. Warnings of one `kind` have the same label.
 * @param {Api.Seat} seat
 * @param {number} index
 */
export function seatWarnings({ title, resigned, timeouts, retaken, faults, stand_in_moves: moves }, index) {
  const facts = { who: title ?? tr("seat {number}", { number: index + 1 }) };
  const all = [
    resigned && {
      kind: "resigned",
      symbol: "flag",
      label: tr("Resigned"),
      meaning: trn("{who} has resigned.", "{who} have resigned.", 1, facts),
    },
    timeouts > 0 && {
      kind: "stand-in",
      symbol: "bot",
      label: tr("A bot stood in"),
      meaning: trn("{who} ran out of time once.", "{who} ran out of time {count} times.", timeouts, facts),
    },
    retaken > 0 && {
      kind: `retaken ${retaken}`,
      symbol: "device",
      label: trn("Seat retaken once", "Seat retaken {count} times", retaken),
      meaning: trn(
        "The host made a new invitation for {who}, whose seat has since changed hands once. Whoever held it could see its secrets.",
        "The host made a new invitation for {who}, whose seat has since changed hands {count} times. Whoever held it could see its secrets.",
        retaken,
        facts,
      ),
    },
    faults > 0 && {
      kind: "fault",
      symbol: "warning",
      label: tr("A bot failed"),
      meaning: trn(
        "The bot that plays {who} failed once, and another bot moved for it.",
        "The bot that plays {who} failed {count} times, and another bot moved for it.",
        faults,
        facts,
      ),
    },
    moves > 0 && {
      kind: "stand-in",
      symbol: "bot",
      label: tr("A bot stood in"),
      meaning: trn("A bot made {count} move for {who}.", "A bot made {count} moves for {who}.", moves, facts),
    },
  ];
  return all.filter((warning) => warning !== false);
}

/** Whether a bot made any of this person's moves. @param {Api.Seat} seat */
export function botHelped({ stand_in, stand_in_moves }) {
  return stand_in !== null || stand_in_moves > 0;
}
