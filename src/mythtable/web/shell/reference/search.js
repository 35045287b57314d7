// Finding articles by a few typed words.

import { tr } from "../../kit/words.js";
import { wordsOf } from "./words.js";

/** @import { Word } from "./words.js" */

// Translators: the words that a question has besides its subject, which a search ignores. Give your language's own.
const FILLERS = tr(
  "a an are can do does for how i if in is it many much my of s the to what when where which who why with",
);
const IGNORED = new Set(wordsOf(FILLERS).map(({ plain }) => plain));

/**
 * Those that have every word, or failing that the most of them, each with its chapter in its note.
 * A match in the name comes first, and then one in the article's keywords.
 * @param {Api.Chapter[]} chapters
 * @param {string} typed
 * @returns {Api.Article[]}
 */
export function search(chapters, typed) {
  const wanted = subject(typed);
  const ranked = chapters.flatMap(({ title, articles }) =>
    articles.map((article) => {
      const { name, note } = article;
      const places = [name, article.keywords, note, article.text, title].map(wordsOf);
      const where = wanted.map((word) => placeOf(word, places)).filter((place) => place >= 0);
      const exact = `${subject(name).map(({ stem }) => stem)}` === `${wanted.map(({ stem }) => stem)}`;
      const rank = exact ? -1 : where.reduce((sum, place) => sum + place, 0);
      return { matches: where.length, rank, article: { ...article, note: note ? `${note} · ${title}` : title } };
    }),
  );
  const most = Math.max(1, ...ranked.map(({ matches }) => matches));
  return ranked
    .filter(({ matches }) => matches === most)
    .sort((a, b) => a.rank - b.rank)
    .map(({ article }) => article);
}

/** @param {string} text */
function subject(text) {
  const words = wordsOf(text);
  const telling = words.filter(({ plain }) => !IGNORED.has(plain));
  return telling.length > 0 ? telling : words;
}

/**
 * The first place that has the word, or -1. The mere start of a word, as while typing, counts for less than any.
 * @param {Word} word
 * @param {Word[][]} places
 */
function placeOf({ plain, stem }, places) {
  const whole = places.findIndex((words) => words.some((word) => word.stem === stem));
  if (whole >= 0) return whole;
  /** @param {Word} word */
  const begins = (word) => word.plain.startsWith(plain) || (stem.length > 3 && word.stem.startsWith(stem));
  const begun = places.findIndex((words) => words.some(begins));
  return begun < 0 ? -1 : places.length + begun;
}
