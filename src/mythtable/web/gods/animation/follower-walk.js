// Followers walk between the shore, the Island, the Graveyard and the reserves.

import { pause } from "../../kit/motion.js";
import { dressOf, follower, upTo } from "../board/followers.js";
import { boxOf } from "./overlay.js";

const MOST_WALKERS = 8;

/**
 * @param {Gods.Board} board
 * @param {string} kind of the event
 * @param {NonNullable<Kit.GameEvent["facts"]>} facts
 * @param {() => void} apply draws the table with the Followers moved
 */
export async function walkFollowers(board, kind, { amount, from, to, from_seat, to_seat }, apply) {
  if (kind === "roll") await board.overlay.roll(Number(amount), board.middle.island);
  const source = crowd(board, String(from), Number(from_seat));
  const home = boxOf(source.home);
  const shore = new DOMRect(home.left, home.bottom - 20, home.width, 20);
  const starts = upTo(Math.min(Number(amount), MOST_WALKERS)).map((n) => {
    const figure = source.figures.at(-1 - n);
    return figure ? boxOf(figure) : from === "supply" ? shore : home;
  });
  const there = crowd(board, String(to), Number(to_seat)).figures.length;
  apply();
  const goal = crowd(board, String(to), Number(to_seat));
  const walks = starts.map((start, n) => {
    const figure = goal.figures.at(there + n);
    const dress = dressOf(from === "island" ? Math.max(0, source.figures.length - 1 - n) : there + n);
    return board.overlay.walk(follower(dress), start, figure ?? goal.home, Boolean(figure), n * 70);
  });
  await Promise.all([...walks, pause(walks.length ? 400 : 0)]);
}

/** @param {Gods.Board} board @param {string} place @param {number} seat @returns {{home: Element, figures: Element[]}} */
function crowd({ middle, areas }, place, seat) {
  if (place === "reserve") return { home: areas[seat].header.reserve, figures: areas[seat].header.figures() };
  if (place === "supply") return { home: middle.island, figures: [] };
  return { home: place === "island" ? middle.island : middle.graveyard, figures: middle.figures(place) };
}
