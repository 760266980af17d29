// What each local search charts.

import { createChart } from "./chart.js";
import { keyOf, plotted } from "../player/legend.js";
import { cross, diamond, disc, triangle } from "../ui/shapes.js";
import { counted, rounded } from "../ui/words.js";

/** @import { Picture, Point } from "./chart.js" */
/** @import { Step } from "../types.js" */

/** Older moves, or tries, scroll off to the left. */
const [MOST_MOVES, MOST_TRIES] = [300, 40];

/** @param {AbortSignal} signal */
export function createClimbChart(signal) {
  const key = keyOf(
    [plotted("reject", cross), "local optimum"],
    [plotted("solution", diamond), "solution"],
  );
  const title = "Attacking pairs in the latest moves";
  return createChart({ name: "climb", title, key, signal }, ({ steps }) => {
    /** @type {{point: Point, restart: boolean, stuck: boolean}[]} */
    const all = [];
    for (const step of steps) {
      if (step.event === "scatter" || step.event === "move") {
        const time = Number(step.counters.nodes) - 1;
        all.push({ point: [time, step.attacks], restart: step.event === "scatter", stuck: false });
      } else if (step.event === "stuck" && all.length > 0) all[all.length - 1].stuck = true;
    }
    const boards = all.slice(-MOST_MOVES);
    const points = boards.map(({ point }) => point);
    /** @type {Point[][]} */
    const climbs = [[]];
    for (const { point, restart } of boards) {
      if (restart) climbs.push([]);
      climbs[climbs.length - 1].push(point);
    }
    const stuck = boards.filter((board) => board.stuck).map(({ point }) => point);
    return {
      ...frameOfPairs(points),
      marks: (pen) => [
        ...climbs.map((climb) => pen.line("edge current", climb)),
        pen.marks("point", points, disc),
        pen.marks("reject", stuck, cross, 0.45),
        pen.marks("solution", solved(points), diamond, 0.7),
      ],
    };
  });
}

/** @param {AbortSignal} signal */
export function createTriesChart(signal) {
  const key = keyOf(
    [plotted("point", disc), "no worse"],
    [plotted("gamble", triangle), "worse, but taken"],
    [plotted("reject", cross), "worse, and refused"],
  );
  const title = "Attacking pairs in the latest tries";
  return createChart({ name: "tries", title, key, signal }, ({ steps }) => {
    const tries = triesOf(steps.slice(-MOST_TRIES));
    const points = tries.map(pointOf);
    const moves = tries.filter(({ event }) => event !== "refuse");
    const isWorse = (/** @type {Step} */ { worse_by: by = 0 }) => by > 0;
    /** @type {Point[]} */
    const refused = tries.flatMap((step) =>
      step.event === "refuse" ? [[pointOf(step)[0], step.attacks_after]] : [],
    );
    return {
      ...frameOfPairs(points, refused),
      marks: (pen) => [
        pen.line("edge current", points),
        pen.marks("reject", refused, cross, 0.2),
        pen.marks("point", moves.filter((step) => !isWorse(step)).map(pointOf), disc),
        pen.marks("gamble", moves.filter(isWorse).map(pointOf), triangle, 0.45),
        pen.marks("solution", solved(points), diamond, 0.7),
      ],
    };
  });
}

/** @param {AbortSignal} signal */
export function createCoolingChart(signal) {
  const key = keyOf(
    [plotted("edge current"), "attacking pairs"],
    [plotted("edge heat"), "temperature, to its own scale"],
    [plotted("solution", diamond), "solution"],
  );
  const title = "The whole run";
  return createChart({ name: "cooling", title, key, signal }, ({ course, steps }) => {
    const tries = triesOf(course.concat(steps));
    const points = tries.map(pointOf);
    const frame = frameOfPairs(points);
    const hottest = tries[0]?.temperature ?? 1;
    /** @type {Point[]} */
    const heat = tries.map(({ temperature = 0 }, i) => [
      points[i][0],
      (frame.values[1] * temperature) / hottest,
    ]);
    return {
      ...frame,
      description: `${frame.description}, at temperature ${rounded(steps.at(-1)?.temperature ?? 0)}`,
      marks: (pen) => [
        pen.line("edge current fine", points),
        pen.line("edge heat", heat),
        pen.marks("solution", solved(points), diamond, 0.7),
      ],
    };
  });
}

/** @param {AbortSignal} signal */
export function createFitnessChart(signal) {
  const key = keyOf(
    [plotted("edge current"), "best"],
    [plotted("edge mean"), "mean"],
    [plotted("solution", diamond), "solution"],
  );
  const title = "Fitness over the generations";
  return createChart({ name: "fitness", title, key, signal }, ({ course, steps }) => {
    const generations = course.concat(steps).filter((step) => step.event === "generation");
    const now = generations.at(-1);
    const n = steps[0].board.length;
    const perfect = now?.perfect ?? (n * (n - 1)) / 2;
    /** @type {Point[]} */
    const bests = generations.map(({ generation, best }) => [generation, best]);
    /** @type {Point[]} */
    const means = generations.map(({ generation, mean }) => [generation, mean]);
    return {
      description: now
        ? `Now the best is ${now.best} of ${perfect}, and the mean ${now.mean.toFixed(1)}`
        : "No generation yet",
      times: spanOf(bests),
      values: [Math.max(0, Math.min(perfect - 4, ...means.map(([, mean]) => mean))), perfect],
      marks: (pen) => [
        pen.line("edge mean", means),
        pen.marks("mean-point", means, disc),
        pen.line("edge current fine", bests),
        pen.marks("point", bests, disc),
        pen.marks(
          "solution",
          bests.filter(([, best]) => best === perfect),
          diamond,
          0.7,
        ),
      ],
    };
  });
}

/**
 * Annealing's first board, and each move that it tried.
 * @param {Step[]} steps
 */
function triesOf(steps) {
  return steps.flatMap((step) =>
    step.event === "scatter" || step.event === "move" || step.event === "refuse" ? [step] : [],
  );
}

/**
 * @param {Step & {attacks: number}} step
 * @returns {Point}
 */
function pointOf({ counters, attacks }) {
  return [Number(counters.squares), attacks];
}

/** @param {Point[]} points */
function solved(points) {
  return points.filter(([, attacks]) => attacks === 0);
}

/**
 * @param {Point[]} points
 * @returns {[first: number, last: number]}
 */
function spanOf(points) {
  return [points.at(0)?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
}

/**
 * @param {Point[]} points Of attacking pairs.
 * @param {Point[]} others That must fit as well.
 * @returns {Omit<Picture, "marks">}
 */
function frameOfPairs(points, others = []) {
  const now = points.at(-1);
  return {
    description: now ? `Now ${counted(now[1], "attacking pair")}` : "No board yet",
    times: spanOf(points),
    values: [0, points.concat(others).reduce((most, [, pairs]) => Math.max(most, pairs), 4)],
  };
}
