/**
 * Scripts, htmx among them. ESLint checks their syntax and the globals that they use. It cannot
 * tell whose method `toSorted` is, so TypeScript says that, and MDN's tables are asked.
 */

import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import ts from "typescript";
import { browsers, complaint } from "./support.js";

// htmx does without these where they are missing.
const OPTIONAL_IN_HTMX = /parseHTMLUnsafe|ViewTransition|navigation|StyleSheet/;
// copy.js shows its button only where the browser has this.
const OPTIONAL_IN_COPY = /^api\.Navigator\.share /;
// Safari on a Mac has no touches, so it never sends the events that have these.
const HARMLESS = /^api\.Touch(Event|List)?\b.* is not in safari [\d.]+$/;

async function byEslint(root) {
  const overrideConfig = [
    { ...compat.configs["flat/recommended"], settings: { browsers, lintAllEsApis: true } },
    { languageOptions: { ecmaVersion: 2022 } },
    { files: ["static/js/old/**"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
    { files: ["static/vendor/**"], rules: { "compat/compat": "off" } },
  ];
  const eslint = new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig });
  return (await eslint.lintFiles("static")).flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => ({ file: filePath, line, text: message })),
  );
}

/** MDN's paths for what a node uses. Each item lists the places where one feature may be found. */
function* featuresOf(node, types, isBuiltIn) {
  if (ts.isClassStaticBlockDeclaration(node)) {
    yield ["javascript.classes.static.initialization_blocks"];
  } else if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
    yield ["javascript.regular_expressions.lookbehind_assertion"];
  } else if (ts.isNewExpression(node) && node.expression.getText() === "FormData") {
    if (node.arguments?.length > 1) yield ["api.FormData.FormData.submitter"];
  } else if (ts.isPropertyAccessExpression(node)) {
    yield* membersOf(types.getTypeAtLocation(node.expression), node.name.text, types);
  } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const name = (node.propertyName ?? node.name).getText();
    yield* membersOf(types.getTypeAtLocation(node.parent), name, types);
  } else if (ts.isIdentifier(node) && node.parent.name !== node && !node.parent.propertyName) {
    if (!types.getSymbolAtLocation(node)?.declarations?.some(isBuiltIn)) return;
    yield ["api", "api.Window", "javascript.builtins"].map((table) => `${table}.${node.text}`);
  }
}

/** A member is listed under its type, or under one that the type extends. */
function* membersOf(type, name, types) {
  const known = type.getNonNullableType();
  for (const each of known.isUnionOrIntersection() ? known.types : [known]) {
    const apparent = types.getApparentType(each);
    const statics = apparent.symbol?.declarations?.[0]?.parent?.name?.text; // of `AbortSignal`, say
    const owners = lineage(apparent).map((owner) => owner.replace(/^Readonly|Constructor$/g, ""));
    yield [
      `api.${statics}.${name}_static`,
      ...owners.flatMap((owner) => [
        `api.${owner}.${name}`,
        `javascript.builtins.${owner}.${name}`,
        `javascript.builtins.Intl.${owner}.${name}`,
      ]),
    ];
  }
}

function lineage(type) {
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(lineage)];
}

function byTypes(root) {
  const files = ts.sys.readDirectory(`${root}/static`, [".js"]);
  const options = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(files, options);
  const types = program.getTypeChecker();
  const isBuiltIn = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  const findings = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    source.forEachChild(function visit(node) {
      for (const paths of featuresOf(node, types, isBuiltIn)) {
        const text = complaint(paths);
        if (!text || HARMLESS.test(text)) continue;
        if (file.includes("/vendor/") && OPTIONAL_IN_HTMX.test(text)) continue;
        if (file.endsWith("/copy.js") && OPTIONAL_IN_COPY.test(text)) continue;
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        findings.push({ file, line, text });
      }
      node.forEachChild(visit);
    });
  }
  return findings;
}

export const checkScripts = async (root) => [...(await byEslint(root)), ...byTypes(root)];
