/** A plain script, so that a browser which cannot run the page's modules can still say so. */

(() => {
  const loading = document.getElementById("loading");
  const line = document.getElementById("loading-words");
  const script = document.currentScript;
  if (!loading || !line || !(script instanceof HTMLScriptElement)) return;
  // Each came with the oldest browser that will do: Safari 16.4, Firefox 121 and Chrome 112.
  const isRecent =
    "DecompressionStream" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("animation-composition: add");

  /** Until a language file has loaded, the only words are those in `index.html`.
   * @type {Record<string, string | undefined>} */
  let words = { failed: line.dataset.failed };
  let state = isRecent ? "loading" : "too_old";
  const show = () => {
    loading.dataset.state = state;
    line.textContent = words[state === "loading" ? "waiting" : state] || "";
  };
  const fail = () => {
    if (loading.dataset.state !== "loading") return;
    state = "failed";
    show();
  };

  /** Loads the words of the first of these languages that has a file.
   * @param {string[]} codes @returns {Promise<unknown>} */
  const speak = ([code, ...others]) =>
    fetch(new URL(`../languages/${code}.json`, script.src).href)
      .then((response) => response.json())
      .then((phrases) => {
        words = phrases.loading || words;
        line.lang = code;
        if (loading.dataset.state === state) show();
        return phrases;
      })
      .catch(() => (others.length ? speak(others) : undefined));

  show();
  // Browsers name Norwegian in three ways, and readers of each read bokmål.
  const codes = navigator.languages.map((tag) => tag.split("-")[0].replace(/^n[no]$/, "nb"));
  // The static site has more to say on this screen.
  Reflect.set(loading, "phrases", speak([...new Set([...codes, "en"])]));
  // Listening in the capture phase also catches a script that cannot be fetched.
  window.addEventListener(
    "error",
    ({ target }) => (target === window || target instanceof HTMLScriptElement) && fail(),
    true,
  );
  window.addEventListener("unhandledrejection", fail);
})();
