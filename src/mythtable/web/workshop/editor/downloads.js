// A deck as a file: a sheet to go on with, or cards to print.

import { openDialog } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { request } from "../../shell/api.js";
import { field, meaning, menu } from "../../shell/fields.js";
import { saveFile } from "../../shell/records.js";
import { read, write } from "../../shell/storage.js";
import { deckAction } from "./deck-actions.js";

const SECONDS = 1800; // for the largest deck, behind others, on a small server
const LAYOUTS = [
  { value: "grid", label: tr("Backs on the other side") },
  { value: "fronts", label: tr("No backs") },
  { value: "fold", label: tr("Fold over and glue") },
  { value: "single", label: tr("A page for each card") },
];
/** @type {Record<string, string>} */
const ADVICE = {
  grid: tr("Print at actual size (100%), on both sides, flipped on the long edge."),
  fronts: tr("Print at actual size (100%)."),
  fold: tr("Print at actual size (100%) on one side. Fold along the dashes, glue, and then cut."),
  single: tr("For a print shop. Each card is followed by its back."),
};

/** @param {import("../open-deck.js").OpenDeck} work */
export function openDownloads(work) {
  // These suit a printer and not a deck, so the browser remembers them.
  const settings = read("printing", { layout: "grid", bleed: "", right: "", down: "", address: "" });
  const advice = meaning();
  /** @param {keyof typeof settings} name @param {string} value */
  const change = (name, value) => {
    write("printing", Object.assign(settings, { [name]: value }));
    fill(advice, ADVICE[settings.layout]);
    for (const one of offsets) set(one, { disabled: settings.layout !== "grid" });
  };
  /** @param {keyof typeof settings} name @param {Kit.Attributes} more */
  const input = (name, more) =>
    html("input", { value: settings[name], oninput: ({ target }) => change(name, target.value), ...more });
  const length = { type: "number", step: 0.1, min: -5, max: 5, placeholder: "0" };
  const offsets = [input("right", length), input("down", length)];
  change("layout", settings.layout);

  /** @param {string} ending @param {() => object} order */
  const download = (ending, order) => async () => {
    const body = { deck: work.draft, ...order() };
    saveFile(
      await request("POST", "workshop/files", { body, asFile: true, seconds: SECONDS }),
      work.draft.name + ending,
    );
  };
  /** @param {string} ending @param {() => object} order */
  const print = (ending, order) => async () => {
    await work.mustBeSound("print");
    await download(ending, order)();
  };
  const bleed = () => (settings.bleed === "" ? null : Number(settings.bleed));
  const pdf = (/** @type {string} */ paper) =>
    print(".pdf", () => {
      const { layout, right, down } = settings;
      const offset = layout === "grid" ? [Number(right), Number(down)] : [0, 0];
      const backs = layout !== "fronts";
      return { kind: "pdf", paper, layout: backs ? layout : "grid", backs, bleed: bleed(), offset };
    });
  const sheet = (/** @type {string} */ kind) => download(`.${kind}`, () => ({ kind }));
  const illustrated = [...work.draft.cards, work.draft.back].some((row) => row?.picture);
  const sheets = [
    illustrated && deckAction("download", tr("With pictures (zip)"), tr("A workbook and its pictures"), sheet("zip")),
    deckAction("download", tr("Workbook (xlsx)"), tr("For Excel and its like"), sheet("xlsx")),
    deckAction("download", tr("CSV"), tr("Plain text, for any program"), sheet("csv")),
  ];
  const pngs = print("-png.zip", () => ({ kind: "png", bleed: bleed() }));
  const simulator = print("-tts.zip", () => ({ kind: "tts", address: settings.address.trim() }));
  const prints = [
    deckAction("scroll", tr("PDF for A4"), tr("Poker size, with cut marks"), pdf("a4")),
    deckAction("scroll", tr("PDF for Letter"), tr("The same, on US paper"), pdf("letter")),
    deckAction("copy", tr("A PNG for each card"), tr("At 300 dpi, for print services"), pngs),
  ];
  const options = [
    field(
      tr("PDF layout"),
      menu(LAYOUTS, settings.layout, (value) => change("layout", value), {}),
    ),
    field(tr("Bleed (mm)"), input("bleed", { ...length, min: 0, placeholder: tr("Usual") })),
    field(tr("Backs right (mm)"), offsets[0]),
    field(tr("Backs down (mm)"), offsets[1]),
  ];
  const where = tr(
    "Put the .json and .png in the simulator's Saves/Saved Objects, and the .jpg files in this folder or at this web address.",
  );
  openDialog(tr("Download"), [
    html("h3", {}, tr("To go on in a spreadsheet")),
    html("div", { class: "deck-actions" }, sheets),
    html("h3", {}, tr("To print")),
    html("div", { class: "deck-actions" }, prints),
    html("div", { class: "print-options" }, options),
    advice,
    html("h3", {}, tr("To play in Tabletop Simulator")),
    html(
      "div",
      { class: "deck-actions" },
      deckAction("people", tr("Sheets and saved object"), tr("A zip of the whole deck"), simulator),
      field(
        tr("Where its images will be"),
        input("address", { type: "text", placeholder: "Mods/Images", translate: "no" }),
      ),
    ),
    meaning(where),
  ]);
}
