// Words that several parts of the table share. The pieces' names are in the legend.

import { language, tr, trn } from "../kit/words.js";
import { godOf } from "./move/spots.js";

const percentages = new Intl.NumberFormat(language, { style: "percent" });

/** @param {number} count */
export function favorAmount(count) {
  return trn("{count} favor", "{count} favor", count);
}

/**
 * @param {string} thing
 * @param {number} price
 */
export function priced(thing, price) {
  return trn("{thing}, for {count} favor", "{thing}, for {count} favor", price, { thing });
}

/**
 * @param {string} aim
 * @param {Delphi.Move} move
 */
export function withWay(aim, { way }) {
  // Translators: as in "Sail to F7: red die as blue, 3 favor".
  return way ? tr("{aim}: {payment}", { aim, payment: way }) : aim;
}

/** @param {Delphi.Odds} odds */
export function fightOdds({ needed, percent }) {
  const chance = percentages.format(percent / 100);
  return tr("A fight is won with {needed} or more ({chance} a roll).", { needed, chance });
}

/**
 * What the move achieves, as a heading.
 * @param {Delphi.Move} move
 * @param {Delphi.Play} play
 */
export function aimName({ kind, hex = "", colour = "", god = kind }, { legend, frame }) {
  const { names } = legend;
  const monster = names.foe[colour];
  /** @type {Record<string, string>} */
  const aims = {
    sail: frame.view.board[hex] === "zeus" ? tr("Sail to Zeus") : tr("Sail to {hex}", { hex }),
    fight: tr("Fight {monster}", { monster }),
    explore: tr("Explore"),
    uncover: tr("Explore"),
    look: tr("Look at this island and another"),
    peek: tr("Look at this island"),
    build: tr("Build a shrine"),
    load: tr("Load {colour}", { colour: names.colour[colour] }),
    offer: tr("Make the {offering}", { offering: names.offering[colour] }),
    raise: tr("Raise the {statue}", { statue: names.statue[colour] }),
    heal: tr("Heal {colour}", { colour: names.colour[colour] }),
    advance: tr("Advance {god}", { god: names.god[godOf(legend, colour)] }),
    draw: tr("Ask the Oracle"),
    favor: tr("Take favor"),
    amulet: tr("Use the amulet"),
    trade: tr("Trade {god} for a card", { god: names.god[god] }),
    ares: tr("Ares slays {monster}", { monster }),
    hermes: tr("Hermes loads {colour}", { colour: names.colour[colour] }),
    poseidon: tr("Poseidon carries you here"),
    artemis: tr("Artemis explores"),
  };
  return aims[kind === "stow" ? "load" : kind] ?? names.god[god] ?? "";
}
