// The shapes of what the library answers. Rows and columns count from 1, with row 1 on top.

/** @typedef {[row: number, column: number]} Square */

/** @typedef {"column" | "rising" | "falling"} Direction */

/** @typedef {"solved" | "exhausted" | "stuck" | "cut"} Outcome */

/**
 * Decimal strings, since a count can be too large for a JavaScript number.
 * @typedef {Record<"solutions" | "boards" | "squares" | "nodes", string>} Counters
 */

/**
 * Why a square fails, and the queen to blame. A blocked square has no line and no queen.
 * @typedef {object} Fault
 * @property {Square} square
 * @property {Direction | "blocked"} reason
 * @property {number | null} line
 * @property {Square | null} by
 */

/** @typedef {[row: number, column: number, attacks: number]} Score */

/**
 * @typedef {{event: "start" | "solution"}
 *   | {event: "place" | "lift", square: Square}
 *   | {event: "reject"} & Fault
 *   | {event: "test", passed: true}
 *   | {event: "test", passed: false} & Fault
 *   | {event: "dead-end", row: number}
 *   | {event: "scatter" | "stuck", attacks: number}
 *   | {event: "weigh", scores: Score[]}
 *   | {event: "move", square: Square, from: Square, attacks: number}
 *   | {event: "end", outcome: Outcome}} Happening
 */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {string} text The narration.
 * @property {number} depth How many queens a tree search has placed, the fixed ones apart.
 * @property {(number | null)[]} board The column of each row's queen, after the step.
 * @property {Counters} counters
 */

/** @typedef {Moment & Happening} Step */

/** @typedef {{n: number, fixed: Square[], blocked: Square[]}} Puzzle */

/**
 * Consecutive steps, and the queens that the search had placed before the first of them.
 * @typedef {{path: Square[], steps: Step[]}} Stretch
 */

/** @typedef {Puzzle & Stretch & {algorithm: string}} Recording */

/** @typedef {{algorithm: string, frames: Step[]}} Runner */

/** @typedef {Puzzle & {allowance: number, clock: number[], runners: Runner[]}} Race */

/** @typedef {{action: "place" | "remove" | "unblock", square: Square, text: string}} Hint */

/** @typedef {{completable: boolean | null, text: string, hint: Hint | null}} Advice */

/**
 * @typedef {object} Report
 * @property {boolean} right
 * @property {string} conclusion
 * @property {string[]} lines
 * @property {number} n Only to be relied on when there are boards.
 * @property {number} total
 * @property {string | null} note
 * @property {JudgedBoard[]} boards
 * @property {Square[][]} missing
 */

/**
 * @typedef {object} JudgedBoard
 * @property {number} line
 * @property {number} [position] Which board of its line it is, if there are several.
 * @property {boolean} right
 * @property {string} [fault] What is wrong, where the queens do not show that.
 * @property {Square[]} queens
 */

/**
 * The parameters of an address or a request. Those that are not set are left out of both.
 * @typedef {Record<string, string | undefined>} Params
 */

/**
 * What a view, or the part of one that plays, is given.
 * @typedef {object} Visit
 * @property {Params} params From the address, and not yet checked.
 * @property {(params: Params) => void} save Puts the view's state in the address.
 * @property {AbortSignal} signal Fires when the user leaves.
 */

/**
 * Undo takes back a change of either size. Back takes back only a leap.
 * @typedef {"move" | "leap"} Stride
 */

/**
 * What a whole view is given. `checkpoint` comes before a change that would lose work. It keeps the
 * state for the `undo` button to return to, and gives it.
 * @typedef {Visit & {checkpoint: (stride?: Stride) => Params, undo: HTMLElement}} View
 */

export {};
