// A slip that Check names, shown happening in Watch.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  QUEENS,
  atStep,
  eventually,
  inAddress,
  pageTest,
  press,
  queensOn,
  reads,
} from "./harness.js";

const note = (page) => page.locator(".narration .note");
const atFault = (page) => page.locator(".listing .at-fault[aria-current]");

pageTest("one click shows the queen that a slip lets in, and the line at fault", async (page) => {
  await page.goto("/#check?size=8&text=40320");
  await page.getByRole("link", { name: "Show the slip" }).click();
  await atStep(page, 3);
  assert.equal(await queensOn(page), "1:1,2:2");
  assert.equal(await page.locator(".board .clash").getAttribute("d"), "M150,150L250,250");
  await reads(note(page), /lets this queen in.* 1:1 attacks it along falling diagonal 0/);
  await reads(atFault(page), /zip\(\(0\.\.column\).*With the slip: .*falling diagonal is not/);

  await press(page, "Next time it shows");
  await atStep(page, 6);
  await press(page, "Next solution");
  await reads(page.locator(".narration .current"), /takes \[1,2,3,4,5,6,7,8\] for solution 1/);
  assert.equal(await page.locator(".board.solved").count(), 0);
  await page.goBack();
  await reads(page.locator(".verdict"), /40320/);
});

pageTest("each kind of slip opens where it first shows", async (page) => {
  for (const [slip, words, line, queens] of [
    ["edge-column-never-tried", /never tries 1:1/, /in 1\.\.N/, "1:2"],
    ["stops-a-row-early", /never tries 4:1/, /row == N - 1/, "1:1,2:4,3:2"],
    ["gap-too-large", /lets this queen in/, /skip\(1\)/, "1:1,2:2"],
    ["mark-not-cleared", /refuses a safe square/, /rising\.pop/, "1:1,2:4"],
    ["queen-not-cleared", /leaves this queen/, /let mut copy/, "1:1,2:3"],
    ["stops-after-first", /stops here/, /println/, "1:2,2:4,3:1,4:3"],
    ["reversed", /prints \[3,1,4,2\] instead/, /println/, "1:2,2:4,3:1,4:3"],
  ]) {
    await page.goto(`/#watch?n=4&slip=${slip}`);
    await reads(note(page), words);
    await reads(atFault(page), line);
    await eventually(() => queensOn(page), queens);
    assert.equal(await page.locator(".board .missed").count(), Number(/never/.test(words.source)));
  }
});

pageTest("a slip keeps its step, and gives way to the right search", async (page) => {
  await page.goto("/#watch?n=4&slip=no-column-test");
  await atStep(page, 2);
  await press(page, "Back to the start");
  await inAddress(page, "step", "0");
  await page.reload();
  await reads(page.locator(".narration .current"), /^Start a search with the slip/);
  await page.getByLabel("Algorithm").selectOption("grid");
  await inAddress(page, "slip", null);
  await page.getByLabel("Algorithm").selectOption("With the slip");
  await atStep(page, 2);

  await page.goto("/#watch?n=3&slip=reversed");
  await reads(page.getByRole("alert"), "On this board the slip does not show.");
});

pageTest("the link in the feedback of grade opens the same view", async (page) => {
  await page.goto("/#check");
  const options = ["--unconfined", "--sizes", "8", "--want", "count", "--page", page.url()];
  const { stdout } = spawnSync(QUEENS, ["grade", ...options, "--", "echo", "48042"]);
  await page.goto(/Watch it happen: (\S+)/.exec(stdout)[1]);
  await reads(page.locator(".slip strong"), "There is no column test.");
  await eventually(() => queensOn(page), "1:1,2:1");
});
