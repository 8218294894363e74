/** Runs a script in the site's Python, outside a browser: `node running.js FOLDER SCRIPT ARGUMENT`.
 * The folder has the site's `python_stdlib.zip` and `packages.bin`, unpacked. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { install } from "../../src/little_spider/browser/packages.js";

const [folder, ...args] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: `${folder}/python_stdlib.zip` });
install(pyodide, readFileSync(`${folder}/packages.bin`));
pyodide.pyimport("sys").argv = pyodide.toPy(args);
pyodide.runPython(readFileSync(args[0], "utf8"));
