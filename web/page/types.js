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
 * @property {Slipping} [slip]
 */

/**
 * What a step of a student's backtracker has besides.
 * @typedef {object} Slipping
 * @property {boolean} departs Whether it parts from the right search here.
 * @property {Square} [missed] The square that the right search would try now.
 * @property {Square[]} strays The queens that were never taken off.
 */

/** @typedef {{bug: string, advice: string}} Slip */

/** @typedef {Moment & Happening} Step */

/** @typedef {{n: number, fixed: Square[], blocked: Square[]}} Puzzle */

/**
 * Consecutive steps. `path` has the queens that the search had placed before the first of them, and
 * `course` a sample of the earlier steps of annealing or the genetic algorithm.
 * @typedef {{path: Square[], course: Step[], steps: Step[]}} Stretch
 */

/**
 * @typedef {object} Code
 * @property {string} file
 * @property {string[]} lines
 * @property {string | null} caveat
 * @property {[line: number, instead: string][]} slipped The lines that a slip changes.
 */

/**
 * `counts` says what the search counts as a square tried.
 * @typedef {Puzzle & Stretch & {
 *   algorithm: string, counts: string, code: Code | null, slip: Slip | null,
 * }} Recording
 */

/** @typedef {{algorithm: string, counts: string, frames: Step[]}} Runner */

/** @typedef {Puzzle & {allowance: number, clock: number[], runners: Runner[]}} Race */

/** @typedef {{action: "place" | "remove" | "unblock", square: Square, text: string}} Hint */

/** @typedef {{completable: boolean | null, text: string, hint: Hint | null}} Advice */

/**
 * @typedef {object} Report
 * @property {boolean} right
 * @property {string} headline The verdict, with its first cause.
 * @property {string | null} summary
 * @property {(Slip & {address: string})[]} slips
 * @property {string | null} hint
 * @property {string[]} lines
 * @property {Shelf} wrong_boards
 * @property {Shelf} missing_boards
 * @property {Shelf} right_boards
 */

/**
 * The first few boards of a kind, and how many there are.
 * @typedef {{total: number, boards: {n: number, queens: Square[], caption: string}[]}} Shelf
 */

/**
 * The verdict on one of many files. It has more fields, which only the CSV needs.
 * @typedef {{file: string, verdict: string, detail: string, read_as: string}} Row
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
 * A file that was dropped or chosen, with its path. It is missing if the browser could not open it.
 * @typedef {{path: string, file?: File}} Picked
 */

/**
 * Undo takes back a change of either size. Back takes back only a leap.
 * @typedef {"move" | "leap"} Stride
 */

/**
 * What a whole view is given. `checkpoint` comes before a change that would lose work. It keeps the
 * state for the `undo` button to return to, and gives it. `openFiles` has Check judge some files.
 * @typedef {Visit & {
 *   checkpoint: (stride?: Stride) => Params,
 *   undo: HTMLElement,
 *   openFiles: (files: Promise<Picked[]>) => void,
 * }} View
 */

export {};
