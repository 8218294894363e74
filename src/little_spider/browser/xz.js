/** `build_site.py` ships this with the package bundled in. */

import xz from "xz-decompress";

export const { XzReadableStream } = xz;
