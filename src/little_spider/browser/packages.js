/** Writes the packages that `tools/site/bytecode.py` put together into Python's file system. */

const NEWLINE = 10;

/** @param {import("pyodide").PyodideAPI} pyodide @param {Uint8Array} bytes */
export function install(pyodide, bytes) {
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  let start = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(start, start + size));
    start += size;
  }
}
