// The fields of the chosen card, each with its mistakes beneath it.

import { notify } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { capital } from "../../kit/words.js";
import { field, switcher } from "../../shell/fields.js";
import { button, roundButton } from "../../shell/page.js";
import { blankRow, cardOf, TYPES } from "../drafts.js";
import { placeIn, textField } from "./text-field.js";

/** @typedef {import("../types.js").Column} Column */
/** @typedef {import("../../shell/routes.js").Mistake} Mistake */
/** @typedef {import("../open-deck.js").OpenDeck} OpenDeck */

const EARLIER_FAITH = Symbol("by type"); // which follows a row through its edits, and is left out of its JSON
const FAITH_MEANS = { Entity: "Its strength", Accessory: "For the wearer", Spell: "A Spell has none" };

/** @param {OpenDeck} work @param {import("../../shell/routes.js").Row} row @param {number} index */
export function addCard(work, row = blankRow(), index = work.draft.cards.length) {
  const most = work.shop.sizes[1];
  if (work.draft.cards.length >= most) return notify(`A deck has at most ${most} cards.`, "trouble");
  work.change({ cards: work.draft.cards.toSpliced(index, 0, row) }, index);
  const name = /** @type {HTMLInputElement} */ (document.getElementById("field-name"));
  name.focus();
  name.select();
}

/**
 * A type that the card has had before gets its Faith back.
 * @param {import("../../shell/routes.js").Row & {[EARLIER_FAITH]?: Record<string, string>}} row
 * @param {string} type
 */
function withType(row, type) {
  const earlier = { ...row[EARLIER_FAITH], [row.type]: row.faith };
  // Only an Entity needs Faith, and a new card has some just for that.
  const unused = type === "Spell" || (row.type === "Entity" && row.faith === blankRow().faith);
  const usual = type === "Entity" ? row.faith || blankRow().faith : unused ? "" : row.faith;
  return { ...row, type, faith: earlier[type] ?? usual, [EARLIER_FAITH]: earlier };
}

/** @param {OpenDeck} work */
export function cardForm(work) {
  /** @param {Column} column @param {import("../../kit/dom.js").Attributes} more */
  const line = (column, more) =>
    html("input", {
      type: "text",
      autocomplete: "off",
      ...more,
      oninput: ({ target }) => work.type({ [column]: target.value }),
    });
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
    tags: line("tags", { placeholder: "God, Hero" }),
    text: text.area,
    flavor: html("textarea", {
      class: "flavor",
      rows: 2,
      placeholder: "Printed on the card, and never played",
      oninput: ({ target }) => work.type({ flavor: target.value }),
    }),
  };
  const choices = TYPES.map((type) => ({ value: type, label: type }));
  const types = switcher("type", choices, "", (type) => {
    work.change({ cards: work.draft.cards.with(work.chosen, withType(work.row, type)) });
  });
  const fields = {
    name: field("Name", lines.name),
    type: field("Type", types),
    faith: field("Faith", lines.faith, " "),
    copies: field("Copies", lines.copies, "In the deck"),
    tags: field("Tags", lines.tags, "For other cards to ask for"),
    text: field("Abilities", text.area),
    flavor: field("Flavor", lines.flavor),
  };
  const columns = /** @type {Column[]} */ (Object.keys(fields));
  const notes = Object.fromEntries(
    columns.map((column) => [
      column,
      html("ul", { class: "mistakes", id: `mistakes-${column}`, "aria-live": "polite" }),
    ]),
  );
  fields.text.append(text.wrap(notes.text));
  const title = html("h2", {});

  /** @param {Column} column @param {Mistake} mistake */
  function explained(column, mistake) {
    const [message, fitting] = mistake.message.split(" What fits there: ");
    const mend = () => {
      const cell = work.row[column];
      const [start, end] = placeIn(cell, mistake) ?? [0, cell.length];
      work.change({
        cards: work.draft.cards.with(work.chosen, {
          ...work.row,
          [column]: cell.slice(0, start) + mistake.suggestion + cell.slice(end),
        }),
      });
      if (column !== "type") lines[column].focus();
    };
    // Pressing it must not move the focus, which would shift the button from under the pointer.
    const mender =
      mistake.suggestion &&
      set(button("check", `Use “${mistake.suggestion}”`, mend), { onmousedown: (event) => event.preventDefault() });
    return html(
      "li",
      {},
      html("span", {}, capital(message), fitting && !mender ? ` What fits there: ${fitting}` : null),
      mender || null,
    );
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
      patch(
        notes[column],
        found.map((mistake) => explained(column, mistake)),
      );
      set(control, {
        "aria-invalid": found.length > 0,
        "aria-errormessage": (found.length > 0 && notes[column].id) || null,
      });
      if (column === "text") text.mark(found);
    }
  }

  work.listen((news) => {
    if (news === "changed") {
      for (const [column, control] of Object.entries(lines)) {
        const cell = work.row[/** @type {Column} */ (column)];
        if (control.value !== cell) control.value = cell;
      }
      for (const radio of types.querySelectorAll("input")) radio.checked = radio.value === work.row.type;
      fill(/** @type {Element} */ (fields.faith.querySelector(".meaning")), FAITH_MEANS[cardOf(work.row).type]);
      lines.faith.disabled = work.row.type === "Spell" && !work.row.faith;
      fill(title, `Card ${work.chosen + 1} of ${work.draft.cards.length}`);
      text.refresh();
    }
    showMistakes();
  });

  const remove = () => {
    const { cards } = work.draft;
    notify(`“${cardOf(work.row).name}” is removed. Undo brings it back.`);
    work.change({ cards: cards.length > 1 ? cards.toSpliced(work.chosen, 1) : [blankRow()] });
  };
  const header = html(
    "header",
    {},
    title,
    roundButton("back", "Previous card", () => work.choose(work.chosen - 1)),
    roundButton("next", "Next card", () => work.choose(work.chosen + 1)),
    roundButton("copy", "Duplicate this card", () =>
      addCard(work, { ...work.row, name: `${work.row.name} II` }, work.chosen + 1),
    ),
    roundButton("bin", "Remove this card", remove),
  );
  const element = html(
    "section",
    { class: "card-form paper", "aria-label": "The chosen card" },
    header,
    html("div", {}, fields.name, notes.name),
    html("div", {}, fields.type, notes.type),
    html(
      "div",
      {},
      html("div", { class: "numbers" }, fields.faith, fields.copies, fields.tags),
      notes.faith,
      notes.copies,
      notes.tags,
    ),
    fields.text,
    html("div", {}, fields.flavor, notes.flavor),
    button("plus", "Add another card", () => addCard(work)),
  );
  element.addEventListener("focusout", () => setTimeout(showMistakes));
  const addText = (/** @type {string} */ sentence) => {
    const before = work.row.text.trim();
    const joined = before && !/[.:]$/.test(before) ? `${before}. ${sentence}` : `${before} ${sentence}`.trim();
    work.change({ cards: work.draft.cards.with(work.chosen, { ...work.row, text: joined }) });
    text.area.focus();
  };
  return { element, addText };
}
