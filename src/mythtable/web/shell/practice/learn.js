// The ways to get better at one game: its puzzles, its lesson, and your own mistakes.

import { load } from "../../kit/assets.js";
import { notify } from "../../kit/dialogs.js";
import { html, icon, pushButton } from "../../kit/dom.js";
import { joined, tr } from "../../kit/words.js";
import { action, leaveFor, request } from "../api.js";
import { meaning } from "../fields.js";
import { coverOf, gameNamed } from "../games.js";
import { button, linkButton, showPage, topBar } from "../page.js";
import { pathTo } from "../paths.js";
import { startLesson } from "../room/table-plan.js";
import { pathOfNext } from "./choice.js";
import { recentResults } from "./results.js";

const ABOUT = tr("Each puzzle is one turn with one clearly best idea. They get harder as you solve them.");
const NONE_LEFT = tr("No other puzzle of that kind is left to solve.");

/**
 * @param {Api.ServerInfo} server
 * @param {string} name
 */
export async function showLearn(server, name) {
  const game = gameNamed(server, name);
  /** @type {[Api.PuzzleProgress, unknown]} */
  const [progress] = await Promise.all([
    request("GET", `puzzles/${name}`),
    load(import.meta.url, "practice.css", "learn.css"),
  ]);
  const { count, solved, missed, streak, longest_streak: longest, recent, themes, difficulties } = progress;

  /** @param {import("./choice.js").Choice} choice */
  const begin = (choice) => async () => leaveFor(await pathOfNext(name, choice));
  /**
   * @param {import("./choice.js").Choice} choice
   * @param {{title: string, count: number, solved: number, meaning?: string}} group
   */
  const tile = (choice, group) => {
    const tally = tr("{number} of {total}", { number: group.solved, total: group.count });
    const attributes = { class: "panel", style: { "--done": group.solved / group.count } };
    const parts = [html("strong", {}, group.title), html("span", { class: "tally" }, tally)];
    const about = group.meaning && html("span", { class: "meaning" }, group.meaning);
    return html("li", {}, pushButton({ ...attributes, onclick: action(begin(choice)) }, parts, about));
  };

  const standing = joined(
    tr("Solved: {number} of {total}.", { number: solved, total: count }),
    longest > 0 && tr("In a row: {streak}, and at best {longest}.", { streak, longest }),
  );
  const puzzles = html(
    "div",
    { class: "stack" },
    html("h2", {}, tr("Puzzles")),
    html("p", {}, ABOUT),
    meaning(standing),
    recent.length > 0 && recentResults(name, progress),
    html(
      "div",
      { class: "wrap learn-buttons" },
      button("play", recent.length ? tr("Next puzzle") : tr("Solve a puzzle"), begin({}), "primary large"),
      missed > 0 &&
        button("again", tr("Missed ones ({number})", { number: missed }), begin({ missed: "true" }), "large"),
    ),
  );
  const cover = html("img", { src: coverOf(game), alt: "", width: 640, height: 360 });
  const levels = difficulties.map((group) => tile({ difficulty: String(group.level) }, group));
  const main = html(
    "main",
    { class: "stack" },
    html("h1", {}, game.title),
    html("section", { class: "learn-puzzles panel" }, cover, puzzles),
    html("div", { class: "learn-ways" }, otherWays(game)),
    section(tr("Puzzles by difficulty"), html("ul", { class: "learn-tiles levels" }, levels)),
    section(
      tr("Puzzles by theme"),
      html(
        "ul",
        { class: "learn-tiles" },
        themes.map((group) => tile({ theme: group.name }, group)),
      ),
    ),
  );
  showPage("learn", game.title, topBar(), main);
  if (new URLSearchParams(location.search).has("done")) {
    history.replaceState(null, "", location.pathname);
    notify(NONE_LEFT);
  }
}

/** @param {Api.GameInfo} game */
function otherWays(game) {
  const mistakes = tr("Open a finished game's review, and try each of your errors again.");
  return [
    way(
      "book",
      tr("The lesson"),
      tr("Learn the rules in a few guided turns."),
      button("", tr("Learn to play"), () => startLesson(game)),
    ),
    way("chart", tr("Learn from your mistakes"), mistakes, linkButton("", tr("Your games"), pathTo())),
  ];
}

/**
 * @param {string} symbol
 * @param {string} title
 * @param {string} about
 * @param {HTMLElement} door
 */
function way(symbol, title, about, door) {
  const words = html("div", {}, html("h2", {}, title), meaning(about));
  return html("section", { class: "panel row wrap" }, icon(symbol), words, door);
}

/**
 * @param {string} title
 * @param {HTMLElement} list
 */
function section(title, list) {
  return html("section", { class: "stack" }, html("h2", { class: "caption" }, title), list);
}
