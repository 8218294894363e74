/** The second press of a double click or tap must not land on whatever the first one brought up. */

const MILLISECONDS = 450;
/** Players press these buttons many times in a row, so every press on them counts. */
const REPEATING = "#undo, #redo";
const REACH = { mouse: 4, finger: 24 };

/** @param {() => string} screen gives a text that changes whenever another screen comes up */
export function guardAgainstDoublePresses(screen) {
  let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, screen: "", repeats: false };
  const hasChanged = () => !last.repeats && last.screen !== screen();
  let isSwallowing = false;
  /** @param {Event} event */
  const swallow = (event) => {
    if (!isSwallowing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {PointerEvent} event */
  const judge = ({ clientX: x, clientY: y, timeStamp: time, pointerType, target }) => {
    const reach = pointerType === "mouse" ? REACH.mouse : REACH.finger;
    const isSecond = time - last.time < MILLISECONDS && Math.hypot(x - last.x, y - last.y) < reach;
    const repeats = target instanceof Element && Boolean(target.closest(REPEATING));
    if (!isSecond) last = { x, y, time, screen: screen(), repeats };
    last.repeats &&= repeats;
    isSwallowing = hasChanged();
  };
  const forget = () => {
    last.time = Number.NEGATIVE_INFINITY;
    isSwallowing = false;
  };
  window.addEventListener("pointerdown", judge, true);
  window.addEventListener("pointerdown", swallow, true);
  window.addEventListener("mousedown", swallow, true);
  // The screen may also change between the second press and its release.
  window.addEventListener(
    "click",
    (event) => {
      isSwallowing = event.detail > 0 && (isSwallowing || (event.detail > 1 && hasChanged()));
      swallow(event);
    },
    true,
  );
  window.addEventListener("keydown", forget, true);
  window.addEventListener("input", forget, true);
}
