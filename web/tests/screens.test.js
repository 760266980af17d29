// What a small screen must show without scrolling, and what must not move on it.

import assert from "node:assert/strict";
import { eventually, pageTest, press, reads } from "./harness.js";

const PHONE = { width: 390, height: 844 };
const SCREENS = [
  { width: 1440, height: 900 },
  { width: 960, height: 900 },
  { width: 768, height: 1024 },
  PHONE,
  { width: 844, height: 390 },
];

const named = (page, name) => page.getByRole("button", { name, exact: true });

async function assertInSight(page, locator) {
  const { y, height } = await locator.boundingBox();
  const top = y + (await page.evaluate(() => scrollY));
  assert.ok(top + height <= page.viewportSize().height, `${locator} is below the fold`);
}

for (const screen of SCREENS) {
  pageTest(`at ${screen.width}×${screen.height} the main things are in sight`, async (page) => {
    await page.setViewportSize(screen);
    for (const [address, name] of [
      ["watch", "Play"],
      ["watch?algorithm=hill-climbing", "Play"],
      ["watch?algorithm=genetic&generations=1", "Play"],
      ["play", "Hint"],
    ]) {
      await page.goto("about:blank");
      await page.goto(`/#${address}`);
      await assertInSight(page, named(page, name));
      if (!address.includes("?")) await assertInSight(page, page.locator(".board"));
    }
    await page.goto("/#race?n=6");
    await assertInSight(page, named(page, "Play"));
    await reads(page.locator(".winner"), "No winner yet");
    await press(page, "Finish");
    await reads(page.locator(".winner"), /^(Winner|Tie) at \d+ squares: \w+/);
    await assertInSight(page, page.locator(".winner"));
  });
}

pageTest("on a phone the buttons fit a finger, and stay where they are", async (page) => {
  await page.setViewportSize(PHONE);
  const buttons = () =>
    page.locator("button:visible").evaluateAll((all) =>
      all.map((button) => {
        const { top, height } = button.getBoundingClientRect();
        return { top: Math.round(top + scrollY), height };
      }),
    );
  await page.goto("/#play?n=8&moves=1:1");
  await reads(page.locator(".ways"), /^4 ways/);
  await reads(page.locator(".tools .idea"), /^Tap .* “Block squares”/);
  const before = await buttons();
  assert.ok(before.every(({ height }) => height >= 44));
  await page.getByRole("gridcell", { name: "row 2, column 2:" }).click();
  await press(page, "Hint");
  await reads(page.locator(".hint"), /^Take/);
  assert.deepEqual(await buttons(), before);
});

pageTest("on a phone the buttons follow the reader down to the code", async (page) => {
  await page.setViewportSize(PHONE);
  await page.goto("/#watch?n=4&step=1");
  await page.locator(".listing [aria-current]").scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => (scrollBy(0, 300), scrollY));
  const { x, y } = await named(page, "Next step").boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await reads(page.locator(".listing [aria-current]"), /continue/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

pageTest("a page that is too tall for its screen passes behind the buttons", async (page) => {
  await page.setViewportSize({ width: 1280, height: 620 });
  await page.goto("/#watch?algorithm=genetic&generations=2&step=2");
  await page.locator(".individuals li").first().waitFor();
  const { x, y } = await page.getByLabel("Stop at solutions").boundingBox();
  await page.mouse.click(x + 5, y + 5);
  assert.equal(await page.getByLabel("Stop at solutions").isChecked(), false);
});

pageTest("the board in a report does not wrap on a phone", async (page) => {
  await page.setViewportSize(PHONE);
  await page.goto(`/#check?text=[${Array.from({ length: 20 }, (_, index) => index + 1)}]`);
  await eventually(() => page.locator("pre .drawn").count(), 21);
  const lineCounts = await page
    .locator("pre .drawn")
    .evaluateAll((rows) => rows.map((row) => [...row.getClientRects()].filter((r) => r.width > 0)))
    .then((rows) => rows.map((lines) => lines.length));
  assert.deepEqual(new Set(lineCounts), new Set([1]));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});
