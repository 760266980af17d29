// The state of one view, and the earlier ones that Undo and Back return to.

import { addressOf, parseAddress, pushAddress, writeAddress } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { keep, recall } from "../ui/storage.js";

/** @import { Params, Stride } from "../types.js" */

export class Trail {
  undo = button(["Undo"], () => this.goBack(), { title: "Keys: Ctrl and Z" });
  #view;
  #reopen;
  /** @type {Params | undefined} */
  #now;
  /** @type {{params: Params, stride: Stride}[]} */
  #earlier = [];
  /** @type {Stride | undefined} What the next state is, if it is more than a revision. */
  #next;

  /**
   * @param {string} view
   * @param {(params: Params) => void} reopen Shows the view in an earlier state.
   */
  constructor(view, reopen) {
    this.#view = view;
    this.#reopen = reopen;
    // The address holds only the view in sight, and the others must outlast a reload too.
    const kept = recall("sessionStorage", `view-${view}`);
    this.#now = kept ? parseAddress(kept).params : undefined;
    addEventListener("pagehide", () => this.#now && keep("sessionStorage", `view-${view}`, this.address));
  }

  get address() {
    return addressOf(this.#view, this.#now ?? {});
  }

  /**
   * The view is opened in a state, which may take the place of work.
   * @param {Params} params
   */
  arrive(params) {
    this.#moveTo(params, this.#isLatest(params) ? undefined : "leap");
  }

  /** @param {Stride} stride */
  checkpoint(stride) {
    this.#next = stride;
    return this.#now ?? {};
  }

  /** @param {Params} params */
  save(params) {
    const stride = this.#next;
    this.#moveTo(params, stride);
    (stride === "leap" ? pushAddress : writeAddress)(this.address);
  }

  // After a leap Back is Redo, so what was done since the leap is not lost either.
  goBack() {
    const earlier = this.#earlier.pop();
    if (!earlier) return;
    this.#now = earlier.params;
    (earlier.stride === "leap" ? pushAddress : writeAddress)(this.address);
    this.#reopen(earlier.params);
    this.undo.focus({ preventScroll: true });
  }

  /**
   * @param {Params} params
   * @param {Stride | undefined} stride
   */
  #moveTo(params, stride) {
    if (stride && this.#now) this.#earlier.push({ params: this.#now, stride });
    while (this.#isLatest(params)) this.#earlier.pop();
    this.#now = params;
    this.#next = undefined;
    // Not `disabled`, which would throw a keyboard user's focus away.
    this.undo.ariaDisabled = String(this.#earlier.length === 0);
  }

  /** @param {Params} params */
  #isLatest(params) {
    const latest = this.#earlier.at(-1);
    return latest !== undefined && addressOf("", latest.params) === addressOf("", params);
  }
}
