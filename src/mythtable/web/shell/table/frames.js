// From what the server sends to what a board draws.

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { botName, isPerson, namesOf } from "../words.js";

/**
 * @param {Api.Table} table
 * @param {number[]} mine
 * @returns {Kit.Player[]}
 */
export function playersOf({ seats, stage }, mine) {
  const names = namesOf(seats, mine);
  /** @type {(level: string, index: number) => string} */
  const standInName = (level, index) => {
    const facts = { bot: botName(level), name: names[index] };
    const you = !seats[index].name && mine.length === 1 && mine[0] === index;
    return you ? tr("{bot} for you", facts) : tr("{bot} for {name}", facts);
  };
  return seats.map((seat, index) => ({
    title: seat.title ?? "",
    name: seat.stand_in ? standInName(seat.stand_in, index) : names[index],
    bot: !isPerson(seat) || seat.remote_bot || seat.stand_in !== null,
    away: stage === "playing" && isPerson(seat) && !seat.stand_in && !seat.present && !mine.includes(index),
  }));
}

/**
 * A seat's emblem, its title and who sits there.
 * @param {Element} emblem
 * @param {Kit.Player} player
 */
export function nameplate(emblem, { title, name }) {
  return [emblem, " ", html("strong", {}, title), " ", html("bdi", {}, name)];
}

/**
 * A frame that can only be looked at.
 * @param {Api.Scene | Api.Table} moment
 * @param {number | null} seat
 * @param {Kit.Frame["players"]} players
 * @param {Kit.Frame["log"]} log
 * @returns {Kit.Frame}
 */
export function stillFrame({ view, aids, to_move: toMove, over, winners }, seat, players, log) {
  const idle = { moves: [], question: null, canUndo: false, hints: false, order: null };
  return { view, aids, seat, players, toMove, over, winners, log, ...idle, replay: true };
}

/**
 * @param {Api.Table} table
 * @param {number[]} mine
 * @param {Kit.Frame["log"]} log
 * @returns {Kit.Frame}
 */
export function liveFrame(table, mine, log) {
  const { moves, question, lesson, you } = table;
  const hints = table.hints && !lesson?.pages.at(-1)?.move; // a lesson would turn the coach's move down
  const frame = stillFrame(table, you.seat, playersOf(table, mine), log);
  return { ...frame, moves, question, hints, canUndo: you.can_undo, order: you.order, replay: false };
}
