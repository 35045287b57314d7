// Testing a deck's balance. The run goes on at the server, so the dialog can be closed and opened again.

import { openDialog } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { request } from "../../shell/api.js";
import { alike } from "../../shell/decks/local-copies.js";
import { field, menu, switcher } from "../../shell/fields.js";
import { button, linkButton } from "../../shell/page.js";
import { pathTo } from "../../shell/paths.js";
import { saveFile } from "../../shell/records.js";
import { figures } from "./figures.js";
import { RunWatcher, seedInput } from "./run-watcher.js";

const SIZES = [
  // Translators: this, Usual and Thorough say how many games a balance test plays.
  { value: "30", label: tr("Glance") },
  { value: "100", label: tr("Usual") },
  { value: "1000", label: tr("Thorough") },
];
const ABOUT = tr(
  "Bots play your deck against the built-in ones, at tables of 3, 4 and 5. Figures show as the games come in, and you can go on editing meanwhile.",
);

/** @param {import("../open-deck.js").OpenDeck} work */
export function openBalance(work) {
  const controls = html("div", { class: "run-controls" });
  const shown = html("div", { class: "run-figures stack" });
  const links = html("div", { class: "actions", hidden: true });
  /** @type {RunWatcher<Api.Balance>} */
  const watcher = new RunWatcher(ABOUT, offerRun);
  openDialog(tr("Balance"), [controls, watcher.news, links, shown], "wide balance");
  let games = SIZES[1].value;

  function offerRun() {
    const { run, kept } = work.record;
    /** @type {[string, Api.Draft | undefined][]} */
    const versions = [
      [tr("The version tested last"), run?.draft],
      [tr("The saved version"), kept?.draft],
    ];
    const others = versions.filter(([, draft]) => draft && !alike(draft, work.draft));
    const choices = [tr("Nothing"), ...others.map(([label]) => label)].map((label, n) => ({ value: String(n), label }));
    const other = menu(choices, "0", () => {}, { disabled: !others.length });
    const seed = seedInput();
    const start = async () => {
      if (!seed.reportValidity()) return;
      await work.mustBeSound("test");
      const deck = work.draft;
      const earlier = others[Number(other.value) - 1]?.[1];
      const body = { deck, other: earlier, games: Number(games), seed: seed.value ? seed.valueAsNumber : undefined };
      const { id } = await request("POST", "workshop/runs", { body });
      work.note({ run: { id, draft: deck } });
      fill(shown);
      look(id);
    };
    const size = switcher("games", SIZES, games, (chosen) => {
      games = chosen;
    });
    const why = others.length ? tr("Both play the same games.") : tr("After a change, an earlier version.");
    fill(
      controls,
      field(tr("Games"), size, tr("90, 300 or 3,000. More take longer, and tell more.")),
      field(tr("Compare with"), other, why),
      field(tr("Seed"), seed, tr("Only to repeat a run.")),
      button("scales", tr("Test the deck"), start, "primary"),
    ).hidden = false;
  }

  /** @param {string} id */
  function look(id) {
    const path = `workshop/runs/${id}`;
    const download = async () =>
      saveFile(await request("GET", `${path}/report`, { asFile: true }), `${work.draft.name}-balance.html`);
    const report = set(
      linkButton("book", tr("Open the full report"), pathTo("api", "workshop", "runs", id, "report")),
      { target: "_blank" },
    );
    fill(links, report, button("download", tr("Download it"), download)).hidden = true;
    controls.hidden = true;
    /** @param {Api.Balance | null} result */
    const show = (result) => {
      links.hidden = !result;
      if (result) fill(shown, figures(result));
    };
    const changed = tr("You have changed the deck since this test.");
    watcher.follow(path, show, () => (alike(work.record.run?.draft, work.draft) ? "" : changed));
  }

  if (work.record.run) look(work.record.run.id);
  else watcher.end(ABOUT);
}
