// Testing a deck's balance. The run goes on at the server, so the dialog can be closed and opened again.

import { openDialog } from "../../kit/dialogs.js";
import { fill, html, icon } from "../../kit/dom.js";
import { action, Refusal, request } from "../../shell/api.js";
import { alike } from "../../shell/decks/local-copies.js";
import { field, menu, switcher } from "../../shell/fields.js";
import { button } from "../../shell/page.js";
import { saveFile } from "../../shell/records.js";
import { figures } from "./balance-figures.js";

/** @typedef {import("../../shell/routes.js").Draft} Draft */

const LOOK_EVERY = 1000;
const SIZES = [
  { value: "30", label: "Glance" },
  { value: "100", label: "Usual" },
  { value: "1000", label: "Thorough" },
];
const ABOUT =
  "Bots play your deck against the built-in ones, at tables of 3, 4 and 5. Figures show as the games come in, and " +
  "you can go on editing meanwhile.";
const ENDED = "This run was stopped in another tab, or the server has restarted.";

/** @param {import("../open-deck.js").OpenDeck} work */
export function openBalance(work) {
  const controls = html("div", { class: "run-controls" });
  const news = html("div", { class: "run-news" });
  const shown = html("div", { class: "run-figures" });
  const links = html("div", { class: "actions", hidden: true });
  const dialog = openDialog("Balance", [controls, news, links, shown], "wide balance");
  const bar = html("progress", { "aria-label": "Games played" });
  const note = html("span", { class: "meaning" });
  let games = SIZES[1].value;
  let turn = 0; // a look that is overtaken by a stop or a new run ends

  function offerRun() {
    const { run, kept } = work.record;
    /** @type {[string, Draft | undefined][]} */
    const versions = [
      ["The version tested last", run?.draft],
      ["The saved version", kept?.draft],
    ];
    const others = versions.filter(([, draft]) => draft && !alike(draft, work.draft));
    const choices = [["Nothing"], ...others].map(([label], index) => ({ value: String(index), label }));
    const other = menu(choices, "0", () => {}, { disabled: !others.length });
    const seed = html("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "A new one" });
    const start = action(async () => {
      if (!seed.reportValidity()) return;
      await work.mustBeSound("before testing");
      const deck = work.draft;
      const body = {
        deck,
        other: others[Number(other.value) - 1]?.[1],
        games: Number(games),
        seed: seed.value ? seed.valueAsNumber : undefined,
      };
      const { id } = await request("POST", "workshop/runs", { body });
      work.note({ run: { id, draft: deck } });
      fill(shown);
      look(id, ++turn);
    });
    const size = switcher("games", SIZES, games, (chosen) => {
      games = chosen;
    });
    fill(
      controls,
      field("Games", size, "90, 300 or 3,000. More take longer, and tell more."),
      field("Compare with", other, others.length ? "Both play the same games." : "After a change, an earlier version."),
      field("Seed", seed, "Only to repeat a run."),
      button("scales", "Test the deck", start, "primary"),
    ).hidden = false;
  }

  /** @param {string} why */
  function end(why) {
    turn++;
    const lost = news.contains(document.activeElement);
    fill(news, why && html("p", { class: "meaning", role: "status" }, why));
    offerRun();
    if (lost) dialog.focus();
  }

  /** @param {string} id @param {number} mine */
  async function look(id, mine) {
    const path = `workshop/runs/${id}`;
    const stop = action(async () => {
      await request("DELETE", path);
      links.hidden = true;
      end("Stopped.");
    });
    const download = action(async () =>
      saveFile(await request("GET", `${path}/report`, { asFile: true }), `${work.draft.name}-balance.html`),
    );
    const report = html(
      "a",
      { class: "button", href: `/api/${path}/report`, target: "_blank" },
      icon("book"),
      "Open the full report",
    );
    fill(links, report, button("download", "Download it", download)).hidden = true;
    fill(news, bar, note, button("close", "Stop", stop));
    controls.hidden = true;
    dialog.focus();
    for (let said = ""; dialog.open && mine === turn; await new Promise((wake) => setTimeout(wake, LOOK_EVERY))) {
      /** @type {import("../../shell/routes.js").Balancing | Refusal} */
      const job = await request("GET", path).catch((refusal) => refusal);
      if (mine !== turn) return;
      if (job instanceof Refusal) {
        links.hidden = true;
        if (job.status) return end(job.status !== 404 ? job.message : said ? ENDED : ABOUT);
        fill(note, job.message);
        continue;
      }
      bar.value = job.done;
      fill(note, job.status === "waiting" ? `Waiting for other work: ${job.ahead} ahead` : job.note || "Starting");
      links.hidden = !job.result;
      if (job.result && said !== job.status + job.note) fill(shown, figures(job.result));
      said = job.status + job.note;
      if (job.status === "failed") return end(job.note);
      if (job.status === "done")
        return end(alike(work.record.run?.draft, work.draft) ? "" : "You have changed the deck since this test.");
    }
  }

  if (work.record.run) look(work.record.run.id, turn);
  else end(ABOUT);
}
