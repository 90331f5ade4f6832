/**
 * `node check.js ROOT` lists whatever in ROOT's static/ and templates/ is too new for a browser in
 * .browserslistrc. First it shows that it can fail: it must find every line of too-new/.
 */

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { checkMarkup } from "./markup.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { browsers } from "./support.js";

const SAMPLES = fileURLToPath(new URL("too-new", import.meta.url));

async function findingsIn(root) {
  return [...(await checkStyles(root)), ...(await checkScripts(root)), ...checkMarkup(root)];
}

async function missedSamples() {
  const found = new Set((await findingsIn(SAMPLES)).map(({ file, line }) => `${file}:${line}`));
  return ts.sys.readDirectory(SAMPLES).flatMap((file) =>
    readFileSync(file, "utf8")
      .trimEnd()
      .split("\n")
      .map((_, index) => ({ file, line: index + 1, text: "this is too new, and was not found" }))
      .filter(({ line }) => !found.has(`${file}:${line}`)),
  );
}

const root = resolve(process.argv[2] ?? ".");
const findings = [...(await missedSamples()), ...(await findingsIn(root))];
const lines = new Set(findings.map(({ file, line, text }) => `${relative(root, file)}:${line}: ${text}`));
console.log([...lines].join("\n") || `Nothing is too new for ${browsers.join(", ")}.`);
process.exitCode = lines.size ? 1 : 0;
