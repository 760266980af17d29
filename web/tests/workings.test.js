// Each tree search is shown as itself: its code, and what it keeps and consults.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  atStep,
  eventually,
  inAddress,
  marks,
  pageTest,
  press,
  queensOn,
  reads,
} from "./harness.js";

const texts = (page, selector) => page.locator(selector).allTextContents();
const marked = (page) => page.locator(".listing [aria-current]");

async function watch(page, search, step) {
  await page.goto(`/#watch?${search}&step=${step}`);
  await atStep(page, step);
}

pageTest("the code is the example's, with a mark on the line of each step", async (page) => {
  for (const [algorithm, lines] of Object.entries({
    "generate-and-test": { 1: /board\.push/, 5: /is_safe/, 6: /board\.pop/ },
    permutation: { 1: /board\.push/, 5: /is_safe/ },
    incremental: { 0: /solve\(1/, 1: /columns\.push/, 2: /continue/, 9: /columns\.pop/ },
    grid: { 1: /'Q'/, 9: /copy is dropped/ },
    bitboard: { 3: /while free/, 4: /board\.pop/ },
  })) {
    for (const [step, line] of Object.entries(lines)) {
      await watch(page, `n=4&algorithm=${algorithm}`, step);
      await reads(marked(page), line);
    }
    const file = new URL(`../../examples/${algorithm.replaceAll("-", "_")}.rs`, import.meta.url);
    const source = readFileSync(file, "utf8").replace("= 8;", "= 4;");
    assert.deepEqual(await texts(page, ".listing li"), source.trimEnd().split("\n"));
  }
});

pageTest("the marked line stays in sight, and the code stays folded away", async (page) => {
  await page.setViewportSize({ width: 1280, height: 650 });
  for (const step of [0, 1]) {
    await watch(page, "n=4&algorithm=grid", step);
    await eventually(async () => {
      const [pane, line] = [
        await page.locator(".listing").boundingBox(),
        await marked(page).boundingBox(),
      ];
      return line.y >= pane.y && line.y + line.height <= pane.y + pane.height + 1;
    }, true);
  }
  await page.getByText("The code").click();
  await page.getByLabel("Algorithm").selectOption("bitboard");
  await page.getByText("bitboard.rs").waitFor();
  assert.ok(await page.locator(".listing").isHidden());
});

pageTest("a line that is called free is not yet in its set", async (page) => {
  await watch(page, "n=4", 4);
  assert.deepEqual(await texts(page, ".probe"), ["3 is free", "5 is free", "−1 is free"]);
  assert.deepEqual(await texts(page, ".lines .held"), ["1", "2", "0"]);
  await press(page, "Next step");
  assert.deepEqual(await texts(page, ".lines .held"), ["1", "3", "2", "5", "−1", "0"]);
});

pageTest("grid scans, and keeps its older boards", async (page) => {
  await watch(page, "n=4&algorithm=grid", 6);
  assert.deepEqual(await texts(page, ".probe"), [
    "no queen",
    "no queen",
    "queen 2:3",
    "not scanned",
  ]);
  // Row 3 and column 2, from end to end.
  const scanned = await page.locator(".board .scan").getAttribute("d");
  assert.equal(scanned, "M150,350L450,350M250,150L250,450");
  assert.equal(await page.locator(".sets, .board .dot").count(), 0);

  await watch(page, "n=4&algorithm=grid", 9);
  assert.deepEqual(await texts(page, ".kept li"), ["kept", "in hand", "dropped"]);
  assert.deepEqual(
    await page.locator(".kept svg").evaluateAll((all) => all.map((board) => board.ariaLabel)),
    ["No queens", "row 1, column 1", "row 1, column 1; row 2, column 3"],
  );
});

pageTest("bitboard shows its masks, and their shift", async (page) => {
  await watch(page, "n=4&algorithm=bitboard", 2);
  assert.deepEqual(await texts(page, ".now .bits"), ["1000", "0000", "0100", "0011"]);
  assert.deepEqual(await texts(page, ".next .bits"), ["1010", "0100", "0011", "0000"]);
  const places = (all) => all.map((bit) => [...bit.parentNode.children].indexOf(bit) + 1);
  assert.deepEqual(await page.locator(".next .probed").evaluateAll(places), [3, 2, 4]);

  await watch(page, "n=4&algorithm=bitboard", 4);
  assert.deepEqual(await page.locator(".now .tried").evaluateAll(places), [3]);
});

pageTest("first-fail says why it chose its row", async (page) => {
  await watch(page, "n=5&algorithm=first-fail&block=4:1,4:2,4:3,4:4", 1);
  await reads(page.locator(".narration .note"), /^Row 4 was chosen for having only 1 open square/);
  await reads(page.locator(".tightest"), "Row 4 5← fewest");
  assert.deepEqual(await texts(page, ".rows li:first-child .struck"), ["2", "5"]);
});

pageTest("generate-and-test marks its failed boards in the tree", async (page) => {
  await watch(page, "n=4&algorithm=gt", 14);
  await reads(page.locator(".candidate .probe"), "It fails");
  assert.deepEqual(await texts(page, ".candidate .lines .failed"), ["1", "1"]);
  await eventually(() => marks(page, ".tree .plot .failed:not(.current) .bead"), 4);
  await reads(page.locator(".tree .key"), /failed board/);
});

pageTest("the marks have a key, and a link leads to where queens are fixed", async (page) => {
  await watch(page, "n=4", 0);
  for (const [sample, meaning] of [
    [".sample .dot", "attacked"],
    [".sample .cross", "no queen can go"],
    [".chip.held", "in the set: it has a queen"],
    [".swatch .reject", "rejected"],
    [".swatch .solution", "solution"],
  ]) {
    await reads(page.locator(`.key li:has(${sample})`), meaning);
  }
  await page.getByLabel("Size N").press("ArrowUp");
  await page.getByRole("link", { name: "Set fixed queens" }).click();
  await page.getByRole("gridcell", { name: "row 5, column 2:" }).click();
  await page.getByRole("link", { name: "Watch a search from here" }).click();
  await inAddress(page, "place", "5:2");
  await eventually(() => queensOn(page), "5:2");
  await reads(page.locator(".footing .key"), /fixed/);
});
