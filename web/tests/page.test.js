// What holds for every view.

import assert from "node:assert/strict";
import { API, atStep, eventually, inAddress, pageTest, press, reads } from "./harness.js";

const ADDRESSES = [
  "watch?n=8&step=300",
  "watch?n=32&step=300",
  "watch?n=12&algorithm=first-fail&step=30",
  "watch?n=8&algorithm=hill-climbing&step=2",
  "watch?n=32&algorithm=bitboard&place=9:9&step=3",
  "watch?n=12&algorithm=grid&step=40",
  "watch?n=8&algorithm=annealing&step=9",
  "watch?n=20&algorithm=genetic&generations=3&step=3",
  "watch?n=8&slip=diagonal-stops-short",
  "race?n=5&tick=40",
  "play?n=32&place=1:1",
  `check?text=${encodeURIComponent("[2,5,7,1,3,8,4,6]")}`,
];

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(`/#${address}`);
  await page.locator(".board").first().waitFor();
}

pageTest("every view fits a phone, and every control has a name", async (page) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const address of ADDRESSES) {
    await visit(page, address);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, address);
    const roles = "button|checkbox|radio|combobox|spinbutton|slider|textbox|link|img|gridcell";
    const nameless = new RegExp(`^ *- (${roles})(?! ")\\b`, "m");
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), nameless, address);
  }
});

for (const view of ["watch", "race", "play"]) {
  pageTest(`${view} answers a bad size with a message, and recovers`, async (page) => {
    for (const n of ["0", "50", "nonsense"]) {
      await page.goto("about:blank");
      await page.goto(`/#${view}?n=${n}`);
      await reads(page.getByRole("alert"), /32/);
    }
    await page.getByLabel("Size N").fill("4");
    await page.getByLabel("Size N").press("Enter");
    await page.locator(".board").first().waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

pageTest("markup in the address stays text", async (page) => {
  const markup = encodeURIComponent("<b id=planted>x</b>");
  for (const start of ["watch?algorithm=", "race?algorithms=", "play?place="]) {
    await page.goto("about:blank");
    await page.goto(`/#${start}${markup}`);
    await reads(page.getByRole("alert"), /\w/);
    assert.equal(await page.locator("#planted").count(), 0);
  }
});

pageTest("says so when the server has gone", async (page) => {
  await page.route(API, (route) => route.abort());
  await page.goto("/");
  await reads(page.getByRole("alert"), /does not answer/);
});

for (const [address, action, recovered] of [
  ["play?n=4", "Clear", "button:text('Hint')[aria-disabled=false]"],
  ["watch?n=6&algorithm=gt", "Next solution", ".board.solved"],
  ["watch?n=5&place=1:1", "Clear", ".board"],
  ["race?n=5&place=1:1", "Clear", ".board"],
  ["check", "Show an example", ".board"],
]) {
  pageTest(`#${address} goes on by itself when the server is back`, async (page) => {
    let isDown = false;
    await page.route(API, (route) => (isDown ? route.abort() : route.continue()));
    await page.goto(`/#${address}`);
    await page.locator(".board, textarea").first().waitFor();
    isDown = true;
    await press(page, action);
    await page.getByText("does not answer").waitFor();
    isDown = false;
    await page.getByText("does not answer").waitFor({ state: "hidden" });
    await page.locator(recovered).first().waitFor();
  });
}

pageTest("a refusal is not asked for again", async (page) => {
  const asked = [];
  await page.route(API, (route) => route.continue(void asked.push(route.request().url())));
  await page.clock.install();
  await page.goto("/#watch?algorithm=annealing&cooling=2");
  await reads(page.getByRole("alert"), /below 1/);
  await page.clock.runFor(3_000);
  await page.getByLabel("Cooling").fill("0.5");
  await atStep(page, 0);
  assert.equal(asked.length, 2);
});

pageTest("leaving a view abandons its request", async (page) => {
  await page.route("**/api/race*", () => {});
  await Promise.all([page.waitForRequest("**/api/race*"), page.goto("/#race")]);
  const abandoned = page.waitForEvent("requestfailed");
  await page.getByRole("link", { name: "Check" }).click();
  assert.match((await abandoned).url(), /api\/race/);
});

pageTest("a view is found again as it was left", async (page) => {
  await page.goto("/#watch?n=5&step=9");
  await atStep(page, 9);
  await page.getByRole("link", { name: "Check" }).click();
  await eventually(() => page.title(), "Check · Queens");
  await page.getByRole("link", { name: "Watch" }).click();
  await atStep(page, 9);
});

pageTest("follows the system's light or dark, until told otherwise", async (page) => {
  const isDark = () =>
    page.evaluate(() => {
      const [red] = getComputedStyle(document.documentElement).backgroundColor.match(/\d+/);
      return red < 128;
    });
  await page.goto("/#check");
  assert.equal(await isDark(), false);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await isDark(), true);
  await press(page, "Switch between light and dark");
  assert.equal(await isDark(), false);
  await page.reload();
  assert.equal(await isDark(), false);
});

pageTest("the address takes short names and algebraic squares", async (page) => {
  await page.goto("/#watch?n=4&algorithm=gt");
  assert.equal(await page.getByLabel("Algorithm").inputValue(), "generate-and-test");

  await page.goto("/#race?n=4&algorithms=perm,inc");
  assert.ok(await page.getByRole("checkbox", { name: "Permutation" }).isChecked());
  assert.ok(await page.getByRole("checkbox", { name: "Incremental" }).isChecked());

  await page.goto("/#play?n=4&place=b4");
  await inAddress(page, "place", "1:2");
});
