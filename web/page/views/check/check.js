// Check: paste or open a program's output, and see the verdict drawn.

import { button, panel } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { keepText, newDraft, textOf } from "./draft.js";
import { pickerButton } from "./picking.js";
import { createSettings } from "./settings.js";
import { createTable } from "./table.js";
import { createVerdict } from "./verdict.js";

/** @import { View } from "../../types.js" */

/** What is being typed is checked after a pause of this length. */
const PAUSE_MS = 500;

const EXAMPLE = "[1,5,8,6,3,7,2,4]\n[2,5,7,1,3,8,4,6]\n[1,6,8,3,7,4,2,5]\n";

/** @param {View} view */
export function checkView({ params, save, checkpoint, undo, openFiles, signal }) {
  let { files } = params;
  let draft = params.draft || newDraft();
  let timer = 0;
  const text = html("textarea", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "Output to check",
    placeholder: "Paste boards or a count,\nor drop files or a folder",
  });
  text.value = textOf(params) ?? "";
  const settings = createSettings(params, (isTyping) => (isTyping ? checkSoon() : check()));
  const verdict = createVerdict(signal);
  let table = files ? createTable(files, { show: replaceText, closed }, signal) : undefined;

  /** Saves what there is to check, and takes away the verdict on what there was. */
  function takeIn() {
    clearTimeout(timer);
    save({ ...settings.values(), ...keepText(text.value, draft), files });
    const idle = table ? "Choose a file to see it drawn." : "Nothing to check yet.";
    verdict.expect(text.value.trim() ? "Checking…" : idle);
  }

  function checkSoon() {
    takeIn();
    timer = setTimeout(check, PAUSE_MS);
  }

  function check(bringIntoSight = false) {
    takeIn();
    table?.check(settings.values());
    verdict.check(text.value, settings.values(), bringIntoSight);
  }

  function closed() {
    checkpoint();
    files = table = undefined;
    check();
    undo.focus();
  }

  /** @param {string} replacement */
  function replaceText(replacement) {
    checkpoint();
    draft = newDraft();
    text.value = replacement;
    check(true);
  }

  text.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") check(true);
    else checkSoon();
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check(true);
  });
  check(true);
  if (textOf(params) === undefined) {
    verdict.fail("The text was too long to come with this link. Paste it again.");
  }

  const actions = html(
    "div",
    { class: "actions" },
    button(["Check"], () => check(true), { class: "primary", title: "Keys: Ctrl and Enter" }),
    ...pickerButton("Open files", openFiles),
    ...pickerButton("Open a folder", openFiles, { isFolder: true }),
    button(["Show an example"], () => replaceText(EXAMPLE)),
    undo,
  );
  const form = panel("paste", "A program's output", text, settings.element, actions);
  const [result, report] = verdict.elements;
  return [html("div", { class: "checker" }, form, result, table?.element, report)];
}
