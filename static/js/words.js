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
  return present(sentence).replace(/%\((\w+)\)s/g, (_, name) => String(present(fields[name])));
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
