// Which displays show how each kind of search thinks.

import { ALGORITHMS } from "./algorithms.js";
import { createBreeding } from "../workings/breeding.js";
import { createCandidate } from "../workings/candidate.js";
import {
  createClimbChart,
  createCoolingChart,
  createFitnessChart,
  createTriesChart,
} from "../workings/charts.js";
import { createCodePane } from "./code-pane.js";
import { html } from "../ui/dom.js";
import { createMasks } from "../workings/masks.js";
import { createOpenSquares } from "../workings/open-squares.js";
import { createPopulation } from "../workings/population.js";
import { createScan } from "../workings/scan.js";
import { createSets } from "../workings/sets.js";
import { createSlipPanel } from "../workings/slip.js";
import { createTemperature } from "../workings/temperature.js";
import { createTree } from "../workings/tree-view.js";

/** @import { Display } from "./player.js" */
/** @import { Recording } from "../types.js" */

const TREE_WORKINGS = {
  full: createCandidate,
  sets: createSets,
  scan: createScan,
  masks: createMasks,
  open: createOpenSquares,
};

/**
 * @param {Recording} recording
 * @param {{jump: (step: number) => void, seekSlip: () => void}} moves
 * @param {AbortSignal} signal
 * @returns {Display[]}
 */
export function createDisplays(recording, { jump, seekSlip }, signal) {
  const { kind } = ALGORITHMS[recording.algorithm];
  if (kind === "climbs") return [createClimbChart(signal)];
  if (kind === "anneals") {
    return [createTemperature(), createTriesChart(signal), createCoolingChart(signal)];
  }
  if (kind === "breeds") {
    return [
      createPopulation(recording),
      sideBySide(createBreeding(recording), createFitnessChart(signal)),
    ];
  }
  const tree = createTree(recording, jump, signal);
  return [
    recording.slip ? createSlipPanel(recording.slip, seekSlip) : TREE_WORKINGS[kind](recording),
    recording.code ? sideBySide(createCodePane(recording.code, signal), tree) : tree,
  ];
}

/**
 * @param {Display[]} displays
 * @returns {Display}
 */
function sideBySide(...displays) {
  return {
    element: html("div", { class: "pair" }, ...displays.map(({ element }) => element)),
    draw: (step, history) => displays.forEach((display) => display.draw(step, history)),
  };
}
