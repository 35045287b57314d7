// Taking a deck elsewhere: to a table or into another deck. And the rest of the ⋯ menu.

import { notify, openDialog } from "../../kit/dialogs.js";
import { html, icon, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action, leaveFor } from "../../shell/api.js";
import { gameNamed } from "../../shell/games.js";
import { pathTo } from "../../shell/paths.js";
import { quickPlan, startTable } from "../../shell/room/table-plan.js";
import { begin, filesChooser, readSheet, sheetChooser, sheetNews } from "../drafts.js";
import { PICTURE_TYPES, withPicturesOf } from "../pictures.js";
import { remove } from "../saving.js";
import { openPaste } from "./paste.js";
import { addPictures, openBack } from "./picture-field.js";

/** @import { OpenDeck } from "../open-deck.js" */

/** @param {string} symbol @param {string} title @param {string} about @param {() => Promise<unknown>} work */
export function deckAction(symbol, title, about, work) {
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
  const plan = await quickPlan(game);
  const own = plan.seats.find((seat) => seat.player === "human") ?? plan.seats[0];
  own.options[option] = { key: work.key, name: work.draft.name, linked: !work.own };
  await startTable(game, plan, false);
}

/** @param {OpenDeck} work @param {File[]} files */
export async function loadSheet(work, files) {
  const sheet = await readSheet(files);
  work.change(withPicturesOf(sheet.draft, work.draft), 0);
  document.querySelector("dialog")?.close();
  notify(`${sheetNews({ ...sheet, draft: work.draft })} ${tr("Undo brings the old cards back.")}`);
}

/** @param {OpenDeck} work */
export function openMore(work) {
  const setUp = async () => {
    if (!work.saved) await work.mustBeSound("play");
    await work.autosave?.now();
    await leaveFor(`${pathTo("new", work.shop.game)}?deck=${work.key}`);
  };
  const chooser = sheetChooser((files) => loadSheet(work, files));
  const pictures = filesChooser(PICTURE_TYPES, (files) => {
    dialog.close();
    return addPictures(work, files);
  });
  const instead = (/** @type {(work: OpenDeck) => unknown} */ open) => async () => {
    dialog.close();
    open(work);
  };
  const copyOf = (/** @type {string} */ deck) => tr("{deck} copy", { deck });
  const room = work.shop.longest.name - copyOf("").length;
  const copy = () => begin({ ...work.draft, name: copyOf([...work.draft.name].slice(0, room).join("")) });
  const load = async () => chooser.click();
  const actions = [
    deckAction("people", tr("Set up a table"), tr("Play this deck with friends, or choose the bots"), setUp),
    deckAction("copy", tr("Make a copy"), tr("Try a change, and leave this deck as it is"), copy),
    work.own && deckAction("upload", tr("Load a sheet"), tr("Replace the cards, and keep the deck's link"), load),
    work.own && deckAction("plus", tr("Paste cells"), tr("Add or change cards from a spreadsheet"), instead(openPaste)),
    work.own &&
      deckAction("eye", tr("Add pictures"), tr("Each goes to the card that has its name"), async () =>
        pictures.click(),
      ),
    work.own && deckAction("fit", tr("Card back"), tr("A picture for the back of every card"), instead(openBack)),
    work.own && deckAction("bin", tr("Delete this deck"), tr("With its draft and its link"), () => remove(work)),
  ];
  const dialog = openDialog(work.draft.name, [...actions, chooser, pictures], "narrow");
}
