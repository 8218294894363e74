/** The answers of the API. `python -m tools.page_types` writes this from their Python types. */

/** @typedef {string} Card such as "TH" */
/** @typedef {string} Place "1" to "8", "F1" to "F4", or "stock" */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   uses_stock: boolean,
 *   sentences: Array<Phrase>,
 *   verdict: "winnable" | "unwinnable" | "unknown",
 *   moves: Array<MoveVerdict>,
 * }} AnalysisView
 */
/**
 * @typedef {{
 *   today: DayView,
 *   days: Array<DayView>,
 *   streak: number,
 *   best_streak: number,
 * }} CalendarView
 */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   task: TaskView,
 *   offers: Array<Offer>,
 * }} CheckView
 */
/**
 * @typedef {{
 *   choice: string,
 *   label: Phrase,
 *   detail: Phrase | null,
 * }} ChoiceView
 */
/**
 * @typedef {{
 *   state: "won" | "won_helped" | "not_won" | "begun" | "open" | "future",
 *   result: Array<Phrase>,
 *   link: string | null,
 * }} DailyGameView
 */
/**
 * @typedef {{
 *   state: "won" | "won_helped" | "not_won" | "begun" | "open" | "future",
 *   result: Array<Phrase>,
 *   link: string | null,
 *   date: string,
 *   grade: "easy" | "medium" | "hard" | null,
 *   short: DailyGameView | null,
 * }} DayView
 */
/**
 * @typedef {{
 *   card: string,
 *   question: Phrase,
 *   choices: Array<ChoiceView>,
 *   pile: string,
 *   made: number,
 * }} DealingView
 */
/**
 * @typedef {{
 * }} Done
 */
/**
 * @typedef {{
 *   unused: Array<string>,
 *   offers: Record<string, Array<string>>,
 *   problems: Array<Phrase>,
 *   warnings: Array<Phrase>,
 *   pile_size: number | null,
 *   text: string | null,
 * }} DraftView
 */
/**
 * @typedef {{
 *   code: string,
 *   message: string,
 *   sentences: Array<Phrase>,
 *   refusal: string | null,
 *   cause: string | null,
 *   params: Record<string, string | number> | null,
 * }} ErrorView
 */
/**
 * @typedef {{
 *   cards: Array<string>,
 *   direction: "up" | "down" | null,
 *   next: string | null,
 *   takes: Array<string>,
 * }} FoundationView
 */
/**
 * @typedef {{
 *   id: string,
 *   rules: string,
 *   deal: string | null,
 *   aces: "red" | "black" | null,
 *   grade: "easy" | "medium" | "hard" | null,
 *   daily: string | null,
 *   helped: boolean,
 *   slips: number,
 *   won: boolean,
 *   win: Phrase | null,
 *   dealer: string | null,
 *   bases: Array<string>,
 *   title: Phrase,
 *   label: Phrase,
 *   kinds: Array<Phrase>,
 *   link: string | null,
 * }} GameView
 */
/**
 * @typedef {{
 *   sentences: Array<Phrase>,
 *   moves: number,
 *   cards: Array<string>,
 *   made: number,
 *   reason: Array<Phrase>,
 *   technique: "hold_back" | "ferry" | "pour" | "make_room" | "dig" | null,
 * }} GoalView
 */
/**
 * @typedef {{
 *   name: string,
 *   played: number,
 *   finished: number,
 *   won: number,
 *   unaided: number,
 * }} Group
 */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   uses_stock: boolean,
 *   sentences: Array<Phrase>,
 *   verdict: "winnable" | "unwinnable" | "unknown",
 *   reason: "no_closing_card" | null,
 *   basis: "proof" | "guess" | "fair",
 *   move: MoveView | null,
 *   purpose: PurposeView | null,
 *   moves_left: number | null,
 *   goal: GoalView | null,
 *   choice: string | null,
 *   offers_peek: boolean,
 * }} HintView
 */
/**
 * @typedef {{
 *   total: number,
 *   games: Array<PastGameView>,
 *   unreadable: number,
 * }} HistoryView
 */
/**
 * @typedef {{
 *   added: number,
 *   updated: number,
 *   skipped: number,
 *   sentences: Array<Phrase>,
 * }} ImportView
 */
/**
 * @typedef {{
 *   code: string,
 *   name: string,
 * }} Language
 */
/**
 * @typedef {{
 *   number: number,
 *   move: MoveView,
 * }} LosingMoveView
 */
/**
 * @typedef {{
 *   move: MoveView,
 *   verdict: "winnable" | "unwinnable" | "unknown",
 *   words: Phrase,
 * }} MoveVerdict
 */
/**
 * @typedef {{
 *   move: string,
 *   from: string,
 *   to: string | null,
 *   card: string | null,
 * }} MoveView
 */
/**
 * @typedef {{
 *   code: string,
 *   file: string,
 *   sentence: Phrase,
 * }} NoticeView
 */
/**
 * @typedef {{
 *   name: string,
 *   label: Phrase,
 *   operation: string,
 *   data: Record<string, string | number | Array<string>>,
 *   is_main: boolean,
 * }} Offer
 */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   uses_stock: boolean,
 *   sentences: Array<Phrase>,
 *   moves: number | null,
 *   is_proved: boolean,
 * }} ParView
 */
/**
 * @typedef {{
 *   id: string,
 *   rules: string,
 *   deal: string | null,
 *   aces: "red" | "black" | null,
 *   grade: "easy" | "medium" | "hard" | null,
 *   daily: string | null,
 *   helped: boolean,
 *   slips: number,
 *   won: boolean,
 *   win: Phrase | null,
 *   dealer: string | null,
 *   bases: Array<string>,
 *   title: Phrase,
 *   label: Phrase,
 *   kinds: Array<Phrase>,
 *   link: string | null,
 *   started: number,
 *   move_count: number,
 *   seconds: number,
 *   result: "won" | "won_helped" | "not_won" | "playing",
 *   on_table: boolean,
 *   is_copy: boolean,
 * }} PastGameView
 */
/**
 * @typedef {{
 *   next: Offer,
 *   stages: Array<StageView>,
 *   why: Array<Phrase>,
 * }} PathView
 */
/**
 * @typedef {{
 *   key: string,
 *   values: Record<string, string | number>,
 *   cards: Record<string, Array<string>>,
 *   parts: Record<string, Phrase>,
 * }} Phrase
 */
/**
 * @typedef {{
 *   done: number,
 *   of: number,
 * }} PlaceView
 */
/**
 * @typedef {{
 *   level: number,
 *   levels: number,
 *   puzzles: number,
 *   solved: number,
 *   first_try: number,
 *   mistakes: number,
 *   due: number,
 *   themes: Array<string>,
 * }} ProgressView
 */
/**
 * @typedef {{
 *   code: "home" | "starts_foundation" | "frees" | "lifts" | "uses" | "uncovers" | "makes_room" | "empties" | "deal",
 *   card: string | null,
 *   pile: string | null,
 * }} PurposeView
 */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   uses_stock: boolean,
 *   sentences: Array<Phrase>,
 *   summary: Array<Phrase>,
 *   slips: Array<SlipView>,
 *   takeaway: Array<Phrase>,
 *   offer: Offer | null,
 *   length: number,
 *   spans: Array<Span>,
 *   reason: "no_closing_card" | null,
 *   last_winnable: number | null,
 *   losing_move: LosingMoveView | null,
 *   better_move: MoveView | null,
 *   cause: "closing_card" | "no_closing_card" | "only_place" | "lower_row" | "buried" | "no_moves" | "never_home" | "exhausted" | "bad_luck" | "against_the_odds" | null,
 *   cards: Array<string>,
 *   run_out: Array<MoveView>,
 * }} ReviewView
 */
/**
 * @typedef {{
 *   name: string,
 *   has_stock: boolean,
 *   choose_aces: boolean,
 *   dealers: Array<string>,
 *   topics: Array<string>,
 *   tips: Array<string>,
 *   played: boolean,
 * }} RulesView
 */
/**
 * @typedef {{
 *   version: string,
 *   languages: Array<Language>,
 *   rules: Array<RulesView>,
 *   grades: Array<"easy" | "medium" | "hard">,
 *   newcomer: boolean,
 *   settings: Record<string, boolean | number | string>,
 *   defaults: Record<string, boolean | number | string>,
 *   notices: Array<NoticeView>,
 * }} SessionView
 */
/**
 * @typedef {{
 *   sentences: Array<Phrase>,
 *   link: string,
 * }} ShareView
 */
/**
 * @typedef {{
 *   finished: number,
 *   won: number,
 *   flawless: number,
 * }} ShortGames
 */
/**
 * @typedef {{
 *   number: number,
 *   move: MoveView | null,
 *   cause: "closing_card" | "no_closing_card" | "only_place" | "lower_row" | "buried" | "no_moves" | "never_home" | "exhausted" | "bad_luck" | "against_the_odds" | null,
 *   cards: Array<string>,
 *   sentences: Array<Phrase>,
 *   failure: Array<MoveView>,
 *   better: Array<MoveView>,
 *   better_sentences: Array<Phrase>,
 * }} SlipView
 */
/**
 * @typedef {{
 *   at: number,
 *   slips: number,
 *   is_short: boolean,
 * }} SlipsPoint
 */
/**
 * @typedef {{
 *   first: number,
 *   last: number,
 *   verdict: "winnable" | "unwinnable" | "unknown",
 * }} Span
 */
/**
 * @typedef {{
 *   name: string,
 *   kind: "chapter" | "step" | "grade" | "top",
 *   title: Phrase,
 *   about: Array<Phrase>,
 *   done: number,
 *   of: number,
 *   is_done: boolean,
 *   is_next: boolean,
 *   offer: Offer,
 * }} StageView
 */
/**
 * @typedef {{
 *   sentences: Array<Phrase>,
 * }} StakeView
 */
/**
 * @typedef {{
 *   rules: string,
 *   played: number,
 *   finished: number,
 *   won: number,
 *   flawless: number,
 *   streak: number,
 *   best_streak: number,
 *   unaided: Wins,
 *   helped: Wins,
 *   trend: Array<TrendPoint>,
 *   by_grade: Array<Group>,
 *   by_dealer: Array<Group>,
 *   short: ShortGames,
 *   slips: Array<SlipsPoint>,
 * }} Statistics
 */
/**
 * @typedef {{
 *   cards: number,
 *   deals: number,
 * }} StockView
 */
/**
 * @typedef {{
 *   revision: number,
 *   game: GameView,
 *   piles: Array<Array<string>>,
 *   foundations: Array<FoundationView>,
 *   stock: StockView | null,
 *   building_open: boolean,
 *   ties: Record<string, string>,
 *   homes: Record<string, string>,
 *   closing_cards: Array<string>,
 *   moves: Array<MoveView>,
 *   runs: Array<Array<MoveView>>,
 *   one_way: Array<string>,
 *   one_way_runs: Array<number | null>,
 *   breaks: Array<string> | null,
 *   landings: Record<string, Array<string>>,
 *   fetchable: Array<string>,
 *   refusals: Record<string, Record<string, string>>,
 *   finish: Array<MoveView> | null,
 *   last_move: MoveView | null,
 *   last_step: Array<MoveView>,
 *   dealt: Array<string> | null,
 *   status: "playing" | "won" | "stuck" | "dealing",
 *   situation: Phrase | null,
 *   phase: Phrase | null,
 *   can_undo: boolean,
 *   can_redo: boolean,
 *   can_restart: boolean,
 *   can_look_ahead: boolean,
 *   looking_ahead: number | null,
 *   move_count: number,
 *   cards_left: number,
 *   seconds: number,
 *   clock: number,
 *   is_visit: boolean,
 *   task: TaskView | null,
 *   offers: Array<Offer>,
 *   challenge: Phrase | null,
 *   share: ShareView | null,
 *   credit: Array<Phrase>,
 *   moments: Array<Phrase>,
 *   dealing: DealingView | null,
 * }} TableView
 */
/**
 * @typedef {{
 *   activity: string,
 *   id: string | null,
 *   state: "trying" | "failed" | "solved",
 *   title: Phrase,
 *   sentences: Array<Phrase>,
 *   progress: PlaceView | null,
 *   move: MoveView | null,
 *   wrong_move: MoveView | null,
 *   cards: Array<string>,
 *   is_game: boolean,
 *   needs_check: boolean,
 * }} TaskView
 */
/**
 * @typedef {{
 *   text: string,
 * }} TextView
 */
/**
 * @typedef {{
 *   played: number,
 *   at: number,
 *   win_rate: number,
 *   unaided_rate: number,
 * }} TrendPoint
 */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   uses_stock: boolean,
 *   sentences: Array<Phrase>,
 *   verdict: "winnable" | "unwinnable" | "unknown",
 *   reason: "no_closing_card" | null,
 *   warning: Array<Phrase>,
 *   slips: number,
 *   can_rescue: boolean,
 * }} VerdictView
 */
/**
 * @typedef {{
 *   revision: number,
 *   thinking: boolean,
 *   uses_stock: boolean,
 *   sentences: Array<Phrase>,
 *   can_rescue: boolean,
 *   other_set_up: string | null,
 * }} WayOutView
 */
/**
 * @typedef {{
 *   won: number,
 *   best_seconds: number | null,
 *   fewest_moves: number | null,
 * }} Wins
 */
/**
 * @typedef {{
 *   "GET archive": unknown,
 *   "GET daily": CalendarView,
 *   "GET games": HistoryView,
 *   "GET path": PathView,
 *   "GET puzzles": ProgressView,
 *   "GET session": SessionView,
 *   "GET stake": StakeView,
 *   "GET statistics": Statistics,
 *   "GET table": TableView,
 *   "GET table/text": TextView,
 *   "POST archive": ImportView,
 *   "POST board/draft": DraftView,
 *   "POST board/file": TextView,
 *   "POST coach/analysis": AnalysisView,
 *   "POST coach/hint": HintView,
 *   "POST coach/par": ParView,
 *   "POST coach/rescue": TableView,
 *   "POST coach/review": ReviewView,
 *   "POST coach/task": CheckView,
 *   "POST coach/verdict": VerdictView,
 *   "POST coach/way-out": WayOutView,
 *   "POST games/delete": TableView,
 *   "POST new/activity": TableView,
 *   "POST new/daily": TableView,
 *   "POST new/deal": TableView,
 *   "POST new/ladder": TableView,
 *   "POST new/lesson": TableView,
 *   "POST new/next": TableView,
 *   "POST new/puzzle": TableView,
 *   "POST new/random": TableView,
 *   "POST new/skip": TableView,
 *   "POST new/text": TableView,
 *   "POST settings": Record<string, boolean | number | string>,
 *   "POST table/back": TableView,
 *   "POST table/choose": TableView,
 *   "POST table/clock": Done,
 *   "POST table/fetch": TableView,
 *   "POST table/finish": TableView,
 *   "POST table/keep": TableView,
 *   "POST table/leave-practice": TableView,
 *   "POST table/move": TableView,
 *   "POST table/preview": TableView,
 *   "POST table/redo": TableView,
 *   "POST table/reopen": TableView,
 *   "POST table/restart": TableView,
 *   "POST table/seek": TableView,
 *   "POST table/try": TableView,
 *   "POST table/undo": TableView,
 * }} Answers
 */

export {};
