// A puzzle's answer: its moves, what it gains over the next best idea, and its themes.

import { html } from "../../kit/dom.js";
import { tr, trn } from "../../kit/words.js";
import { fixed } from "../coach/words.js";
import { meaning } from "../fields.js";

/** @param {Api.Solution} solution */
export function solutionParts({ steps, rival, gap, margin, trials, themes }) {
  const facts = { points: fixed(100 * gap, 1), margin: fixed(100 * margin, 1) };
  const gain = trn(
    "In {count} rollout, that gained {points} ± {margin} points of chance to win over the next best idea:",
    "In {count} rollouts, that gained {points} ± {margin} points of chance to win over the next best idea:",
    trials,
    facts,
  );
  const named = themes.map(({ title, meaning }) => html("li", { title: meaning }, title));
  return [
    html("ol", { class: "solution-steps" }, steps.map(step)),
    meaning(gain),
    html("ol", { class: "solution-steps rival" }, rival.map(step)),
    html("ul", { class: "puzzle-themes wrap", "aria-label": tr("Themes") }, named),
  ];
}

/** @param {Api.SolutionStep} step */
function step({ deed, way, reason }) {
  return html("li", {}, html("strong", {}, deed), " ", way && html("small", {}, way), reason && html("p", {}, reason));
}
