// The part of a view that is built afresh whenever its settings change.

import { createAlert } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { Latest } from "../api/latest.js";

/** @param {AbortSignal} signal */
export function createContent(signal) {
  const alert = createAlert();
  const element = html("div", { class: "content" });
  const building = new Latest(signal, (message) => {
    fill(element);
    alert.show(message);
  });

  return {
    elements: [alert.element, element],
    /**
     * Shows what `build` makes, or else the reason why it failed.
     * @param {(replaced: AbortSignal) => Promise<HTMLElement>} build
     */
    replace(build) {
      alert.clear();
      fill(element, html("p", { class: "waiting" }, "Searching…"));
      building.run(async (replaced) => {
        fill(element, await build(replaced));
        alert.clear();
      });
    },
  };
}
