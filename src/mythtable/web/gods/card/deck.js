// A deck as it is printed: its colours, ornament and symbol, and an emblem for each card. It knows no board.

import { load } from "../../kit/assets.js";
import { html, set, svg } from "../../kit/dom.js";
import { calledFor, emblemsOf, hash, LOOKS } from "./emblems.js";
import { shownCard } from "./names.js";
import { fetchAhead } from "./picture.js";

const SYMBOLS = new Map(Object.entries(LOOKS.decks));
/** @type {Gods.CardType[]} */
export const TYPES = ["Entity", "Accessory", "Spell"];

/** Loads all that a card needs. */
export function loadCardArt() {
  const art = ["emblems", "decks", "table"].map((name) => `../art/${name}.svg`);
  return load(import.meta.url, "palettes.css", "card.css", ...art);
}

export class Deck {
  /**
   * @param {Gods.DeckList} list
   * @param {Record<string, string>} keywords each with its meaning
   * @param {number} [hue] colours it anew, to tell it from a like deck at the same table
   */
  constructor({ name, cards, back = {} }, keywords = {}, hue = undefined) {
    const key = name.toLowerCase();
    const number = hash(key);
    const builtIn = SYMBOLS.get(key);
    this.cards = cards;
    this.back = back;
    this.keywords = keywords;
    this.ornament = builtIn ? key : LOOKS.ornaments[number % LOOKS.ornaments.length];
    this.symbol = builtIn ?? calledFor(name)[0] ?? LOOKS.symbols[(number >>> 4) % LOOKS.symbols.length];
    this.hue = hue ?? (builtIn ? null : LOOKS.hues[(number >>> 8) % LOOKS.hues.length]);
    this.emblems = emblemsOf(cards);
    const sorted = cards.toSorted((a, b) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
    this.ranks = new Map(sorted.map((card, rank) => [card.name, { card, rank }]));
  }

  /**
   * The decks of one table, no two in the same colours.
   * @param {Gods.DeckList[]} lists
   * @param {Record<string, string>} keywords
   */
  static atTable(lists, keywords = {}) {
    fetchAhead([...lists.map(({ back }) => back ?? {}), ...lists.flatMap(({ cards }) => cards)]);
    const taken = new Set();
    return lists.map((typed, seat) => {
      const list = { ...typed, cards: typed.cards.map((card) => ({ ...card, shown: shownCard(seat, card.name) })) };
      let deck = new Deck(list, keywords);
      const spare = LOOKS.hues.find((hue) => !taken.has(hue));
      if (taken.has(deck.hue ?? deck.ornament)) deck = new Deck(list, keywords, spare);
      taken.add(deck.hue ?? deck.ornament);
      return deck;
    });
  }

  /** @param {string} name */
  card(name) {
    return this.#entry(name).card;
  }

  /** Entities, then Accessories, then Spells. @param {readonly string[]} names */
  sorted(names) {
    return names.toSorted((a, b) => this.#entry(a).rank - this.#entry(b).rank);
  }

  /**
   * Gives the element this deck's palette, as the variables of palettes.css.
   * @template {HTMLElement | SVGElement} E
   * @param {E} element
   */
  paint(element) {
    const own = this.hue === null;
    return set(element, { "data-palette": own ? this.ornament : "by-hue", style: { "--hue": this.hue ?? 0 } });
  }

  /** The deck's symbol on a disc, 1em square. */
  seal() {
    const symbol = svg("use", { class: "g-emblem", href: `#g-${this.symbol}` });
    return this.paint(html("span", { class: "g-seal disc", "aria-hidden": true }, svg("svg", {}, symbol)));
  }

  /** @param {string} name */
  #entry(name) {
    const entry = this.ranks.get(name);
    if (!entry) throw new Error(`This deck has no card ${name}.`);
    return entry;
  }
}
