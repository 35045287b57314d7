// What this table's cards and keywords are called in the reader's language. Moves and views use the English names.

/** @type {Pick<Gods.Legend, "cards" | "keyword_names">} */
let known = { cards: [], keyword_names: {} };

/** @param {Gods.Legend} legend */
export function learnNames(legend) {
  known = legend;
}

/** @param {number | null | undefined} seat whose deck has it @param {string} name @returns {Gods.Shown | undefined} */
export function shownCard(seat, name) {
  const cards = known.cards[seat ?? -1] ?? {};
  return Object.hasOwn(cards, name) ? cards[name] : undefined;
}

/** @param {number | null | undefined} seat @param {unknown} name */
export function cardName(seat, name) {
  return shownCard(seat, String(name))?.name ?? String(name);
}

/** @param {string} word */
export function keywordName(word) {
  return known.keyword_names[word] ?? word;
}

/** The name, tags and flavor on its face. @param {Gods.Card} card */
export function wordsOn(card) {
  return card.shown ?? card;
}
