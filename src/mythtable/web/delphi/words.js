// Names as a player reads them.

import { capital } from "../kit/words.js";

/** @import { Legend, Move } from "./delphi.js" */

/**
 * A name from a move, such as "flat-keel", as a title.
 * @param {string} name
 */
export function titled(name) {
  return capital(name.replace("-", " "));
}

/**
 * @param {number} count
 * @param {string} one
 */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string} source */
export function sourceName(source) {
  if (source === "extra") return "extra action";
  return source.startsWith("card:") ? `${source.slice("card:".length)} Oracle card` : `${source} die`;
}

/**
 * @param {Legend} legend
 * @param {string} tile as in "red phi"
 */
export function islandName(legend, tile) {
  const [owner, letter] = tile.split(" ");
  return `${capital(owner)}'s ${legend.letters[letter].sign} island`;
}

/**
 * What the move achieves, as a heading.
 * @param {Move} move
 * @param {Legend} legend
 */
export function aimName({ kind, hex, colour = "", god, aim }, legend) {
  const beast = `the ${legend.monsters[colour]}`;
  /** @type {Record<string, string>} */
  const names = {
    sail: `Sail to ${aim.endsWith("Zeus") ? "Zeus" : hex}`,
    fight: `Fight ${beast}`,
    explore: "Explore",
    uncover: "Explore",
    look: "Look at this island and another",
    peek: "Look at this island",
    build: "Build a shrine",
    load: `Load ${colour}`,
    stow: `Load ${colour}`,
    offer: `Make the ${colour} offering`,
    raise: `Raise the ${colour} statue`,
    heal: `Heal ${colour}`,
    draw: "Ask the Oracle",
    favor: "Take favor",
    amulet: "Use the amulet",
    trade: `Trade ${capital(god ?? "")} for a card`,
    ares: `Ares slays ${beast}`,
    hermes: `Hermes loads ${colour}`,
    poseidon: "Poseidon carries you here",
    artemis: "Artemis explores",
  };
  return names[kind] ?? capital(aim);
}
