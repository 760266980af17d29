// All that generate-and-test and permutation keep: a list of columns, which is tested when full.

import { panel, showVerdict } from "../ui/controls.js";
import { classes, fill, html } from "../ui/dom.js";
import { chip, keyOf } from "../player/legend.js";
import { range } from "../board/squares.js";

/** @import { Display } from "../player/player.js" */
/** @import { Recording, Step } from "../types.js" */

/**
 * @param {Recording} recording
 * @returns {Display}
 */
export function createCandidate({ n, algorithm }) {
  const body = html("div", { class: "lines" });
  const key = keyOf([chip("held", ""), "a row's column"], [chip("failed", ""), "fails the test"]);

  /**
   * @param {string} name
   * @param {HTMLElement[]} chips
   */
  const row = (name, chips, verdict = html("span")) => [
    html("span", { class: "name" }, name),
    html("span", { class: "chips" }, ...chips),
    verdict,
  ];

  return {
    element: panel("workings candidate", "The board in hand", body, key),
    draw(step) {
      const faulty = "reason" in step ? [step.square[0], step.by?.[0]] : [];
      const columns = step.board.map((column, index) =>
        chip(classes({ held: column, failed: faulty.includes(index + 1) }), String(column ?? "·")),
      );
      const unused = range(1, n).filter((column) => !step.board.includes(column));
      const offered = unused.map((column) => chip("", String(column)));
      fill(
        body,
        ...row("Board", columns, showVerdict(html("span", { class: "probe" }), ...verdictOn(step))),
        ...(algorithm === "permutation" ? row("Unused", offered) : []),
      );
    },
  };
}

/**
 * @param {Step} step
 * @returns {[right: boolean | null, text: string]}
 */
function verdictOn(step) {
  if (step.event === "test" && !step.passed) return [false, "It fails"];
  if (step.event === "test" || step.event === "solution") return [true, "It passes"];
  return [null, step.board.includes(null) ? "Not full" : "Full"];
}
