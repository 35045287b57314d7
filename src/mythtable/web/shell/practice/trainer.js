// What puzzles and mistakes share: a board on which one seat tries moves that go to no table.

import { load } from "../../kit/assets.js";
import { ask } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { attempt } from "../api.js";
import { stillFrame } from "../table/frames.js";
import { showScreen } from "../table/screen.js";

/**
 * @typedef {object} Parts
 * @property {(move: Kit.Move) => Promise<unknown>} play
 * @property {() => Promise<unknown>} [undo]
 * @property {Kit.Child[]} buttons for the top bar
 * @property {Kit.Player[]} players
 * @property {Record<string, string>} [keys] besides those for playing
 */
/** @typedef {Awaited<ReturnType<typeof showTrainer>>} Trainer */

/**
 * @param {Api.GameInfo} game
 * @param {string} path of the routes that have its legend and reference
 * @param {Parts} parts
 */
export async function showTrainer(game, path, { play, undo, buttons, players, keys }) {
  let busy = false;
  let shown = 0;

  /**
   * One piece of work at a time, so that a second click cannot cross the first one's answer.
   * @param {() => Promise<unknown>} work
   */
  async function alone(work) {
    if (busy) return false;
    busy = true;
    return attempt(work).finally(() => {
      busy = false;
    });
  }

  const controller = {
    async play(/** @type {Kit.Move} */ move) {
      if (move.caution && !(await ask(move.caution, tr("Yes, go on")))) return false;
      return alone(() => play(move));
    },
    async undo() {
      if (undo) await alone(undo);
    },
    hint() {},
    setOrder: async () => {},
    remember() {},
    recall: () => null,
  };
  const [screen] = await Promise.all([
    showScreen({ ...game, orders: {} }, path, { controller, buttons, settled() {} }),
    load(import.meta.url, "../coach/coach.css", "practice.css"),
  ]);
  screen.listKeys(keys);

  /**
   * Queues a position. What must wait until it is on the board goes in `end`.
   * @param {Api.Exercise} exercise
   * @param {Kit.GameEvent[]} events that led to it, to be acted out
   * @param {() => unknown} [end]
   */
  function show(exercise, events, end) {
    const { seat, log, moves, question, can_undo: canUndo, round } = exercise;
    const frame = { ...stillFrame(exercise, seat, players, log), moves, question, canUndo, replay: !moves.length };
    screen.staging.add({ frame, events, round, number: ++shown, begin: () => screen.point(null), end });
  }
  return { screen, show, alone, undo: controller.undo };
}
