/** What the wide and the tall table have in common. Lengths are in pixels. */

export const COLUMNS = [0, 1, 2, 3];
export const CARD_SHAPE = 152 / 108;
/** A card is a target for a finger. */
export const SMALLEST_CARD = 44;
/** The height of a line of the smallest text on the felt. */
export const LINE = 15;
export const MARGIN = 3;

/** The upper row's values and the lower row's. @param {number[]} values one for each pile */
export const rowsOf = (values) => [values.slice(0, 4), values.slice(4)];
