// Annealing's temperature, and the chance that it gives the move in hand.

import { panel, showVerdict } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { percent, rounded } from "../ui/words.js";

/** @import { Display } from "../player/player.js" */
/** @import { Step } from "../types.js" */

/** Each is ten times the last, and at the first the search is frozen. */
const DEGREES = ["0.01", "0.1", "1", "10", "100"];

/** @returns {Display} */
export function createTemperature() {
  const heat = createGauge("heat", DEGREES);
  const odds = createGauge("odds", ["0%", "50%", "100%"]);
  const rule = html("p", { class: "note" }, "It stops, frozen, at 0.01.");
  const fate = html("p", { class: "fate" });
  return {
    element: html(
      "div",
      { class: "pair gauges" },
      panel("temperature", "Temperature", ...heat.elements, rule),
      panel("chance", "The chance of this move", ...odds.elements, fate),
    ),
    draw(step) {
      const { temperature = 1, chance, worse_by: worseBy = 0 } = step;
      const decades = Math.log10(temperature / Number(DEGREES[0]));
      heat.show(decades / (DEGREES.length - 1), `T = ${rounded(temperature)}`);
      if (chance === undefined) odds.show(0, "–");
      else if (worseBy <= 0) odds.show(1, "100%");
      else {
        const power = html("sup", {}, `−${worseBy} / ${rounded(temperature)}`);
        odds.show(
          chance,
          "e",
          power,
          `${chance < 0.0001 || chance >= 0.99 ? ":" : " ="} ${percent(chance)}`,
        );
      }
      showVerdict(fate, ...fateOf(step));
    },
  };
}

/**
 * @param {Step} step
 * @returns {[right: boolean | null, text: string]}
 */
function fateOf({ event, worse_by: worseBy }) {
  if (worseBy === undefined) return [null, "No move is in hand"];
  if (event === "refuse") return [false, `Worse by ${worseBy}, and refused`];
  if (worseBy > 0) return [true, `Worse by ${worseBy}, but taken`];
  return [true, worseBy < 0 ? `Better by ${-worseBy}, so taken` : "No worse, so taken"];
}

/**
 * @param {string} name
 * @param {string[]} ticks
 */
function createGauge(name, ticks) {
  const reading = html("p", { class: "reading" });
  const labels = ticks.map((tick) => html("span", {}, tick));
  const scale = html("div", { class: `gauge ${name}`, "aria-hidden": "true" }, ...labels);
  return {
    elements: [reading, scale],
    /**
     * @param {number} part
     * @param {(Node | string)[]} value
     */
    show(part, ...value) {
      scale.style.setProperty("--part", String(Math.min(Math.max(part, 0), 1)));
      fill(reading, ...value);
    },
  };
}
