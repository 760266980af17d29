// Rebuilds the search tree from a run of steps, and lays it out.

/** @import { Square, Stretch } from "../types.js" */

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | undefined} parent
 * @property {Square | undefined} square The root has none.
 * @property {number} depth
 * @property {number} step The step that best shows it.
 * @property {"placed" | "rejected" | "failed" | "solution"} state
 * @property {number} first The leftmost leaf at or under it, counting the leaves from 0.
 * @property {number} last The rightmost.
 */

/**
 * @typedef {object} Tree
 * @property {TreeNode[]} nodes In the order of their making, which is depth first.
 * @property {TreeNode[]} path From the root to the node where the search is.
 * @property {number} leaves
 */

/**
 * @param {Stretch} history
 * @param {boolean} withRejects Whether a square that failed becomes a leaf.
 * @returns {Tree}
 */
export function growTree({ path: before, steps }, withRejects) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {TreeNode[]} */
  const path = [];
  let leaf = 0;

  /**
   * @param {Square | undefined} square
   * @param {number} step
   * @param {TreeNode["state"]} state
   */
  function sprout(square, step, state) {
    const parent = path.at(-1);
    // A first child comes straight after its parent and stands under it. Others need new room.
    if (parent !== nodes.at(-1)) leaf += 1;
    const node = { parent, square, depth: path.length, step, state, first: leaf, last: leaf };
    nodes.push(node);
    return node;
  }

  for (const square of [undefined, ...before]) path.push(sprout(square, steps[0].step, "placed"));
  for (const step of steps) {
    if (step.event === "place") path.push(sprout(step.square, step.step, "placed"));
    else if (step.event === "lift") path.pop();
    else if (step.event === "reject" && withRejects) sprout(step.square, step.step, "rejected");
    else if (step.mark) Object.assign(path[path.length - 1], { state: step.mark, step: step.step });
  }
  for (const { parent, last } of nodes.toReversed()) {
    if (parent) parent.last = Math.max(parent.last, last);
  }
  return { nodes, path, leaves: leaf + 1 };
}
