// Tuning a deck. The server proposes changes, and the deck stays as it is until its designer accepts them.

import { notify, openDialog } from "../../kit/dialogs.js";
import { fill, html } from "../../kit/dom.js";
import { tr, trc, trn } from "../../kit/words.js";
import { Refusal, request } from "../../shell/api.js";
import { alike } from "../../shell/decks/local-copies.js";
import { field } from "../../shell/fields.js";
import { button } from "../../shell/page.js";
import { proposal } from "./figures.js";
import { RunWatcher, seedInput } from "./run-watcher.js";

const ABOUT = tr(
  "Bots play thousands of games to find the fewest changes to numbers and copies that make your deck fair. That takes several minutes, and goes on if you leave. Nothing changes until you accept it.",
);

/** @param {import("../open-deck.js").OpenDeck} work */
export function openTuning(work) {
  const controls = html("div", { class: "tune-controls stack" });
  const shown = html("div", { class: "run-figures stack" });
  const actions = html("div", { class: "actions", hidden: true });
  /** @type {RunWatcher<Api.Tuned>} */
  const watcher = new RunWatcher(ABOUT, offerRun);
  const dialog = openDialog(tr("Tune"), [watcher.news, shown, controls, actions], "wide balance tuning");

  function offerRun() {
    const boxes = work.draft.cards
      .filter(({ name }) => name.trim())
      .map(({ name }) =>
        html("input", { type: "checkbox", value: name, checked: work.record.tuning?.locked.includes(name) }),
      );
    const seed = seedInput();
    const start = async () => {
      if (!seed.reportValidity()) return;
      await work.mustBeSound("test");
      const locked = boxes.filter((box) => box.checked).map((box) => box.value);
      const body = { deck: work.draft, locked, seed: seed.value ? seed.valueAsNumber : undefined };
      const { id } = await request("POST", "workshop/tunings", { body });
      work.note({ tuning: { id, draft: body.deck, locked } });
      look(id, body.deck);
    };
    const labels = boxes.map((box) => html("label", { class: "tick row", translate: "no" }, box, box.value));
    const legend = html("legend", {}, tr("Lock the cards that must stay as they are"));
    fill(
      controls,
      html("fieldset", {}, legend, html("div", { class: "locks" }, labels)),
      html(
        "div",
        { class: "run-controls" },
        field(tr("Seed"), seed, tr("Only to repeat a run.")),
        button("sliders", tr("Tune the deck"), start, "primary"),
      ),
    ).hidden = !actions.hidden;
  }

  /** @param {string} id @param {Api.Draft} tuned the draft that the run began with */
  function look(id, tuned) {
    const path = `workshop/tunings/${id}`;
    let changed = "";
    /** @param {Api.Tuned | null} result */
    const show = (result) => {
      fill(shown, result && proposal(result));
      actions.hidden = !result?.edits.length;
      if (!result?.edits.length) return;
      if (!alike(tuned, work.draft)) changed = tr("You have changed the deck since this test.");
      const forget = () => work.note({ tuning: { draft: tuned, locked: work.record.tuning?.locked ?? [] } });
      const accept = () => {
        work.change({ cards: withEdits(work.draft, tuned, result.edits) });
        forget();
        dialog.close();
        const made = trn("{count} change was made.", "{count} changes were made.", result.changes.length);
        notify(`${made} ${result.warning}`.trim());
      };
      const decline = () => {
        forget();
        show(null);
        watcher.end(ABOUT);
        dialog.focus();
      };
      const label = result.fair ? tr("Accept the changes") : tr("Accept them anyway");
      fill(
        actions,
        button("close", trc("changes", "Discard them"), decline),
        button("check", label, accept, result.fair ? "primary" : ""),
      );
    };
    controls.hidden = true;
    show(null);
    watcher.follow(path, show, () => changed);
  }

  const last = work.record.tuning;
  if (last?.id) look(last.id, last.draft);
  else watcher.end(ABOUT);
}

/**
 * Edits that were made meanwhile are kept, and none is written over.
 * @param {Api.Draft} draft @param {Api.Draft} tuned @param {Api.RowEdit[]} edits
 */
function withEdits(draft, tuned, edits) {
  const cards = [...draft.cards];
  for (const { row, cells } of edits) {
    const was = tuned.cards[row];
    const columns = /** @type {(keyof Api.Row)[]} */ (["name", "copies", ...Object.keys(cells)]);
    const place = cards.findIndex((card) => columns.every((column) => card[column] === was[column]));
    if (place < 0) throw new Refusal(tr("You have since changed {card}. Tune the deck again.", { card: was.name }), 0);
    cards[place] = { ...cards[place], ...cells };
  }
  return cards;
}
