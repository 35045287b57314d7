// Bringing the spellings and forms of a word together, for the search.

/** @typedef {{plain: string, stem: string}} Word */

/** American for British, and one way to write Greek and Yoruba names. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/(?<=..)our/, "or"],
  [/(?<=...)is(?=e|ing|ation)/, "iz"],
  [/enc(?=e|ing)/, "ens"],
  [/(?<=..)tre(?=s?$)/, "ter"],
  [/^grey/, "gray"],
  [/plough/, "plow"],
  [/ae(?=.)/, "e"],
  [/k/g, "c"],
  [/sh(?=.)/g, "s"],
];
const IRREGULAR = new Map(
  Object.entries({
    built: "build",
    dice: "die",
    drawn: "draw",
    drew: "draw",
    forbidden: "forbid",
    fought: "fight",
    held: "hold",
    lost: "lose",
    slain: "slay",
    stole: "steal",
    stolen: "steal",
    won: "win",
    worn: "wear",
  }),
);
const ENDING = /(?<=...)(ations?|e?ments?|ings?|ie[sd]|e[sd]|ae|(?<=e)d|(?<!s)s|e|(?<![aeiou])y)$/;

/**
 * Without capitals, accents or punctuation.
 * @param {string} text
 * @returns {Word[]}
 */
export function wordsOf(text) {
  const folded = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return (folded.match(/[\p{L}\p{N}\p{So}]+/gu) ?? []).map((plain) => ({ plain, stem: stem(plain) }));
}

/**
 * The same for "recolouring" and "recolored", or "injury" and "injuries".
 * @param {string} word
 */
function stem(word) {
  const spelt = SPELLINGS.reduce((so, [one, other]) => so.replace(one, other), IRREGULAR.get(word) ?? word);
  return spelt.replace(ENDING, "").replace(/(\p{L})\1/gu, "$1");
}
