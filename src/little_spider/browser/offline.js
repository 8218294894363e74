/** The page's side of the service worker. A site that is not on HTTPS does without. */

import { addressOf, BUILD_CACHE } from "./downloads.js";

/** While this page is open, a newer build does not clear away the files that it may still need. */
export function holdBuild() {
  navigator.locks
    ?.request(BUILD_CACHE, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
}

/** Called once the large files are in the cache, so that none is fetched twice. */
export async function installForOffline() {
  try {
    const registration = await navigator.serviceWorker.register(
      addressOf("../../service-worker.js"),
    );
    // An app on the home screen can stay open for weeks, and never load the page anew.
    document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
  } catch {}
}
