// What the page needs to know about each algorithm in order to show it.

/**
 * How a search notices attacks: only on a `full` board, by three `sets` of lines, by a `scan` of the
 * board, by `masks`, or by the `open` squares of the rows to come. A local search counts them, and
 * `climbs`, `anneals` or `breeds`.
 * @typedef {"full" | "sets" | "scan" | "masks" | "open" | "climbs" | "anneals" | "breeds"} Kind
 */

/** @type {Record<string, {title: string, kind: Kind, idea: string}>} */
export const ALGORITHMS = {
  "generate-and-test": {
    title: "Generate and test",
    kind: "full",
    idea: "Build every board, then test it.",
  },
  permutation: {
    title: "Permutation",
    kind: "full",
    idea: "Build only boards with one queen in each column.",
  },
  incremental: {
    title: "Incremental",
    kind: "sets",
    idea: "Test each queen as it is placed.",
  },
  grid: {
    title: "Grid",
    kind: "scan",
    idea: "Test each queen, on boards that never change.",
  },
  bitboard: {
    title: "Bitboard",
    kind: "masks",
    idea: "Test a whole row in one operation.",
  },
  "forward-checking": {
    title: "Forward checking",
    kind: "open",
    idea: "Go back as soon as any row has no open square.",
  },
  "first-fail": {
    title: "First fail",
    kind: "open",
    idea: "Fill the row with the fewest open squares first.",
  },
  "hill-climbing": {
    title: "Hill climbing",
    kind: "climbs",
    idea: "Make the move that leaves the fewest attacks.",
  },
  "min-conflicts": {
    title: "Min-conflicts",
    kind: "climbs",
    idea: "Move an attacked queen to the best square of its row.",
  },
  annealing: {
    title: "Annealing",
    kind: "anneals",
    idea: "Take worse moves too, less often as it cools.",
  },
  genetic: {
    title: "Genetic",
    kind: "breeds",
    idea: "Breed new boards from the fittest.",
  },
};

const SHORT_NAMES = new Map([
  ["gt", "generate-and-test"],
  ["perm", "permutation"],
  ["inc", "incremental"],
  ["sa", "annealing"],
  ["simulated-annealing", "annealing"],
  ["ga", "genetic"],
]);

/**
 * An address may use the command line's short names. An unknown name stays as it is.
 * @param {string} name
 */
export function fullName(name) {
  return SHORT_NAMES.get(name) ?? name;
}

/** @param {string} name Perhaps from the address, and so perhaps unknown. */
export function isLocal(name) {
  return isLocalKind(ALGORITHMS[name]?.kind);
}

/** @param {Kind} kind */
export function isLocalKind(kind) {
  return kind === "climbs" || kind === "anneals" || kind === "breeds";
}
