/** The shapes that the server sends. docs/http-api.md gives their meaning. */

/** @typedef {string} Card such as "TH" */
/** @typedef {string} Place "1" to "8", "F1" to "F4", or "stock" */
/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {{move: string, from: Place, to: Place | null, card: Card | null}} Move */
/** @typedef {{cards: Card[], direction: "up" | "down", next: Card | null}} Foundation */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} rules
 * @property {string | null} deal
 * @property {string | null} aces
 * @property {string | null} grade
 * @property {string | null} daily
 * @property {boolean} helped
 * @property {boolean} won
 */
/**
 * @typedef {object} Lesson
 * @property {number} step
 * @property {number} steps
 * @property {string} topic
 * @property {Move | null} move
 * @property {Move | null} tempting
 */
/**
 * @typedef {object} Table
 * @property {number} revision
 * @property {Game} game
 * @property {Card[][]} piles
 * @property {Foundation[]} foundations
 * @property {{cards: number, deals: number} | null} stock
 * @property {boolean} building_open
 * @property {boolean} lower_row_limited
 * @property {Move[]} moves
 * @property {Record<Place, Record<Place, string>>} refusals
 * @property {Move[] | null} finish
 * @property {"playing" | "won" | "stuck"} status
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} move_count
 * @property {number} seconds
 * @property {Move | null} last_move
 * @property {Card[] | null} dealt
 * @property {Lesson | null} lesson
 */
/**
 * @typedef {object} Session
 * @property {string} version
 * @property {{code: string, name: string}[]} languages
 * @property {{name: string, has_stock: boolean, choose_aces: boolean}[]} rules
 * @property {string[]} grades
 * @property {boolean} newcomer
 * @property {Record<string, unknown>} settings
 * @property {{code: string, file?: string}[]} notices
 */
/** @typedef {{verdict: Verdict, reason?: string | null, uses_stock: boolean}} Judgement */
/**
 * @typedef {object} Hint
 * @property {"proof" | "guess" | "fair"} basis
 * @property {Verdict} verdict
 * @property {boolean} uses_stock
 * @property {Move | null} move
 * @property {{code: string, card: Card | null} | null} purpose
 * @property {number | null} moves_left
 */
/**
 * @typedef {object} Review
 * @property {boolean} thinking
 * @property {number} length
 * @property {boolean} uses_stock
 * @property {{first: number, last: number, verdict: Verdict}[]} spans
 * @property {string | null} reason
 * @property {number | null} last_winnable
 * @property {{number: number, move: Move} | null} losing_move
 */
/** @typedef {{won: number, best_seconds: number | null, fewest_moves: number | null}} Records */
/** @typedef {{played: number, win_rate: number, unaided_rate: number}} TrendPoint */
/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best_streak
 * @property {Records} unaided
 * @property {Records} helped
 * @property {TrendPoint[]} trend
 */
/** @typedef {Game & {started: number, move_count: number, seconds: number}} PastGame */

export {};
