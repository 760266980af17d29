// Requests to the library inside the file that `scripts/site.sh` writes. Each runs in a worker of
// its own, so none freezes the page or waits for another, and ending the worker cancels it.

import { work } from "./worker.js";

/** @import { Carrier, Reply } from "./api.js" */

const CANNOT_RUN =
  "The page cannot work anything out here. It needs a browser from 2024 or later, " +
  "and a site that allows WebAssembly and workers. Try saving the file and opening that.";

/**
 * @param {string} packed The WebAssembly, gzipped and in base64.
 * @returns {Carrier}
 */
export function byWorker(packed) {
  const program = URL.createObjectURL(new Blob([`(${work})()`], { type: "text/javascript" }));
  const library = compile(packed);
  // Each request reports this failure itself.
  library.catch(() => {});
  /** @type {Worker | undefined} */
  let idle;

  async function start() {
    try {
      const compiled = await library;
      const worker = new Worker(program);
      worker.postMessage(compiled);
      return worker;
    } catch (cause) {
      throw new Error(CANNOT_RUN, { cause });
    }
  }

  return {
    silence: "The work did not end in time, and was stopped. Try again, or try a smaller board.",
    async send({ address, body = "", signal }) {
      const taken = idle;
      idle = undefined;
      const worker = taken ?? (await start());
      try {
        const reply = await exchange(worker, `${address}\n${body}`, signal);
        idle ??= worker;
        return reply;
      } finally {
        if (idle !== worker) worker.terminate();
      }
    },
  };
}

/** @param {string} packed */
async function compile(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {Worker} worker
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
function exchange(worker, request, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error(CANNOT_RUN));
    worker.onmessage = ({ data: { ok, json, failure } }) => {
      if (failure) reject(new Error(`The work failed, perhaps for lack of memory (${failure}).`));
      else resolve({ ok, answer: JSON.parse(json) });
    };
    worker.postMessage(request);
  });
}
