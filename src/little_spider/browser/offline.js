/** The page's side of the service worker. A site that is not on HTTPS has none. */

import { keep, recall } from "../page/ui/storage.js";
import { BUILD } from "./build.js";
import { addressOf, BUILD_CACHE } from "./downloads.js";

/** How often to look for a new build, as an app on the home screen can stay open for weeks. */
const UPDATE_INTERVAL = 3600_000;
/** How often to try again if the first installation was cut off. */
const RETRY_INTERVAL = 10_000;

/** While this page is open, a newer build does not clear away the files that it may still need. */
export function holdBuild() {
  navigator.locks
    ?.request(BUILD_CACHE, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
}

/** Called once the large files are in the cache, so that none is fetched twice.
 * @param {() => unknown} onOffline called once ever, when the game works offline
 * @param {() => unknown} onUpdate called when a reload would bring a newer build */
export function stayCurrent(onOffline, onUpdate) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // The service worker answers any message with its build's name, once it has all of its files.
  const ask = () => workers.controller?.postMessage(null);
  workers.oncontrollerchange = ask;
  workers.onmessage = ({ data: build }) => {
    if (build !== BUILD.name) return onUpdate();
    if (!recall("works offline")) onOffline();
    keep("works offline", true);
  };
  // Registering again brings back a service worker that was cleared away with the storage.
  const check = async () => {
    if (document.hidden) return;
    ask();
    await workers
      .register(addressOf("../../service-worker.js"))
      .then((registration) => registration.update())
      .catch(() => {});
  };
  check();
  document.addEventListener("visibilitychange", check);
  window.addEventListener("online", check);
  setInterval(check, UPDATE_INTERVAL);
  setInterval(() => workers.controller || recall("works offline") || check(), RETRY_INTERVAL);
}
