/** Runs `stripping.py` under Pyodide: only that Python can read its own standard library.
 * The arguments are the modules to keep, and the archive goes to standard output. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.runPython(readFileSync(new URL("stripping.py", import.meta.url), "utf8"));
const modules = pyodide.toPy(process.argv.slice(2));
process.stdout.write(pyodide.globals.get("standard_library")(modules).toJs());
