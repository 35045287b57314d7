// A game under way.

import { load } from "../../kit/assets.js";
import { notify } from "../../kit/dialogs.js";
import { joined, tr } from "../../kit/words.js";
import { Ahead } from "../ahead/ahead.js";
import { ClockBar } from "../clocks/clock-bar.js";
import { Hint } from "../coach/hint.js";
import { noticesOffer } from "../notices/offer.js";
import { button, shortcuts } from "../page.js";
import { read, write } from "../storage.js";
import { signal } from "../turn-signal.js";
import { seatWarnings } from "../words.js";
import { liveFrame } from "./frames.js";
import { HandOver } from "./handover.js";
import { liveController } from "./live-controller.js";
import { nextGame } from "./next-game.js";
import { absentBot } from "./notices/absent-bot.js";
import { endingNotice } from "./notices/early-end.js";
import { Recap } from "./notices/recap.js";
import { claimNotice } from "./notices/seat-claim.js";
import { signInOffer } from "./notices/sign-in-offer.js";
import { standInNotice } from "./notices/stand-in.js";
import { openResult } from "./result.js";
import { showScreen } from "./screen.js";
import { Settings } from "./settings.js";

/**
 * Shows the table, and returns the function that takes each new state of it.
 * @param {Live.Visit} visit
 * @returns {Promise<Live.Receiver>}
 */
export async function showPlay(visit) {
  const { game, keys, chat } = visit;
  /** What is on the board, which may be behind the table. @type {{table: Api.Table, frame: Kit.Frame}} */
  let shown;
  /** @type {ReturnType<typeof openResult> | undefined} */
  let result;
  const controller = liveController(visit, () => shown.table);
  const ahead = new Ahead(visit);
  const settings = new Settings(visit, ahead);
  const showResult = () => {
    result = openResult(visit, module, shown.frame, shown.table);
  };
  const resultButton = button("cup", tr("Result"), showResult, "primary");
  resultButton.hidden = true;
  const notices = [standInNotice, absentBot, claimNotice, endingNotice, noticesOffer, signInOffer].map((make) =>
    make(visit),
  );

  function settled() {
    const { table, frame } = shown;
    const { toMove, players, over } = frame;
    resultButton.hidden = !over;
    signal(
      `${table.name ?? game.title} · Mythtable`,
      toMove !== null && keys.seats.has(toMove) && !players[toMove].bot,
    );
    handOver.update(table, frame);
    if (over && !result) showResult();
    result?.update(table);
  }

  const [onward, recap] = [nextGame(keys), new Recap(keys)];
  const buttons = [onward.element, resultButton, button("people", tr("Table"), () => settings.open(), "quiet")];
  const clocks = new ClockBar(keys);
  const above = [clocks, ...notices, ahead, recap].map(({ element }) => element);
  const askCoach = () => {
    if (staging.busy || !shown.frame.hints) return;
    side.reveal();
    hint.toggle(shown.table);
  };
  /** @type {import("../lesson/lesson.js").Lesson | undefined} */
  let lesson;
  /** @type {typeof controller.play} */
  const play = async (move) => {
    if (!lesson?.turnsDown(shown.table, move)) return controller.play(move);
    putBack(); // the reminder says what to pick up, and so begins with empty hands
    return false;
  };
  const parts = { controller: { ...controller, play, hint: askCoach }, buttons, above, chat, settled };
  const [screen] = await Promise.all([
    showScreen(game, `tables/${keys.id}`, parts),
    load(import.meta.url, "../clocks/clocks.css"),
  ]);
  const { module, staging, label, side, point, putBack } = screen;
  const hint = new Hint(keys, controller.play, point);
  side.host(hint.element);
  const handOver = new HandOver(visit, module, controller.takeBack, () => settings.open());
  shortcuts({ u: () => controller.undo(), i: askCoach, escape: () => hint.close() });

  /** @param {Api.Table} table the one that is on the board */
  async function teach(table) {
    if (table.lesson && !lesson) {
      const { Lesson, styled } = await import("../lesson/lesson.js");
      await styled;
      lesson = new Lesson(keys, controller.play, point, () => side.reveal());
      side.host(lesson.element);
    }
    lesson?.show(table);
  }

  /**
   * Says once on each device what has happened to a seat, since a badge is easily missed.
   * @param {Api.Table} table
   */
  function announce({ seats, over }) {
    const memory = `told:${keys.id}`;
    const all = seats.flatMap((seat, index) => {
      const inBar = keys.seats.has(index) && { timeouts: 0, resigned: false };
      const worth = seatWarnings({ ...seat, stand_in_moves: 0, ...inBar }, index);
      return worth.map(({ kind, meaning }) => [`${index} ${kind}`, meaning]);
    });
    const told = read(memory, [""]);
    const news = all.filter(([key]) => !told.includes(key));
    if (!news.length || over) return; // the result says it
    write(memory, [...told, ...news.map(([key]) => key)]);
    notify(joined(...news.map(([, words]) => words)));
  }

  return (table, log, events) => {
    const frame = liveFrame(table, [...keys.seats.keys()], log);
    if (table.rematch && shown && !shown.table.rematch) notify(tr("A rematch is ready."));
    label(table, !keys.any);
    announce(table);
    for (const notice of notices) notice.update(table);
    clocks.update(table, (seat) => module.emblem(frame, seat));
    onward.update(table);
    ahead.update(table);
    settings.update(table, frame, module);
    const begin = () => {
      shown = { table, frame };
      hint.follow(table);
      lesson?.follow(table);
    };
    const scene = { frame, events, round: table.round, number: table.version, begin, end: () => teach(table) };
    recap.pass({ staging, module }, table, scene);
  };
}
