// What the prompt says, and its buttons.

import { html, icon, pushButton } from "../../kit/dom.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { tr, trNodes } from "../../kit/words.js";
import { smallCard } from "../card/card.js";
import { cardName } from "../card/names.js";
import { closeUp, openCard } from "./close-up.js";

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
  behind: { label: tr("End turn behind"), tone: "danger" },
  level: { label: tr("End the battle level") },
  tie: { label: tr("Accept a tie") },
  collect: { label: tr("Collect the Followers"), tone: "primary" },
};

/** The card that asks, to be read in full. @param {NonNullable<Gods.Decision["asker"]>} asker @param {Gods.Table} table */
export function askerButton({ card, deck: seat }, { decks }) {
  const deck = decks[seat];
  const label = tr("More about {card}", { card: cardName(seat, card) });
  const look = { "aria-label": label, onclick: () => openCard(card, deck) };
  return tip(pushButton(look, smallCard(deck.card(card), deck)), () => closeUp(card, deck));
}

/** @param {Gods.Choice} choice @returns {Kit.Child[] | undefined} */
export function promptText(choice) {
  const { held, direct, decision, aimed } = choice;
  if (!decision) return undefined;
  const refusal = held && choice.refusal(held);
  if (refusal) return [html("span", { class: "g-refusal" }, refusal)];
  if (decision.bargain && choice.frame.moves.length > 1) {
    const price = choice.frame.moves.find(({ kind }) => kind === "accept")?.meaning;
    return [decision.question, " ", html("b", {}, price)];
  }
  if (!held) return [decision.question];
  const card = html("b", { translate: "no" }, cardName(choice.deckOf(held), held.card));
  if (direct?.kind === "fetch") return trNodes("Take {card} into your hand?", { card });
  if (decision.step !== "turn") return [decision.question];
  if (direct?.kind === "place") return trNodes("Enter the battle with {card}, face down?", { card });
  if (direct?.kind === "use") return trNodes("Use the ability of {card}?", { card });
  if (direct) return trNodes("Cast {card}?", { card });
  if (aimed[0]?.kind === "equip") return trNodes("Choose whose Entity wears {card}.", { card });
  if (choice.aiming === "places") {
    const worn = aimed.every(({ target = 0 }) => choice.frame.view.table[target].role === "Accessory");
    return worn ? trNodes("Choose an Accessory for {card}.", { card }) : trNodes("Choose a card for {card}.", { card });
  }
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
    const back = choice.due && choice.holds(choice.due) ? [] : [cancel];
    if (!direct) return back;
    const label = html("span", { class: "g-label clipped" }, choice.label(direct));
    return [...back, { key: "confirm", label, tone: "primary", move: direct.text, act: () => table.play(direct) }];
  }
  const moves = Object.keys(PLAIN_MOVES).flatMap((kind) => frame.moves.filter((move) => move.kind === kind));
  return moves.map((move) => {
    const { label, tone, key } = { ...PLAIN_MOVES[move.kind], ...wordingHere(move, choice) };
    const obvious = (move.kind === "accept" && !decision?.bargain) || decision?.ending === "wait"; // it repeats the label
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

/** @param {Gods.Move} move @param {Gods.Choice} choice @returns {Partial<Wording>} */
function wordingHere({ kind }, { decision, frame }) {
  if (decision?.ending) return ENDINGS[decision.ending];
  if (kind === "decline" && frame.moves.length === 1) return PLAIN_MOVES.pass;
  if (decision?.bargain) return { label: kind === "accept" ? tr("Pay") : tr("Refuse") };
  if (kind === "pass" && frame.moves.length > 1) return { label: tr("Pick no more"), tone: undefined };
  return decision?.step === "choose-option" ? { label: tr("Choose no more") } : {};
}
