// Choosing the part of a picture that shows. The picture itself stays whole, so a crop can always be changed.

import { cardBack, cardFace, smallCard } from "../../gods/card/card.js";
import { cropOf } from "../../gods/card/picture.js";
import { openDialog } from "../../kit/dialogs.js";
import { html, set, touchScreen } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { field, meaning } from "../../shell/fields.js";
import { button } from "../../shell/page.js";
import { deckOf } from "../drafts.js";

/** @import { Crop } from "../../gods/card/picture.js" */

/** @type {[keyof Crop, string, number, number][]} */
const SLIDERS = [
  ["zoom", tr("Zoom"), 100, 400],
  ["across", tr("Left to right"), 0, 100],
  ["down", tr("Top to bottom"), 0, 100],
];

/** @param {Crop} crop */
function cell({ across, down, zoom }) {
  return [across, down, zoom].map((number) => `${Math.round(number)}%`).join(" ");
}

/**
 * @param {import("../open-deck.js").OpenDeck} work
 * @param {"face" | "back"} side of the chosen card
 * @param {(cells: Gods.Artwork) => unknown} change
 * @param {Node[]} tools
 */
export function openCrop(work, side, change, tools) {
  const artwork = () => (side === "back" ? (work.draft.back ?? {}) : work.row);
  let crop = cropOf(artwork());
  const stage = html("div", { class: "stage" });
  const beside = html("div", { class: "beside", "aria-hidden": true });
  const keep = () => cell(crop) !== cell(cropOf(artwork())) && change({ crop: cell(crop) });
  const sliders = SLIDERS.map(([part, , min, max]) => {
    /** @type {Kit.Handler} */
    const oninput = ({ target }) => show({ ...crop, [part]: target.valueAsNumber });
    return html("input", { type: "range", min, max, oninput, onchange: keep });
  });

  /** @param {Crop} next */
  function show(next) {
    crop = next;
    const deck = deckOf({ ...work.draft, back: { ...artwork(), crop: cell(crop) } }, work.shop.keywords);
    const card = { ...deck.cards[work.chosen], crop: cell(crop) };
    patch(stage, side === "back" ? cardBack(deck) : cardFace(card, deck));
    patch(beside, side === "face" && smallCard(card, deck));
    for (const [index, [part]] of SLIDERS.entries())
      set(sliders[index], { disabled: !artwork().picture }).value = String(crop[part]);
  }

  stage.onpointerdown = (press) => {
    const image = stage.querySelector("img");
    if (!image?.naturalWidth) return;
    const from = crop;
    const [width, height] = [image.offsetWidth, image.offsetHeight];
    const scale = (Math.max(width / image.naturalWidth, height / image.naturalHeight) * from.zoom) / 100;
    /** @param {number} start @param {number} distance @param {number} hidden both in pixels */
    const moved = (start, distance, hidden) =>
      hidden < 1 ? start : Math.min(100, Math.max(0, start - (100 * distance) / hidden));
    stage.setPointerCapture(press.pointerId);
    stage.onpointermove = ({ clientX, clientY }) =>
      show({
        zoom: from.zoom,
        across: moved(from.across, clientX - press.clientX, image.naturalWidth * scale - width),
        down: moved(from.down, clientY - press.clientY, image.naturalHeight * scale - height),
      });
  };
  stage.onlostpointercapture = () => {
    stage.onpointermove = null;
    keep();
  };

  const controls = html(
    "div",
    { class: "stack" },
    meaning(
      side === "back" && !touchScreen
        ? tr("Drop or paste a picture here, and drag it into place.")
        : tr("Drag the picture into place."),
    ),
    SLIDERS.map(([, label], index) => field(label, sliders[index])),
    html("div", { class: "row wrap" }, beside, tools),
  );
  const done = html(
    "div",
    { class: "actions" },
    button("check", tr("Done"), () => dialog.close(), "primary"),
  );
  const title = side === "back" ? tr("Card back") : tr("Crop the picture");
  const dialog = openDialog(title, [html("div", { class: "cropping wrap" }, stage, controls), done], `crop ${side}`);
  work.listen((news) => news === "changed" && dialog.open && show(cropOf(artwork())));
}
