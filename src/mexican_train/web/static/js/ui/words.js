// Sentences, from the reader's catalogue. English is the text in the code, so it needs none.

/** @typedef {Record<string, string | number>} Facts */

/** @type {Record<string, string | Record<string, string>>} a plural has a form for each category */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "{}");
const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);

/** A whole sentence, with `facts` in its {braces}. @param {string} message @param {Facts} [facts] */
export function _(message, facts = {}) {
  const translated = catalogue[message];
  return filled(typeof translated === "string" ? translated : message, facts);
}

/**
 * The form that suits `count`, which also stands in {count}.
 * @param {string} one @param {string} many @param {number} count @param {Facts} [facts]
 */
export function ngettext(one, many, count, facts = {}) {
  const forms = catalogue[one];
  const english = count === 1 ? one : many;
  const form = typeof forms === "object" ? forms[plurals.select(count)] : english;
  return filled(form, { count, ...facts });
}

/** Puts elements in the {braces} that a sentence still has. @param {string} text @param {Record<string, Child>} parts */
export const woven = (text, parts) =>
  text.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? (parts[piece] ?? `{${piece}}`) : piece));

/** @param {string} text @param {Facts} facts */
const filled = (text, facts) =>
  text.replace(/\{(\w+)\}/g, (all, name) => String(facts[name] ?? all));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The server words a refusal as a clause. @param {string} clause */
export const sentence = (clause) => capitalised(clause).replace(/([^.?!])$/, "$1.");

// Our English is British, which has no comma before "and".
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/** @param {string[]} names */
export const listed = (names) => lists.format(names);

/** A name's first word, if it tells this player from the rest. @param {string} name @param {string[]} names */
export function firstName(name, names) {
  const [first] = name.split(" ");
  return names.some((other) => other !== name && other.split(" ")[0] === first) ? name : first;
}
