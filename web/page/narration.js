// The step in words, under the two before it.

import { fill, html } from "./dom.js";

/** @import { Display } from "./player.js" */

const EARLIER = 2;

/** @returns {Display & {announce: () => void}} */
export function createNarration() {
  const earlier = html("ol", { class: "earlier" });
  const current = html("p", { class: "current" });
  // Apart from the visible text, since reading out every step during play would drown all else.
  const status = html("p", { class: "unseen", role: "status" });
  const attributes = { class: "panel narration", "aria-label": "Narration" };
  const element = html("section", attributes, earlier, current, status);
  let summary = "";

  return {
    element,
    draw(step, { steps }) {
      fill(earlier, ...steps.slice(-EARLIER - 1, -1).map(({ text }) => html("li", {}, text)));
      current.textContent = step.text;
      element.dataset.event = step.event;
      summary = `Step ${step.step}. ${step.text}`;
    },
    announce() {
      if (status.textContent !== summary) status.textContent = summary;
    },
  };
}
