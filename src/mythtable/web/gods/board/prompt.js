// What the prompt says, and its buttons.

import { html, icon } from "../../kit/dom.js";
import { tipText } from "../../kit/tooltip.js";

/** @typedef {import("../../kit/prompt.js").Choice} Button */
/** @typedef {import("./choice.js").Choice} Choice */
/** @typedef {{label: string, tone?: "primary" | "danger", key?: string}} Wording */

/** The moves that name no card, in the order of their buttons. @type {Record<string, Wording>} */
export const PLAIN_MOVES = {
  mulligan: { label: "Draw a new hand" },
  keep: { label: "Keep this hand", tone: "primary", key: "K" },
  decline: { label: "No", key: "N" },
  accept: { label: "Yes, do it", tone: "primary", key: "Y" },
  pass: { label: "Go on", tone: "primary" },
  pray: { label: "Pray", key: "P" },
  end: { label: "End turn", key: "E" },
};

/** @type {Record<import("../types.js").Ending, Wording>} */
const ENDINGS = {
  wait: { label: "Wait for the reveal", tone: "primary" },
  stay: { label: "End turn and stay in", tone: "primary" },
  "give-up": { label: "Give up this battle", tone: "danger" },
  tie: { label: "Accept a tie" },
  collect: { label: "Collect the Followers", tone: "primary" },
};

/** @param {Choice} choice @returns {import("../../kit/dom.js").Child[] | undefined} */
export function promptText(choice) {
  const { held, direct, decision, aimed } = choice;
  if (!decision) return undefined;
  const refusal = held && choice.refusal(held);
  if (refusal) return [html("span", { class: "g-refusal" }, refusal)];
  if (!held) return [decision.question];
  const name = html("b", {}, held.card);
  if (direct?.kind === "fetch") return ["Take ", name, " into your hand?"];
  if (decision.step !== "turn") return [decision.question];
  if (direct?.kind === "place") return ["Enter the battle with ", name, ", face down?"];
  if (direct) return [direct.kind === "use" ? "Use the ability of " : "Cast ", name, "?"];
  if (aimed[0]?.kind === "equip") return ["Choose whose Entity wears ", name, "."];
  return [`Choose ${choice.aiming === "places" ? "an Accessory" : "a player"} for `, name, "."];
}

/**
 * @param {Choice} choice
 * @param {import("./types.js").Table} table
 * @returns {Button[]}
 */
export function promptButtons(choice, table) {
  const { held, direct, frame } = choice;
  if (!held || !choice.movesOf(held).length) {
    const moves = Object.keys(PLAIN_MOVES).flatMap((kind) => frame.moves.filter((move) => move.kind === kind));
    return moves.map((move) => plainButton(move, choice, table));
  }
  /** @type {Button} */
  const cancel = { key: "cancel", label: "Cancel", tip: "Put it back (Escape)", act: () => table.pick(null) };
  if (!direct) return [cancel];
  const label = html("span", { class: "g-clipped" }, choice.label(direct));
  return [cancel, { key: "confirm", label, tone: "primary", move: direct.text, act: () => table.play(direct) }];
}

/**
 * @param {import("../types.js").Move} move
 * @param {Choice} choice
 * @param {import("./types.js").Table} table
 * @returns {Button}
 */
function plainButton(move, { decision }, table) {
  const { label, tone, key } = { ...PLAIN_MOVES[move.kind], ...(decision?.ending && ENDINGS[decision.ending]) };
  const repeats = label.toLowerCase().includes(move.meaning);
  const meaning = repeats ? "" : `${move.meaning[0].toUpperCase()}${move.meaning.slice(1)}.`;
  return {
    key: move.kind,
    label: move.kind === "pray" ? [icon("g-praying"), label] : label,
    tone,
    move: move.text,
    tip: () => tipText(key ? `${label} (${key})` : label, meaning),
    act: () => table.play(move),
  };
}
