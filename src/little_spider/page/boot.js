/** A plain script, so that a browser which cannot run the page's modules can still say so. */

(() => {
  const loading = document.getElementById("loading");
  if (!loading) return;
  const isRecent =
    "ListFormat" in Intl &&
    "findLastIndex" in Array.prototype &&
    "HTMLDialogElement" in window &&
    "BroadcastChannel" in window &&
    CSS.supports("translate: 1px");
  const isNorwegian = /^(nb|nn|no)\b/i.test(navigator.language);
  loading.setAttribute("data-language", isNorwegian ? "nb" : "en");
  loading.setAttribute("data-state", isRecent ? "loading" : "too-old");
  const fail = () => {
    if (loading.dataset.state === "loading") loading.setAttribute("data-state", "failed");
  };
  // Listening in the capture phase also catches a script that cannot be fetched.
  window.addEventListener(
    "error",
    ({ target }) => (target === window || target instanceof HTMLScriptElement) && fail(),
    true,
  );
  window.addEventListener("unhandledrejection", fail);
})();
