// Nothing that is shown is cut off, split, covered or too small.

import assert from "node:assert/strict";
import { atStep, eventually, pageTest, press } from "./harness.js";

const PHONE = { width: 390, height: 844 };
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];
const ALL_RUNNERS =
  "gt,perm,inc,grid,bitboard,forward-checking,first-fail,hill-climbing,min-conflicts,sa,ga";

/** The texts that do not fit their box, and the numbers that are on two lines. */
function flaws(page, selector) {
  return page.locator(selector).evaluateAll((boxes) =>
    boxes.flatMap((box) => {
      const isCut = (part) =>
        part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
      const parts = [box, ...box.querySelectorAll(":is(p, div):not(.unseen)")];
      const found = parts.filter(isCut).map((part) => part.textContent);
      const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        if (walker.currentNode.parentNode.matches(".unseen")) continue;
        for (const { 0: number, index } of walker.currentNode.data.matchAll(/\d+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + number.length);
          if (range.getClientRects().length > 1) found.push(number);
        }
      }
      return found;
    }),
  );
}

for (const screen of [PHONE, PROJECTORS[1]]) {
  pageTest(`at ${screen.width} px long words show whole, and no number is split`, async (page) => {
    await page.setViewportSize(screen);
    for (const [address, action, selector] of [
      ["watch?n=32&algorithm=first-fail&step=40", "Next step", ".narration"],
      ["watch?n=32&algorithm=first-fail", "Next solution", ".narration"],
      ["watch?n=32&algorithm=gt&step=32", "Next step", ".narration"],
      ["watch?n=32&algorithm=genetic&generations=2&step=1", "Next step", ".narration"],
      [`race?n=1&algorithms=${ALL_RUNNERS}`, "Finish", ".clock"],
      ["play?n=8&moves=1:1,2:3,3:5,4:2", "Hint", ".advice"],
    ]) {
      await page.goto("about:blank");
      await page.goto(`/#${address}`);
      await press(page, action);
      await page.locator(".player[aria-busy=false], .track, .hint:not(:empty)").waitFor();
      assert.deepEqual(await flaws(page, selector), [], address);
    }
  });
}

for (const screen of PROJECTORS) {
  pageTest(`at ${screen.width} px eleven runners' counts are clear`, async (page) => {
    await page.setViewportSize(screen);
    await page.goto(`/#race?n=8&algorithms=${ALL_RUNNERS}`);
    await press(page, "Finish");
    const bar = await page.locator(".transport").boundingBox();
    const counts = await page.locator("[data-counter]:visible").evaluateAll((all) =>
      all.map((value) => {
        const [own, label] = [value, value.previousSibling].map((e) => e.getBoundingClientRect());
        const isApart = own.left >= label.right + 4 || own.top >= label.bottom - 1;
        return { bottom: own.bottom + scrollY, isApart };
      }),
    );
    assert.equal(counts.length, 11);
    assert.ok(counts.every(({ isApart }) => isApart));
    assert.ok(Math.max(...counts.map(({ bottom }) => bottom)) <= bar.y);
  });
}

pageTest("the code is nearly as large as the page's text", async (page) => {
  await page.setViewportSize(PROJECTORS[1]);
  await page.goto("/#watch");
  const size = await page.locator(".listing").evaluate((code) => getComputedStyle(code).fontSize);
  assert.ok(parseFloat(size) >= 14, size);
});

pageTest("on a phone the board and the marked line fit one screen", async (page) => {
  await page.setViewportSize(PHONE);
  for (const [search, step] of [
    ["algorithm=incremental&step=1", 1],
    ["algorithm=bitboard&step=4", 4],
    ["slip=no-diagonal-test", 3],
  ]) {
    await page.goto(`/#watch?n=8&${search}`);
    await atStep(page, step);
    await eventually(async () => {
      const board = await page.locator(".board").boundingBox();
      const line = await page.locator(".listing [aria-current]").boundingBox();
      return line.y + line.height - board.y <= PHONE.height;
    }, true);
  }
});
