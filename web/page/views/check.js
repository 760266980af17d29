// Check: paste a program's output and see the verdict drawn.

import { ask } from "../api/api.js";
import {
  button,
  checkbox,
  choice,
  createAlert,
  field,
  numberInput,
  panel,
  select,
  showVerdict,
} from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { keepText, newDraft, textOf } from "./draft.js";
import { galleryOf } from "./gallery.js";
import { Latest } from "../api/latest.js";

/** @import { Params, View } from "../types.js" */

/** What is being typed is checked after a pause of this length. */
const PAUSE_MS = 500;

/** The most that a request may carry. With more, a browser may never see the refusal. */
const MOST_BYTES = 1 << 20;

const DEMANDS = {
  complete: "Every solution",
  ordered: "Every solution, in order",
  unique: "One of each symmetry class",
};

const EXAMPLE = "[1,5,8,6,3,7,2,4]\n[2,5,7,1,3,8,4,6]\n[1,6,8,3,7,4,2,5]\n";

/** @param {View} view */
export function checkView({ params, save, checkpoint, undo, signal }) {
  let draft = params.draft || newDraft();
  let timer = 0;
  const text = html("textarea", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "Output to check",
    placeholder: "Paste lists, grids or squares, in any usual notation",
  });
  text.value = textOf(params) ?? "";
  const demands = Object.entries(DEMANDS).map(([name, label]) => {
    const input = checkbox(params[name] === "1");
    return { name, input, element: choice(label, input) };
  });
  const size = numberInput(params.size, { min: 1, placeholder: "any" });
  const base = select(
    [
      ["", "Work it out"],
      ["0", "From 0"],
      ["1", "From 1"],
    ],
    params.base ?? "",
  );
  const options = html(
    "div",
    { class: "actions" },
    html(
      "div",
      { class: "choices", role: "group", "aria-label": "What to demand" },
      ...demands.map(({ element }) => element),
    ),
    field("Size N", size),
    field("Numbering", base),
  );
  const alert = createAlert();
  const verdict = html("p", { class: "verdict", role: "status" });
  const details = html("div", { class: "details" });
  const transcript = html("pre");
  const reportPanel = panel("report", "Report", transcript);
  const checking = new Latest(signal, (message) => {
    fill(verdict);
    alert.show(message);
  });

  /** Saves what there is to check, and takes away the verdict on what there was. */
  function takeIn() {
    clearTimeout(timer);
    checking.cancel();
    /** @type {Params} */
    const settings = { size: size.value || undefined, base: base.value || undefined };
    for (const { name, input } of demands) settings[name] = input.checked ? "1" : undefined;
    save({ ...settings, ...keepText(text.value, draft) });
    alert.clear();
    fill(details);
    reportPanel.hidden = true;
    showVerdict(verdict, null, text.value.trim() ? "Checking…" : "Nothing to check yet.");
    return settings;
  }

  function checkSoon() {
    takeIn();
    timer = setTimeout(check, PAUSE_MS);
  }

  function check() {
    const [settings, body] = [takeIn(), text.value];
    checking.run(async (stale) => {
      if (!body.trim()) return;
      if (new Blob([body]).size > MOST_BYTES) {
        throw new Error("That is more than 1 MiB. Save it as a file and run “queens check” on it.");
      }
      const report = await ask("check", settings, stale, body);
      alert.clear();
      showVerdict(
        verdict,
        report.right,
        `${report.right ? "Right" : "Wrong"}: ${report.conclusion}`,
      );
      fill(transcript, ...report.lines.map(reportLine));
      reportPanel.hidden = false;
      fill(details, report.note && html("p", { class: "note" }, report.note), ...galleryOf(report));
    });
  }

  function showExample() {
    checkpoint();
    draft = newDraft();
    text.value = EXAMPLE;
    check();
  }

  options.addEventListener("input", ({ target }) => (target === size ? checkSoon() : check()));
  text.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") check();
    else checkSoon();
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check();
  });
  check();
  if (textOf(params) === undefined) {
    alert.show("The text was too long to come with this link. Paste it again.");
  }

  const actions = html(
    "div",
    { class: "actions" },
    button(["Check"], check, { class: "primary", title: "Keys: Ctrl and Enter" }),
    button(["Show an example"], showExample),
    undo,
  );
  const form = panel("paste", "A program's output", text, options, actions);
  const result = panel("result", "Verdict", alert.element, verdict, details);
  return [html("div", { class: "checker" }, form, result, reportPanel)];
}

/**
 * Sentences may wrap. The rows of a board, which are indented, may not.
 * @param {string} line
 * @param {number} index
 */
function reportLine(line, index) {
  return html("span", { class: line.startsWith("  ") && "drawn" }, index > 0 && "\n", line);
}
