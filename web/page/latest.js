import { ask } from "./api.js";

const RETRY_MS = 1_000;

/** Runs one job at a time: starting another aborts the one before, so no stale answer is shown. */
export class Latest {
  #controller = new AbortController();
  #report;

  /**
   * @param {AbortSignal} lifetime Aborts whichever job is current.
   * @param {(message: string) => void} report Told why a job failed, unless it was aborted.
   */
  constructor(lifetime, report) {
    this.#report = report;
    lifetime.addEventListener("abort", () => this.cancel());
  }

  /**
   * A job that fails is run again once answers come, and should then take the report away. If it
   * fails twice while other questions are answered, the fault is its own, and the report stands.
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async run(job) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    let reported;
    for (let failures = 0; failures < 2 && !signal.aborted;) {
      try {
        await job(signal);
        return;
      } catch (error) {
        if (signal.aborted) return;
        const message = error instanceof Error ? error.message : String(error);
        if (message !== reported) this.#report(message);
        reported = message;
      }
      failures = (await sitOutSilence(signal)) ? 0 : failures + 1;
    }
  }

  cancel() {
    this.#controller.abort();
  }
}

/**
 * Waits until the easiest of questions is answered, and tells whether at first it was not.
 * @param {AbortSignal} signal
 */
async function sitOutSilence(signal) {
  for (let wasSilent = false; !signal.aborted; wasSilent = true) {
    try {
      await ask("count", { n: "1" }, signal);
      return wasSilent;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return true;
}
