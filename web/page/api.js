// The server's routes. Aborting a request also stops the server's work on it.

import { query } from "./address.js";

/** @import { Advice, Params, Race, Recording, Report } from "./types.js" */

/**
 * @typedef {{
 *   trace: Recording,
 *   "next-solution": {step: number},
 *   race: Race,
 *   play: Advice,
 *   count: {count: string | null},
 *   check: Report,
 * }} Answers
 */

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
  const method = body === undefined ? "GET" : "POST";
  let response, answer;
  try {
    response = await fetch(`/api/${route}?${query(params)}`, { method, body, signal });
    answer = await response.json();
  } catch (cause) {
    throw new Error("The server does not answer. Is “queens serve” still running?", { cause });
  }
  signal.throwIfAborted();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
