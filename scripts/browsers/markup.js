/** The elements and attributes in the templates, by MDN's tables. */

import { readFileSync } from "node:fs";
import ts from "typescript";
import { complaint } from "./support.js";

// Hints, without which a page works the same.
const HARMLESS = ["autocapitalize", "autofocus", "blocking", "inputmode", "spellcheck", "title"];
// Jinja's tags, and not what stands between them.
const JINJA = /\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs;
const TAG = /<([a-z][a-z\d]*)((?:"[^"]*"|'[^']*'|[^>])*)>/g;

function* complaintsOf(element, attributes) {
  const path = `html.elements.${element}`;
  yield complaint([path]);
  for (const [, name, value] of attributes.matchAll(/([a-z-]+)(?:="([^"]*)"|='[^']*')?/g)) {
    if (HARMLESS.includes(name)) continue;
    yield complaint([`${path}.${name}_${value}`, `${path}.${name}`, `html.global_attributes.${name}`]);
    if (element === "script" && name === "type") yield complaint([`${path}.type.${value}`]);
  }
}

export function checkMarkup(root) {
  return ts.sys.readDirectory(`${root}/templates`, [".html"]).flatMap((file) => {
    const markup = readFileSync(file, "utf8").replace(JINJA, (tag) => tag.replace(/./g, " "));
    return [...markup.matchAll(TAG)].flatMap(({ 1: element, 2: attributes, index }) => {
      const line = markup.slice(0, index).split("\n").length;
      return [...complaintsOf(element, attributes)].filter(Boolean).map((text) => ({ file, line, text }));
    });
  });
}
