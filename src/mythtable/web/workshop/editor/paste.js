// Pasting into the editor: cells from a spreadsheet, which are shown first, or a picture.

import { notify, openDialog } from "../../kit/dialogs.js";
import { fill, html } from "../../kit/dom.js";
import { joined, tr, trn } from "../../kit/words.js";
import { attempt, Refusal, request } from "../../shell/api.js";
import { field, meaning, menu } from "../../shell/fields.js";
import { button } from "../../shell/page.js";
import { blankRow } from "../drafts.js";
import { isPicture } from "../pictures.js";
import { pastePicture } from "./picture-field.js";

/** @import { OpenDeck } from "../open-deck.js" */

const OTHER = "other:";
const ROWS_SHOWN = 6;
const COLUMNS = {
  name: tr("Name"),
  type: tr("Type"),
  faith: tr("Faith"),
  copies: tr("Copies"),
  tags: tr("Tags"),
  text: tr("Abilities"),
  flavor: tr("Flavor"),
  printed: tr("Printed text"),
  image: tr("Picture's file"),
  crop: tr("Crop"),
};

/** @param {OpenDeck} work */
export function takePastes(work) {
  addEventListener("paste", (event) => {
    const { clipboardData: clipboard } = event;
    const target = /** @type {Element} */ (event.target);
    const text = clipboard?.getData("text/plain") ?? "";
    const file = [...(clipboard?.files ?? [])].find(isPicture);
    // A spreadsheet copies a picture of its cells too, and a word processor one of its text.
    const isText = text.trim() && clipboard?.types.includes("text/html");
    if (file && !isText && !document.querySelector("dialog[open]:not(.crop)")) {
      event.preventDefault();
      attempt(() => pastePicture(work, file));
    } else if (!document.querySelector("dialog[open]") && areCells(text, target, clipboard?.getData("text/html"))) {
      event.preventDefault();
      attempt(() => review(work, text, target.closest(".card-form [name]")?.getAttribute("name") ?? ""));
    }
  });
}

/** Several lines in a field for several are only its text, unless they come from a table. @param {string} text @param {Element} target */
function areCells(text, target, markup = "") {
  const [several, tabbed] = [text.trim().includes("\n"), /\S[^\n]*\t[^\n]*\S/.test(text)];
  if (tabbed) return true;
  return several && (!target.matches("textarea") || (markup.match(/<tr\b/gi)?.length ?? 0) > 1);
}

/** For a device whose only way to paste is into a field. @param {OpenDeck} work */
export function openPaste(work) {
  const area = html("textarea", { rows: 6, autofocus: true, class: "pasted-text" });
  const next = async () => {
    await review(work, area.value, "");
    dialog.close();
  };
  const about = tr(
    "Copy rows in your spreadsheet, with or without their headings. You can also paste them straight into the editor.",
  );
  const actions = html("div", { class: "actions" }, button("next", tr("Go on"), next, "primary"));
  const dialog = openDialog(tr("Paste cells"), [field(tr("Cells"), area, about), actions]);
}

/**
 * A row changes the card with its name, or is added. Rows without a column of names go down from the chosen card.
 * @param {OpenDeck} work
 * @param {Api.PastedCells} cells
 */
function merged({ draft, chosen }, { columns, rows }) {
  const named = columns.includes("name");
  const cards = draft.cards.filter((row) => !named || JSON.stringify(row) !== JSON.stringify(blankRow()));
  const before = cards.length;
  const touched = new Set();
  const same = new Intl.Collator("en", { sensitivity: "base" }).compare;
  for (const [number, row] of rows.entries()) {
    const cells = Object.fromEntries(columns.flatMap((column, place) => (column ? [[column, row[place]]] : [])));
    const isMeant = (/** @type {Api.Row} */ card, /** @type {number} */ index) =>
      cells.name && !touched.has(index) && same(card.name.trim(), cells.name) === 0;
    const found = named ? cards.findIndex(isMeant) : chosen + number;
    const index = found < 0 ? cards.length : Math.min(found, cards.length);
    const old = cards[index] ?? { ...blankRow(), faith: cells.type && cells.type !== "Entity" ? "" : blankRow().faith };
    cards[index] = {
      ...old,
      ...cells,
      ...(old.picture && "image" in cells && cells.image !== old.image && { picture: "" }),
    };
    touched.add(index);
  }
  const added = cards.length - before;
  return { cards, added, changed: touched.size - added, first: Math.min(...touched) };
}

/** @param {OpenDeck} work @param {string} text @param {string} first the column into which it was pasted */
async function review(work, text, first) {
  /** @type {Api.PastedCells} */
  let cells = await request("POST", "workshop/cells", { body: { text, first } });
  const own = [...cells.columns, ...Object.keys(work.draft.cards[0])].filter((key) => key.startsWith(OTHER));
  const choices = [
    ...Object.entries(COLUMNS).map(([value, label]) => ({ value, label })),
    ...[...new Set(own)].map((value) => ({ value, label: value.slice(OTHER.length) })),
    { value: "", label: tr("Leave out") },
  ];
  const body = html("tbody", { translate: "no" });
  const effect = html("p", { role: "status" });
  const menus = cells.columns.map((column, place) => {
    const label = tr("Column {number}", { number: place + 1 });
    return menu(choices, column, (key) => attempt(() => choose(place, key)), { "aria-label": label });
  });
  /** @type {Promise<unknown>} */
  let reading = Promise.resolve();

  /** @param {number} place @param {string} key */
  function choose(place, key) {
    for (const [other, one] of menus.entries()) if (other !== place && one.value === key) one.value = "";
    const columns = menus.map(({ value }) => value);
    const read = async () => {
      cells = await request("POST", "workshop/cells", { body: { text, columns } });
      show();
    };
    reading = reading.then(read, read);
    return reading;
  }

  function show() {
    const line = (/** @type {string[]} */ row) =>
      html(
        "tr",
        {},
        row.map((cell) => html("td", { dir: "auto" }, cell)),
      );
    fill(body, cells.rows.slice(0, ROWS_SHOWN).map(line));
    const { added, changed } = merged(work, cells);
    fill(
      effect,
      joined(
        added > 0 && trn("This adds {count} card.", "This adds {count} cards.", added),
        changed > 0 && trn("It changes {count} card.", "It changes {count} cards.", changed),
      ),
    );
  }

  async function paste() {
    await reading;
    const { cards, first: index } = merged(work, cells);
    const most = work.shop.sizes[1];
    if (cards.length > most)
      throw new Refusal(trn("A deck has at most {count} card.", "A deck has at most {count} cards.", most), 0);
    work.change({ cards }, index);
    dialog.close();
    notify(tr("The cells are pasted. Undo takes them back."));
  }

  show();
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      menus.map((one) => html("th", {}, one)),
    ),
  );
  const accept = button("check", tr("Paste"), paste, "primary");
  accept.autofocus = true;
  const dialog = openDialog(
    tr("Paste cells"),
    [
      meaning(
        tr(
          "Check what each column is. A row changes the card that has its name, or else becomes a new card. Without names, the rows go down from the chosen card.",
        ),
      ),
      html("div", { class: "pasted" }, html("table", {}, head, body)),
      effect,
      html("div", { class: "actions" }, accept),
    ],
    "wide",
  );
}
