// From what the server sends to what a board draws.

import { botName, isPerson, namesOf } from "../words.js";

/** @typedef {import("../../kit/board.js").Frame} Frame */
/** @typedef {import("../routes.js").Table} Table */

/**
 * @param {Table} table
 * @param {number[]} mine
 * @returns {import("../../kit/board.js").Player[]}
 */
export function playersOf({ seats, stage }, mine) {
  const names = namesOf(seats, mine);
  return seats.map((seat, index) => ({
    title: seat.title ?? "",
    name: seat.stand_in ? `${botName(seat.stand_in)} for ${names[index]}` : names[index],
    bot: !isPerson(seat) || seat.stand_in !== null,
    away: stage === "playing" && isPerson(seat) && !seat.stand_in && !seat.present && !mine.includes(index),
  }));
}

/**
 * A frame that can only be looked at.
 * @param {import("../routes.js").Scene | Table} moment
 * @param {number | null} seat
 * @param {Frame["players"]} players
 * @param {Frame["log"]} log
 * @returns {Frame}
 */
export function stillFrame({ view, aids, to_move: toMove, over, winners }, seat, players, log) {
  const idle = { moves: [], question: null, canUndo: false, hints: false, order: null };
  return { view, aids, seat, players, toMove, over, winners, log, ...idle, replay: true };
}

/**
 * @param {Table} table
 * @param {number[]} mine
 * @param {Frame["log"]} log
 * @returns {Frame}
 */
export function liveFrame(table, mine, log) {
  const { moves, question, lesson, you } = table;
  const hints = table.hints && !lesson?.pages.at(-1)?.move; // a lesson would turn the coach's move down
  const frame = stillFrame(table, you.seat, playersOf(table, mine), log);
  return { ...frame, moves, question, hints, canUndo: you.can_undo, order: you.order, replay: false };
}
