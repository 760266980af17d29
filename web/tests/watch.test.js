import assert from "node:assert/strict";
import {
  atStep,
  counter,
  eventually,
  inAddress,
  marks,
  pageTest,
  press,
  queensOn,
  reads,
} from "./harness.js";

const narration = (page) => page.locator(".narration .current");
const members = (page, set) => page.locator(`[data-set=${set}] .held`).allTextContents();

pageTest("steps forward and back, and jumps from solution to solution", async (page) => {
  await page.goto("/#watch?n=4");
  await press(page, "Next step");
  await eventually(() => queensOn(page), "1:1");
  assert.equal(await marks(page, ".board .dot"), 9);
  await press(page, "Previous step");
  await eventually(() => queensOn(page), "");

  await press(page, "Next solution");
  await eventually(() => queensOn(page), "1:2,2:4,3:1,4:3");
  await reads(counter(page, "squares"), "26");
  await press(page, "Next solution");
  await eventually(() => queensOn(page), "1:3,2:1,3:4,4:2");
  await press(page, "Next solution");
  await reads(counter(page, "nodes"), "17");
  assert.equal(await marks(page, ".tree .plot .solution"), 2);
});

pageTest("shows the three sets, the line that is taken and the queen to blame", async (page) => {
  await page.goto("/#watch?n=4&place=1:1,2:3&step=2");
  await reads(narration(page), /rising diagonal 5/);
  assert.deepEqual(await members(page, "column"), ["1", "3"]);
  assert.deepEqual(await members(page, "rising"), ["2", "5"]);
  assert.deepEqual(await members(page, "falling"), ["−1", "0"]);
  assert.deepEqual(await page.locator(".probe").allTextContents(), ["2 is free", "5 is taken", ""]);
  // From the middle of 2:3 to the middle of 3:2.
  assert.equal(await page.locator(".board .clash").getAttribute("d"), "M350,250L250,350");

  await press(page, "Clear");
  await inAddress(page, "place", null);
  await eventually(() => queensOn(page), "");
});

pageTest("plays to the first solution and stops there", async (page) => {
  await page.goto("/#watch?n=8&speed=5000");
  await press(page, "Play");
  await reads(counter(page, "solutions"), "1");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal(await queensOn(page), "1:1,2:5,3:8,4:6,5:3,6:7,7:2,8:4");
});

pageTest("plays through every stretch of a search to its end", async (page) => {
  await page.goto("/#watch?n=8&speed=5000");
  await page.getByLabel("Stop at solutions").uncheck();
  await press(page, "Play");
  await reads(counter(page, "squares"), "15,720");
  await reads(counter(page, "solutions"), "92");
  assert.doesNotMatch(await page.locator(".tree .note").textContent(), /Since step/);
});

pageTest("a step past the end shows the end, under the whole tree", async (page) => {
  await page.goto("/#watch?n=7&step=999999");
  await reads(counter(page, "nodes"), "552");
  await eventually(() => marks(page, ".tree .plot .solution"), 40);
});

pageTest("finds a solution far beyond the loaded steps, and goes back from it", async (page) => {
  await page.goto("/#watch?n=6&algorithm=generate-and-test");
  await press(page, "Next solution");
  await eventually(() => queensOn(page), "1:2,2:4,3:6,4:1,5:3,6:5");
  await reads(page.locator(".tree .note"), /Since step/);
  await press(page, "Back to the start");
  await reads(counter(page, "boards"), "0");
});

pageTest("playing from the end of a long search starts it again", async (page) => {
  await page.goto("/#watch?n=9&step=999999&speed=5000");
  await reads(counter(page, "solutions"), "352");
  await press(page, "Play");
  await reads(narration(page), /^Solution 1:/);
});

pageTest("a click on the tree goes to that node", async (page) => {
  await page.goto("/#watch?n=4&step=999");
  await reads(counter(page, "solutions"), "2");
  const box = await page.locator(".tree .plot .solution").boundingBox();
  await page.mouse.click(box.x + 8, box.y + box.height / 2);
  await eventually(() => queensOn(page), "1:2,2:4,3:1,4:3");
});

pageTest("forward checking shows the open squares of each row", async (page) => {
  await page.goto("/#watch?n=4&algorithm=forward-checking&place=1:1&block=4:2");
  await eventually(
    () => page.locator(".rows li").allTextContents(),
    ["Row 1 queen in column 1", "Row 2 34", "Row 3 24", "Row 4 3"],
  );
});

pageTest("a local search shows its scores and its attacks over time", async (page) => {
  await page.goto("/#watch?n=8");
  await page.getByLabel("Algorithm").selectOption("hill-climbing");
  await inAddress(page, "seed", "0");
  await press(page, "Next step");
  await press(page, "Next step");
  await eventually(() => page.locator(".board .score").count(), 56);
  await page.getByRole("img", { name: /attacking pair/ }).waitFor();

  await page.getByLabel("Sideways moves").fill("100");
  await page.getByLabel("Algorithm").selectOption("incremental");
  await page.getByRole("region", { name: "Search tree" }).waitFor();
  await inAddress(page, "seed", null);
  await inAddress(page, "sideways", null);
});

pageTest("works by keyboard, and tells a screen reader each step", async (page) => {
  await page.goto("/#watch?n=8");
  await atStep(page, 0);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await atStep(page, 2);
  await reads(page.getByRole("status"), `Step 2. ${await narration(page).textContent()}`);
  await page.keyboard.press("n");
  await reads(counter(page, "solutions"), "1");
  await page.keyboard.press("Home");
  await atStep(page, 0);
  await page.keyboard.press("+");
  await inAddress(page, "speed", "8");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

pageTest("a bookmark brings back the same step", async (page) => {
  await page.goto("/");
  await page.getByLabel("Size N").fill("6");
  await page.getByLabel("Size N").press("Enter");
  await page.getByLabel("Algorithm").selectOption("first-fail");
  await page.getByLabel("Step", { exact: true }).fill("7");
  await page.getByLabel("Step", { exact: true }).press("Enter");
  await inAddress(page, "step", "7");
  const [queens, text] = [await queensOn(page), await narration(page).textContent()];

  await page.reload();
  await atStep(page, 7);
  assert.equal(await page.getByLabel("Algorithm").inputValue(), "first-fail");
  assert.equal(await queensOn(page), queens);
  await reads(narration(page), text);
});

pageTest("a step that is out of reach is blamed, and can be corrected", async (page) => {
  await page.goto("/#watch?n=20&step=99999999999");
  await reads(page.getByRole("alert"), /^To reach step 99,999,999,999 .* an earlier one/);
  await page.getByLabel("Step", { exact: true }).fill("1");
  await page.getByLabel("Step", { exact: true }).press("Enter");
  await eventually(() => queensOn(page), "1:1");
  await inAddress(page, "step", "1");
  assert.equal(await page.getByRole("alert").count(), 0);
});
