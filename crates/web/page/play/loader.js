// Waits for a game. Meanwhile the old board takes no moves, and only Cancel or a newer request ends the wait.

import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Found } from "./saved.js" */

export class Loader {
  #title = el("h2");
  element = el(
    "div",
    { class: "cover loading", role: "status", hidden: true },
    el("span", { class: "spinner" }),
    this.#title,
    button(t("cancel"), () => this.cancel()),
  );
  /** @type {AbortController | undefined} */
  #work;

  /** @param {() => void} onChange Told when it starts or stops waiting. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get isBusy() {
    return Boolean(this.#work);
  }

  cancel() {
    this.#work?.abort();
    this.#show(undefined);
  }

  /** Gives nothing if cancelled or overtaken. @param {string} title @param {(signal: AbortSignal) => Promise<Found>} find */
  async wait(title, find) {
    this.#work?.abort();
    const work = new AbortController();
    this.#title.textContent = title;
    this.#show(work);
    try {
      const found = await find(work.signal);
      return work.signal.aborted ? undefined : found;
    } catch (error) {
      if (work.signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.#work === work) this.#show(undefined);
    }
  }

  /** @param {AbortController | undefined} work */
  #show(work) {
    this.#work = work;
    this.element.hidden = !work;
    this.onChange();
  }
}
