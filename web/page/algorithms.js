// What the page needs to know about each algorithm in order to show it.

/**
 * How a search notices attacks: only on a `full` board, by three `sets` of lines, by the `open`
 * squares of the rows to come, or by counting them as a `local` search does.
 * @typedef {"full" | "sets" | "open" | "local"} Kind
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
    kind: "sets",
    idea: "Test each queen, on boards that never change.",
  },
  bitboard: {
    title: "Bitboard",
    kind: "sets",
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
    kind: "local",
    idea: "Make the move that leaves the fewest attacks.",
  },
  "min-conflicts": {
    title: "Min-conflicts",
    kind: "local",
    idea: "Move an attacked queen to the best square of its row.",
  },
};

const SHORT_NAMES = new Map([
  ["gt", "generate-and-test"],
  ["perm", "permutation"],
  ["inc", "incremental"],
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
  return ALGORITHMS[name]?.kind === "local";
}
