// The step in words, under the one before it.

import { html } from "../ui/dom.js";

/** @import { Display } from "./player.js" */

/** @returns {Display & {announce: () => void}} */
export function createNarration() {
  const earlier = html("p", { class: "earlier" });
  const current = html("p", { class: "current" });
  const note = html("p", { class: "note" });
  // Apart from the visible text, since reading out every step during play would drown all else.
  const status = html("p", { class: "unseen", role: "status" });
  const attributes = { class: "panel narration", "aria-label": "Narration" };
  const words = html("div", { class: "words" }, current, note);
  const element = html("section", attributes, earlier, words, status);
  let summary = "";

  return {
    element,
    draw(step, { steps }) {
      earlier.textContent = steps.at(-2)?.text ?? "";
      current.textContent = step.text;
      note.textContent = step.note ?? "";
      element.dataset.event = step.event;
      summary = `Step ${step.step}. ${step.text} ${step.note ?? ""}`.trim();
    },
    announce() {
      if (status.textContent !== summary) status.textContent = summary;
    },
  };
}
