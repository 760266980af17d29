// The step in words, under the one before it.

import { fill, html, wrappable } from "../ui/dom.js";
import { keepSteady } from "../ui/steady.js";

/** @import { Display } from "./player.js" */

/**
 * @param {AbortSignal} signal
 * @returns {Display & {announce: () => void}}
 */
export function createNarration(signal) {
  const earlier = html("p", { class: "earlier" });
  const current = html("p", { class: "current" });
  const note = html("p", { class: "note" });
  // Apart from the visible text, since reading out every step during play would drown all else.
  const status = html("p", { class: "unseen", role: "status" });
  const attributes = { class: "panel narration", "aria-label": "Narration" };
  const words = html("div", { class: "words" }, current, note);
  const element = html("section", attributes, earlier, words, status);
  const holds = [earlier, words].map((box) => keepSteady(box, signal));
  let summary = "";

  return {
    element,
    draw(step, { steps }) {
      for (const hold of holds) hold();
      fill(earlier, ...wrappable(steps.at(-2)?.text ?? ""));
      fill(current, ...wrappable(step.text));
      fill(note, ...wrappable(step.note ?? ""));
      element.dataset.event = step.event;
      element.classList.toggle("departs", step.slip?.departs === true);
      element.classList.toggle("failed", step.mark === "failed");
      summary = `Step ${step.step}. ${step.text} ${step.note ?? ""}`.trim();
    },
    announce() {
      if (status.textContent !== summary) status.textContent = summary;
    },
  };
}
