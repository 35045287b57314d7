// Words for people, in the reader's language. core/translation.py explains the notation of a translation.

/** @typedef {Record<string, string | number>} Facts */
/** @typedef {{say: (form: string) => string, traits: string[], items?: string[], type?: Intl.ListFormatType}} Phrase */

export const language = document.documentElement.lang;

const about = JSON.parse(document.getElementById("catalogue")?.textContent || "{}");
const { locale = "en-GB", plurals = "", contractions = {} } = about;
/** @type {Record<string, string>} Each language's own name. */
export const offered = about.offered ?? {};
const numbers = new Intl.NumberFormat(locale);
const articles = Object.keys(contractions).map((pair) => pair.split(" ")[1]);
const FIELD = /\{(\^?)(\w+)(?:\.([\w*-]+))?(?:\?((?:[^{}]|\{[^{}]*\})*))?\}/;
/** @type {Map<string, string[]>} By the English: one text, or one for each plural form. */
const catalogue = new Map();
/** @type {Map<unknown, Phrase>} By their plain words, since facts are only strings. */
const phrases = new Map();

/** The server starts each module with a call of this. @param {Record<string, string[]>} entries */
export function translate(entries) {
  for (const [key, texts] of Object.entries(entries)) catalogue.set(key, texts);
}

/** Names that the server has worded. @param {Record<string, {forms: Record<string, string>, traits: string[]}>} names */
export function learnPhrases(names = {}) {
  for (const [plain, { forms, traits }] of Object.entries(names)) {
    phrases.set(plain, { say: (form) => forms[form] ?? plain, traits });
  }
}

/** @param {unknown} fact */
const traitsOf = (fact) => (fact === 1 ? ["one"] : (phrases.get(fact)?.traits ?? []));
/** @param {any} fact @param {string} form */
const said = (fact, form) => (typeof fact === "number" ? numbers.format(fact) : (phrases.get(fact)?.say(form) ?? fact));

/** @param {string} template @param {Record<string, any>} facts @returns {any[]} */
function filled(template, facts, wanted = "") {
  const [start, ...rest] = template.split(FIELD);
  const parts = [start];
  while (rest.length) {
    const [capitalised, name, form = "", choices, after] = rest.splice(0, 5);
    const fact = facts[name];
    let words = said(fact, form === "*" ? wanted : form);
    if (choices !== undefined) {
      const all = choices.split("|").map((choice) => /^(?:([a-z,-]+):)?(.*)/s.exec(choice) ?? []);
      const fits = all.find(([, traits]) => !traits || traits.split(",").some((one) => traitsOf(fact).includes(one)));
      words = filled(fits?.[2] ?? "", facts, wanted).join("");
    }
    const last = !capitalised && choices === undefined && /(?<![\p{L}-])\p{L}+ $/u.exec(parts.at(-1) ?? "")?.[0];
    const one = last && fused(last.toLowerCase(), fact, form === "*" ? wanted : form);
    if (one) {
      parts.push((parts.pop() ?? "").slice(0, -last.length));
      words = last === last.toLowerCase() ? one : capital(one);
    }
    if (capitalised && typeof words === "string") words = capital(words);
    parts.push(words, after);
  }
  return parts;
}

/** The word and then the fact, if they fuse. @param {string} word @param {unknown} fact @param {string} form @returns {string} */
function fused(word, fact, form) {
  const { say, items, type } = phrases.get(fact) ?? {};
  if (items?.some((item) => fused(word, item, form))) {
    const all = items.map((item) => fused(word, item, form) || word + said(item, form));
    return new Intl.ListFormat(locale, { type }).format(all);
  }
  const [, first, rest] = /^(\S+)( .+)/s.exec(say?.(form) ?? "") ?? [];
  return contractions[word + first] ? contractions[word + first] + rest : "";
}

/** @param {string} translation @param {Facts} facts */
function phrase(translation, facts) {
  const [plain, ...notes] = translation.split(/ @(?=[a-z])/);
  const forms = notes.map((note) => note.split(/=(.*)/s));
  const own = notes.filter((note) => !note.includes("="));
  const head = /(\w+)\.\*/.exec(plain)?.[1];
  const say = (/** @type {string} */ form) =>
    filled(forms.find(([names]) => names.split(",").includes(form))?.[1] ?? plain, facts, form).join("");
  const words = say("");
  if (notes.length || head || articles.includes(words.split(" ")[0])) {
    phrases.set(words, { say, traits: own.length || !head ? own : traitsOf(facts[head]) });
  }
  return words;
}

/**
 * A whole sentence or label. The template is a literal, since the catalogue is extracted from the source.
 * @param {string} template
 * @param {Facts} facts
 */
export function tr(template, facts = {}) {
  return phrase(catalogue.get(template)?.[0] ?? template, facts);
}

/** As `tr`, for English with two meanings. @param {string} context @param {string} template @param {Facts} facts */
export function trc(context, template, facts = {}) {
  return phrase(catalogue.get(`${context}\x04${template}`)?.[0] ?? template, facts);
}

/**
 * As `tr`, for words that depend on a number. The templates call it `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Facts} facts
 */
export function trn(one, many, count, facts = {}) {
  const whole = Number.isInteger(count) ? Math.abs(count) : 2;
  const texts = catalogue.get(one);
  const text = texts?.[plurals[whole < 100 ? whole : 100 + (whole % 100)] % texts.length];
  return phrase(text ?? (count === 1 ? one : many), { ...facts, count });
}

/**
 * As `tr`, for a sentence with elements in it. It gives children for `html`.
 * @param {string} template
 * @param {Record<string, string | number | Node>} facts
 * @returns {(string | Node)[]}
 */
export function trNodes(template, facts) {
  return filled((catalogue.get(template)?.[0] ?? template).split(/ @(?=[a-z])/)[0], facts).filter(
    (part) => part !== "",
  );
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

/** @param {string[]} items @param {"conjunction" | "disjunction"} type */
function listed(items, type) {
  const say = (/** @type {string} */ form) =>
    new Intl.ListFormat(locale, { type }).format(items.map((item) => String(said(item, form))));
  const traits = type === "conjunction" ? ["pl"] : traitsOf(items[0]);
  if (plurals && items.length > 1) phrases.set(say(""), { say, traits, items, type });
  return say("");
}

/** @param {string[]} items */
export function series(items) {
  return listed(items, "conjunction");
}

/** @param {string[]} items */
export function alternatives(items) {
  return listed(items, "disjunction");
}
