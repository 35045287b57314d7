// What the prompt says, and its buttons.

import { html, icon } from "../../kit/dom.js";
import { tipText } from "../../kit/tooltip.js";
import { tr, trNodes } from "../../kit/words.js";

/** @import { Choice as Button } from "../../kit/prompt.js" */
/** @typedef {{label: string, tone?: "primary" | "danger", key?: string}} Wording */

/** The moves that name no card, in the order of their buttons. @type {Record<string, Wording>} */
export const PLAIN_MOVES = {
  mulligan: { label: tr("Draw a new hand") },
  keep: { label: tr("Keep this hand"), tone: "primary", key: "K" },
  decline: { label: tr("No"), key: "N" },
  accept: { label: tr("Yes, do it"), tone: "primary", key: "Y" },
  pass: { label: tr("Go on"), tone: "primary" },
  pray: { label: tr("Pray"), key: "P" },
  end: { label: tr("End turn"), key: "E" },
};

/** @type {Record<Gods.Ending, Wording>} */
const ENDINGS = {
  wait: { label: tr("Wait for the reveal"), tone: "primary" },
  stay: { label: tr("End turn and stay in"), tone: "primary" },
  "give-up": { label: tr("Give up this battle"), tone: "danger" },
  tie: { label: tr("Accept a tie") },
  collect: { label: tr("Collect the Followers"), tone: "primary" },
};

/** @param {Gods.Choice} choice @returns {Kit.Child[] | undefined} */
export function promptText(choice) {
  const { held, direct, decision, aimed } = choice;
  if (!decision) return undefined;
  const refusal = held && choice.refusal(held);
  if (refusal) return [html("span", { class: "g-refusal" }, refusal)];
  if (!held) return [decision.question];
  const card = html("b", { translate: "no" }, held.card);
  if (direct?.kind === "fetch") return trNodes("Take {card} into your hand?", { card });
  if (decision.step !== "turn") return [decision.question];
  if (direct?.kind === "place") return trNodes("Enter the battle with {card}, face down?", { card });
  if (direct?.kind === "use") return trNodes("Use the ability of {card}?", { card });
  if (direct) return trNodes("Cast {card}?", { card });
  if (aimed[0]?.kind === "equip") return trNodes("Choose whose Entity wears {card}.", { card });
  if (choice.aiming === "places") return trNodes("Choose an Accessory for {card}.", { card });
  return trNodes("Choose a player for {card}.", { card });
}

/**
 * @param {Gods.Choice} choice
 * @param {Gods.Table} table
 * @returns {Button[]}
 */
export function promptButtons(choice, table) {
  const { held, direct, frame, decision } = choice;
  if (held && choice.movesOf(held).length) {
    const putBack = () => table.pick(null);
    const cancel = { key: "cancel", label: tr("Cancel"), tip: tr("Put it back (Escape)"), act: putBack };
    if (!direct) return [cancel];
    const label = html("span", { class: "g-label clipped" }, choice.label(direct));
    return [cancel, { key: "confirm", label, tone: "primary", move: direct.text, act: () => table.play(direct) }];
  }
  const moves = Object.keys(PLAIN_MOVES).flatMap((kind) => frame.moves.filter((move) => move.kind === kind));
  return moves.map((move) => {
    const { label, tone, key } = { ...PLAIN_MOVES[move.kind], ...(decision?.ending && ENDINGS[decision.ending]) };
    const obvious = move.kind === "accept" || decision?.ending === "wait"; // the meaning only repeats the label
    return {
      key: move.kind,
      label: move.kind === "pray" ? [icon("g-praying"), label] : label,
      tone,
      move: move.text,
      tip: () => tipText(key ? `${label} (${key})` : label, obvious ? "" : move.meaning),
      act: () => table.play(move),
    };
  });
}
