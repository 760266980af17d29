// Requests to `queens serve`. Aborting one also stops the server's work on it.

/** @import { Carrier } from "./api.js" */

const NO_ANSWER = "The server does not answer. Is “queens serve” still running?";

/** No answer came, so the same question may yet get one. */
export class Silence extends Error {}

/** @type {Carrier} */
export const byServer = {
  silence: NO_ANSWER,
  async send({ address, body, signal, progress }) {
    const method = body === undefined ? "GET" : "POST";
    try {
      const response = await fetch(`/api/${address}`, { method, body, signal });
      const reader = response.body?.getReader();
      const decoder = new TextDecoder();
      let json = "";
      // Piece by piece, so that a long answer on a slow line is not taken for silence.
      for (let piece; (piece = (await reader?.read())?.value); progress()) {
        json += decoder.decode(piece, { stream: true });
      }
      return { ok: response.ok, answer: JSON.parse(json) };
    } catch (cause) {
      throw new Silence(NO_ANSWER, { cause });
    }
  },
};
