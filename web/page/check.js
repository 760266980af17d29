// Check: paste a program's output and see the verdict drawn.

import { ask } from "./api.js";
import { createBoard } from "./board.js";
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
} from "./controls.js";
import { fill, html } from "./dom.js";
import { Latest } from "./latest.js";
import { attackingPairs } from "./squares.js";
import { grouped } from "./words.js";

/** @import { Params, Report, Visit } from "./types.js" */

/** A longer text would make an address that is no use as a bookmark, so it is left out. */
const LONGEST_IN_ADDRESS = 4_000;

/** The server's limit. It hangs up on more, and a browser may then never see its refusal. */
const MOST_BYTES = 1 << 20;

const DEMANDS = {
  complete: "Every solution",
  ordered: "Every solution, in order",
  unique: "One of each symmetry class",
};

const EXAMPLE = "[1,5,8,6,3,7,2,4]\n[2,5,7,1,3,8,4,6]\n[1,6,8,3,7,4,2,5]\n";

/** @param {Visit} visit */
export function checkView({ params, save, signal }) {
  const text = html("textarea", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "Output to check",
    placeholder: "Paste lists, grids or squares, in any usual notation",
  });
  text.value = params.text ?? "";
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

  function check() {
    /** @type {Params} */
    const settings = { size: size.value || undefined, base: base.value || undefined };
    for (const { name, input } of demands) settings[name] = input.checked ? "1" : undefined;
    const body = text.value;
    save({ ...settings, text: (body.length <= LONGEST_IN_ADDRESS && body) || undefined });
    alert.clear();
    fill(details);
    reportPanel.hidden = true;
    showVerdict(verdict, null, body.trim() ? "Checking…" : "Nothing to check yet.");
    checking.run(async (stale) => {
      if (!body.trim()) return;
      if (new Blob([body]).size > MOST_BYTES) {
        throw new Error("That is more than 1 MiB. Save it as a file and run “queens check” on it.");
      }
      const report = await ask("check", settings, stale, body);
      showVerdict(
        verdict,
        report.right,
        `${report.right ? "Right" : "Wrong"}: ${report.conclusion}`,
      );
      transcript.textContent = report.lines.join("\n");
      reportPanel.hidden = false;
      fill(details, ...galleryOf(report));
    });
  }

  function showExample() {
    text.value = EXAMPLE;
    check();
  }

  options.addEventListener("change", check);
  text.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") check();
  });
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check();
  });
  check();

  const actions = html(
    "div",
    { class: "actions" },
    button(["Check"], check, { class: "primary", title: "Keys: Ctrl and Enter" }),
    button(["Show an example"], showExample),
  );
  const form = panel("paste", "A program's output", text, options, actions);
  const result = panel("result", "Verdict", alert.element, verdict, details);
  return [html("div", { class: "checker" }, form, result, reportPanel)];
}

/** @param {Report} report */
function galleryOf({ n, total, boards }) {
  const figures = boards.map(({ line, right, queens }) => {
    const board = createBoard({ n, fixed: [], blocked: [] }, { numbered: false });
    board.draw({ queens, clashes: attackingPairs(queens), solved: right });
    const caption = `Line ${line}: ${right ? "right" : "wrong"}`;
    return html("figure", {}, board.element, showVerdict(html("figcaption"), right, caption));
  });
  const some = boards.length > 0 && boards.length < total;
  return [
    some && html("p", { class: "idea" }, `${boards.length} of the ${grouped(total)} boards:`),
    html("div", { class: "gallery" }, ...figures),
  ];
}
