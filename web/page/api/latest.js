import { Silence } from "./by-server.js";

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
   * A job that gets no answer is run again until it does, and should then take the report away.
   * After any other failure the report stands.
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async run(job) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    let reported;
    while (!signal.aborted) {
      try {
        await job(signal);
        return;
      } catch (error) {
        if (signal.aborted) return;
        const message = error instanceof Error ? error.message : String(error);
        if (message !== reported) this.#report(message);
        if (!(error instanceof Silence)) return;
        reported = message;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  cancel() {
    this.#controller.abort();
  }
}
