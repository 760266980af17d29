// The slip that a search is made with.

import { button, panel } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @import { Display } from "../player/player.js" */
/** @import { Slip } from "../types.js" */

/**
 * @param {Slip} slip
 * @param {() => void} seekSlip
 * @returns {Display}
 */
export function createSlipPanel(slip, seekSlip) {
  const next = button(["Next time it shows"], seekSlip);
  return { element: panel("slipping", "The slip", slipWithAction(slip, next)), draw() {} };
}

/**
 * @param {Slip} slip
 * @param {HTMLElement} action
 * @param {string} [opening]
 */
export function slipWithAction({ bug, advice }, action, opening = "") {
  const words = html("p", {}, html("strong", {}, `${capitalised(opening + bug)}.`), " ", advice);
  return html("div", { class: "slip" }, words, action);
}
