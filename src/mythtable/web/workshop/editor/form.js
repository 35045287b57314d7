// The fields of the chosen card, each with its mistakes beneath it.

import { TYPE_NAMES } from "../../gods/card/card.js";
import { notify } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr, trn } from "../../kit/words.js";
import { field, switcher } from "../../shell/fields.js";
import { button, roundButton } from "../../shell/page.js";
import { blankRow, cardOf } from "../drafts.js";
import { pictureField } from "./picture-field.js";
import { readingOf } from "./reading.js";
import { placeIn, textField } from "./text-field.js";

/** @import { OpenDeck } from "../open-deck.js" */
/** @import { Column } from "../types.js" */

const EARLIER_FAITH = Symbol("by type"); // which follows a row through its edits, and is left out of its JSON
const FAITH_MEANS = { Entity: tr("Its strength"), Accessory: tr("For the wearer"), Spell: tr("A Spell has none") };
const PRINTED_MEANS = tr("Your own words, in any language, to show in place of the abilities");
const FLAVOR_MEANS = tr("Printed on the card, and never played");

/** @param {OpenDeck} work @param {Api.Row} row @param {number} index */
export function addCard(work, row = blankRow(), index = work.draft.cards.length) {
  const most = work.shop.sizes[1];
  const full = trn("A deck has at most {count} card.", "A deck has at most {count} cards.", most);
  if (work.draft.cards.length >= most) return notify(full, "trouble");
  work.change({ cards: work.draft.cards.toSpliced(index, 0, row) }, index);
  const name = /** @type {HTMLInputElement} */ (document.querySelector(".card-form [name=name]"));
  name.focus();
  name.select();
}

/**
 * A type that the card has had before gets its Faith back.
 * @param {Api.Row & {[EARLIER_FAITH]?: Record<string, string>}} row
 * @param {string} type
 */
function withType(row, type) {
  const earlier = { ...row[EARLIER_FAITH], [row.type]: row.faith };
  // Only an Entity needs Faith, and a new card has some just for that.
  const unused = type === "Spell" || (row.type === "Entity" && row.faith === blankRow().faith);
  const usual = type === "Entity" ? row.faith || blankRow().faith : unused ? "" : row.faith;
  return { type, faith: earlier[type] ?? usual, [EARLIER_FAITH]: earlier };
}

/** @param {OpenDeck} work */
export function cardForm(work) {
  /** @type {Kit.Handler} */
  const oninput = ({ target }) => work.type({ [target.name]: target.value });
  /** @param {Column} name @param {Kit.Attributes} more */
  const line = (name, more) => html("input", { type: "text", name, autocomplete: "off", oninput, ...more });
  const known = () => [...new Set(work.draft.cards.flatMap((row) => cardOf(row).tags))];
  const text = textField(
    (typed) => work.type({ text: typed }),
    () => ({ tags: known(), type: work.row.type }),
    () => showMistakes(),
  );
  const lines = {
    name: line("name", { spellcheck: "false" }),
    faith: line("faith", {}),
    copies: line("copies", { inputmode: "numeric", placeholder: "1" }),
    tags: line("tags", { placeholder: "God, Hero", translate: "no" }),
    text: text.area,
    flavor: html("textarea", {
      name: "flavor",
      class: "flavor",
      rows: 2,
      placeholder: FLAVOR_MEANS,
      dir: "auto",
      oninput,
    }),
    printed: html("textarea", {
      name: "printed",
      class: "flavor",
      rows: 2,
      placeholder: PRINTED_MEANS,
      dir: "auto",
      oninput,
    }),
  };
  const choices = Object.entries(TYPE_NAMES).map(([value, label]) => ({ value, label }));
  const types = switcher("type", choices, "", (type) => work.changeRow(withType(work.row, type)));
  const fields = {
    name: field(tr("Name"), lines.name),
    type: field(tr("Type"), types),
    faith: field(tr("Faith"), lines.faith, " "),
    copies: field(tr("Copies"), lines.copies, tr("In the deck")),
    tags: field(tr("Tags"), lines.tags, tr("For other cards to ask for")),
    text: field(tr("Abilities"), text.area),
    flavor: field(tr("Flavor"), lines.flavor),
    printed: field(tr("Printed text"), lines.printed),
  };
  const columns = /** @type {Column[]} */ (Object.keys(fields));
  const list = (/** @type {string} */ id) => html("ul", { class: "mistakes", id, "aria-live": "polite" });
  const notes = Object.fromEntries(columns.map((column) => [column, list(`mistakes-${column}`)]));
  fields.text.append(text.wrap(notes.text));
  const title = html("h2", {});

  /** @param {Column} column @param {Api.Mistake} mistake */
  function explained(column, mistake) {
    const { message, brief, suggestion, fixes } = mistake;
    const menders = (suggestion ? [suggestion] : fixes).map((words) => menderFor(column, mistake, words));
    return html("li", { class: "row wrap" }, html("span", {}, menders.length ? brief : message), ...menders);
  }

  /** @param {Column} column @param {Api.Mistake} mistake @param {string} words What replaces the word at fault. */
  function menderFor(column, mistake, words) {
    const mender = button("check", tr("Use “{word}”", { word: words }), () => {
      const cell = work.row[column] ?? "";
      const [start, end] = placeIn(cell, mistake) ?? [0, cell.length];
      work.changeRow({ [column]: cell.slice(0, start) + words + cell.slice(end) });
      if (column !== "type") lines[column].focus();
    });
    // Pressing it must not move the focus, which would shift the button from under the pointer.
    mender.onmousedown = (event) => event.preventDefault();
    return mender;
  }

  function showMistakes() {
    for (const column of columns) {
      const cell = work.row[column];
      const control = column === "type" ? types : lines[column];
      const focused = control === document.activeElement;
      const found = work.mistakes.filter((mistake) => {
        if (mistake.row !== work.chosen + 1 || (mistake.column || "name") !== column) return false;
        if (work.checked?.cards[work.chosen]?.[column] !== cell) return false;
        return column === "text" ? !text.isStillTyping(mistake) : !(focused && !cell);
      });
      patch(notes[column], ...found.map((mistake) => explained(column, mistake)));
      set(control, { "aria-invalid": found.length > 0, "aria-errormessage": found.length ? notes[column].id : null });
      if (column === "text") text.mark(found);
    }
  }

  work.listen((news) => {
    if (news === "changed") {
      for (const [column, control] of Object.entries(lines)) {
        const cell = work.row[/** @type {Column} */ (column)] ?? "";
        if (control.value !== cell) control.value = cell;
      }
      for (const radio of types.querySelectorAll("input")) radio.checked = radio.value === work.row.type;
      fill(/** @type {Element} */ (fields.faith.querySelector(".meaning")), FAITH_MEANS[cardOf(work.row).type]);
      lines.faith.disabled = work.row.type === "Spell" && !work.row.faith;
      fill(title, tr("Card {number} of {total}", { number: work.chosen + 1, total: work.draft.cards.length }));
      text.refresh();
    }
    showMistakes();
  });

  const remove = () => {
    const { cards } = work.draft;
    notify(tr("“{card}” is removed. Undo brings it back.", { card: cardOf(work.row).name }));
    work.change({ cards: cards.length > 1 ? cards.toSpliced(work.chosen, 1) : [blankRow()] });
  };
  const duplicate = () => addCard(work, { ...work.row, name: `${work.row.name} II` }, work.chosen + 1);
  const numbers = html("div", { class: "numbers" }, fields.faith, fields.copies, fields.tags);
  const header = html(
    "header",
    { class: "row" },
    title,
    roundButton("back", tr("Previous card"), () => work.choose(work.chosen - 1)),
    roundButton("next", tr("Next card"), () => work.choose(work.chosen + 1)),
    roundButton("copy", tr("Duplicate this card"), duplicate),
    roundButton("bin", tr("Remove this card"), remove),
  );
  const element = html(
    "section",
    { class: "card-form paper column", "aria-label": tr("The chosen card") },
    header,
    html("div", {}, fields.name, notes.name),
    pictureField(work),
    html("div", {}, fields.type, notes.type),
    html("div", {}, numbers, notes.faith, notes.copies, notes.tags),
    fields.text,
    readingOf(work, text.area),
    html("div", {}, fields.printed, notes.printed),
    html("div", {}, fields.flavor, notes.flavor),
    button("plus", tr("Add another card"), () => addCard(work)),
  );
  element.addEventListener("focusout", () => setTimeout(showMistakes));
  const addText = (/** @type {string} */ sentence) => {
    const before = work.row.text.trim();
    const joined = before && !/[.:]$/.test(before) ? `${before}. ${sentence}` : `${before} ${sentence}`.trim();
    work.changeRow({ text: joined });
    text.area.focus();
  };
  return { element, addText };
}
