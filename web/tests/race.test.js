import assert from "node:assert/strict";
import { counter, eventually, inAddress, pageTest, press, queensOn, reads } from "./harness.js";

const lane = (page, name) => page.getByRole("region", { name });
const standings = (page) => page.locator(".standing").allTextContents();

pageTest("plays to the finish and ranks the runners by squares tried", async (page) => {
  await page.goto("/#race?n=6&algorithms=generate-and-test,permutation,incremental&speed=1000");
  await eventually(() => standings(page), ["Ready", "Ready", "Ready"]);
  await press(page, "Play");
  await eventually(() => standings(page), ["3rd: solved", "2nd: solved", "1st: solved"]);
  assert.equal(await queensOn(lane(page, "Permutation")), "1:2,2:4,3:6,4:1,5:3,6:5");
  await reads(counter(lane(page, "Incremental"), "squares"), "171");
  const slowest = await counter(lane(page, "Generate and test"), "squares").textContent();
  await reads(page.locator(".clock strong"), `${slowest} squares tried`);
});

pageTest("a tie shares a place, and a board without a solution says so", async (page) => {
  await page.goto("/#race?n=3&algorithms=incremental,grid");
  await press(page, "Finish");
  await eventually(() => standings(page), ["1st: none exists", "1st: none exists"]);
});

pageTest("the runners and the clock are in the address", async (page) => {
  await page.goto("/#race?n=5&algorithms=incremental");
  await page.getByLabel("Min-conflicts").check();
  await lane(page, "Min-conflicts").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await inAddress(page, "tick", "2");

  await page.reload();
  await reads(page.locator(".clock strong"), "2 squares tried");
  assert.equal(await page.locator(".lane").count(), 2);
});

pageTest("a race needs a runner", async (page) => {
  await page.goto("/#race?n=4&algorithms=incremental");
  await page.getByRole("checkbox", { name: "Incremental" }).uncheck();
  await reads(page.getByRole("alert"), /at least one/);
});

pageTest("says what the allowance is, and who used it up", async (page) => {
  await page.goto("/#race?n=32&algorithms=generate-and-test");
  await reads(page.locator(".rule"), /allowance of 1,250,000 squares/);
  await press(page, "Finish");
  await eventually(() => standings(page), ["Allowance used up"]);
  await reads(page.locator(".winner"), "No answer within 1,250,000 squares");
});

pageTest("says what each runner's counters count", async (page) => {
  await page.goto("/#race?n=4&algorithms=incremental,bitboard");
  await reads(lane(page, "Incremental").locator(".counts"), /open or not/);
  await reads(lane(page, "Bitboard").locator(".counts"), /only open squares/);
  await reads(page.locator(".rule"), /Nodes are .* Boards tested are/);
});

pageTest("annealing and genetic race with their settings, and may give up", async (page) => {
  await page.goto("/#race?n=3&algorithms=annealing,genetic,hill-climbing&restarts=0&tick=1");
  await eventually(async () => (await standings(page)).join(), /^T = 1,Fitness \d/);
  // It is frozen after two tries, and two generations of four children inherit 24 queens.
  const settings = { Temperature: "0.3", Cooling: "0.1", Population: "4", Generations: "2" };
  for (const [label, value] of Object.entries(settings)) await page.getByLabel(label).fill(value);
  await inAddress(page, "generations", "2");
  await page.reload();
  await press(page, "Finish");
  await eventually(() => standings(page), ["Gave up", "Gave up", "Local optimum"]);
  await reads(counter(lane(page, "Annealing"), "squares"), "2");
  await reads(counter(lane(page, "Genetic"), "squares"), "24");

  await page.getByRole("checkbox", { name: "Annealing" }).uncheck();
  await inAddress(page, "cooling", null);
  await inAddress(page, "population", "4");
});

pageTest("no runner is ahead of the clock", async (page) => {
  await page.goto("/#race?n=8&algorithms=hill-climbing,min-conflicts,annealing,genetic");
  await page.locator(".lane").first().waitFor();
  const climber = lane(page, "Hill climbing");
  await press(page, "Next tick");
  await eventually(() => counter(page, "squares").allTextContents(), ["1", "1", "1", "1"]);
  // Its first move takes 56 squares.
  for (const [tick, nodes] of Object.entries({ 55: "1", 56: "2" })) {
    await page.getByLabel("Timeline").fill(tick);
    await reads(counter(climber, "squares"), tick);
    await reads(counter(climber, "nodes"), nodes);
  }
});
