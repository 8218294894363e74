/** Calls a function of `bytecode.py` under Pyodide: `node bytecode.js FUNCTION`. Its argument is JSON
 * on standard input, and its result goes to standard output. */

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const argument = await json(process.stdin);
// A fixed hash seed makes the build repeatable. Leaving out column numbers makes the bytecode smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
process.stdout.write(pyodide.globals.get(process.argv[2])(pyodide.toPy(argument)).toJs());
