// The prompt's words and buttons, for each question and each stage of a half-made move.

import { html } from "../../kit/dom.js";
import { tipText } from "../../kit/tooltip.js";
import { tr, trn } from "../../kit/words.js";
import { art, favorArt, godArt } from "../pieces.js";
import { openOrders, takesOrders } from "../seat/orders.js";
import { favorAmount } from "../words.js";

/** @import { Choice as Button, Prompt } from "../../kit/prompt.js" */

/**
 * @param {Prompt} prompt
 * @param {Delphi.Play} play
 */
export function ask(prompt, play) {
  const { frame } = play;
  if (!frame.moves.length) return prompt.show(frame);
  const cancel = { key: "cancel", label: tr("Cancel"), tip: tr("It costs nothing (Escape)"), act: () => play.cancel() };
  const buttons = [...(play.chosen ? [cancel] : []), ...(play.step ? answers(play) : [endButton(play)])];
  prompt.show(frame, buttons, play.step ? undefined : advice(play));
}

/** @param {Delphi.Play} play */
function advice(play) {
  const { source, colour, kind, spot } = play.choice;
  if (spot) return tr("Choose one of the ways on offer.");
  if (kind) return kind === "look" ? tr("Choose the first island to look at.") : play.legend.gods[kind].text;
  const held = { source: play.legend.names.source[source ?? ""], colour: play.legend.names.colour[colour ?? ""] };
  if (colour) return tr("Choose a lit target for your {source}, as {colour}.", held);
  if (source) return tr("Choose a lit target for your {source}.", held);
  const { moves, question } = play.frame;
  if (play.viewer?.home && moves.length > 1) return question;
  if (moves.some((move) => move.die)) return tr("Your turn: pick a die, or touch a target.");
  if (moves.some((move) => move.card)) return tr("Play an Oracle card, or end your turn.");
  return moves.length > 1 ? question : tr("You have done all that you can.");
}

/**
 * @param {Delphi.Play} play
 * @param {Delphi.Move} move
 * @param {Button["label"]} label
 * @param {Button["tone"]} [tone]
 * @returns {Button}
 */
function button(play, move, label, tone) {
  return { key: move.text, move: move.text, label, tone, tip: move.meaning, act: () => play.send(move) };
}

/** @param {Delphi.Play} play */
function endButton(play) {
  const end = /** @type {Delphi.Move} */ (play.move("end"));
  return { ...button(play, end, tr("End turn"), end.caution ? undefined : "primary"), tip: `${end.meaning} (E)` };
}

/**
 * The answers that are no thing on the table, and the gods, whose track may be out of sight on a phone.
 * @param {Delphi.Play} play
 * @returns {Button[]}
 */
function answers(play) {
  if (play.step === "recover") return [recovery(play)];
  const { moves } = play.frame;
  const favor = favorAmount(play.viewer?.uninjured_favor ?? 0);
  const buttons = moves.flatMap((move) => {
    if (move.god) return godButton(play, move, moves.length > 3);
    if (move.kind === "favor") return button(play, move, [art("favor"), favor]);
    if (move.kind === "persist") return button(play, move, [tr("Fight on"), favorArt(1)], "primary");
    if (move.kind === "retreat") return button(play, move, tr("Retreat"));
    return move.kind === "pass" ? button(play, move, tr("Pass")) : [];
  });
  const tip = tr("Let a standing order take these free steps, so that nobody waits");
  /** @type {Button} */
  const always = { key: "order", label: tr("Always…"), tip, tone: "quiet", act: () => openOrders(play) };
  return play.step === "omen" && takesOrders(play) ? [...buttons, always] : buttons;
}

/**
 * @param {Delphi.Play} play
 * @param {Delphi.Move} move
 * @param {boolean} brief whether there are too many for their names to fit
 * @returns {Button}
 */
function godButton(play, move, brief) {
  const god = move.god ?? "";
  const name = play.legend.names.god[god];
  const label = [godArt(play.legend, god), html("span", { class: brief ? "unseen" : "d-god-name" }, name)];
  return { ...button(play, move, label), tip: () => tipText(name, move.meaning) };
}

/**
 * @param {Delphi.Play} play
 * @returns {Button}
 */
function recovery(play) {
  const { moves } = play.frame;
  const picked = (play.choice.picks ?? []).map((place) => play.viewer?.injuries[place]).sort();
  const move = moves.find(({ colours = [] }) => `${colours.toSorted()}` === `${picked}`);
  if (move) return { ...button(play, move, tr("Discard them"), "primary"), key: "recover" };
  const tip = trn("Pick {count} injury first.", "Pick {count} injuries first.", moves[0].colours?.length ?? 0);
  return { key: "recover", label: tr("Discard them"), tip, refused: true, act() {} };
}
