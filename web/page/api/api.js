// What the page asks of the library, which is in `queens serve` or else in the file itself.
// Aborting a request also stops the work on it.

import { query } from "../ui/address.js";
import { byServer } from "./by-server.js";
import { byWorker } from "./by-worker.js";

/** @import { Advice, Params, Puzzle, Race, Recording, Report, Row } from "../types.js" */

/**
 * @typedef {{
 *   trace: Recording,
 *   "next-solution": {step: number},
 *   "next-slip": {step: number | null},
 *   race: Race,
 *   play: Advice,
 *   count: {count: string | null},
 *   check: Report,
 *   row: Row,
 *   csv: {csv: string},
 *   generate: Puzzle,
 * }} Answers
 */

/** @typedef {{ok: boolean, answer: any}} Reply An answer, or else `{error: SENTENCE}`. */

/**
 * A way to reach the library.
 * @typedef {object} Carrier
 * @property {(request: {
 *   address: string, body?: string, signal: AbortSignal, progress: () => void,
 * }) => Promise<Reply>} send
 * @property {string} silence What to tell the user if nothing comes back.
 */

/**
 * After so long without a sign of life, none will come. The work on a request is cut off after five
 * seconds, and a busy server may first keep it waiting for as long.
 */
const PATIENCE_MS = 15_000;

const packedLibrary = document.getElementById("library")?.textContent;
const carrier = packedLibrary ? byWorker(packedLibrary) : byServer;

/**
 * Fails with an error whose message is a sentence for the user.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Params} params
 * @param {AbortSignal} signal
 * @param {string} [body]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, params, signal, body) {
  signal.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort(signal.reason);
  let timer = 0;
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(new Error(carrier.silence)), PATIENCE_MS);
  }

  signal.addEventListener("abort", abort);
  wait();
  try {
    const address = `${route}?${query(params)}`;
    const reply = await carrier.send({ address, body, signal: request.signal, progress: wait });
    signal.throwIfAborted();
    if (!reply.ok) throw new Error(reply.answer.error);
    return reply.answer;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
