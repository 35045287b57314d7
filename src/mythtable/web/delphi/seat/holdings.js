// What a player holds, each as a thing to lay out. Only the viewer's own are for use.

import { html } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";
import { grouped } from "../move/spots.js";
import { art, companionArt, equipmentArt, shipArt } from "../pieces.js";
import { plural, titled } from "../words.js";

/** @import { Play } from "../move/play.js" */
/** @import { Thing } from "../buttons.js" */

/**
 * @param {Play} play
 * @param {number} seat
 * @returns {(Thing & {colour: string, nth: number})[]}
 */
export function diceOf({ frame }, seat) {
  const own = seat === frame.seat && !frame.replay;
  return frame.view.players[seat].dice.map((colour, place, dice) => {
    const nth = place - dice.indexOf(colour);
    return {
      key: `${seat} ${colour} ${nth}`,
      className: "d-die",
      title: `${capital(colour)} die`,
      text: own ? `Pick it up to see all that it can do (key ${place + 1}).` : "It pays for one action.",
      face: () => art("die", colour),
      source: own ? colour : undefined,
      attributes: { "data-die": colour },
      colour,
      nth,
    };
  });
}

/**
 * The dice that this player has used since they were last rolled.
 * @param {Play} play
 * @param {number} seat
 * @returns {Thing[]}
 */
export function usedDiceOf({ frame: { log }, legend }, seat) {
  const rolled = log.findLastIndex((event) => event.kind === "roll" && event.seat === seat);
  const spent = log.slice(rolled + 1).filter((event) => event.kind === "spend" && event.seat === seat);
  return spent
    .map((event) => `${event.facts?.source}`)
    .filter((source) => legend.colours.includes(source))
    .map((colour, place) => ({
      key: `${seat} ${colour} ${place}`,
      className: "d-used-die",
      title: `Used ${colour} die`,
      text: "All three dice are rolled again as the turn ends.",
      face: () => art("die", colour),
      attributes: { tabindex: -1 },
    }));
}

/**
 * A stack for each colour.
 * @param {Play} play
 * @param {number} seat
 * @returns {Thing[]}
 */
export function cardsOf({ frame }, seat) {
  const own = seat === frame.seat;
  return [...grouped(frame.view.players[seat].cards, String)].map(([colour, { length }]) => ({
    key: `${colour} ${length}`,
    className: "d-oracle-card",
    title: capital(length > 1 ? plural(length, `${colour} Oracle card`) : `${colour} Oracle card`),
    text: "One card a turn works as a fourth die.",
    face: () => [art("card", colour), length > 1 && html("span", { class: "d-count" }, length)],
    ...(own && { source: `card:${colour}`, spot: "cards" }),
  }));
}

/**
 * @param {Play} play
 * @param {string} colour
 * @param {number} place
 * @param {boolean} own
 * @returns {Thing}
 */
export function injury(play, colour, place, own) {
  const thing = {
    key: `${colour} ${place}`,
    className: "d-wound",
    title: `${capital(colour)} injury`,
    text: play.legend.actions.heal,
    face: () => art("wound", colour),
  };
  if (!own) return thing;
  if (play.step !== "recover") return { ...thing, spot: `injury:${colour}` };
  const chosen = Boolean(play.choice.picks?.includes(place));
  return { ...thing, text: "", lit: true, chosen, act: () => play.pick(place), attributes: { "data-injury": colour } };
}

/**
 * The ship tile, then equipment and companions.
 * @param {Play} play
 * @param {number} seat
 * @returns {Thing[]}
 */
export function gearOf({ frame, legend }, seat) {
  const { ship, equipment, companions } = frame.view.players[seat];
  const { range } = frame.aids.players[seat];
  const own = seat === frame.seat;
  const tile = (ship ? [ship] : []).map((name) => ({
    key: `${seat} ${name}`,
    className: "d-gear",
    title: `${capital(name)} ship`,
    text: `${legend.ships[name]} It sails ${range} spaces without favor.`,
    face: () => shipArt(name, legend.seats[seat]),
  }));
  const cards = equipment.map((card) => ({
    key: card,
    className: legend.equipment[card].lasting ? "d-gear" : "d-gear spent",
    title: titled(card),
    text: legend.equipment[card].text,
    face: () => equipmentArt(card),
    ...(own && card.endsWith("amulet") && { spot: `equipment:${card}` }),
    ...(own && card === "water-clock" && { spot: `equipment:${card}`, source: "extra" }),
  }));
  const friends = companions.map((name) => ({
    key: name,
    className: "d-gear",
    title: capital(name),
    text: legend.companions[name].text,
    face: () => companionArt(legend, name),
  }));
  return [...tile, ...cards, ...friends];
}

/**
 * The actions that take any colour, and have no piece of their own to touch.
 * @param {Play} play
 * @param {number} seat
 * @returns {Thing[]}
 */
export function actionsOf(play, seat) {
  const { actions } = play.legend;
  /** @type {(kind: string, picture: string, label: string, title: string) => Thing} */
  const action = (kind, picture, label, title) => ({
    key: label,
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
  const favor = play.frame.aids.players[seat].favor_action;
  return [
    action("draw", "draw", "Card", "Draw an Oracle card"),
    action("favor", "favor", "Favor", play.step ? "Take favor" : `Take ${favor} favor`),
    { ...action("look", "eye", "Look", "Look at two islands"), ...looking },
  ];
}
