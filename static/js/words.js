/** The scripts' sentences, in the page's language. app/words/scripts.py writes them. */

import { findAll, present } from "./dom.js";

/** @type {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} */
const sentences = Object.assign(
  {},
  ...findAll(document, "meta[name='words']").map((meta) =>
    JSON.parse(present(meta.getAttribute("content"))),
  ),
);
const language = document.documentElement.lang;

/**
 * A sentence with plural forms follows the field `count`.
 * @param {string} key
 * @param {Record<string, string | number>} fields
 */
export function say(key, fields = {}) {
  const forms = present(sentences[key]);
  const sentence =
    typeof forms === "string"
      ? forms
      : (forms[new Intl.PluralRules(language).select(Number(fields.count))] ?? forms.other);
  return fill(present(sentence), fields);
}

/**
 * As in app/words/grammar.py. Where a language needs it, a card's name leads to its grammar.
 * @param {string} sentence
 * @param {Record<string, string | number>} fields
 */
function fill(sentence, fields) {
  const grammar = (/** @type {string} */ name) => String(sentences[fields[name]] ?? "1").split("|");
  return sentence
    .replace(/\{(?:(\w+):)?([^{}]*\|[^{}]*)\}/g, (_, named, choice, at) => {
      const [gender] = grammar(named ?? present(/%\((\w+)/.exec(sentence.slice(at)))[1]);
      const forms = choice.split("|");
      return forms[Number(gender) - 1] ?? forms[0];
    })
    .replace(/%%|%\((\w+)(:object)?\)s/g, (_, name, isObject) =>
      name ? String((isObject && grammar(name)[1]) || present(fields[name])) : "%",
    );
}

/** @param {string[]} choices */
export const oneOf = (choices) =>
  new Intl.ListFormat(language, { type: "disjunction" }).format(choices);

/** `4:07`, or `1:04:07`. @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
