// The card game in the position editor: each player's cards, drawn with the table's own art.

import { load } from "../../kit/assets.js";
import { html, icon, pushButton } from "../../kit/dom.js";
import { keep } from "../../kit/reconcile.js";
import { tr, trn } from "../../kit/words.js";
import { cardBack, cardFace, smallCard } from "../card/card.js";
import { Deck, loadCardArt } from "../card/deck.js";
import { learnNames } from "../card/names.js";

/** @typedef {{decks: Gods.DeckList[], legend: Gods.Legend, faiths: (number | null)[], names: string[]}} Cards */
/**
 * @typedef {object} Player
 * @property {string} status
 * @property {number} reserve
 * @property {string | null} entity
 * @property {string[][]} accessories by the seat that wears them
 * @property {string[]} spells
 * @property {string[]} hand
 * @property {string[]} returned
 * @property {number} unknown_hand
 */

const MOST_BACKS = 12;

/** @param {Editing.Host<{players: Player[]}>} host @returns {Promise<Editing.Picture<Cards>>} */
export async function createPicture(host) {
  await Promise.all([loadCardArt(), load(import.meta.url, "editor.css")]);
  const element = html("div", { class: "g-sketch stack" });
  /** @type {Deck[]} */
  let decks = [];
  let printed = "";

  /** A name may be left from another deck. @param {number} seat @param {string | null} name */
  function small(seat, name) {
    const card = decks[seat]?.cards.find((one) => one.name === name);
    return card ? smallCard(card, decks[seat]) : cardBack(decks[seat] ?? decks[0]);
  }

  /** @param {number} seat @param {Cards} cards */
  function side(seat, { names, faiths }) {
    const players = host.sketch.players.slice(0, decks.length);
    const { status, reserve, entity, spells, hand, returned, unknown_hand } = players[seat];
    const worn = players.flatMap(({ accessories }, owner) => accessories[seat].map((name) => small(owner, name)));
    const placed = status === "battling" || entity ? [small(seat, entity)] : [];
    const backs = Array.from({ length: Math.min(MOST_BACKS, unknown_hand) }, () => cardBack(decks[seat]));
    const facts = [
      trn("{count} Follower", "{count} Followers", reserve),
      faiths[seat] !== null && tr("{amount} Faith", { amount: faiths[seat] }),
      status === "praying" && tr("Praying"),
      status === "defeated" && tr("Defeated"),
    ];
    const name = html("b", { translate: "no" }, names[seat]);
    return pushButton(
      { class: "g-sketched panel", onclick: () => host.open(`seat${seat}`) },
      html("span", { class: "row" }, decks[seat].seal(), name, facts.filter(Boolean).join(" · ")),
      html(
        "span",
        { class: "wrap g-played", "aria-hidden": true },
        placed,
        worn,
        spells.map((one) => small(seat, one)),
      ),
      html(
        "span",
        { class: "row wrap g-held", "aria-hidden": true },
        icon("g-hand"),
        [...hand, ...returned].map((one) => small(seat, one)),
        backs,
      ),
    );
  }

  return {
    element,
    draw(cards, section) {
      learnNames(cards.legend);
      const lists = JSON.stringify(cards.decks);
      if (lists !== printed) [decks, printed] = [Deck.atTable(cards.decks, cards.legend.keywords), lists];
      const { players } = host.sketch;
      const keyOf = (/** @type {Deck} */ _, /** @type {number} */ seat) =>
        JSON.stringify([seat, printed, cards.faiths[seat], players[seat], players.map((one) => one.accessories[seat])]);
      keep(
        element,
        decks,
        keyOf,
        (deck) => side(decks.indexOf(deck), cards),
        (one, _, seat) => {
          one.setAttribute("aria-current", String(seat === section.seat));
        },
      );
    },
    art([, seat, name], large) {
      const deck = decks[Number(seat)];
      const whole = large && matchMedia("(width >= 900px)").matches;
      const card = whole ? cardFace(deck.card(String(name)), deck) : smallCard(deck.card(String(name)), deck);
      return html("span", { class: large ? "g-item g-large" : "g-item", "aria-hidden": true }, card);
    },
  };
}
