// What is wrong with the screen on show: a control that covers another, words that spill out of
// their control, or anything that needs scrolling sideways.
() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (it) =>
    it.id || it.dataset.place || it.textContent.trim().slice(0, 24) || it.tagName;
  const PARTS = "button, select, textarea, label, a, summary, h1, h2, .fact, #note-text, .dock p";

  /** The part of an element that the scrolling boxes around it let through. */
  function seen(element) {
    const words = document.createRange();
    words.selectNodeContents(element.firstChild ?? element);
    const measured = element.matches("h2") ? words : element;
    let { left, top, right, bottom } = measured.getBoundingClientRect();
    for (let it = element; it !== document.body; it = it.parentElement) {
      const { overflowX, clipPath, opacity, visibility } = getComputedStyle(it);
      if (clipPath !== "none" || opacity === "0" || visibility === "hidden") return null;
      if (it.matches("details:not([open])") && !element.closest("summary")) return null;
      if (it === element || overflowX !== "auto") continue;
      const box = it.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return right - left > 1 && bottom - top > 1 ? { element, left, top, right, bottom } : null;
  }

  /** A table that scrolls slides under the strip, which stays in view. */
  const slidesUnder = (one, other) => one.closest("[data-scrolls]") && other.closest("#strip");

  const faults = [];
  const parts = [...scope.querySelectorAll(PARTS)];
  const boxes = parts.map(seen).filter(Boolean);
  for (const [n, one] of boxes.entries()) {
    if (one.left < -1 || one.right > innerWidth + 1) faults.push(`${name(one.element)} is outside`);
    for (const other of boxes.slice(n + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (
        across > 2 &&
        down > 2 &&
        !slidesUnder(one.element, other.element) &&
        !one.element.contains(other.element)
      ) {
        faults.push(`${name(one.element)} meets ${name(other.element)}`);
      }
    }
  }
  for (const it of parts.filter((part) => part.matches("button:not(.place), label"))) {
    const spill = Math.max(it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight);
    if (it.clientWidth && spill > 3) faults.push(`${name(it)} spills`);
  }
  for (const it of [document.documentElement, scope.querySelector("#dialog-body")]) {
    if (it && it.scrollWidth > it.clientWidth + 1)
      faults.push(`${it.id || "page"} scrolls sideways`);
  }
  const body = scope.querySelector("dialog[open] > #dialog-body");
  if (body && body.clientHeight < Math.min(body.scrollHeight, 88)) faults.push("no room to read");
  return faults;
};
