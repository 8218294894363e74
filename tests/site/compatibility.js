/** Prints, as JSON, each feature of the web that the page's sources use, with the first version of
 * each browser that has it, by MDN's data: `node compatibility.js FOLDER...`. */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = ["safari", "safari_ios", "firefox", "chrome"];
const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
const used = {};

/** Notes the feature at this path in the data, and says whether there is one. */
function note(file, ...path) {
  const { support } = path.reduce((branch, name) => branch?.[name], data)?.__compat ?? {};
  if (!support) return false;
  const first = (browser) => {
    const plain = [support[browser]].flat().filter((it) => !it.flags && !it.prefix);
    const versions = plain.filter((it) => it.version_added && !it.alternative_name);
    return Math.min(...versions.map((it) => Number.parseFloat(it.version_added.replace("≤", ""))));
  };
  // JSON turns Infinity, which stands for no version yet, into null.
  used[path.join(".")] ??= { file, ...Object.fromEntries(BROWSERS.map((it) => [it, first(it)])) };
  return true;
}

function readStyles(file) {
  const text = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  for (const [, property, value] of text.matchAll(/([\w-]+)\s*:([^;{}]+);/g)) {
    note(file, "css", "properties", property);
    for (const [word] of value.matchAll(/[\w-]+/g)) note(file, "css", "properties", property, word);
  }
  for (const [, name] of text.matchAll(/:([a-z-]+)[^;{}]*?(?=[{,:])/g)) {
    note(file, "css", "selectors", name);
  }
  for (const [, name] of text.matchAll(/@([a-z-]+)/g)) note(file, "css", "at-rules", name);
  for (const [, name] of text.matchAll(/[\s(]([a-z-]+)\(/g)) {
    note(file, "css", "types", name) || note(file, "css", "types", "color", name);
  }
  if (text.includes("&")) note(file, "css", "selectors", "nesting");
}

/** TypeScript knows whose member each name is, so a field of our own is never taken for a feature. */
function readScripts(scripts) {
  const options = { allowJs: true, lib: ["lib.esnext.full.d.ts"], types: [] };
  const program = ts.createProgram(scripts, { ...options, module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

  /** The names of a type, and of those that it inherits from. */
  const lineage = (type) =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(lineage)
      : [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];

  function visit(file, node) {
    ts.forEachChild(node, (child) => visit(file, child));
    if (!ts.isIdentifier(node) || !isBuiltIn(checker.getSymbolAtLocation(node))) return;
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const type = isMember && checker.getApparentType(checker.getTypeAtLocation(parent.expression));
    const owners = type ? [parent.expression.getText(), ...lineage(type)] : ["Window"];
    const paths = owners.flatMap((name = "") => {
      const owner = name.replace(/^Readonly|Constructor$/, "").replace(/\w+Iterator/, "Iterator");
      return [
        ["javascript", "builtins", owner, text],
        ["api", owner, text],
        ["api", owner, `${text}_static`],
      ];
    });
    if (!isMember) paths.push(["javascript", "builtins", text], ["api", text]);
    paths.some((path) => note(file, ...path));
  }
  for (const file of scripts) visit(file, program.getSourceFile(file));
}

/** The features by which `boot.js` knows a browser that will do. */
function readProbes(file) {
  const text = readFileSync(file, "utf8");
  for (const [, name] of text.matchAll(/"(\w+)" in window/g)) note("probe", "api", name);
  for (const [, isSelector, name] of text.matchAll(/CSS\.supports\("(selector\(:)?([\w-]+)/g)) {
    note("probe", "css", isSelector ? "selectors" : "properties", name);
  }
}

readProbes(files.find((name) => name.endsWith("boot.js")));
files.filter((name) => name.endsWith(".css")).forEach(readStyles);
readScripts(files.filter((name) => name.endsWith(".js")));
console.log(JSON.stringify(used));
