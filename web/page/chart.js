// A local search has no tree. Its story is the number of attacking pairs, move by move.

import { panel } from "./controls.js";
import { html, svg } from "./dom.js";
import { createPlot } from "./plot.js";
import { cross, diamond, disc } from "./shapes.js";
import { range } from "./squares.js";
import { counted } from "./words.js";

/** @import { Display } from "./player.js" */
/** @import { Room } from "./plot.js" */
/** @import { Step } from "./types.js" */

/** @typedef {{attacks: number, restart: boolean, stuck: boolean}} Point */

/** Older boards scroll off to the left. */
const MOST_POINTS = 300;

/** The chart starts with room for this many, so that the first moves do not fill it. */
const LEAST_POINTS = 12;

/**
 * @param {AbortSignal} signal
 * @returns {Display}
 */
export function createChart(signal) {
  const plot = createPlot(signal);
  const note = html("p", { class: "note" }, "A cross marks a local optimum");
  return {
    element: panel("chart", "Attacking pairs, move by move", note, plot.element),
    draw(_step, { steps }) {
      const points = pointsOf(steps).slice(-MOST_POINTS);
      const now = points.at(-1);
      const description = now ? `Now ${counted(now.attacks, "attacking pair")}` : "No board yet";
      plot.draw(description, (room) => paint(points, room));
    },
  };
}

/** @param {Step[]} steps */
function pointsOf(steps) {
  /** @type {Point[]} */
  const points = [];
  for (const step of steps) {
    if (step.event === "scatter" || step.event === "move") {
      points.push({ attacks: step.attacks, restart: step.event === "scatter", stuck: false });
    } else if (step.event === "stuck" && points.length > 0) {
      points[points.length - 1].stuck = true;
    }
  }
  return points;
}

/**
 * @param {Point[]} points
 * @param {Room} room
 */
function paint(points, { width, height, em }) {
  const highest = Math.max(4, ...points.map((point) => point.attacks));
  const interval = Math.ceil(highest / 6);
  const ticks = range(0, Math.ceil(highest / interval)).map((index) => index * interval);
  const stride = (width - 4 * em) / (Math.max(points.length, LEAST_POINTS) - 1);
  const y = (/** @type {number} */ attacks) =>
    height - em - ((height - 2 * em) * attacks) / Math.max(...ticks);
  const spots = points.map((point, i) => ({
    ...point,
    x: 3 * em + i * stride,
    y: y(point.attacks),
  }));

  /**
   * @param {string} name
   * @param {typeof spots} members
   * @param {(spot: typeof spots[0], index: number) => string} shape
   */
  const layer = (name, members, shape) =>
    svg("path", { class: name, d: members.map(shape).join("") });

  const axis = ticks.flatMap((tick) => [
    svg("text", { x: 0.8 * em, y: y(tick) }, String(tick)),
    svg("path", { d: `M${2 * em} ${y(tick)}H${width}` }),
  ]);
  const stuck = spots.filter((spot) => spot.stuck);
  const solved = spots.filter((spot) => spot.attacks === 0);
  return [
    svg("g", { class: "axis" }, ...axis),
    layer("edge current", spots, (s, i) => `${s.restart || i === 0 ? "M" : "L"}${s.x} ${s.y}`),
    layer("point", spots, (s) => disc(s.x, s.y, Math.min(0.28 * em, stride / 2))),
    layer("reject", stuck, (s) => cross(s.x, s.y, 0.45 * em)),
    layer("solution", solved, (s) => diamond(s.x, s.y, 0.7 * em)),
  ];
}
