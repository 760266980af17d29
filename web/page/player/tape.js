// The steps of one search. It may have millions, so only the stretches in use are kept.

/** @import { Step, Stretch } from "../types.js" */

/**
 * Where more of the search comes from.
 * @typedef {object} Source
 * @property {(step: number, signal: AbortSignal) => Promise<Stretch>} stretch
 *   The stretch that holds a step, or the last one if the search ends before it.
 * @property {(step: number, signal: AbortSignal) => Promise<number>} nextSolution
 * @property {(step: number, signal: AbortSignal) => Promise<number | null>} nextSlip
 */

/** Up to here a search is kept from its start, which gives the whole tree of eight queens. */
const WHOLE = 20_000;

/** Further on, this many steps are kept on either side of the one in view. */
const NEARBY = 2_000;

export class Tape {
  /** @type {Stretch[]} */
  #stretches = [];
  #source;
  #lead;

  /** The furthest step seen so far. */
  furthest = 0;

  /** Whether the search ends at `furthest`. */
  ended = false;

  /**
   * @param {Stretch} first
   * @param {Source} [source] Not needed if `first` is the whole search.
   * @param {number} [lead] So many steps before any that is loaded come with it. Below `NEARBY`.
   */
  constructor(first, source, lead = 0) {
    this.#lead = lead;
    this.#source = source;
    this.#add(first);
  }

  /**
   * @param {number} position
   * @returns {Step | undefined} Nothing if that step is not loaded.
   */
  at(position) {
    const stretch = this.#holding(position);
    return stretch?.steps[position - firstOf(stretch)];
  }

  /**
   * Loads a step, and those before it if the search is still short.
   * @param {number} wanted
   * @param {AbortSignal} signal
   * @returns {Promise<number>} The position, brought within the search.
   */
  async load(wanted, signal) {
    await this.#fetch(this.#within(wanted), signal);
    const position = this.#within(wanted);
    if (position < WHOLE) {
      for (let gap = this.#gapBefore(position); gap >= 0; gap = this.#gapBefore(gap)) {
        await this.#fetch(gap, signal);
      }
    } else {
      await this.#fetch(position - this.#lead, signal);
    }
    return position;
  }

  /**
   * The first solution after a step, or else the end.
   * @param {number} position
   * @param {AbortSignal} signal
   */
  async nextSolution(position, signal) {
    const loaded = this.#next(position, ({ event }) => event === "solution" || event === "end");
    return loaded ?? (await this.#source?.nextSolution(position, signal)) ?? position;
  }

  /**
   * The first step after one at which a slip shows, if there is any.
   * @param {number} position
   * @param {AbortSignal} signal
   */
  async nextSlip(position, signal) {
    const loaded = this.#next(position, ({ slip }) => slip?.departs === true);
    return loaded ?? (await this.#source?.nextSlip(position, signal)) ?? undefined;
  }

  /**
   * The loaded steps that lead up to one without a gap, itself included.
   * @param {number} position
   * @returns {Stretch}
   */
  history(position) {
    const start = this.#gapBefore(position) + 1;
    const run = this.#stretches.filter((s) => firstOf(s) >= start && firstOf(s) <= position);
    const steps = /** @type {Step[]} */ ([]).concat(...run.map((stretch) => stretch.steps));
    const { path, course } = run[0];
    return { path, course, steps: steps.slice(0, position - start + 1) };
  }

  /**
   * Frees the stretches that are far from a step.
   * @param {number} position
   */
  keepAround(position) {
    const [low, high] =
      position < WHOLE ? [0, WHOLE + NEARBY] : [position - NEARBY, position + NEARBY];
    this.#stretches = this.#stretches.filter((s) => lastOf(s) >= low && firstOf(s) <= high);
  }

  /**
   * @param {number} position
   * @param {(step: Step) => boolean} isWanted
   */
  #next(position, isWanted) {
    for (let step = this.at(position + 1); step; step = this.at(step.step + 1)) {
      if (isWanted(step)) return step.step;
    }
    return undefined;
  }

  /** @param {number} position */
  #within(position) {
    return Math.max(0, this.ended ? Math.min(position, this.furthest) : position);
  }

  /** @param {number} position */
  #holding(position) {
    return this.#stretches.find((s) => firstOf(s) <= position && position <= lastOf(s));
  }

  /**
   * The nearest step at or before this one that is not loaded, or −1.
   * @param {number} position
   * @returns {number}
   */
  #gapBefore(position) {
    const stretch = this.#holding(position);
    return stretch ? this.#gapBefore(firstOf(stretch) - 1) : position;
  }

  /**
   * @param {number} position
   * @param {AbortSignal} signal
   */
  async #fetch(position, signal) {
    if (this.#source && !this.#holding(position)) {
      this.#add(await this.#source.stretch(position, signal));
    }
  }

  /** @param {Stretch} stretch */
  #add(stretch) {
    if (this.#holding(firstOf(stretch))) return;
    this.#stretches = [...this.#stretches, stretch].sort((a, b) => firstOf(a) - firstOf(b));
    this.furthest = Math.max(this.furthest, lastOf(stretch));
    this.ended ||= stretch.steps.at(-1)?.event === "end";
  }
}

/** @param {Stretch} stretch */
function firstOf({ steps }) {
  return steps[0].step;
}

/** @param {Stretch} stretch */
function lastOf({ steps }) {
  return steps[0].step + steps.length - 1;
}
