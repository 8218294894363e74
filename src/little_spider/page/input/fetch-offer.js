/** A card in hand that has nowhere to go brings up a button to fetch it. */

import { say, write } from "../text/language.js";
import { cardTag } from "../text/words.js";
import { button } from "../ui/controls.js";
import { canFetch } from "./fetching.js";
import { fetchHeld, heldCard, lines } from "./hand.js";

/** @returns {import("../screen.js").Layer | null} */
export function fetchLayer() {
  const card = heldCard();
  if (!card || !canFetch(card) || lines().length) return null;
  const text = write("table.cannot_move_yet", { card: cardTag(card) });
  return { note: { text, actions: [button(say("table.fetch"), fetchHeld, { look: "primary" })] } };
}
