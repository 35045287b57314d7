// Your studies.

import { load } from "../../kit/assets.js";
import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { request } from "../api.js";
import { fileChooser, meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { button, linkButton, showCard } from "../page.js";
import { pathTo } from "../paths.js";
import { ago } from "../words.js";
import { importStudy } from "./opening.js";

/** @param {Api.ServerInfo} server */
export async function showStudies(server) {
  /** @type {[Api.StudyHeading[], unknown]} */
  const [studies] = await Promise.all([request("GET", "studies"), load(import.meta.url, "study.css")]);
  const rows = studies.map(({ id, game, name, changed }) => {
    const { title } = gameNamed(server, game);
    const link = html("a", { href: pathTo("studies", id), translate: name ? "no" : null }, name ?? title);
    return html("li", {}, link, meaning(name && `${title} · `, ago(changed)));
  });
  const chooser = fileChooser(".json,application/json", importStudy);
  const open = button("upload", tr("Open a study's file"), () => chooser.click());
  showCard(
    tr("Studies"),
    html("p", {}, tr("In a study you try moves, keep notes and ask the coach. Start one from any moment of a replay.")),
    rows.length > 0 && html("ul", { class: "study-list", "aria-label": tr("Your studies") }, rows),
    html("h2", {}, tr("Set up a position")),
    html("p", {}, tr("Copy the table in front of you, to study it or to have a bot play at it.")),
    ...server.games.map((game) => linkButton("sliders", game.title, pathTo("editor", game.name))),
    html("div", { class: "actions" }, open, chooser),
  );
}
