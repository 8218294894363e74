/** The room that the window has for the table. A table that needs more makes the page scroll. */

import { settings } from "../game/session.js";
import { byId, setAttributes, setLengths } from "../ui/dom.js";

/** @import { Layout } from "../layout/layout.js" */

/** Piles trail sideways in a window of at least this width and shape. */
const WIDE = { width: 540, shape: 1.05 };
/** From these window sizes on, cards are printed with pips rather than one large index. */
const FULL_PRINT = { wide: { width: 900, height: 560 }, tall: { width: 700, height: 900 } };
/** A browser whose own text is this large belongs to someone who needs large print. */
const LARGE_TEXT = 22;
const LARGE_PRINT_SCALE = 1.4;

const root = byId("table");
const { body, documentElement: page } = document;

/** The table's shape and print depend on the window, and not on the room that is left in it, so that
 * opening a panel never changes them. */
export const measureRoom = () => ({
  size: {
    width: root.clientWidth - (body.offsetWidth - page.clientWidth),
    height: Math.max(0, root.clientHeight - (body.offsetHeight - page.clientHeight)),
  },
  isWide: innerWidth >= Math.max(WIDE.width, innerHeight * WIDE.shape),
  scale: wantsLargePrint() ? LARGE_PRINT_SCALE : 1,
  panel: document.querySelector(".dock")?.id ?? "",
});

const wantsLargePrint = () =>
  settings.value.large_cards || Number.parseFloat(getComputedStyle(page).fontSize) >= LARGE_TEXT;

/** Tells the style sheets how large the table and its cards are, and how to print them.
 * @param {Layout} layout */
export function takeRoom({ setting, grid: { size, card, rim } }) {
  const width = size.width > setting.size.width ? size.width : 0;
  const height = size.height > setting.size.height ? size.height : 0;
  setLengths(body, { "table-width": width, "table-height": height });
  setLengths(root, { "card-width": card.width, "card-height": card.height, rim });
  const least = FULL_PRINT[setting.isWide ? "wide" : "tall"];
  const isFull = setting.scale === 1 && innerWidth >= least.width && innerHeight >= least.height;
  setAttributes(root, {
    "data-print": isFull ? "full" : "small",
    "data-scrolls": width + height > 0,
  });
}

/** @param {() => void} draw */
export function followRoom(draw) {
  const area = () => root.clientWidth * root.clientHeight;
  const observer = new ResizeObserver(() => {
    const before = area();
    draw();
    if (area() === before) return;
    // Drawing has resized the table. Browsers report an error if that happens to an element that is
    // being observed, so observing starts again in the next frame.
    observer.disconnect();
    requestAnimationFrame(() => observer.observe(root));
  });
  observer.observe(root);
}
