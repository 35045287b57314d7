// Words for people, in the reader's language. The server puts the catalogue in the page, except for English.

/** @typedef {Record<string, string | number>} Facts */

export const language = document.documentElement.lang;

/** @type {Record<string, any>} By the English. A plural has a template for each category of `Intl.PluralRules`. */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent || "{}");
const [numbers, plurals] = [new Intl.NumberFormat(language), new Intl.PluralRules(language)];

/**
 * @template Fact
 * @param {string} template
 * @param {Record<string, Fact>} facts
 */
function filled(template, facts) {
  const parts = template.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? facts[part] : part));
  return parts.map((part) => (typeof part === "number" ? numbers.format(part) : part));
}

/**
 * A whole sentence or label. The template is a literal, since the catalogue is extracted from the source.
 * @param {string} template
 * @param {Facts} facts
 */
export function tr(template, facts = {}) {
  return trNodes(template, facts).join("");
}

/**
 * As `tr`, for words that depend on a number. The templates call it `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Facts} facts
 */
export function trn(one, many, count, facts = {}) {
  return filled(catalogue[one]?.[plurals.select(count)] ?? (count === 1 ? one : many), { ...facts, count }).join("");
}

/**
 * As `tr`, for a sentence with elements in it. It gives children for `html`.
 * @param {string} template
 * @param {Record<string, string | number | Node>} facts
 */
export function trNodes(template, facts) {
  return filled(catalogue[template] ?? template, facts).filter((part) => part !== "");
}

/**
 * Whole sentences, one after another. Missing ones are left out.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function joined(...sentences) {
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string[]} items */
export function series(items) {
  const [first, last] = [items.slice(0, -1).join(", "), items.at(-1) ?? ""];
  return first ? tr("{first} and {last}", { first, last }) : last;
}

/** @param {string[]} items */
export function alternatives(items) {
  const [first, last] = [items.slice(0, -1).join(", "), items.at(-1) ?? ""];
  return first ? tr("{first} or {last}", { first, last }) : last;
}
