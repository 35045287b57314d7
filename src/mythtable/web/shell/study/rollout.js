// The dialog that plays candidate moves out on shared luck. It asks for a few trials at a time, while it is open.

import { notify, openDialog } from "../../kit/dialogs.js";
import { fill, html, pushButton, set } from "../../kit/dom.js";
import { joined, tr, trn } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { percent, signed } from "../coach/words.js";
import { meaning, switcher } from "../fields.js";
import { button } from "../page.js";

const SHORT = 2; // rounds
const FEWEST = 30; // trials before a verdict; watched from the first, some interval would soon mislead
const LENGTHS = [
  { value: "end", label: tr("To the end") },
  { value: "short", label: tr("Two more rounds") },
];
const METHODS = {
  end: tr("Adept bots play on to the end, with the same luck after every move. Ranges are 95% intervals."),
  short: tr("Adept bots play on with the same luck, and then the coach judges. Ranges leave out the coach's error."),
};

/**
 * @param {string} path
 * @param {import("./analysis.js").Subject} subject
 * @param {Api.Advice[]} moves
 */
export function openRollout(path, { look, addNote }, moves) {
  /** @type {keyof typeof METHODS} */
  let length = "end";
  let chosen = moves;
  /** @type {Api.Rollout | null} */
  let result = null;
  /** @type {object | null} the run that is under way */
  let run = null;
  const rows = moves.map((advice) => {
    const box = html("input", { type: "checkbox", checked: true, onchange: restart });
    const figures = html("div", { class: "rolled" });
    const name = html("span", {}, html("strong", {}, advice.deed), " ", html("small", {}, advice.way));
    return { advice, box, figures, element: html("li", {}, html("label", { class: "row" }, box, name), figures) };
  });
  const [method, verdict] = [meaning(), html("p", { role: "status" })];
  const toggle = pushButton({ class: "button primary", onclick: () => (run ? stop() : go()) });
  const keep = button("quill", tr("Add to the note"), () => {
    addNote(summary());
    notify(tr("The rollout is in this step's note."));
  });

  function draw() {
    const found = result?.candidates ?? [];
    for (const { advice, figures } of rows) {
      const { chance, lead } = found[chosen.indexOf(advice)] ?? {};
      if (!chance) fill(figures);
      else {
        const style = { "--low": chance.low, "--mean": chance.mean, "--high": chance.high };
        const gap = lead ? behind(lead) : found.length > 1 && tr("Best so far");
        fill(figures, html("i", { style }), html("b", {}, share(chance)), meaning(gap));
      }
    }
    fill(method, METHODS[length]);
    fill(set(verdict, { "aria-busy": Boolean(run) }), result ? conclusion(result) : run && tr("Rolling out…"));
    fill(set(toggle, { disabled: !chosen.length || result?.finished }), run ? tr("Stop") : tr("Go on"));
    keep.disabled = !result;
  }

  function summary() {
    const found = /** @type {Api.Rollout} */ (result);
    const lines = chosen.map(({ move }, place) => `${move.text}: ${share(found.candidates[place].chance)}`);
    const { label } = LENGTHS[Number(length === "short")];
    return [joined(tr("Rollout: {length}.", { length: label }), conclusion(found)), ...lines].join("\n");
  }

  function stop() {
    run = null;
    draw();
  }

  function restart() {
    chosen = rows.filter(({ box }) => box.checked).map(({ advice }) => advice);
    result = null;
    go();
  }

  async function go() {
    const mine = {};
    run = mine;
    draw();
    const candidates = chosen.map((advice) => [advice, ...advice.plan].map(({ move }) => move.text));
    await attempt(async () => {
      while (run === mine && dialog.open && candidates.length && !result?.finished) {
        const body = { ...look, candidates, rounds: length === "short" ? SHORT : null, trials: result?.trials ?? [] };
        const further = await request("POST", `${path}/rollout`, { body, seconds: 120 });
        if (run !== mine) return;
        result = further;
        draw();
      }
    });
    if (run === mine) stop();
  }

  const lengths = switcher("length", LENGTHS, length, (value) => {
    length = value === "short" ? "short" : "end";
    restart();
  });
  const list = html(
    "ul",
    {},
    rows.map(({ element }) => element),
  );
  const parts = [set(lengths, { "aria-label": tr("How far to play") }), method, list, verdict];
  const dialog = openDialog(tr("Roll out"), [...parts, html("div", { class: "actions" }, keep, toggle)], "rollout");
  go();
}

/** @param {Api.Interval} chance */
function share({ mean, low, high }) {
  return tr("{chance} ({low} to {high})", { chance: percent(mean, 1), low: percent(low), high: percent(high) });
}

/** @param {Api.Interval} lead */
function behind({ mean, low, high }) {
  const [points, least, most] = [mean, low, high].map((one) => signed(100 * one, 1));
  return tr("{points} points against the best ({least} to {most})", { points, least, most });
}

/** @param {Api.Rollout} rollout */
function conclusion({ trials, candidates }) {
  const count = trn("{count} trial.", "{count} trials.", trials.length);
  if (candidates.length < 2) return count;
  const clear = trials.length >= FEWEST && candidates.every(({ lead }) => !lead || lead.high < 0);
  return joined(count, clear ? tr("So far, one move is clearly ahead.") : tr("No move is clearly the best yet."));
}
