// What a player holds, each as a thing to lay out. Only the viewer's own are for use.

import { html, touchScreen } from "../../kit/dom.js";
import { capital, joined, tr, trc, trn } from "../../kit/words.js";
import { art, gear } from "../pieces.js";

/** @typedef {(play: Delphi.Play, player: Delphi.Player) => Delphi.Thing[]} Holdings */

/** @param {number} key */
function howToPickUp(key) {
  if (touchScreen) return tr("Pick it up to see all that it can do.");
  return tr("Pick it up to see all that it can do (key {key}).", { key });
}

/**
 * @param {Delphi.Play} play
 * @param {Delphi.Player} player
 * @returns {(Delphi.Thing & {colour: string, nth: number})[]}
 */
export function diceOf({ frame, legend }, { seat, own, dice }) {
  const usable = own && !frame.replay;
  return dice.map((colour, place) => {
    const key = place + 1;
    const nth = place - dice.indexOf(colour);
    return {
      key: `${seat} ${colour} ${nth}`,
      className: "d-die",
      title: capital(legend.names.source[colour]),
      text: usable ? howToPickUp(key) : tr("It pays for one action."),
      face: () => art("die", colour),
      source: usable ? colour : undefined,
      attributes: { "data-die": colour },
      colour,
      nth,
    };
  });
}

/** The dice that this player has used since they were last rolled. @type {Holdings} */
export function usedDiceOf({ frame: { log }, legend }, { seat }) {
  const rolled = log.findLastIndex((event) => event.kind === "roll" && event.seat === seat);
  const spent = log.slice(rolled + 1).filter((event) => event.kind === "spend" && event.seat === seat);
  return spent
    .map((event) => `${event.facts?.source}`)
    .filter((source) => legend.colours.includes(source))
    .map((colour, place) => ({
      key: `${seat} ${colour} ${place}`,
      className: "d-used-die",
      title: tr("Used {die}", { die: legend.names.source[colour] }),
      text: tr("All three dice are rolled again as the turn ends."),
      face: () => art("die", colour),
      attributes: { tabindex: -1 },
    }));
}

/** A stack for each colour. @type {Holdings} */
export function cardsOf({ legend: { names } }, { own, cards }) {
  return [...Map.groupBy(cards, String)].map(([colour, { length }]) => ({
    key: `${colour} ${length}`,
    className: "d-oracle-card",
    title: trn("{count} {colour} Oracle card", "{count} {colour} Oracle cards", length, {
      colour: names.colour[colour],
    }),
    text: tr("One card a turn works as a fourth die."),
    face: () => [art("card", colour), length > 1 && html("span", { class: "d-count" }, length)],
    ...(own && { source: `card:${colour}`, spot: "cards" }),
  }));
}

/**
 * @param {Delphi.Play} play
 * @param {string} colour
 * @param {number} place
 * @param {boolean} own
 * @returns {Delphi.Thing}
 */
export function injury(play, colour, place, own) {
  const thing = {
    key: `${colour} ${place}`,
    className: "d-wound",
    title: capital(play.legend.names.injury[colour]),
    text: play.legend.actions.heal,
    face: () => art("wound", colour),
  };
  if (!own) return thing;
  if (play.step !== "recover") return { ...thing, spot: `injury:${colour}` };
  const chosen = Boolean(play.choice.picks?.includes(place));
  return { ...thing, text: "", lit: true, chosen, act: () => play.pick(place), attributes: { "data-injury": colour } };
}

/** The ship tile, then equipment and companions. @type {Holdings} */
export function gearOf({ legend }, { own, colour, ship, range, equipment, companions }) {
  const sails = trn("It sails {count} space without favor.", "It sails {count} spaces without favor.", range);
  const tile = (ship ? [ship] : []).map((id) => ({
    ...gear(legend, "ship", id, colour),
    key: `${colour} ${id}`,
    text: joined(legend.ships[id], sails),
  }));
  const cards = equipment.map((card) => ({
    ...gear(legend, "equipment", card),
    key: card,
    ...(!legend.equipment[card].lasting && { className: "d-gear spent" }),
    ...(own && card.endsWith("amulet") && { spot: `equipment:${card}` }),
    ...(own && card === "water-clock" && { spot: `equipment:${card}`, source: "extra" }),
  }));
  const friends = companions.map((id) => ({ ...gear(legend, "companion", id), key: id }));
  return [...tile, ...cards, ...friends].map((thing) => ({ className: "d-gear", ...thing }));
}

/** The actions that take any colour, and have no piece of their own to touch. @type {Holdings} */
export function actionsOf(play, player) {
  const { actions } = play.legend;
  /** @type {(kind: string, picture: string, label: string, title: string) => Delphi.Thing} */
  const action = (kind, picture, label, title) => ({
    key: kind,
    className: "d-action",
    title,
    text: actions[kind],
    spot: `action:${kind}`,
    face: () => [art(picture), html("span", {}, label)],
  });
  const { source, colour, kind } = play.choice;
  const looking = play.move("look") && {
    act: () => play.aim("look"),
    lit: Boolean(source) && !colour && !kind,
    chosen: kind === "look",
    refusal: "",
  };
  const take = play.step ? tr("Take favor") : trn("Take {count} favor", "Take {count} favor", player.favor_action);
  return [
    // Translators: "Card", "Favor" and "Look" are on buttons that fit about six letters.
    action("draw", "draw", tr("Card"), tr("Draw an Oracle card")),
    action("favor", "favor", tr("Favor"), take),
    { ...action("look", "eye", trc("a button", "Look"), tr("Look at two islands")), ...looking },
  ];
}
