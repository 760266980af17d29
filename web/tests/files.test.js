// Check on files that are dropped or opened, held against what the command says of them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { QUEENS, eventually, pageTest, press, reads } from "./harness.js";

const BOTH = "[2,4,1,3]\n[3,1,4,2]\n";
const CLASS = {
  "=1+1.txt": BOTH,
  "<b id=planted>.txt": "[2,4,1,3]\n[1,2,3,4]\n",
  ".DS_Store": "hidden",
  "ada-2.txt": "nothing like a board",
  "ada/out.txt": "[2,4,1,3]\n",
  "empty.txt": "",
  "zoë.txt": Buffer.from(`\ufeff${BOTH}`, "utf16le"),
};

const folder = mkdtempSync(path.join(tmpdir(), "queens-files-"));
after(() => rmSync(folder, { recursive: true }));
for (const [name, content] of Object.entries(CLASS)) {
  const file = path.join(folder, "class", name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

const verdicts = (page) => page.locator("tbody [data-tone]").allTextContents();

async function choose(page, label, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await chooser.setFiles(files);
}

/** Drops texts by their names, and tells whether the page kept the browser from leaving for them. */
function drop(page, texts) {
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    const send = (type) =>
      !document.querySelector("h1").dispatchEvent(new DragEvent(type, options));
    return send("dragover") && send("drop");
  }, Object.entries(texts));
}

pageTest("a file that is dropped on any view is judged, by Check's settings", async (page) => {
  await page.goto("/#check?complete=1&text=2413");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  assert.ok(await drop(page, { "out.txt": BOTH }));
  await reads(page.locator(".verdict"), "Right: every solution is there, once");
  await press(page, "Undo");
  assert.equal(await page.getByLabel("Output to check").inputValue(), "2413");
});

pageTest("a file can be opened, also in PowerShell's UTF-16", async (page) => {
  await page.goto("/#check");
  await choose(page, "Open files", path.join(folder, "class/zoë.txt"));
  await reads(page.locator(".verdict"), /^Right/);
  assert.equal(await page.getByLabel("Output to check").inputValue(), BOTH);
});

pageTest("a folder gives the command's table, and its very CSV", async (page) => {
  await page.goto("/#check?size=4&complete=1");
  await choose(page, "Open a folder", path.join(folder, "class"));
  await reads(page.locator(".tally"), "6 files: 2 right, 3 wrong, 1 unreadable");
  assert.equal(await page.locator("#planted").count(), 0);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download CSV"),
  ]);
  const command = ["check", "class", "--size", "4", "--complete", "--csv"];
  const { stdout } = spawnSync(QUEENS, command, { cwd: folder, encoding: "utf8" });
  assert.equal(readFileSync(await download.path(), "utf8"), stdout);
});

pageTest("a folder can be dropped", async (page) => {
  await page.goto("/#watch");
  await page.locator(".board").waitFor();
  // No script can make a folder, so this takes Chromium's own protocol.
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(folder, "class")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
  await reads(page.locator(".tally"), /^6 files/);
  await page.getByRole("button", { name: "class/ada/out.txt" }).waitFor();
});

pageTest("a table follows the settings, opens a file, and outlasts a reload", async (page) => {
  await page.goto("/#check");
  await drop(page, { "b.txt": "[2,4,1,3]", "a.txt": BOTH, "c.txt": "x".repeat(2 ** 20 + 1) });
  await eventually(() => verdicts(page), ["right", "right", "unreadable"]);
  await reads(page.locator("tbody tr").last(), /more than 1 MiB/);
  await page.getByLabel("Every solution", { exact: true }).check();
  await eventually(() => verdicts(page), ["right", "wrong", "unreadable"]);
  await press(page, "b.txt");
  await reads(page.locator(".verdict"), "Wrong: 1 of 2 solutions missing");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.reload();
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await eventually(() => verdicts(page), ["right", "wrong", "unreadable"]);
  await press(page, "Close");
  await eventually(() => verdicts(page), []);
  await press(page, "Undo");
  await reads(page.locator(".tally"), /^3 files/);
  await page.goto("/#check?files=elsewhere");
  await reads(page.getByRole("alert"), /Open them again/);
});

pageTest("a file's name is no formula in the CSV", async (page) => {
  await page.goto("/#check");
  await drop(page, { "=1+1": BOTH, "@sum\u202e": BOTH });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download CSV"),
  ]);
  const lines = readFileSync(await download.path(), "utf8").split("\n");
  const names = lines.map((line) => line.split(",")[0]);
  assert.deepEqual(names, ["\ufefffile", "'=1+1", "'@sum\\u{202e}", ""]);
});

pageTest("earlier files make way in the tab's storage", async (page) => {
  await page.goto("/#check");
  // Each drop takes over half of the 5 million characters, as JSON has six for each of these.
  for (const name of ["first", "second"]) {
    await drop(page, { [name]: BOTH, filler: "\x01".repeat(500_000) });
    await page.getByRole("button", { name }).waitFor();
  }
  await page.reload();
  await page.getByRole("button", { name: "second" }).waitFor();
});
