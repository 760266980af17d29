import assert from "node:assert/strict";
import { eventually, inAddress, pageTest, press, queensOn, reads } from "./harness.js";

const cell = (page, row, column) =>
  page.getByRole("gridcell", { name: `row ${row}, column ${column}:` });
const stateOf = (page, row, column) => cell(page, row, column).getAttribute("aria-label");
const ways = (page) => page.locator(".ways");

pageTest("counts the ways as queens and blocks come and go", async (page) => {
  await page.goto("/#play");
  await reads(ways(page), /^92 ways/);
  await cell(page, 1, 1).click();
  await reads(ways(page), /^4 ways/);
  await cell(page, 2, 5).click({ button: "right" });
  await reads(ways(page), /^3 ways/);
  await inAddress(page, "block", "2:5");

  await page.reload();
  await reads(ways(page), /^3 ways/);
  await press(page, "Clear");
  await reads(ways(page), /^92 ways/);
  await press(page, "Undo");
  await reads(ways(page), /^3 ways/);
});

pageTest("draws attacks without waiting for the server", async (page) => {
  await page.route("**/api/**", () => {});
  await page.goto("/#play?n=4");
  await cell(page, 1, 1).click();
  await cell(page, 3, 3).click();
  assert.match(await stateOf(page, 1, 1), /queen, under attack$/);
  assert.match(await stateOf(page, 2, 1), /attacked$/);
  assert.equal(await page.locator(".board .clash").count(), 1);
});

pageTest("hints lead from a hopeless board to a solution", async (page) => {
  await page.goto("/#play?n=4&place=1:1");
  await reads(ways(page), /^0 ways/);
  // One to take the queen off, and four to fill the board.
  for (let hints = 0; hints < 5; hints += 1) {
    await press(page, "Hint");
    await reads(page.locator(".hint"), /\d:\d/);
    await press(page, "Do it");
  }
  await page.locator(".board.solved").waitFor();
  assert.match(await queensOn(page), /^(\d:\d,){3}\d:\d$/);
});

pageTest("works by keyboard", async (page) => {
  await page.goto("/#play?n=5");
  await page.getByLabel("Size N").focus();
  for (const key of ["Tab", "ArrowRight", "Enter", "ArrowDown", "End", "b", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await inAddress(page, "place", "1:2");
  await inAddress(page, "block", "2:5");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "row 2, column 5: blocked");
});

pageTest("hands its puzzle to Watch, and Back returns to it", async (page) => {
  await page.goto("/#play?n=6");
  await cell(page, 1, 2).click();
  await page.getByLabel("Block squares").check();
  await cell(page, 6, 6).click();
  await page.getByRole("link", { name: "Watch a search from here" }).click();
  await page.getByRole("link", { name: "1 fixed queen, 1 blocked" }).waitFor();
  await eventually(() => queensOn(page), "1:2");
  await page.goBack();
  assert.match(await stateOf(page, 6, 6), /blocked$/);
});
