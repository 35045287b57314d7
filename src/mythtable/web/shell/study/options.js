// The dialog for a study as a whole: its name, its bots, and its copies.

import { ask, openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { field, meaning, menu } from "../fields.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { saveFile } from "../records.js";
import { share } from "../sharing.js";
import { write } from "../storage.js";
import { botChoices, LONGEST_NAME, levelNumber } from "../words.js";
import { visitStudy } from "./opening.js";
import { stepsTo } from "./tree.js";

/** @import { StudyBoard } from "./study-board.js" */

/** @param {StudyBoard} board */
export async function shareStudy({ study, saving, node }) {
  await saving.flush();
  const about = tr("Anybody with this link can read the study, try moves and copy it. Only its owner can change it.");
  await share(tr("Share this study"), about, `${pathTo("studies", study.id)}?at=${node.id}`);
}

/** With all that has been tried on this page. @param {StudyBoard} board */
export async function copyStudy({ study, tree, saving, node, settings }) {
  const body = { name: study.name, nodes: tree.stored() };
  const { id } = await request("POST", `studies/${study.id}/copies`, { body });
  saving.abandon();
  write(`study:${id}`, settings);
  await visitStudy({ id, at: node.id });
}

/**
 * @param {StudyBoard} board
 * @param {Api.GameInfo} game
 */
export function openOptions(board, game) {
  const { study, tree, saving, settings } = board;
  const path = `studies/${study.id}`;
  const name = html("input", { type: "text", maxlength: LONGEST_NAME, value: study.name, placeholder: game.title });
  name.oninput = () => board.rename(name.value.trim() || null);
  const levels = [{ value: "", label: tr("You") }, ...botChoices(game).filter(({ value }) => levelNumber(value))];
  const seats = study.titles.map((title, seat) => {
    const seatBot = (/** @type {string} */ level) => board.set({ bots: { ...settings.bots, [seat]: level } });
    return field(title, menu(levels, settings.bots[seat] ?? "", seatBot, {}));
  });

  async function download() {
    const file = { ...(await request("GET", `${path}/file`)), name: study.name, nodes: tree.stored() };
    const blob = new Blob([JSON.stringify(file), "\n"], { type: "application/json" });
    saveFile(blob, `${study.name ?? `mythtable-${game.name}`}.study.json`);
  }

  async function edit() {
    const position = await request("POST", `${path}/position`, { body: { steps: stepsTo(board.node) } });
    await saving.flush();
    write("handed-position", { position, seat: study.seat });
    await leaveFor(pathTo("editor", game.name));
  }

  async function remove() {
    if (!(await ask(tr("This deletes the study with all its notes, and its link stops working."), tr("Delete it")))) {
      return;
    }
    saving.abandon();
    await request("DELETE", path);
    write(`study:${study.id}`, null);
    await leaveFor(pathTo("studies"));
  }

  const dialog = openDialog(tr("This study"), [
    study.yours && field(tr("Name"), name),
    html("div", {}, html("h3", {}, tr("Who moves")), meaning(tr("A bot moves whenever a line ends at its decision."))),
    html("div", { class: "study-seats" }, seats),
    html(
      "div",
      { class: "study-ways" },
      button("download", tr("Export"), download),
      button("copy", tr("Make a copy"), () => copyStudy(board)),
      button("sliders", tr("Edit this position"), edit),
      study.origin && linkButton("rewind", tr("The game's replay"), pathTo("t", study.origin, "replay")),
      linkButton("scroll", tr("Your studies"), pathTo("studies")),
      study.yours && button("bin", tr("Delete"), remove, "danger"),
    ),
  ]);
  dialog.addEventListener("close", () => board.letBotsMove());
}
