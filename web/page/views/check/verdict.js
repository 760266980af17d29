// The verdict on one text: its cause, any slip, the boards, and the command's report.

import { ask } from "../../api/api.js";
import { createAlert, panel, showVerdict } from "../../ui/controls.js";
import { fill, html, wrappable } from "../../ui/dom.js";
import { isTooLong } from "./files.js";
import { galleryOf } from "./gallery.js";
import { Latest } from "../../api/latest.js";
import { slipWithAction } from "../../workings/slip.js";

/** @import { Params, Report } from "../../types.js" */

const TOO_LONG = "That is more than 1 MiB. Save it as a file and run “queens check” on it.";

/** @param {AbortSignal} signal */
export function createVerdict(signal) {
  /** Whether to scroll to the verdict that is to come. On a small screen it is below the form. */
  let isAwaited = false;
  const alert = createAlert();
  const verdict = html("p", { class: "verdict", role: "status" });
  const details = html("div", { class: "details" });
  const transcript = html("pre");
  const result = panel("result", "Verdict", alert.element, verdict, details);
  const reportPanel = panel("report", "Report", transcript);
  const checking = new Latest(signal, fail);

  /** @param {string} message */
  function fail(message) {
    fill(verdict);
    alert.show(message);
    reveal(alert.element);
  }

  /** @param {(Element | null)[]} parts The last matters most. */
  function reveal(...parts) {
    if (isAwaited) for (const part of parts) part?.scrollIntoView({ block: "nearest" });
    isAwaited = false;
  }

  /** @param {Report} report */
  function show(report) {
    const { right, headline, summary, slips, hint, lines } = report;
    alert.clear();
    showVerdict(verdict, right, headline);
    fill(
      details,
      summary && html("p", { class: "summary" }, summary),
      hint && html("p", { class: "note" }, hint),
      ...slips.map((slip, index) => {
        const link = html("a", { class: "button", href: slip.address }, "Show the slip");
        return slipWithAction(slip, link, index === 0 ? "Likely bug: " : "Or else: ");
      }),
      ...galleryOf(report),
    );
    fill(transcript, ...lines.map(reportLine));
    reportPanel.hidden = false;
    reveal(details.querySelector(".slip"), verdict);
  }

  return {
    elements: [result, reportPanel],
    fail,
    /**
     * Takes away the verdict on the text that there was.
     * @param {string} meanwhile
     */
    expect(meanwhile) {
      checking.cancel();
      alert.clear();
      fill(details);
      reportPanel.hidden = true;
      showVerdict(verdict, null, meanwhile);
    },
    /**
     * @param {string} text
     * @param {Params} settings
     * @param {boolean} bringIntoSight
     */
    check(text, settings, bringIntoSight) {
      isAwaited = bringIntoSight;
      checking.run(async (stale) => {
        if (isTooLong(text)) throw new Error(TOO_LONG);
        if (text.trim()) show(await ask("check", settings, stale, text));
      });
    },
  };
}

/**
 * Sentences may wrap. The rows of a board, which are indented, may not.
 * @param {string} line
 * @param {number} index
 */
function reportLine(line, index) {
  const attributes = { class: line.startsWith("  ") && "drawn" };
  return html("span", attributes, index > 0 && "\n", ...wrappable(line));
}
