// Testing a deck's balance. The run goes on at the server, so the dialog can be closed and opened again.

import { openDialog } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { Refusal, request } from "../../shell/api.js";
import { alike } from "../../shell/decks/local-copies.js";
import { field, meaning, menu, switcher } from "../../shell/fields.js";
import { button, linkButton } from "../../shell/page.js";
import { pathTo } from "../../shell/paths.js";
import { saveFile } from "../../shell/records.js";
import { figures } from "./balance-figures.js";

const LOOK_EVERY = 1000;
const SIZES = [
  // Translators: this, Usual and Thorough say how many games a balance test plays.
  { value: "30", label: tr("Glance") },
  { value: "100", label: tr("Usual") },
  { value: "1000", label: tr("Thorough") },
];
const ABOUT = tr(
  "Bots play your deck against the built-in ones, at tables of 3, 4 and 5. Figures show as the games come in, and you can go on editing meanwhile.",
);
const ENDED = tr("This run was stopped in another tab.");

/** @param {import("../open-deck.js").OpenDeck} work */
export function openBalance(work) {
  const controls = html("div", { class: "run-controls" });
  const news = html("div", { class: "run-news row" });
  const shown = html("div", { class: "run-figures stack" });
  const links = html("div", { class: "actions", hidden: true });
  const dialog = openDialog(tr("Balance"), [controls, news, links, shown], "wide balance");
  const bar = html("progress", { "aria-label": tr("Games played") });
  const note = meaning();
  let games = SIZES[1].value;
  let turn = 0; // a look that is overtaken by a stop or a new run ends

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
    const seed = html("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: tr("A new one") });
    const start = async () => {
      if (!seed.reportValidity()) return;
      await work.mustBeSound("test");
      const deck = work.draft;
      const earlier = others[Number(other.value) - 1]?.[1];
      const body = { deck, other: earlier, games: Number(games), seed: seed.value ? seed.valueAsNumber : undefined };
      const { id } = await request("POST", "workshop/runs", { body });
      work.note({ run: { id, draft: deck } });
      fill(shown);
      look(id, ++turn);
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

  /** @param {string} why */
  function end(why) {
    turn++;
    const lost = news.contains(document.activeElement);
    fill(news, why && set(meaning(why), { role: "status" }));
    offerRun();
    if (lost) dialog.focus();
  }

  /** @param {string} id @param {number} mine */
  async function look(id, mine) {
    const path = `workshop/runs/${id}`;
    const stop = async () => {
      await request("DELETE", path);
      links.hidden = true;
      end(tr("Stopped."));
    };
    const download = async () =>
      saveFile(await request("GET", `${path}/report`, { asFile: true }), `${work.draft.name}-balance.html`);
    const report = set(
      linkButton("book", tr("Open the full report"), pathTo("api", "workshop", "runs", id, "report")),
      { target: "_blank" },
    );
    fill(links, report, button("download", tr("Download it"), download)).hidden = true;
    fill(news, bar, note, button("close", tr("Stop"), stop));
    controls.hidden = true;
    dialog.focus();
    for (let drawn = ""; dialog.open && mine === turn; await new Promise((wake) => setTimeout(wake, LOOK_EVERY))) {
      /** @type {Api.Balancing | Refusal} */
      const job = await request("GET", path).catch((refusal) => refusal);
      if (mine !== turn) return;
      if (job instanceof Refusal) {
        links.hidden = true;
        if (job.status && job.status !== 503) return end(job.status !== 404 ? job.message : drawn ? ENDED : ABOUT);
        fill(note, job.message);
        continue;
      }
      bar.value = job.done;
      const queued = tr("Waiting for other work: {number} ahead", { number: job.ahead ?? 0 });
      fill(note, job.status === "waiting" ? queued : job.note || tr("Starting"));
      links.hidden = !job.result;
      if (job.result && drawn !== job.status + job.done) fill(shown, figures(job.result));
      drawn = job.status + job.done;
      if (job.status === "failed") return end(job.note);
      if (job.status === "done")
        return end(alike(work.record.run?.draft, work.draft) ? "" : tr("You have changed the deck since this test."));
    }
  }

  if (work.record.run) look(work.record.run.id, turn);
  else end(ABOUT);
}
