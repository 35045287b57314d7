// Which emblem a card wears. The built-in cards have their own; any other gets one by the words in it.

/**
 * The printed cards choose from the same file in the same way, in gods/printing/looks.py.
 * @type {{
 *   decks: Record<string, string>, ornaments: string[], symbols: string[], hues: number[],
 *   spares: Record<string, string>, emblems: Record<string, [cards: string, words: string]>
 * }} A built-in deck has its symbol, and any other one of the ornaments, symbols and hues. An emblem has the built-in
 * cards that wear it and the words that call for it. A card whose words call for none gets a spare of its type.
 */
export const LOOKS = await (await fetch(new URL("../art/looks.json", import.meta.url))).json();

/** @param {0 | 1} column @param {string} separator */
function index(column, separator) {
  const rows = Object.entries(LOOKS.emblems).filter(([, row]) => row[column]);
  return new Map(rows.flatMap(([id, row]) => row[column].split(separator).map((key) => [key.normalize(), id])));
}

const BY_NAME = index(0, "|");
const BY_WORD = index(1, " ");

/** The same number for the same text, on every device. @param {string} text */
export function hash(text) {
  let sum = 2166136261;
  for (const letter of text) sum = Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 16777619);
  return (sum ^ (sum >>> 15)) >>> 0;
}

/** The emblems that these words call for, in their order. @param {string} text */
export function calledFor(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "");
  const words = plain.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.flatMap((word) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, "")) ?? []);
}

/**
 * An emblem for each card's name. Within a deck none repeats, while there are others that fit.
 * @param {Gods.Card[]} cards
 */
export function emblemsOf(cards) {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const taken = new Set();
  /** @param {Gods.Card} card */
  const spares = ({ name, type }) =>
    LOOKS.spares[type].split(" ").map((_, n, all) => all[(hash(name) + n) % all.length]);
  /** @type {((card: Gods.Card) => (string | undefined)[])[]} */
  const wishes = [
    (card) => [BY_NAME.get(card.name.normalize())],
    (card) => calledFor(card.name),
    (card) => [...calledFor(card.tags.join(" ")), ...spares(card)],
  ];
  for (const wish of wishes) {
    for (const card of cards.filter(({ name }) => !chosen.has(name))) {
      const emblem = wish(card).find((id) => id && !taken.has(id));
      if (emblem) chosen.set(card.name, emblem);
      taken.add(emblem);
    }
  }
  return new Map(cards.map((card) => [card.name, chosen.get(card.name) ?? calledFor(card.name)[0] ?? spares(card)[0]]));
}
