// Finding articles by a few typed words.

/** @import { Article, Chapter } from "../routes.js" */

/**
 * Those that have every word, each with its chapter in its note. A match in the name comes first.
 * @param {Chapter[]} chapters
 * @param {string} typed
 * @returns {Article[]}
 */
export function search(chapters, typed) {
  const wanted = wordsOf(typed).map(stem);
  /** @param {string} text */
  const fits = (text) => {
    const words = wordsOf(text);
    return wanted.length > 0 && wanted.every((start) => words.some((word) => word.startsWith(start)));
  };
  const ranked = chapters.flatMap(({ title, articles }) =>
    articles.map((article) => {
      const { name, note, text } = article;
      const exact = `${wordsOf(name).map(stem)}` === `${wanted}` && fits(name);
      const places = [name, `${name} ${note}`, `${name} ${note} ${text}`, `${name} ${note} ${text} ${title}`];
      const rank = [exact, ...places.map(fits)].indexOf(true);
      return { rank, article: { ...article, note: note ? `${note} · ${title}` : title } };
    }),
  );
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ article }) => article);
}

/**
 * Without capitals, accents or punctuation.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return [...(plain.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [])];
}

/**
 * So that "injury" finds "injuries", and "statues" finds "statue".
 * @param {string} word
 */
function stem(word) {
  return word.length > 3 ? word.replace(/(ies|y|s)$/, "") : word;
}
