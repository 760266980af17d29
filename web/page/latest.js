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

  /** @param {(signal: AbortSignal) => Promise<void>} job */
  async run(job) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) this.#report(error instanceof Error ? error.message : String(error));
    }
  }

  cancel() {
    this.#controller.abort();
  }
}
