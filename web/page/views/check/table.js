// The verdicts on many files, as the command gives them for a folder.

import { ask } from "../../api/api.js";
import { button, createAlert, panel, showVerdict } from "../../ui/controls.js";
import { fill, html, wrappable } from "../../ui/dom.js";
import { keptFiles } from "./files.js";
import { Latest } from "../../api/latest.js";
import { counted, grouped } from "../../ui/words.js";

/** @import { Params, Row } from "../../types.js" */

const VERDICTS = ["right", "wrong", "unreadable", "unfinished"];

/**
 * @param {string} name Under which the files are kept.
 * @param {{show: (text: string) => void, closed: () => void}} view `show` draws one of them.
 * @param {AbortSignal} signal
 */
export function createTable(name, { show, closed }, signal) {
  const files = keptFiles(name);
  const alert = createAlert();
  const status = html("p", { class: "tally", role: "status" });
  const body = html("tbody");
  const headings = ["File", "Verdict", "Detail"].map((text) => html("th", { scope: "col" }, text));
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), body);
  const download = button(["Download CSV"], save, { class: "primary", hidden: true });
  const saving = new Latest(signal, alert.show);
  const checking = new Latest(signal, (message) => {
    fill(status);
    alert.show(message);
  });
  /** @type {Row[]} */
  let rows = [];
  /** @type {string | undefined} The settings by which the rows were judged. */
  let judgedBy;

  /** @param {Params} settings */
  function check(settings) {
    if (!files?.length || judgedBy === JSON.stringify(settings)) return;
    judgedBy = JSON.stringify(settings);
    rows = [];
    fill(body);
    download.hidden = true;
    checking.run(async (stale) => {
      // After a silence it goes on where it was.
      for (const file of files.slice(rows.length)) {
        status.textContent = `Checked ${grouped(rows.length)} of ${grouped(files.length)}…`;
        const params = { ...settings, name: file.name, unread: file.unread };
        const row = await ask("row", params, stale, file.text);
        alert.clear();
        rows.push(row);
        body.append(rowOf(row, file.text.trim() ? () => show(file.text) : undefined));
      }
      status.textContent = tallyOf(rows);
      download.hidden = false;
    });
  }

  function save() {
    saving.run(async (stale) => {
      const { csv } = await ask("csv", {}, stale, JSON.stringify(rows));
      alert.clear();
      const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
      html("a", { href, download: "verdicts.csv" }).click();
      signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    });
  }

  function close() {
    checking.cancel();
    element.remove();
    closed();
  }

  table.hidden = !files?.length;
  if (!files) alert.show("The files did not come with this link. Open them again.");
  else if (files.length === 0) alert.show("The folder has no files.");
  const top = html("div", { class: "actions" }, status, download, button(["Close"], close));
  const element = panel("files", "Files", alert.element, top, table);
  // On a small screen it is below the form.
  requestAnimationFrame(() => top.scrollIntoView({ block: "nearest" }));
  return { element, check };
}

/**
 * @param {Row} row
 * @param {(() => void) | undefined} show
 */
function rowOf({ file, verdict, detail, read_as: readAs }, show) {
  const right = verdict === "right" || (verdict === "wrong" ? false : null);
  const row = html(
    "tr",
    {},
    html("th", { scope: "row" }, show ? button([file], choose, { title: "Draw it" }) : file),
    html("td", {}, showVerdict(html("span"), right, verdict)),
    html("td", {}, ...wrappable(detail), html("p", { class: "note" }, readAs)),
  );
  function choose() {
    row.parentElement?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    row.ariaCurrent = "true";
    show?.();
  }
  return row;
}

/** @param {Row[]} rows */
function tallyOf(rows) {
  const parts = VERDICTS.flatMap((wanted) => {
    const count = rows.filter(({ verdict }) => verdict === wanted).length;
    return count > 0 ? [`${grouped(count)} ${wanted}`] : [];
  });
  return `${counted(rows.length, "file")}: ${parts.join(", ")}`;
}
