/** Style sheets: stylelint with Can I Use's tables, and a rule on MDN's for what those leave out. */

import parseValue from "postcss-value-parser";
import stylelint from "stylelint";
import canIUse from "stylelint-no-unsupported-browser-features";
import { browsers, complaint, entry } from "./support.js";

// A browser that ignores one of these loses a nicety, or has no such thing to style.
const HARMLESS = [
  "css.at-rules.media.forced-colors",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-text-size-adjust",
  "css.properties.-webkit-touch-callout",
  "css.properties.cursor",
  "css.properties.font-variant-emoji",
  "css.properties.forced-color-adjust",
  "css.properties.hyphenate-limit-chars",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-width",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.properties.user-select.all",
];
const HARMLESS_BY_CAN_I_USE = [
  "css-overscroll-behavior",
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
  "css3-cursors",
  "css3-cursors-grab",
  "css3-cursors-newer",
  "text-size-adjust",
];
const FAMILIES = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function."];

const isGuarded = (node) => Boolean(node) && (node.name === "supports" || isGuarded(node.parent));

/** MDN's paths for what a node uses. Each item lists the places where one feature may be found. */
function* featuresOf(node) {
  if (node.type === "rule") {
    for (const [, name] of node.selector.matchAll(/:([a-z][\w-]*)/g)) yield [`css.selectors.${name}`];
    if (node.parent.type === "rule") yield ["css.selectors.nesting"];
  } else if (node.type === "atrule") {
    const path = `css.at-rules.${node.name}`;
    yield [path];
    for (const [, name] of node.params.matchAll(/\(([\w-]+)/g)) yield [`${path}.${name}`];
  } else if (node.type === "decl" && node.prev()?.prop !== node.prop) {
    // The second of two declarations has the first to fall back on.
    const path = `css.properties.${node.prop}`;
    yield [path];
    const parts = [];
    parseValue(node.value).walk((part) => void parts.push(part));
    for (const { type, value } of parts) {
      if (type === "function") yield FAMILIES.map((family) => `css.types.${family}${value}`);
      if (type === "word") yield [`${path}.${value}`, `css.types.length.${parseValue.unit(value).unit}`];
      if (value === "/" && node.prop === "content") yield [`${path}.alt_text`];
    }
  }
}

const RULE = "local/mdn";
const byMdn = stylelint.createPlugin(RULE, () => (root, result) => {
  root.walk((node) => {
    if (isGuarded(node)) return;
    const isPrefixedToo = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`);
    for (const paths of featuresOf(node)) {
      const known = paths.find(entry) ?? "";
      if (HARMLESS.some((path) => known.startsWith(path))) continue;
      const message = complaint(paths, isPrefixedToo ? ["-webkit-"] : []);
      if (message) stylelint.utils.report({ ruleName: RULE, result, node, message });
    }
  });
});

export async function checkStyles(root) {
  const options = { browsers, ignore: HARMLESS_BY_CAN_I_USE, ignorePartialSupport: true };
  const rules = { [RULE]: true, "plugin/no-unsupported-browser-features": [true, options] };
  const config = { plugins: [canIUse, byMdn], rules };
  const { results } = await stylelint.lint({ cwd: root, files: "static/css/**/*.css", config });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => ({ file: source, line, text })),
  );
}
