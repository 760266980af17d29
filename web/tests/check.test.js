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
  assert.equal(await queensOn(page), "1:2,2:4,3:1,4:3");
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
    const json = { right: false, conclusion: text, lines: [text], n: 4, total: 0, boards: [] };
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
