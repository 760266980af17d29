import assert from "node:assert/strict";
import { eventually, inAddress, pageTest, press, queensOn, reads } from "./harness.js";

const verdict = (page) => page.locator(".verdict");

async function check(page, text) {
  await page.getByLabel("Output to check").fill(text);
  await press(page, "Check");
}

pageTest("draws the wrong board first, with its attack", async (page) => {
  await page.goto("/#check");
  await check(page, "[1,3,0,2]\n[2,0,1,3]\n");
  await reads(verdict(page), /^Wrong/);
  await reads(page.locator("pre"), /falling diagonal/);
  const captions = await page.locator("figcaption").allTextContents();
  assert.deepEqual(captions, ["Line 2: wrong", "Line 1: right"]);
  const wrong = page.locator("figure").first();
  assert.equal(await queensOn(wrong), "1:3,2:1,3:2,4:4");
  assert.equal(await wrong.locator(".clash").count(), 1);
});

pageTest("the demands change the verdict, and a bookmark keeps them", async (page) => {
  await page.goto("/#check");
  await page.getByLabel("Output to check").fill(". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
  await page.keyboard.press("Control+Enter");
  await eventually(() => verdict(page).getAttribute("data-tone"), "right");
  await page.getByLabel("Every solution", { exact: true }).check();
  await inAddress(page, "complete", "1");

  await page.reload();
  await reads(verdict(page), /^Wrong/);
  assert.equal(await queensOn(page.locator("figure.right")), "1:2,2:4,3:1,4:3");
});

pageTest("unreadable text and too much text get a message", async (page) => {
  await page.goto("/#check");
  await check(page, "nothing like a board");
  await reads(page.getByRole("alert"), /board/);
  await check(page, "x".repeat(2 ** 20 + 1));
  await reads(page.getByRole("alert"), /1 MiB/);
});

pageTest("pasted markup stays text", async (page) => {
  const markup = '<b id="planted">bold</b>';
  // The real report does not always quote the text, so this one is made to.
  await page.route("**/api/check*", (route) => {
    const text = route.request().postData();
    const pictures = { n: 4, total: 0, boards: [], missing: [] };
    const json = { right: false, conclusion: text, lines: [text], ...pictures };
    return route.fulfill({ json });
  });
  await page.goto("/#check");
  await check(page, markup);
  await inAddress(page, "text", markup);
  await page.reload();
  await reads(verdict(page), `Wrong: ${markup}`);
  await reads(page.locator("pre"), markup);
  assert.equal(await page.locator("#planted").count(), 0);
});

const captions = (page) => page.locator("figcaption").allTextContents();

pageTest("an edit takes the old verdict away at once", async (page) => {
  await page.goto("/#check?text=[2,4,1,3]");
  await reads(verdict(page), /^Right/);
  await page.getByLabel("Output to check").fill("[2,4,3,1]");
  assert.notEqual(await verdict(page).getAttribute("data-tone"), "right");
  assert.equal(await page.locator(".board.solved").count(), 0);
  await reads(verdict(page), /^Wrong/);
});

pageTest("repeated, damaged and missing boards are drawn, and none as right", async (page) => {
  await page.goto("/#check?complete=1");
  await check(page, "[2,4,1,3]\n[2,4,1,3]\n[3,1,9,2]");
  await eventually(
    () => captions(page),
    [
      "Line 2: a repeat",
      "Line 3: not a board, as 9 is off the 4×4 board, whose numbers start at 1",
      "Missing",
      "Line 1: right",
    ],
  );
  assert.equal(await page.locator(".board.solved").count(), 1);
  assert.equal(await queensOn(page.locator("figure.missing")), "1:3,2:1,3:4,4:2");
});

pageTest("says that some solutions are not all, and a false count is wrong", async (page) => {
  const three = "[2,4,6,1,3,5]\n[3,6,2,5,1,4]\n[4,1,5,2,6,3]\n";
  await page.goto("/#check");
  await check(page, three);
  await reads(page.locator(".note"), /3 of the 4 solutions for N = 6/);
  await check(page, `${three}Solutions: 7`);
  await reads(verdict(page), /^Wrong/);
});

pageTest("a grid is read whatever the numbering", async (page) => {
  await page.goto("/#check?base=1");
  await check(page, ".Q..\n...Q\nQ...\n..Q.");
  await reads(verdict(page), /^Right/);
});
