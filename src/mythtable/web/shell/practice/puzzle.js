// One puzzle: the solver plays a turn, and the server says after each move whether that has settled it.

import { fill, html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { button, focusPrompt, linkButton, shortcuts } from "../page.js";
import { pathTo } from "../paths.js";
import { keepSetting } from "../profile/current.js";
import { openStudy } from "../study/opening.js";
import { chosenTempo } from "../table/frame-queue.js";
import { botName } from "../words.js";
import { choiceIn, pathOfNext } from "./choice.js";
import { recentResults } from "./results.js";
import { solutionParts } from "./solution.js";
import { showTrainer } from "./trainer.js";

const STEP_PAUSE = 700;
const KEYS = { I: tr("A hint"), N: tr("The next puzzle, once this one is over") };

/**
 * @param {Api.ServerInfo} server
 * @param {string} name the game's
 * @param {string} id
 */
export async function showPuzzle(server, name, id) {
  const game = gameNamed(server, name);
  const path = `puzzles/${name}/${id}`;
  /** @type {Api.Puzzle} */
  const { difficulty, exercise: start } = await request("GET", path);
  const players = start.titles.map((title, seat) => {
    const bot = seat !== start.seat;
    return { title, name: bot ? botName("adept") : tr("You"), bot, away: false };
  });

  /** @type {string[]} */
  let moves = [];
  let now = start;
  let helped = false;
  let hints = 0;
  let over = false;
  /** @type {Api.Solution | undefined} */
  let known;

  const title = html("h2", { class: "row" });
  const body = html("div", { class: "practice-body stack scroller", "aria-live": "polite", tabindex: 0 });
  const actions = html("footer", { class: "row wrap" });
  const recent = html("div", { class: "practice-recent", hidden: true });
  const header = html("header", { class: "row" }, title, html("span", { class: "caption" }, difficulty));
  const card = html("section", { class: "coach practice column paper", "aria-label": tr("Puzzle") });
  fill(card, header, body, actions, recent);

  /**
   * @param {"open" | "solved" | "failed" | "shown"} state
   * @param {Kit.Child[]} heading
   * @param {Kit.Child[]} parts
   * @param {Kit.Child[]} buttons
   */
  function say(state, heading, parts, buttons) {
    const focused = card.contains(document.activeElement);
    over = state === "solved" || state === "shown";
    card.dataset.state = state;
    studyButton.hidden = !over;
    fill(title, heading);
    fill(body, parts);
    fill(actions, buttons);
    screen.side.reveal();
    if (state !== "open") [...actions.querySelectorAll("button")].at(-1)?.focus({ preventScroll: true });
    else if (focused) focusPrompt();
  }

  function sayTask() {
    const [theme] = hints && known ? known.themes : [];
    const task = theme
      ? html("p", {}, html("strong", { class: "theme-title" }, theme.title), " ", theme.meaning)
      : html("p", {}, tr("Find the best way to play the rest of this turn."));
    const next = hints > 1 ? nextStep() : undefined;
    const step = next && html("p", {}, icon("lamp"), " ", html("strong", {}, next.deed), " ", next.way);
    const buttons = [hintButton, solutionButton, moves.length > 0 && againButton("")];
    say("open", [tr("{title} to play", { title: start.titles[start.seat] })], [task, step], buttons);
    // The card's new height must be known before the board scrolls clear of it.
    const pointing = { moves: next ? [next.move] : [] };
    if (next || !moves.length) requestAnimationFrame(() => setTimeout(() => screen.point(pointing)));
  }

  /** The solution's next move, if the solver has kept to it. */
  function nextStep() {
    const steps = known?.steps ?? [];
    return moves.every((text, place) => steps[place]?.move.text === text) ? steps[moves.length] : undefined;
  }

  async function solution() {
    known ??= await request("POST", `${path}/solution`);
    return /** @type {Api.Solution} */ (known);
  }

  /**
   * Has the server play these moves from the start, and acts out the last one if it is new.
   * @param {string[]} texts
   * @param {(status: Api.PuzzleTry["status"]) => unknown} then once it is on the board
   */
  async function goTo(texts, then) {
    /** @type {Api.PuzzleTry} */
    const { status, exercise } = await request("POST", `${path}/tries`, { body: { moves: texts, helped } });
    if (status === "solved") await solution();
    const events = texts.length > moves.length ? exercise.log.slice(now.log.length) : [];
    [moves, now] = [texts, exercise];
    helped ||= status !== "open";
    trainer.show(exercise, events, () => then(status));
  }

  /**
   * @param {string[]} texts
   * @returns {Promise<void>}
   */
  function play(texts) {
    const unaided = !helped;
    return goTo(texts, (status) => {
      if (status === "open") return sayTask();
      showRecent();
      if (status === "failed") {
        const advice = html("p", {}, tr("There is a clearly better way to play that turn."));
        return say("failed", [icon("close"), tr("Not the best")], [advice], [solutionButton, againButton("primary")]);
      }
      keepSetting(`learnt:${name}`, true);
      const other = known?.steps.map(({ move }) => move.text).join() !== texts.join();
      const notes = [
        other && html("p", {}, tr("You found the idea. This is the coach's way to play it.")),
        !unaided && meaning(tr("It stays among your missed puzzles until you solve it without help.")),
      ];
      return sayEnd("solved", [icon("check"), tr("Solved")], notes);
    });
  }

  /**
   * @param {"solved" | "shown"} state
   * @param {Kit.Child[]} heading
   * @param {Kit.Child[]} [notes] for before and after the solution
   */
  function sayEnd(state, heading, [before, after] = []) {
    const parts = [before, ...(known ? solutionParts(known) : []), after];
    say(state, heading, parts, [againButton(""), button("next", tr("Next puzzle"), goOn, "primary")]);
  }

  /** The first names the theme, and each further one shows a move. */
  async function hint() {
    if (card.dataset.state !== "open") return;
    await solution();
    helped = true;
    hints += 1;
    await (hints > 1 && !nextStep() ? play([]) : sayTask());
  }

  async function playSolution() {
    const texts = (await solution()).steps.map(({ move }) => move.text);
    helped = true;
    say("shown", [tr("The solution")], solutionParts(await solution()), []);
    try {
      for (let count = 0; count <= texts.length; count++) {
        await new Promise((shown, reject) => goTo(texts.slice(0, count), shown).catch(reject));
        if (count === texts.length) break;
        screen.point({ moves: [(await solution()).steps[count].move] });
        await new Promise((resolve) => setTimeout(resolve, STEP_PAUSE * chosenTempo()));
      }
    } finally {
      sayEnd("shown", [tr("The solution")]);
    }
    showRecent();
  }

  async function study() {
    const { position, steps } = await solution();
    const texts = steps.map(({ move }) => move.text);
    await openStudy({ position, seat: start.seat, steps: texts, name: tr("Puzzle {id}", { id }) });
  }

  async function goOn() {
    await leaveFor(await pathOfNext(name, choiceIn(location.search), id));
  }

  async function showRecent() {
    /** @type {Api.PuzzleProgress | null} */
    const progress = await request("GET", `puzzles/${name}`).catch(() => null);
    recent.hidden = !progress?.recent.length;
    if (progress) fill(recent, recentResults(name, progress));
  }

  const againButton = (/** @type {string} */ tone) =>
    button("again", tr("Start again"), () => trainer.alone(() => play([])), tone);
  const hintButton = button("lamp", tr("Hint"), () => trainer.alone(hint));
  const solutionButton = button("eye", tr("Solution"), () => trainer.alone(playSolution));
  const studyButton = button("quill", tr("Study"), study, "quiet");
  studyButton.hidden = true;
  const trainer = await showTrainer(game, path, {
    players,
    keys: KEYS,
    buttons: [studyButton, linkButton("back", tr("Puzzles"), pathTo("learn", name), "quiet")],
    play: (move) => play([...moves, move.text]),
    undo: async () => now.can_undo && play(moves.slice(0, -1)),
  });
  const { screen } = trainer;
  screen.side.host(card);
  shortcuts({ u: trainer.undo, i: () => trainer.alone(hint), n: () => over && trainer.alone(goOn) });
  trainer.show(start, [], sayTask);
  showRecent();
}
