// A deck at a glance: how many cards of each type, and whether it can be played.

import { html, icon } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { button } from "../../shell/page.js";
import { cardOf, counted, sizeOf, TYPES } from "../drafts.js";

/** @param {import("../open-deck.js").OpenDeck} work */
export function summary(work) {
  const counts = html("p", { class: "counts" });
  const verdict = html("div", { class: "verdict", role: "status" });
  const wants = html("div", { class: "wants", role: "status" });
  const toNext = () => {
    const rows = work.mistakes.flatMap(({ row }) => row ?? []);
    work.choose((rows.find((row) => row - 1 > work.chosen) ?? rows[0]) - 1);
  };
  work.listen(() => {
    const shares = TYPES.map((type) => {
      const count = sizeOf({ name: "", cards: work.draft.cards.filter((row) => cardOf(row).type === type) });
      return html(
        "span",
        {},
        icon(`g-${type.toLowerCase()}`),
        ` ${count} ${count === 1 ? type : `${type.replace(/y$/, "ie")}s`}`,
      );
    });
    patch(counts, html("b", {}, counted(sizeOf(work.draft), "card")), shares);
    const inCards = work.mistakes.filter(({ row }) => row).length;
    const notes = work.trouble ? [work.trouble] : work.mistakes.flatMap(({ row, message }) => (row ? [] : message));
    if (!work.own || (!work.trouble && work.checked !== work.draft)) return;
    patch(
      wants,
      notes.map((note) => html("p", {}, note)),
    );
    patch(
      verdict,
      inCards > 0 && button("warning", counted(inCards, "mistake"), toNext, "danger"),
      !inCards && !notes.length && html("p", { class: "sound" }, icon("check"), " Ready to play"),
    );
  });
  return [verdict, counts, wants];
}
