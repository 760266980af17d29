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
 * A board of the genetic algorithm. The fittest has rank 1.
 * @typedef {{rank: number, board: number[], fitness: number}} Individual
 */

/**
 * @typedef {object} Generation
 * @property {number} generation
 * @property {number} best
 * @property {number} mean
 * @property {number} perfect The fitness of a solution.
 * @property {number} size
 * @property {number} breeders How many of the fittest may be parents.
 * @property {Individual[]} [population] The fittest twenty, except in a race.
 */

/**
 * The child has the first parent's rows down to the cut.
 * @typedef {{parents: [Individual, Individual], cut: number, fitness: number}} Crossover
 */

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
 *   | {event: "refuse", square: Square, from: Square, attacks: number, attacks_after: number}
 *   | {event: "generation"} & Generation
 *   | {event: "crossover"} & Crossover
 *   | {event: "mutation", child: number, square: Square, from: Square, fitness: number}
 *   | {event: "end", outcome: Outcome}} Happening
 */

/** @typedef {[direction: Direction | "row", line: number, free: boolean]} Probe */

/**
 * The masks of a row, each written like "0100", with column 1 on the left.
 * @typedef {Record<"columns" | "rising" | "falling" | "free", string>
 *   & {row: number, allowed?: string}} Masks
 */

/**
 * What a search consulted in a step. Each algorithm has its own few of these.
 * @typedef {object} Workings
 * @property {number[][]} [sets] Incremental's, without a queen that is being placed.
 * @property {Probe[]} [probes] The lines that were tested, up to the first that is taken.
 * @property {Square[]} [kept] The queen that each of grid's boards has more than the one before.
 * @property {Masks} [masks] Bitboard's, of the row in hand.
 * @property {string} [untried] The part of the free mask that is left after the step.
 * @property {Masks} [next] What a queen that is placed hands to the next row.
 * @property {number} [row] The row that first-fail chose.
 */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {string} text The narration.
 * @property {number} depth How many queens a tree search has placed, the fixed ones apart.
 * @property {(number | null)[]} board The column of each row's queen, after the step.
 * @property {Counters} counters
 * @property {string} [note] What the workings add to the narration.
 * @property {Workings} [workings]
 * @property {"failed" | "solution"} [mark] What the tree's current node turns out to be.
 * @property {number} [code_line]
 * @property {number} [temperature]
 * @property {number} [chance] That annealing gave the move.
 * @property {number} [worse_by] The attacking pairs that its move adds.
 */

/** @typedef {Moment & Happening} Step */

/** @typedef {{n: number, fixed: Square[], blocked: Square[]}} Puzzle */

/**
 * Consecutive steps, and the queens that the search had placed before the first of them.
 * @typedef {{path: Square[], steps: Step[]}} Stretch
 */

/** @typedef {{file: string, lines: string[], caveat: string | null}} Code */

/**
 * `counts` says what the search counts as a square tried.
 * @typedef {Puzzle & Stretch & {algorithm: string, counts: string, code: Code | null}} Recording
 */

/** @typedef {{algorithm: string, counts: string, frames: Step[]}} Runner */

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
