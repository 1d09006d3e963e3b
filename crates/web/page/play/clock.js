import { el } from "../ui/dom.js";
import { duration } from "../ui/time.js";

/** Counts the time for which it is told to run. */
export class Clock {
  face = el("span", { role: "timer" });
  #banked = 0;
  /** @type {number | undefined} */
  #since;
  #ticker = 0;

  get seconds() {
    return this.#banked + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000);
  }

  set seconds(seconds) {
    this.#banked = seconds;
    this.#since &&= performance.now();
    this.#tick();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked = this.seconds;
    this.#since = isRunning ? performance.now() : undefined;
    this.#tick();
  }

  #tick() {
    clearTimeout(this.#ticker);
    const text = duration(this.seconds);
    if (this.face.textContent !== text) this.face.textContent = text;
    if (this.#since !== undefined) this.#ticker = setTimeout(() => this.#tick(), 1000 - ((this.seconds * 1000) % 1000));
  }
}
