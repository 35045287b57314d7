// The first page: the two games, and your own tables.

import { load } from "../../kit/assets.js";
import { fill, html, icon, touchScreen } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { attempt } from "../api.js";
import { watchDecks } from "../decks/seat-choices.js";
import { fileChooser, meaning } from "../fields.js";
import { coverOf } from "../games.js";
import { tieAll } from "../keyring.js";
import { languageSwitch } from "../language.js";
import { button, linkButton, showPage } from "../page.js";
import { pathTo } from "../paths.js";
import { loadProfile, profile } from "../profile/current.js";
import { describe, dropDeleted, quickPlan, startLesson, startTable } from "../room/table-plan.js";
import { read } from "../storage.js";

/** @param {Api.ServerInfo} server */
export async function showHome(server) {
  const { version } = server;
  const [going, finished] = [tr("Your games"), tr("Finished")].map((title) =>
    html("section", { class: "table-list stack", "aria-label": title, hidden: true }),
  );
  await Promise.all([tieAll().then(() => listTables(server, going, finished)), load(import.meta.url, "home.css")]);
  const cards = await Promise.all(server.games.map(gameCard));
  const masthead = html(
    "header",
    { class: "masthead" },
    html("h1", { class: "row" }, icon("logo"), "Mythtable"),
    html("p", {}, tr("Two games of gods and heroes, with friends or against bots.")),
    profile && clubsLink(),
    linkButton("person", profile ? tr("Profile") : tr("Sign in"), pathTo("profile"), "quiet"),
  );
  const games = html("div", { class: "game-cards" }, cards);
  const credit = tr("Mythtable {version} is an unofficial implementation, with art and cards of its own.", { version });
  const main = html("main", { class: "stack" }, going, games, finished, workshopDoor(), recordOpener());
  showPage("home column", "", masthead, main, html("footer", {}, languageSwitch(), credit));
}

/**
 * A newcomer has no tables, and is spared their code, until they come back from another tab with a profile.
 * @param {Parameters<typeof import("./lists.js").keepLists>} parts
 */
async function listTables(...parts) {
  if (profile) await (await import("./lists.js")).keepLists(...parts);
  else addEventListener("focus", () => loadProfile().then(() => listTables(...parts)), { once: true });
}

/** @param {Api.GameInfo} game */
async function gameCard(game) {
  const plan = await quickPlan(game);
  const about = meaning();
  const tell = () => {
    dropDeleted(plan);
    fill(about, describe(game, plan));
  };
  tell();
  watchDecks(tell);
  const newcomer = !read(`learnt:${game.name}`, false) && !read(`plan:${game.name}`, null);
  const learn = pathTo("learn", game.name);
  const welcome = html(
    "span",
    {},
    html("strong", {}, tr("New to it? Learn it in a few guided turns.")),
    " ",
    html("a", { href: learn }, tr("Or solve puzzles.")),
  );

  return html(
    "section",
    { class: "game-card column", "aria-labelledby": `title-${game.name}` },
    html("img", { src: coverOf(game), alt: "", width: 640, height: 360 }),
    html("h2", { id: `title-${game.name}` }, game.title),
    html("p", {}, game.summary, " ", newcomer && welcome),
    html(
      "div",
      { class: "ways-in wrap" },
      newcomer
        ? button("book", tr("Learn to play"), () => startLesson(game), "primary")
        : linkButton("book", tr("Learn"), learn),
      button("play", tr("Play now"), () => startTable(game, plan), newcomer ? "" : "primary"),
      linkButton("people", tr("Set up a table"), pathTo("new", game.name)),
    ),
    about,
    plan.suggested && meaning(plan.suggested.reason),
  );
}

function workshopDoor() {
  const about = tr("Write your own cards for Battle of the Gods, test their balance, play them and print them.");
  const words = html("div", {}, html("h2", {}, tr("Deck workshop")), html("p", {}, about));
  const door = linkButton("", tr("Open the workshop"), pathTo("workshop"));
  return html("section", { class: "workshop-door row wrap" }, icon("quill"), words, door);
}

function recordOpener() {
  const upload = async (/** @type {File} */ file) => (await import("../records.js")).upload(file);
  const chooser = fileChooser(".json,application/json", upload);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) attempt(() => upload(file));
  });
  const about = touchScreen
    ? tr("Replay a saved game, and play on from any moment.")
    : tr("Or drop one here: replay a saved game, and play on from any moment.");
  return html(
    "div",
    { class: "record-opener row wrap" },
    button("upload", tr("Open a record"), () => chooser.click()),
    meaning(about),
    chooser,
    linkButton("quill", tr("Studies"), pathTo("studies"), "quiet"),
    !profile && clubsLink(),
  );
}

function clubsLink() {
  return linkButton("cup", tr("Clubs"), pathTo("clubs"), "quiet clubs-link");
}
