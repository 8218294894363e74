/** Runs the site's kernels outside a browser: `node searching.js FOLDER STATE_BYTES`.
 * Takes a JSON list of [library, message] on standard input, and writes the list of answers. */

import { readFileSync } from "node:fs";
import { Kernels } from "../../src/little_spider/browser/kernels.js";

const [folder, stateBytes] = process.argv.slice(2);
const read = (name) => readFileSync(`${folder}/${name}`);
const weights = read("weights.bin");
const libraries = {};

function load(library) {
  const module = new WebAssembly.Module(read(`${library}.wasm`));
  return new Kernels(new WebAssembly.Instance(module), weights, Number(stateBytes));
}

const answers = JSON.parse(readFileSync(0, "utf8")).map(([library, hexadecimal]) => {
  const message = Buffer.from(hexadecimal, "hex");
  libraries[library] ??= load(library);
  Array.from(libraries[library].search(message));
  return Buffer.from(libraries[library].answerTo(message)).toString("hex");
});
console.log(JSON.stringify(answers));
