// A deck at a glance: how many cards of each type, and whether it can be played.

import { html, icon } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr, trn } from "../../kit/words.js";
import { button } from "../../shell/page.js";
import { cardOf, sizeInWords, sizeOf } from "../drafts.js";

/** @param {import("../open-deck.js").OpenDeck} work */
export function summary(work) {
  const counts = html("p", { class: "counts wrap" });
  const verdict = html("div", { class: "verdict", role: "status" });
  const wants = html("div", { class: "wants", role: "status" });
  const toNext = () => {
    const rows = work.mistakes.flatMap(({ row }) => row ?? []);
    work.choose((rows.find((row) => row - 1 > work.chosen) ?? rows[0]) - 1);
  };
  work.listen(() => {
    const size = (/** @type {string} */ type) =>
      sizeOf({ name: "", cards: work.draft.cards.filter((row) => cardOf(row).type === type) });
    const shares = [
      html("span", {}, icon("g-entity"), " ", trn("{count} Entity", "{count} Entities", size("Entity"))),
      html("span", {}, icon("g-accessory"), " ", trn("{count} Accessory", "{count} Accessories", size("Accessory"))),
      html("span", {}, icon("g-spell"), " ", trn("{count} Spell", "{count} Spells", size("Spell"))),
    ];
    patch(counts, html("b", {}, sizeInWords(work.draft)), shares);
    const inCards = work.mistakes.filter(({ row }) => row).length;
    const notes = work.trouble ? [work.trouble] : work.mistakes.flatMap(({ row, message }) => (row ? [] : message));
    if (!work.own || (!work.trouble && work.checked !== work.draft)) return;
    patch(wants, ...notes.map((note) => html("p", {}, note)));
    patch(
      verdict,
      inCards > 0 && button("warning", trn("{count} mistake", "{count} mistakes", inCards), toNext, "danger"),
      !inCards && !notes.length && html("p", { class: "sound" }, icon("check"), " ", tr("Ready to play")),
    );
  });
  return [verdict, counts, wants];
}
