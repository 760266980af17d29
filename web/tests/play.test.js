import assert from "node:assert/strict";
import { API, eventually, inAddress, pageTest, press, queensOn, reads } from "./harness.js";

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
  await inAddress(page, "moves", "1:1,x2:5");

  await page.reload();
  await reads(ways(page), /^3 ways/);
  await press(page, "Clear");
  await reads(ways(page), /^92 ways/);
  await press(page, "Undo");
  await reads(ways(page), /^3 ways/);
});

pageTest("draws attacks without waiting for the server", async (page) => {
  await page.route(API, () => {});
  await page.goto("/#play?n=4");
  await cell(page, 1, 1).click();
  await cell(page, 3, 3).click();
  assert.match(await stateOf(page, 1, 1), /queen, under attack$/);
  assert.match(await stateOf(page, 2, 1), /attacked$/);
  assert.equal(await page.locator(".board .clash").count(), 1);
});

pageTest("hints lead from a hopeless board to a solution", async (page) => {
  await page.goto("/#play?n=4&moves=1:1");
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
  for (const key of ["Tab", "Tab", "ArrowRight", "Enter", "ArrowDown", "End", "b", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await inAddress(page, "moves", "1:2,x2:5");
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

const PUZZLE = "#play?n=8&place=8:4&block=2:3,4:4,1:1";
const verdict = (page) => page.locator(".verdict");

pageTest("no move, hint or Clear touches the puzzle", async (page) => {
  await page.goto(`/${PUZZLE}`);
  for (const button of ["left", "right"]) {
    await cell(page, 1, 1).click({ button });
    await cell(page, 8, 4).click({ button });
  }
  await reads(page.locator(".hint"), "8:4 is part of the puzzle.");
  assert.match(await stateOf(page, 1, 1), /given, blocked$/);

  await cell(page, 1, 8).click();
  await cell(page, 5, 5).click({ button: "right" });
  await press(page, "Hint");
  await reads(page.locator(".hint"), /^Take the queen off 1:8/);
  const colours = await page
    .locator(".board .queen")
    .evaluateAll((queens) => queens.map((queen) => getComputedStyle(queen).fill));
  assert.equal(new Set(colours).size, 2);
  assert.equal(await page.locator(".board .ruled-out").count(), 1);

  await press(page, "Clear");
  await eventually(() => new URL(page.url()).hash, PUZZLE);
  assert.equal(await queensOn(page), "8:4");
});

pageTest("a move in the address cannot stand on the puzzle either", async (page) => {
  await page.goto(`/${PUZZLE}&moves=1:1`);
  await reads(page.getByRole("alert"), /free square/);
});

pageTest("a puzzle is set, and then holds", async (page) => {
  await page.goto("/#play?n=6&place=6:6");
  await press(page, "Edit the puzzle");
  await cell(page, 6, 6).click();
  await cell(page, 1, 2).click();
  await cell(page, 3, 3).click({ button: "right" });
  await press(page, "Play the puzzle");
  await cell(page, 1, 2).click();
  await cell(page, 2, 4).click();
  await eventually(
    () => new URL(page.url()).hash,
    "#play?n=6&place=1:2&block=3:3&moves=2:4&was=6:6x",
  );
});

pageTest("a teacher's own pieces can become the givens", async (page) => {
  await page.goto("/#play?n=6");
  await cell(page, 1, 2).click();
  await cell(page, 3, 3).click({ button: "right" });
  await press(page, "Edit the puzzle");
  await page.getByText("unless you make them givens").waitFor();
  await press(page, "Make my pieces givens");
  await eventually(() => new URL(page.url()).hash, "#play?n=6&place=1:2&block=3:3&edit=1");
  assert.match(await page.getByLabel("Link to the puzzle").inputValue(), /place=1:2&block=3:3$/);
  assert.equal(await page.getByText("no longer the puzzle").isVisible(), false);
});

pageTest("a student who changes the givens is told, and can go back", async (page) => {
  await page.goto(`/${PUZZLE}&moves=1:8`);
  await press(page, "Edit the puzzle");
  await cell(page, 8, 4).click();
  await press(page, "Play the puzzle");
  await page.reload();
  await page.getByText("no longer the puzzle").waitFor();
  await press(page, "Go back to that");
  await eventually(() => new URL(page.url()).hash, `${PUZZLE}&moves=1:8`);
  assert.equal(await page.getByText("no longer the puzzle").isVisible(), false);
});

pageTest("Undo by key leaves the focus on its square", async (page) => {
  await page.goto("/#play?n=5");
  await cell(page, 2, 3).click();
  await page.keyboard.press("Control+z");
  const focus = () => page.evaluate(() => document.activeElement.ariaLabel);
  await eventually(focus, "row 2, column 3: free");
});

pageTest("a new puzzle has one solution, and its link leaves out the moves", async (page) => {
  await page.addInitScript(() => {
    Math.random = () => 0.5;
    const writeText = async (text) => void (window.copied = text);
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  });
  await page.goto("/#play?n=8");
  await press(page, "New puzzle");
  await reads(ways(page), /^1 way /);
  const address = page.url();
  await press(page, "Hint");
  await press(page, "Do it");
  await inAddress(page, "moves", /^\d:\d$/);
  await press(page, "Copy link");
  await eventually(() => page.evaluate(() => window.copied), address);
});

pageTest("without a clipboard the link is selected", async (page) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(`/${PUZZLE}`);
  await press(page, "Copy link");
  const selected = (input) => input.value.slice(input.selectionStart, input.selectionEnd);
  await eventually(() => page.locator(":focus").evaluate(selected), page.url());
});

pageTest("does not blame the player where there is no solution", async (page) => {
  await page.goto("/#play?n=3&moves=1:1");
  await reads(verdict(page), /^The 3×3 board has no solution/);
  await press(page, "New puzzle");
  await page.getByText("and so no puzzle").waitFor();
  await page.goto("/#play?n=4&place=1:1&moves=2:3");
  await reads(verdict(page), /^This puzzle has no solution/);
});

pageTest("a count settles what was too hard to tell", async (page) => {
  const json = { completable: null, text: "It is too hard to tell.", hint: null };
  await page.route("**/api/play*", (route) => route.fulfill({ json }));
  await page.goto("/#play?n=4&moves=1:1");
  await reads(ways(page), /^0 ways/);
  await reads(verdict(page), "This board cannot be completed.");
});
