/** Facts about one build of the site. `build_site.py` ships this file with their real values. */

export const BUILD = {
  /** The folder that holds all of its files, which is named after their contents. */
  name: "",
  /** @type {Record<string, number>} the bytes of each large file, as it is shipped */
  sizes: {},
  /** Pyodide's lock file, with its list of packages emptied. */
  lockFile: {},
  /** The size of a kernel's state, from `solver/layout.py`. */
  stateBytes: 0,
};
