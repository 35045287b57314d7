// How seats and settings are named for people.

import { capital } from "../kit/words.js";

/** @typedef {import("./routes.js").Seat} Seat */

export const LONGEST_NAME = 40;

/** @param {{player: string}} seat */
export function isPerson({ player }) {
  return player === "human" || player === "friend";
}

/** @param {string} level */
export function botName(level) {
  return `${capital(level)} bot`;
}

/**
 * Who sits at each seat.
 * @param {Seat[]} seats
 * @param {number[]} mine the seats that this browser holds
 */
export function namesOf(seats, mine) {
  return seats.map((seat, index) => {
    if (!isPerson(seat)) return botName(seat.player);
    if (seat.open) return "Open seat";
    return seat.name ?? (mine.length === 1 && mine[0] === index ? "You" : `Player ${index + 1}`);
  });
}

/**
 * An option's value.
 * @param {import("./routes.js").Option} option
 * @param {unknown} value
 */
export function valueName(option, value) {
  if (value === null || value === undefined) return capital(option.unset ?? "not set");
  if (option.kind === "seat") return `Seat ${Number(value) + 1}`;
  if (Array.isArray(value)) return value.join(", ");
  return option.choices?.find((choice) => choice.value === value)?.label ?? String(value);
}

/** @param {string} time in ISO form */
export function ago(time) {
  const minutes = (Date.now() - Date.parse(time)) / 60_000;
  if (minutes < 1) return "just now";
  const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 60) return relative.format(-Math.floor(minutes), "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / (24 * 60)), "day");
}

/**
 * What every seat must be told, because somebody may know the game's secrets, or a seat was played by another.
 * @param {import("./routes.js").Table} table
 */
export function warnings({ chosen_seed, from_record, seats }) {
  const all = [
    chosen_seed && {
      symbol: "warning",
      label: "Chosen seed",
      meaning: "The host chose this game's seed, and so could know all its luck.",
    },
    from_record && {
      symbol: "upload",
      label: "From a record",
      meaning: "This game goes on from a record. Whoever has seen it may know what was hidden at that moment.",
    },
  ];
  return [...all.filter((warning) => warning !== false), ...seats.flatMap(seatWarnings)];
}

/**
 * What has happened to a seat that the game's log does not show.
 * @param {Seat} seat
 * @param {number} index
 */
export function seatWarnings({ title, player, retaken, faults, stand_in_moves: moves }, index) {
  const times = (/** @type {number} */ count) => (count === 1 ? "once" : `${count} times`);
  const who = title ?? `seat ${index + 1}`;
  const all = [
    retaken > 0 && {
      symbol: "device",
      label: `Seat retaken ${times(retaken)}`,
      meaning: `The host made a new invitation for ${title ? `${title}'s seat` : who}, which has since changed hands ${times(retaken)}. Whoever held it could see its secrets.`,
    },
    faults > 0 && {
      symbol: "warning",
      label: "A bot failed",
      meaning: `The ${isPerson({ player }) ? "bot" : botName(player)} that plays ${who} failed ${times(faults)}, and another bot moved for it.`,
    },
    moves > 0 && {
      symbol: "bot",
      label: "A bot stood in",
      meaning: `A bot made ${moves === 1 ? "1 move" : `${moves} moves`} for ${who}.`,
    },
  ];
  return all.filter((warning) => warning !== false);
}

/** Whether a bot made any of this person's moves. @param {Seat} seat */
export function botHelped({ stand_in, stand_in_moves }) {
  return stand_in !== null || stand_in_moves > 0;
}
