import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { QUEENS, eventually, inAddress, pageTest, press, queensOn, reads } from "./harness.js";

const captions = (page) => page.locator("figcaption").allTextContents();
const solutions = (n) => String(execFileSync(QUEENS, ["list", String(n), "--format", "list"]));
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
  assert.deepEqual(await captions(page), [
    "Line 2: the queens on row 1, column 0 and row 2, column 1 attack along a falling diagonal (\\)",
    "Line 1",
  ]);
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
    const shelf = { total: 1, boards: [{ n: 1, queens: [], caption: text }] };
    const pictures = { wrong_boards: shelf, missing_boards: shelf, right_boards: shelf };
    const json = {
      headline: text,
      summary: text,
      hint: text,
      lines: [text],
      slips: [],
      ...pictures,
    };
    return route.fulfill({ json });
  });
  await page.goto("/#check");
  await check(page, markup);
  await inAddress(page, "text", markup);
  await page.reload();
  await reads(verdict(page), markup);
  await reads(page.locator("pre"), markup);
  assert.equal(await page.locator("#planted").count(), 0);
});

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
      "Line 2: this repeats the board in line 1",
      "Line 3: this is not a board: 9 is off the 4×4 board, whose numbers start at 1",
      "Missing",
      "Line 1",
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

pageTest("a count alone is judged, with the true count and the slip", async (page) => {
  await page.goto("/#check");
  await check(page, "92");
  await reads(page.getByRole("alert"), /fill in “Size N”/);
  await page.getByLabel("Size N").fill("8");
  await reads(verdict(page), "Right: the count is 92");
  await check(page, "40320");
  await reads(verdict(page), /^Wrong.* count 40320, but the true count is 92$/);
  await reads(page.locator(".slip strong"), "Likely bug: there is no diagonal test.");
});

pageTest("on a phone, Check brings the cause of a false total into sight", async (page) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await page.goto("/#check");
  await check(page, `${solutions(8)}Total solutions: 96`);
  await reads(verdict(page), "Wrong in line 93: it gives the count 96, but the true count is 92");
  await eventually(async () => {
    const { y, height } = await verdict(page).boundingBox();
    return y >= 0 && y + height <= 661;
  }, true);
  await reads(page.locator(".details h3"), "The first 20 of 92 right boards");
});

pageTest("each of several sizes is judged, and drawn at its own size", async (page) => {
  const text = [4, 5, 6].map((n) => `N = ${n}\n${solutions(n)}`).join("");
  await page.goto("/#check?complete=1");
  await check(page, text);
  await reads(verdict(page), /^Right/);
  assert.equal(await page.getByRole("img", { name: "Solved board of 5 by 5" }).count(), 10);
  await check(page, text.replace("[2,4,6,1,3,5]", "[2,4,6,1,5,3]"));
  await reads(verdict(page), /^Wrong in line 16/);
  assert.equal(await queensOn(page.locator("figure").first()), "1:2,2:4,3:6,4:1,5:5,6:3");
  await reads(page.locator(".summary"), /1 of 16 solutions missing/);
});

pageTest("a hint about a field comes only where it changes the verdict", async (page) => {
  await page.goto("/#check?ordered=1");
  await check(page, "[3,1,4,2]\n[2,4,1,3]");
  await reads(page.locator(".details .note"), /“Lists go by column” ticked, it is right/);
  await page.getByText("More options").click();
  await page.getByLabel("Lists go by column").check();
  await reads(verdict(page), /^Right/);

  await page.goto("/#check?text=[2,4,1,3]%0A[1,2,3,4]");
  await reads(verdict(page), /^Wrong/);
  assert.equal(await page.locator(".details .note").count(), 0);
});
