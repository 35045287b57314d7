// Taking a deck elsewhere: to a table, to a file, or into another deck.

import { notify, openDialog } from "../../kit/dialogs.js";
import { html, icon, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action, leaveFor, request } from "../../shell/api.js";
import { meaning } from "../../shell/fields.js";
import { gameNamed } from "../../shell/games.js";
import { pathTo } from "../../shell/paths.js";
import { saveFile } from "../../shell/records.js";
import { quickPlan, startTable } from "../../shell/room/table-plan.js";
import { begin, sheetChooser, sheetNews } from "../drafts.js";
import { remove } from "../saving.js";

/** @import { OpenDeck } from "../open-deck.js" */

/** @param {string} symbol @param {string} title @param {string} about @param {() => Promise<unknown>} work */
function deckAction(symbol, title, about, work) {
  const onclick = action(async () => {
    set(element, { "aria-busy": true });
    await work().finally(() => set(element, { "aria-busy": false }));
  });
  const words = [html("strong", {}, title), html("span", { class: "meaning" }, about)];
  /** @type {HTMLElement} */
  const element = html("button", { class: "deck-action", type: "button", onclick }, icon(symbol), words);
  return element;
}

/** Against bots, as the last such table was set up. @param {OpenDeck} work */
export async function playNow(work) {
  if (!work.saved) await work.mustBeSound("play");
  const { server, option } = work.shop;
  const game = gameNamed(server, work.shop.game);
  const plan = await quickPlan(server, game);
  const own = plan.seats.find((seat) => seat.player === "human") ?? plan.seats[0];
  own.options[option] = { key: work.key, name: work.draft.name, linked: !work.own };
  await startTable(game, plan, false);
}

/** @param {OpenDeck} work */
export function openDownloads(work) {
  const backs = html("input", { type: "checkbox", checked: true });
  /** @param {string} kind @param {string} suffix */
  const download = (kind, suffix) => async () => {
    if (suffix === "pdf") await work.mustBeSound("print");
    const body = { deck: work.draft, kind, backs: backs.checked };
    saveFile(await request("POST", "workshop/files", { body, asFile: true }), `${work.draft.name}.${suffix}`);
  };
  const sheets = [
    deckAction("download", tr("Workbook (xlsx)"), tr("For Excel and its like"), download("xlsx", "xlsx")),
    deckAction("download", tr("CSV"), tr("Plain text, for any program"), download("csv", "csv")),
  ];
  const prints = [
    deckAction("scroll", tr("PDF for A4"), tr("Nine poker-size cards a page"), download("a4", "pdf")),
    deckAction("scroll", tr("PDF for Letter"), tr("The same, on US paper"), download("letter", "pdf")),
  ];
  openDialog(tr("Download"), [
    html("h3", {}, tr("To go on in a spreadsheet")),
    html("div", { class: "deck-actions" }, sheets),
    html("h3", {}, tr("To print")),
    html("div", { class: "deck-actions" }, prints),
    html("label", { class: "tick row" }, backs, tr("Follow each page with its backs")),
    meaning(tr("Print at actual size (100%). For backs, print on both sides, flipped on the long edge.")),
  ]);
}

/** @param {OpenDeck} work */
export function openMore(work) {
  const setUp = async () => {
    if (!work.saved) await work.mustBeSound("play");
    await work.autosave?.now();
    await leaveFor(`${pathTo("new", work.shop.game)}?deck=${work.key}`);
  };
  const chooser = sheetChooser((sheet) => {
    work.change({ cards: sheet.draft.cards }, 0);
    dialog.close();
    notify(`${sheetNews(sheet)} ${tr("Undo brings the old cards back.")}`);
  });
  const copyOf = (/** @type {string} */ deck) => tr("{deck} copy", { deck });
  const room = work.shop.longest.name - copyOf("").length;
  const copy = () => begin({ ...work.draft, name: copyOf([...work.draft.name].slice(0, room).join("")) });
  const load = async () => chooser.click();
  const actions = [
    deckAction("people", tr("Set up a table"), tr("Play this deck with friends, or choose the bots"), setUp),
    deckAction("copy", tr("Make a copy"), tr("Try a change, and leave this deck as it is"), copy),
    work.own && deckAction("upload", tr("Load a sheet"), tr("Replace the cards, and keep the deck's link"), load),
    work.own && deckAction("bin", tr("Delete this deck"), tr("With its draft and its link"), () => remove(work)),
  ];
  const dialog = openDialog(work.draft.name, [...actions, chooser], "narrow");
}
