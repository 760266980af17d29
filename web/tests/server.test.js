// The page when its server is slow, silent or behind a forwarded port.

import assert from "node:assert/strict";
import { connect, createServer } from "node:net";
import { API, SITE, eventually, pageTest, reads } from "./harness.js";

const served = { skip: SITE && "the file has no server" };

/**
 * Opens the page with a clock and a server that the test moves by hand, and asks one question.
 * `send` is then the next piece of the response, or its end, and `outcome` what came of it.
 */
async function askByHand(page) {
  await page.clock.install();
  await page.goto("/#check");
  await page.evaluate(async () => {
    const { ask } = await import("/api/api.js");
    window.fetch = async (_, { signal }) => {
      const start = (stream) => {
        signal.onabort = () => stream.error(signal.reason);
        window.send = (text) =>
          text ? stream.enqueue(new TextEncoder().encode(text)) : stream.close();
      };
      return new Response(new ReadableStream({ start }));
    };
    ask("count", { n: "8" }, new AbortController().signal).then(
      (answer) => (window.outcome = answer.count),
      (error) => (window.outcome = error.message),
    );
  });
  return {
    send: (text) => page.evaluate((piece) => window.send(piece), text),
    outcome: () => page.evaluate(() => window.outcome),
  };
}

pageTest("a server that hangs ends in a message", served, async (page) => {
  await page.clock.install();
  await page.route(API, () => {});
  await Promise.all([page.waitForRequest(API), page.goto("/#play?n=8")]);
  await page.clock.fastForward(15_000);
  await page.getByText("The server does not answer").first().waitFor();
});

pageTest("so does one that hangs in the middle of an answer", served, async (page) => {
  const { send, outcome } = await askByHand(page);
  await send('{"count"');
  await page.clock.fastForward(15_000);
  await eventually(outcome, /does not answer/);
});

pageTest("an answer may take long, so long as it keeps coming", served, async (page) => {
  const { send, outcome } = await askByHand(page);
  for (const piece of ['{"count"', ":", '"92"}', ""]) {
    await page.clock.fastForward(10_000);
    await send(piece);
  }
  await eventually(outcome, "92");
});

pageTest("works through a port that is forwarded to it", served, async (page, t) => {
  await page.goto("/");
  const { port } = new URL(page.url());
  const forward = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => {}).unref();
    near.pipe(far).pipe(near);
  });
  await new Promise((resolve) => forward.listen(0, "127.0.0.1", resolve));
  t.after(() => void forward.close());
  assert.notEqual(String(forward.address().port), port);

  const far = await page.context().newPage();
  await far.goto(`http://localhost:${forward.address().port}/#check?text=2+4+1+3`);
  await reads(far.locator(".verdict"), /^Right/);
});
