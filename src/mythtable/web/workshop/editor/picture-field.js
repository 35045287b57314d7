// Giving a card, or the cards' back, a picture: by choosing, dropping or pasting one.

import { notify } from "../../kit/dialogs.js";
import { html, set, touchScreen } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { attempt } from "../../shell/api.js";
import { fileChooser, meaning } from "../../shell/fields.js";
import { button } from "../../shell/page.js";
import { droppedFiles } from "../dropped.js";
import { calledFor, isPicture, NO_PICTURE, PICTURE_TYPES, upload, uploadAll } from "../pictures.js";
import { openCrop } from "./crop.js";

/** @import { OpenDeck } from "../open-deck.js" */

/** @param {OpenDeck} work @param {number} index @param {File} file @param {string} [image] its name in the sheet */
async function giveToCard(work, index, file, image = file.name) {
  const row = work.draft.cards[index];
  const notice = notify(tr("Sending the picture…"));
  const picture = await upload(file);
  notice.remove();
  const { cards } = work.draft; // which may have been edited meanwhile
  const places = [
    cards.indexOf(row),
    cards.findIndex(({ name }) => name === row.name),
    Math.min(index, cards.length - 1),
  ];
  const place = places.find((one) => one >= 0) ?? 0;
  work.change({ cards: cards.with(place, { ...cards[place], image, crop: "", picture }) }, place);
}

/** @param {OpenDeck} work @param {File} file */
async function giveToBack(work, file) {
  work.change({ back: { ...work.draft.back, image: file.name, crop: "", picture: await upload(file) } });
}

/** A pasted picture has no name of its own. @param {OpenDeck} work @param {File} file */
export function pastePicture(work, file) {
  if (document.querySelector("dialog.crop.back")) return giveToBack(work, file);
  return giveToCard(
    work,
    work.chosen,
    file,
    file.name.replace(/^[^.]*/, () => work.row.name.trim() || "card"),
  );
}

/** One picture goes to the card that it falls on. Several go to the cards that have their names. @param {OpenDeck} work @param {(files: File[]) => Promise<unknown>} loadSheet */
export function takeDrops(work, loadSheet) {
  /** @param {File[]} files @param {Element} target */
  async function take(files, target) {
    const face = target.closest(".face");
    if (!files.every(isPicture)) return loadSheet(files);
    if (document.querySelector("dialog.crop.back")) return giveToBack(work, files[0]);
    if (files.length === 1 && face)
      return giveToCard(work, [...(face.parentElement?.children ?? [])].indexOf(face), files[0]);
    if (files.length === 1 && (target.closest(".preview, .card-form, dialog") || !calledFor(work.draft, files).length))
      return giveToCard(work, work.chosen, files[0]);
    return addPictures(work, files);
  }
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const mark = (/** @type {Element | null} */ over) => {
    for (const one of document.querySelectorAll(".under-drop")) if (one !== over) one.classList.remove("under-drop");
    over?.classList.add("under-drop");
  };
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(/** @type {Element} */ (event.target).closest(".face") ?? document.querySelector(".preview"));
  });
  addEventListener("dragleave", (event) => event.relatedTarget || mark(null));
  addEventListener("drop", (event) => {
    mark(null);
    if (!hasFiles(event)) return;
    event.preventDefault();
    const target = /** @type {Element} */ (event.target);
    droppedFiles(event).then((files) => files.length > 0 && attempt(() => take(files, target)));
  });
}

/** @param {OpenDeck} work @param {File[]} files */
export async function addPictures(work, files) {
  const { put, news } = await uploadAll(work.draft, files);
  work.change(put(work.draft));
  notify(news);
}

/** @param {OpenDeck} work */
export function openBack(work) {
  const chooser = fileChooser(PICTURE_TYPES, (file) => giveToBack(work, file));
  const change = (/** @type {Gods.Artwork} */ cells) => work.change({ back: { ...work.draft.back, ...cells } });
  const tools = [
    button("upload", tr("Choose a picture"), () => chooser.click()),
    button("bin", tr("Remove the picture"), () => change(NO_PICTURE)),
    chooser,
  ];
  openCrop(work, "back", change, tools);
}

/** @param {OpenDeck} work */
export function pictureField(work) {
  const chooser = fileChooser(PICTURE_TYPES, (file) => giveToCard(work, work.chosen, file));
  const crop = button("fit", tr("Crop"), () => openCrop(work, "face", (cells) => work.changeRow(cells), []));
  const remove = button("bin", tr("Remove"), () => work.changeRow(NO_PICTURE));
  const about = meaning();
  work.listen(() => {
    const { image, picture } = work.row;
    const fault = work.mistakes.find(({ row, column }) => row === work.chosen + 1 && column === "crop");
    set(crop, { hidden: !picture });
    set(remove, { hidden: !picture && !image && !fault });
    const file = html("span", { translate: "no" }, image?.slice(0, 80));
    const awaited = image && tr("The sheet names “{file}”. Add that file here.", { file: image.slice(0, 80) });
    const otherWays = touchScreen ? "" : tr("Or drop or paste one");
    patch(about, fault?.message ?? (picture ? file : awaited || otherWays));
  });
  const choose = button("upload", tr("Picture"), () => chooser.click());
  return html("div", { class: "picture-field row wrap" }, choose, crop, remove, about, chooser);
}
