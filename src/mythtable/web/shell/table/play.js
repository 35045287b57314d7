// A game under way.

import { notify } from "../../kit/dialogs.js";
import { Hint } from "../coach/hint.js";
import { button, shortcuts } from "../page.js";
import { signal } from "../signal.js";
import { read, write } from "../storage.js";
import { retaken } from "../words.js";
import { absentBot } from "./absent.js";
import { liveDesk } from "./desk.js";
import { liveFrame } from "./frames.js";
import { HandOver } from "./handover.js";
import { openResult } from "./result.js";
import { showScreen } from "./screen.js";
import { Settings } from "./settings.js";
import { standInNotice } from "./standin.js";

/** @typedef {import("../routes.js").Table} Table */

/**
 * Shows the table, and returns the function that takes each new state of it.
 * @param {import("./visit.js").Visit} visit
 * @returns {Promise<import("./visit.js").Receiver>}
 */
export async function showPlay(visit) {
  const { game, keys, chat } = visit;
  /** What is on the board, which may be behind the table. @type {{table: Table, frame: import("../../kit/board.js").Frame}} */
  let shown;
  /** @type {ReturnType<typeof openResult> | undefined} */
  let result;
  const desk = liveDesk(visit, () => shown.table);
  const settings = new Settings(visit);
  const showResult = () => {
    result = openResult(visit, module, shown.frame, shown.table);
  };
  const resultButton = button("cup", "Result", showResult, "primary");
  resultButton.hidden = true;
  const standIn = standInNotice(visit);
  const absent = absentBot(visit);

  function settled() {
    const { table, frame } = shown;
    const { toMove, players, over } = frame;
    resultButton.hidden = !over;
    signal(`${game.title} · Mythtable`, toMove !== null && keys.seats.has(toMove) && !players[toMove].bot);
    handOver.update(table, frame);
    if (over && !result) showResult();
    result?.update(table);
  }

  const buttons = [resultButton, button("people", "Table", () => settings.open(), "quiet")];
  const above = [standIn.element, absent.element];
  const askCoach = () => {
    if (staging.busy || !shown.frame.hints) return;
    side.reveal();
    hint.toggle(shown.table);
  };
  /** @type {import("../lesson/lesson.js").Lesson | undefined} */
  let lesson;
  /** @type {typeof desk.play} */
  const play = async (move) => {
    if (!lesson?.turnsDown(shown.table, move)) return desk.play(move);
    putBack(); // the reminder says what to pick up, and so begins with empty hands
    return false;
  };
  const parts = { desk: { ...desk, play, hint: askCoach }, buttons, above, chat, settled };
  const { module, staging, label, side, point, putBack } = await showScreen(game, keys.id, parts);
  const hint = new Hint(keys, desk.play, point);
  side.host(hint.element);
  const handOver = new HandOver(visit, module, desk.takeBack, () => settings.open());
  shortcuts({ u: () => desk.undo(), i: askCoach, escape: () => hint.close() });

  /** @param {Table} table the one that is on the board */
  async function teach(table) {
    if (table.lesson && !lesson) {
      const { Lesson, styled } = await import("../lesson/lesson.js");
      await styled;
      lesson = new Lesson(keys, desk.play, point, () => side.reveal());
      side.host(lesson.element);
    }
    lesson?.show(table);
  }

  /**
   * Says once on each device that a seat has changed hands, since a badge is easily missed.
   * @param {Table} table
   */
  function announceRetaken({ seats }) {
    const memory = `retaken:${keys.id}`;
    const index = seats.findIndex((seat, n) => seat.retaken > (read(memory, [0])[n] ?? 0));
    if (index < 0) return;
    write(
      memory,
      seats.map((seat) => seat.retaken),
    );
    notify(retaken(seats[index], index).meaning);
  }

  return (table, log, events) => {
    const frame = liveFrame(table, [...keys.seats.keys()], log);
    if (table.rematch && shown && !shown.table.rematch) notify("A rematch is ready.");
    label(table, !keys.any);
    announceRetaken(table);
    standIn.update(table);
    absent.update(table);
    settings.update(table, frame, module);
    const begin = () => {
      shown = { table, frame };
      hint.follow(table);
      lesson?.follow(table);
    };
    staging.add({ frame, events, round: table.round, number: table.version, begin, end: () => teach(table) });
  };
}
