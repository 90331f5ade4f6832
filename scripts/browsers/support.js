/** Which of the browsers in .browserslistrc lack a feature, by MDN's tables. */

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const browsers = browserslist(undefined, { path: fileURLToPath(import.meta.url) });

/** The entry at a path such as `css.selectors.has`, if MDN has one. */
export const entry = (path) => path.split(".").reduce((table, key) => table?.[key], tables);

/**
 * A complaint about the first of these paths that MDN has, if any browser lacks that feature.
 * `prefixes` are those with which it is also written.
 */
export function complaint(paths, prefixes = []) {
  const path = paths.find((each) => entry(each)?.__compat);
  if (!path) return;
  const { support } = entry(path).__compat;
  const lacking = browsers.filter((browser) => {
    const [name, version] = browser.split(/[ -]/);
    const statements = [support[name === "ios_saf" ? "safari_ios" : name]].flat();
    // Beside a prefixed form, a partial one is another feature of that name, as SVG's `mask` is.
    const isPrefixed = statements.some(({ prefix }) => prefix);
    return !statements
      .filter((statement) => statement.prefix || !(isPrefixed && statement.partial_implementation))
      .some((statement) => holds(statement, version, prefixes));
  });
  if (lacking.length) return `${path} is not in ${lacking.join(", ")}`;
}

function holds({ version_added, version_removed, flags, prefix, alternative_name }, version, prefixes) {
  const number = (text) => parseFloat(String(text).replace("≤", ""));
  if (flags || alternative_name || (prefix && !prefixes.includes(prefix))) return false;
  return number(version_added) <= number(version) && !(number(version_removed) <= number(version));
}
