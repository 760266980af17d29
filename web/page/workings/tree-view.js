// Draws the search tree, with as much detail as there is room for. A click goes to a node's step.

import { ALGORITHMS } from "../player/algorithms.js";
import { panel } from "../ui/controls.js";
import { classes, html, svg } from "../ui/dom.js";
import { keyOf, plotted } from "../player/legend.js";
import { createPlot } from "./plot.js";
import { box, cross, diamond, disc } from "../ui/shapes.js";
import { range } from "../board/squares.js";
import { growTree } from "./tree.js";
import { counted, grouped } from "../ui/words.js";

/** @import { Display } from "../player/player.js" */
/** @import { Room } from "./plot.js" */
/** @import { Tree, TreeNode } from "./tree.js" */
/** @import { Recording } from "../types.js" */

/** @typedef {ReturnType<typeof layOut>} Layout */

/** Rejected squares are drawn while each leaf still gets this much width, in ems. */
const ROOM_FOR_REJECTS = 0.7;

/** A node needs this radius to hold its label, in ems. */
const LEGIBLE = 0.5;

/**
 * @param {Recording} recording
 * @param {(step: number) => void} jump
 * @param {AbortSignal} signal
 * @returns {Display}
 */
export function createTree({ n, fixed, algorithm, slip }, jump, signal) {
  const levels = Math.max(1, n - fixed.length);
  // When rows are filled in order, a node's level says which row it is in.
  const inOrder = algorithm !== "first-fail" && fixed.length === 0;
  const plot = createPlot(signal);
  const note = html("p", { class: "note" });
  const { kind } = ALGORITHMS[algorithm];
  const key = keyOf(
    [plotted("point", disc), "path"],
    [plotted("visited", disc), "placed"],
    (kind === "sets" || kind === "scan") && [plotted("reject", cross), "rejected"],
    kind !== "sets" &&
      kind !== "scan" && [plotted("failed", box), kind === "full" ? "failed board" : "dead end"],
    slip !== null && [plotted("failed", box), "taken for a solution"],
    [plotted("solution", diamond), "solution"],
  );
  /** @type {{tree: Tree, layout: Layout} | undefined} */
  let drawn;

  plot.element.addEventListener("click", ({ clientX, clientY }) => {
    if (!drawn) return;
    const { left, top } = plot.element.getBoundingClientRect();
    jump(nearest(drawn.tree, drawn.layout, clientX - left, clientY - top).step);
  });

  return {
    element: panel("tree", "Search tree", note, plot.element, key),
    draw(step, history) {
      const start = history.steps[0].step;
      note.textContent = start > 0 ? `Since step ${grouped(start)}` : "Click a node to go to it";
      const description = `${counted(step.counters.nodes, "node")}, now at depth ${step.depth}`;
      plot.draw(description, (room) => {
        const full = growTree(history, true);
        const fits = full.leaves * ROOM_FOR_REJECTS * room.em <= room.width;
        const tree = fits ? full : growTree(history, false);
        drawn = { tree, layout: layOut(tree, levels, room) };
        return [levelLabels(levels, drawn.layout), ...paint(tree, drawn.layout, inOrder)];
      });
    },
  };
}

/**
 * @param {Tree} tree
 * @param {number} levels
 * @param {Room} room
 */
function layOut({ leaves }, levels, { width, height, em }) {
  const [left, pad] = [2.2 * em, 0.85 * em];
  const across = width - left - pad;
  const slot = Math.min(across / leaves, 3.5 * em);
  const rise = (height - 2 * pad) / levels;
  const start = left + (across - slot * leaves) / 2;
  const pathRadius = Math.min(0.75 * em, 0.44 * rise);
  return {
    em,
    width,
    rise,
    pathRadius,
    radius: Math.min(pathRadius, 0.45 * slot),
    /** @param {TreeNode} node */
    x: ({ first, last }) => Math.round(start + (slot * (first + last + 1)) / 2),
    /** @param {{depth: number}} node */
    y: ({ depth }) => Math.round(pad + rise * depth),
  };
}

/**
 * @param {Tree} tree
 * @param {Layout} layout
 * @param {boolean} inOrder
 */
function paint({ nodes, path }, { x, y, em, radius, pathRadius }, inOrder) {
  /** @param {TreeNode} node */
  const edge = (node) =>
    node.parent ? `M${x(node.parent)} ${y(node.parent)}L${x(node)} ${y(node)}` : "";

  /**
   * In a large tree most shapes fall on the same pixels as another, and are drawn once.
   * @param {string} name
   * @param {TreeNode[]} members
   * @param {(node: TreeNode) => string} shape
   */
  const layer = (name, members, shape) =>
    svg("path", { class: name, d: [...new Set(members.map(shape))].join("") });

  /**
   * @param {string} name
   * @param {TreeNode[]} members
   * @param {number} r
   */
  function beads(name, members, r, shape = disc) {
    const labelled = r >= LEGIBLE * em ? members : [];
    const label = (/** @type {TreeNode} */ { square }) =>
      String((inOrder ? square?.[1] : square?.join(":")) ?? "");
    return svg(
      "g",
      { class: classes({ [name]: true, hollow: labelled.length > 0 }) },
      layer("bead", members, (node) =>
        shape(x(node), y(node), labelled.length > 0 ? r : Math.min(r, 0.25 * em)),
      ),
      ...labelled.map((node) => {
        const size = r * Math.min(1.25, 2.6 / Math.max(2, label(node).length));
        return svg("text", { x: x(node), y: y(node), "font-size": size }, label(node));
      }),
    );
  }

  const inState = (/** @type {TreeNode["state"]} */ wanted, among = nodes) =>
    among.filter(({ state }) => state === wanted);
  const [placed, rejected] = [inState("placed"), inState("rejected")];
  const [failed, solutions] = [inState("failed"), inState("solution")];
  const crossSize = Math.min(0.7 * radius, 0.26 * em);
  const diamondSize = Math.max(1.3 * radius, 0.35 * em);
  return [
    layer("edge faint", rejected, edge),
    layer("edge", [...placed, ...failed, ...solutions], edge),
    layer("edge current", path, edge),
    layer("reject", rejected, (node) => cross(x(node), y(node), crossSize)),
    radius >= 1.5 && beads("visited", placed, radius),
    beads("failed", failed, Math.max(0.9 * radius, 0.13 * em), box),
    beads("current", inState("placed", path), pathRadius),
    beads("current failed", inState("failed", path), 0.9 * pathRadius, box),
    layer("solution", solutions, (node) => diamond(x(node), y(node), diamondSize)),
  ];
}

/**
 * @param {number} levels
 * @param {Layout} layout
 */
function levelLabels(levels, { y, em, rise, width }) {
  const every = Math.ceil((0.9 * em) / Math.max(rise, 1));
  const labels = range(1, levels)
    .filter((depth) => depth % every === 0)
    .flatMap((depth) => [
      svg("text", { x: 0.6 * em, y: y({ depth }) }, String(depth)),
      svg("path", { d: `M${1.5 * em} ${y({ depth })}H${width}` }),
    ]);
  return svg("g", { class: "axis" }, ...labels);
}

/**
 * @param {Tree} tree
 * @param {Layout} layout
 * @param {number} left
 * @param {number} top
 */
function nearest({ nodes }, { x, y }, left, top) {
  const distance = (/** @type {TreeNode} */ node) => Math.hypot(x(node) - left, y(node) - top);
  return nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best));
}
