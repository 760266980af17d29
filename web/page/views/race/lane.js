// One runner in a race.

import { ALGORITHMS } from "../../player/algorithms.js";
import { createBoard } from "../../board/board.js";
import { panel, showVerdict } from "../../ui/controls.js";
import { createCounters } from "../../player/counters.js";
import { html } from "../../ui/dom.js";
import { sceneOf } from "../../player/scene.js";
import { counted, rounded } from "../../ui/words.js";

/** @import { Race, Runner, Step } from "../../types.js" */

const PLACES = ["1st", "2nd", "3rd"];

/**
 * @param {Race} race
 * @param {Runner} runner
 */
export function createLane(race, runner) {
  const { title, kind, idea } = ALGORITHMS[runner.algorithm];
  const board = createBoard(race, { numbered: false });
  const counters = createCounters(["nodes", "boards", "squares"]);
  // Among many runners there is no room for this below the counters.
  counters.element.title = runner.counts;
  const standing = html("p", { class: "standing" });
  const bar = html("div", { class: "bar" });
  const longest = Math.max(1, lengthOf(race));

  /**
   * A local search tries many squares between two boards, and its count goes on meanwhile.
   * @param {number} tick
   * @returns {Step}
   */
  function frameAt(tick) {
    const step = runner.frames[tick] ?? finishOf(runner);
    const squares = Math.min(race.clock[tick], squaresOf(finishOf(runner)));
    return { ...step, counters: { ...step.counters, squares: String(squares) } };
  }

  /**
   * @param {Step} step
   * @returns {[right: boolean | null, text: string]}
   */
  function standingAt(step) {
    if (step.event !== "end") return [null, progressAt(step)];
    if (step.outcome === "stuck") return [false, kind === "climbs" ? "Local optimum" : "Gave up"];
    if (step.outcome === "cut") return [false, "Allowance used up"];
    return [
      true,
      `${placeOf(race, runner)}: ${step.outcome === "solved" ? "solved" : "none exists"}`,
    ];
  }

  return {
    element: panel(
      "lane",
      title,
      html("p", { class: "idea" }, idea),
      html("div", { class: "stage" }, board.element),
      standing,
      bar,
      counters.element,
      html("p", { class: "note counts" }, runner.counts),
    ),
    /** @param {number} tick */
    draw(tick) {
      const step = frameAt(tick);
      board.draw(sceneOf(step, kind));
      counters.draw(step);
      showVerdict(standing, ...standingAt(step));
      bar.style.setProperty("--part", String(Math.log1p(squaresOf(step)) / Math.log1p(longest)));
    },
    /** @param {number} tick */
    summary(tick) {
      const step = frameAt(tick);
      return `${title}, ${standingAt(step)[1]}, ${counted(step.counters.squares, "square")}.`;
    },
  };
}

/**
 * The most squares that any runner tries.
 * @param {Race} race
 */
export function lengthOf({ runners, allowance }) {
  return Math.min(allowance, Math.max(...runners.map(finishOf).map(squaresOf)));
}

/**
 * Who has won by a tick, in a line that a small screen has room for.
 * @param {Race} race
 * @param {number} tick
 * @returns {[right: boolean | null, text: string]}
 */
export function leadersAt(race, tick) {
  const winners = race.runners.filter(
    (runner) => hasAnswer(finishOf(runner)) && placeOf(race, runner) === PLACES[0],
  );
  if (winners.length === 0 && tick === race.clock.length - 1) {
    return [false, `No answer within ${counted(lengthOf(race), "square")}`];
  }
  if (winners.length === 0 || tick < winners[0].frames.length - 1) return [null, "No winner yet"];
  const names = winners.map(({ algorithm }) => ALGORITHMS[algorithm].title).join(", ");
  const squares = counted(squaresOf(finishOf(winners[0])), "square");
  return [true, `${winners.length > 1 ? "Tie" : "Winner"} at ${squares}: ${names}`];
}

/** @param {Step} step */
function progressAt(step) {
  if (step.step === 0) return "Ready";
  if (step.temperature !== undefined) return `T = ${rounded(step.temperature)}`;
  if (step.event === "generation") return `Fitness ${step.best}`;
  return "fitness" in step ? `Fitness ${step.fitness}` : "Searching";
}

/** @param {Step} step */
function hasAnswer(step) {
  return step.event === "end" && ["solved", "exhausted"].includes(step.outcome);
}

/** @param {Runner} runner */
function finishOf({ frames }) {
  return frames[frames.length - 1];
}

/** @param {Step} step */
function squaresOf(step) {
  return Number(step.counters.squares);
}

/**
 * Only those that reach an answer are ranked, and a tie shares a place.
 * @param {Race} race
 * @param {Runner} runner
 */
function placeOf({ runners }, runner) {
  const ahead = runners
    .map(finishOf)
    .filter(hasAnswer)
    .filter((step) => squaresOf(step) < squaresOf(finishOf(runner)));
  return PLACES[ahead.length] ?? `${ahead.length + 1}th`;
}
