// Learn from your mistakes: each error that a review found, to be tried until a good move is found.

import { fill, html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { Card } from "../coach/card.js";
import { gameNamed } from "../games.js";
import { Keys } from "../keyring.js";
import { button, focusPrompt, linkButton, shortcuts } from "../page.js";
import { pathTo } from "../paths.js";
import { openStudy } from "../study/opening.js";
import { playersOf } from "../table/frames.js";
import { showTrainer } from "./trainer.js";

/**
 * @param {Api.ServerInfo} server
 * @param {string} id the table's
 */
export async function showMistakes(server, id) {
  const path = `tables/${id}`;
  const keys = new Keys(id);
  const reviewPath = `${pathTo("t", id, "replay")}?review=1`;
  /** @type {[Api.Table, Api.Mended, Api.Reviewing | null, unknown]} */
  const [table, { moments }, job] = await Promise.all([
    request("GET", path),
    request("GET", `${path}/mistakes`),
    request("GET", `${path}/review`).catch((trouble) => (trouble.status === 404 ? null : Promise.reject(trouble))),
    keys.refresh(),
  ]);
  const seat = Number(new URLSearchParams(location.search).get("seat") ?? [...keys.seats.keys()][0]);
  const errors = (job?.result?.decisions ?? []).flatMap((decision) => {
    const better = decision.seat === seat && (decision.margin ?? decision).better;
    return better ? [{ ...decision, better }] : [];
  });
  if (!errors.length) return location.replace(reviewPath); // which makes the review, or says that it found none

  const mended = new Set(moments);
  /** Those whose better move has been shown on this visit. @type {Set<number>} */
  const seen = new Set();
  const isLeft = (/** @type {Api.Decision} */ { moment }) => !mended.has(moment);
  let place = 0;
  let over = false;
  /** @type {Api.Exercise} */
  let exercise;

  /**
   * @param {"open" | "solved" | "failed" | "shown"} state
   * @param {Kit.Child[]} title
   * @param {import("../coach/card.js").Row[]} rows
   * @param {string} [note]
   */
  function say(state, title, rows, note) {
    over = state === "solved" || state === "shown";
    const focused = card.element.contains(document.activeElement);
    const onward = button("next", over ? tr("Next") : tr("Skip"), () => trainer.alone(goOn), over ? "primary" : "");
    card.element.dataset.state = state;
    fill(count, tr("{number} of {total}", { number: place + 1, total: errors.length }));
    fill(actions, !over && button("eye", tr("Solution"), () => trainer.alone(reveal)), onward);
    card.show(title, rows, note);
    screen.side.reveal();
    if (over) onward.focus({ preventScroll: true });
    else if (focused) focusPrompt();
  }

  const inTheGame = () => ({ advice: errors[place].played, label: tr("Played"), worse: true });
  const coachs = () => ({ advice: errors[place].better, label: tr("Better") });
  const still = () => ({ ...exercise, moves: [], question: null });

  /** @param {number} next */
  async function open(next) {
    exercise = await request("GET", `${path}/mistakes/${errors[next].moment}`);
    place = next;
    trainer.show(exercise, [], () => say("open", [tr("Find a better move")], [inTheGame()]));
  }

  /** @param {Kit.Move} move */
  async function play(move) {
    const { moment, played, better } = errors[place];
    const body = { move: move.text, helped: seen.has(moment) };
    /** @type {Api.SecondTry} */
    const { good, advice } = await request("POST", `${path}/mistakes/${moment}/tries`, { body, seconds: 120 });
    const row = { advice, label: tr("Your move"), worse: !good };
    screen.putBack();
    if (!good) {
      const title = move.text === played.move.text ? tr("That was the error. Try another") : tr("You can do better");
      return trainer.show(exercise, [], () => say("failed", [icon("close"), title], [row]));
    }
    if (!body.helped) mended.add(moment);
    const rows = [
      row,
      ...(move.text === better.move.text ? [] : [{ ...coachs(), label: tr("The coach's") }]),
      inTheGame(),
    ];
    trainer.show(still(), [], () => say("solved", [icon("check"), tr("Good move")], rows));
  }

  async function reveal() {
    seen.add(errors[place].moment);
    trainer.show(still(), [], () => say("shown", [tr("The solution")], [coachs(), inTheGame()]));
  }

  /** Once all are mended, it goes through all of them again. */
  let everyOne = !errors.some(isLeft);
  const firstAfter = (/** @type {number} */ last) =>
    errors.findIndex((one, at) => at > last && (everyOne || isLeft(one)));

  async function goOn() {
    const next = firstAfter(place);
    if (next >= 0) return open(next);
    const left = errors.filter(isLeft).length;
    const facts = { number: errors.length - left, total: errors.length };
    const again = async () => {
      everyOne = !left;
      seen.clear();
      await open(firstAfter(-1));
    };
    trainer.show(still(), [], () => {
      over = false;
      card.element.dataset.state = "done";
      const onceMore = button("again", left ? tr("Try the rest again") : tr("Start again"), () => trainer.alone(again));
      const back = button("chart", tr("Review"), () => leaveFor(reviewPath), "primary");
      fill(count);
      fill(actions, onceMore, back);
      card.show(tr("That was the last"), [], tr("You have found a good move for {number} of {total}.", facts));
      back.focus({ preventScroll: true });
    });
  }

  const study = () => openStudy({ from: { table: id, moment: errors[place].moment } });
  const trainer = await showTrainer(gameNamed(server, table.game), path, {
    players: playersOf(table, [...keys.seats.keys()]),
    keys: { N: tr("The next error, once this one is over") },
    buttons: [button("quill", tr("Study"), study, "quiet"), linkButton("chart", tr("Review"), reviewPath, "quiet")],
    play,
  });
  const { screen } = trainer;
  const count = html("span", { class: "caption" });
  const actions = html("footer", { class: "row wrap" });
  const card = new Card(tr("Learn from your mistakes"), [count], screen.point);
  card.element.classList.add("practice");
  card.element.querySelector("h2")?.setAttribute("aria-live", "polite");
  card.element.append(actions);
  screen.side.host(card.element);
  shortcuts({ n: () => over && trainer.alone(goOn) });
  await open(firstAfter(-1));
}
