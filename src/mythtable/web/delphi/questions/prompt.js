// The prompt's words and buttons, for each question and each stage of a half-made move.

import { html } from "../../kit/dom.js";
import { tipText } from "../../kit/tooltip.js";
import { capital } from "../../kit/words.js";
import { amount, art, godArt } from "../pieces.js";
import { openOrders } from "../seat/orders.js";
import { sourceName } from "../words.js";

/** @import { Choice as Button, Prompt } from "../../kit/prompt.js" */
/** @import { Move } from "../delphi.js" */
/** @import { Play } from "../move/play.js" */

/**
 * @param {Prompt} prompt
 * @param {Play} play
 */
export function ask(prompt, play) {
  const { frame } = play;
  if (!frame.moves.length) return prompt.show(frame);
  /** @type {Button[]} */
  const cancel = [{ key: "cancel", label: "Cancel", tip: "It costs nothing (Escape)", act: () => play.cancel() }];
  const buttons = [...(play.chosen ? cancel : []), ...(play.step ? answers(play) : [endButton(play)])];
  prompt.show(frame, buttons, play.step ? undefined : advice(play));
}

/** @param {Play} play */
function advice(play) {
  const { source, colour, kind, spot } = play.choice;
  if (spot) return "Choose one of the ways on offer.";
  if (kind) return kind === "look" ? "Choose the first island to look at." : play.legend.gods[kind].text;
  if (source) return `Choose a lit target for your ${sourceName(source)}${colour ? `, as ${colour}` : ""}.`;
  const { moves, aids, view } = play.frame;
  if (aids.players[view.turn].home && moves.length > 1) return play.frame.question;
  if (moves.some((move) => move.die)) return "Your turn: pick a die, or touch a target.";
  if (moves.some((move) => move.card)) return "Play an Oracle card, or end your turn.";
  return moves.length > 1 ? play.frame.question : "You have done all that you can.";
}

/**
 * @param {Play} play
 * @param {Move} move
 * @param {Button["label"]} label
 * @param {Button["tone"]} [tone]
 * @returns {Button}
 */
function button(play, move, label, tone) {
  return { key: move.text, move: move.text, label, tone, tip: capital(move.meaning), act: () => play.send(move) };
}

/** @param {Play} play */
function endButton(play) {
  const end = /** @type {Move} */ (play.move("end"));
  return { ...button(play, end, "End turn", end.caution ? undefined : "primary"), tip: `${capital(end.meaning)} (E)` };
}

/**
 * The answers that are no thing on the table, and the gods, whose track may be out of sight on a phone.
 * @param {Play} play
 * @returns {Button[]}
 */
function answers(play) {
  if (play.step === "recover") return [recovery(play)];
  const { moves } = play.frame;
  const buttons = moves.flatMap((move) => {
    if (move.god) return godButton(play, move, moves.length > 3);
    if (move.kind === "favor") return button(play, move, [art("favor"), move.meaning.replace("take ", "")]);
    if (move.kind === "persist") return button(play, move, ["Fight on", amount("favor", 1)], "primary");
    if (move.kind === "retreat") return button(play, move, "Retreat");
    return move.kind === "pass" ? button(play, move, "Pass") : [];
  });
  const tip = "Let a standing order take these free steps, so that nobody waits";
  /** @type {Button} */
  const always = { key: "order", label: "Always…", tip, tone: "quiet", act: () => openOrders(play) };
  return play.step === "omen" ? [...buttons, always] : buttons;
}

/**
 * @param {Play} play
 * @param {Move} move
 * @param {boolean} brief whether there are too many for their names to fit
 * @returns {Button}
 */
function godButton(play, move, brief) {
  const god = move.god ?? "";
  const label = [godArt(play.legend, god), html("span", { class: brief ? "unseen" : "d-god-name" }, capital(god))];
  return { ...button(play, move, label), tip: () => tipText(capital(god), capital(move.meaning)) };
}

/**
 * @param {Play} play
 * @returns {Button}
 */
function recovery(play) {
  const { moves, view, seat } = play.frame;
  const picked = (play.choice.picks ?? []).map((place) => view.players[seat ?? 0].injuries[place]).sort();
  const move = moves.find(({ colours = [] }) => `${colours.toSorted()}` === `${picked}`);
  if (move) return { ...button(play, move, "Discard them", "primary"), key: "recover" };
  const tip = `Pick ${moves[0].colours?.length} injuries first.`;
  return { key: "recover", label: "Discard them", tip, refused: true, act() {} };
}
