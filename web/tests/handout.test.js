import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import {
  QUEENS,
  atStep,
  counter,
  eventually,
  inAddress,
  pageTest,
  press,
  queensOn,
  reads,
} from "./harness.js";

const folder = mkdtempSync(path.join(tmpdir(), "queens-handout-"));
after(() => rmSync(folder, { recursive: true }));

/** Writes a handout, and gives its address. */
function handout(...options) {
  const file = path.join(folder, "handout.html");
  const html = execFileSync(QUEENS, ["trace", ...options, "--format", "html"], { stdio: "pipe" });
  writeFileSync(file, html);
  return pathToFileURL(file).href;
}

pageTest("plays from a single file that fetches nothing", async (page) => {
  const address = handout("4", "--all", "--algorithm", "incremental");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await reads(page.locator("header strong"), "Incremental, N = 4");
  await press(page, "Next solution");
  await eventually(() => queensOn(page), "1:2,2:4,3:1,4:3");
  await page.getByLabel("Speed").selectOption("250");
  await press(page, "Play");
  await reads(counter(page, "solutions"), "2");

  assert.deepEqual(
    requests.filter((url) => url !== address && !url.startsWith("data:")),
    [],
  );
  // The styles came along too.
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).display), "flex");
});

pageTest("a handout has the code, and says if a puzzle makes the search differ", async (page) => {
  await page.goto(`${handout("5", "--algorithm", "bitboard", "--place", "3:3")}#watch?step=1`);
  await reads(page.locator(".listing [aria-current]"), /board\.push/);
  await reads(page.locator(".code"), /This program is for the empty board/);
  await reads(page.locator(".now [data-mask=allowed]"), "01010");
  await reads(page.locator(".footing .key"), /fixed/);
});

pageTest("a step of a handout can be bookmarked", async (page) => {
  await page.goto(handout("5", "--algorithm", "forward-checking"));
  await atStep(page, 0);
  await page.keyboard.press("ArrowRight");
  await inAddress(page, "step", "1");
  await page.reload();
  await atStep(page, 1);
  assert.equal(await queensOn(page), "1:1");
});
