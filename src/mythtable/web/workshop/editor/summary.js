// A deck at a glance: how many cards of each type, and whether it can be played.

import { fill, html, icon } from "../../kit/dom.js";
import { button } from "../../shell/page.js";
import { cardOf, counted, sizeOf, TYPES } from "../drafts.js";

/** @param {import("../open-deck.js").OpenDeck} work */
export function summary(work) {
  const counts = html("p", { class: "counts" });
  const verdict = html("div", { class: "verdict", role: "status" });
  const wants = html("div", { class: "wants", role: "status" });
  let said = "";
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
    fill(counts, html("b", {}, counted(sizeOf(work.draft), "card")), shares);
    const inCards = work.mistakes.filter(({ row }) => row).length;
    const notes = work.trouble ? [work.trouble] : work.mistakes.flatMap(({ row, message }) => (row ? [] : message));
    const saying = JSON.stringify([inCards, notes]);
    if (!work.own || saying === said || (!work.trouble && work.checked !== work.draft)) return;
    said = saying;
    fill(
      wants,
      notes.map((note) => html("p", {}, note)),
    );
    fill(
      verdict,
      inCards > 0 && button("warning", counted(inCards, "mistake"), toNext, "danger"),
      !inCards && !notes.length && html("p", { class: "sound" }, icon("check"), " Ready to play"),
    );
  });
  return [verdict, counts, wants];
}
