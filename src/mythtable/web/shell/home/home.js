// The first page: the two games, and the tables that this browser has a key to.

import { load } from "../../kit/assets.js";
import { fill, html, icon } from "../../kit/dom.js";
import { action, attempt } from "../api.js";
import { watchDecks } from "../decks/seat-choices.js";
import { coverOf } from "../games.js";
import { button, showPage } from "../page.js";
import { upload } from "../records.js";
import { describe, dropDeleted, quickPlan, startLesson, startTable } from "../room/table-plan.js";
import { read } from "../storage.js";
import { tableLists } from "./lists.js";

/** @param {import("../routes.js").ServerInfo} server */
export async function showHome(server) {
  const [lists] = await Promise.all([tableLists(server), load(import.meta.url, "home.css")]);
  const cards = await Promise.all(server.games.map((game) => gameCard(server, game)));
  const masthead = html(
    "header",
    { class: "masthead" },
    html("h1", {}, icon("logo"), "Mythtable"),
    html("p", {}, "Two games of gods and heroes, with friends or against bots."),
  );
  const games = html("div", { class: "game-cards" }, cards);
  const credit = `Mythtable ${server.version} is an unofficial implementation, with art and cards of its own.`;
  showPage(
    "home",
    "",
    masthead,
    html("main", {}, games, lists, workshopDoor(), recordOpener()),
    html("footer", {}, credit),
  );
}

/**
 * @param {import("../routes.js").ServerInfo} server
 * @param {import("../routes.js").GameInfo} game
 */
async function gameCard(server, game) {
  const plan = await quickPlan(server, game);
  const about = html("p", { class: "meaning" });
  const tell = () => {
    dropDeleted(plan);
    fill(about, `Play now: ${describe(game, plan)}.`);
  };
  tell();
  watchDecks(tell);
  const newcomer = !read(`learnt:${game.name}`, false) && !read(`plan:${game.name}`, null);
  const learn = action(() => startLesson(game));
  const play = action(() => startTable(game, plan));
  return html(
    "section",
    { class: "game-card", "aria-labelledby": `title-${game.name}` },
    html("img", { src: coverOf(game), alt: "", width: 640, height: 360 }),
    html("h2", { id: `title-${game.name}` }, game.title),
    html("p", {}, game.summary, newcomer && html("strong", {}, " New to it? Learn it in a few guided turns.")),
    html(
      "div",
      { class: "ways-in" },
      button("book", "Learn to play", learn, newcomer ? "primary" : ""),
      button("play", "Play now", play, newcomer ? "" : "primary"),
      html("a", { class: "button", href: `/new/${game.name}` }, icon("people"), "Set up a table"),
    ),
    about,
  );
}

function workshopDoor() {
  return html(
    "section",
    { class: "workshop-door" },
    icon("quill"),
    html(
      "div",
      {},
      html("h2", {}, "Deck workshop"),
      html("p", {}, "Write your own cards for Battle of the Gods, test their balance, play them and print them."),
    ),
    html("a", { class: "button", href: "/workshop" }, "Open the workshop"),
  );
}

function recordOpener() {
  const open = (/** @type {FileList | null | undefined} */ files) => files?.length && attempt(() => upload(files[0]));
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.onchange = async () => {
    await open(chooser.files);
    chooser.value = ""; // so that the same file, mended, can be chosen again
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
  return html(
    "div",
    { class: "record-opener" },
    button("upload", "Open a record", () => chooser.click()),
    html("p", { class: "meaning" }, "Or drop one here: replay a saved game, and play on from any moment."),
    chooser,
  );
}
