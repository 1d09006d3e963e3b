import { iconButton } from "./controls.js";
import { el, fill } from "./dom.js";
import { showModal } from "./modal.js";
import { sentence } from "./text.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * A modal dialog, which is a sheet on a phone. Closing it cancels its work.
 * @template [T=void]
 */
export class Dialog {
  body = el("div", { class: "dialog-body" });
  #problem = el("p", { class: "problem", role: "alert" });
  #actions = el("div", { class: "dialog-actions" });
  #work = new AbortController();
  /** @type {T | undefined} */
  #result;

  /** @param {string} title @param {string} [look] */
  constructor(title, look = "") {
    const head = el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, title),
      iconButton("close", t("close"), () => this.close()),
    );
    const foot = el("div", { class: "dialog-foot" }, this.#problem, this.#actions);
    this.element = el("dialog", { class: `dialog ${look}`, "aria-label": title }, head, this.body, foot);
  }

  /**
   * Resolves, once closed, with what `close` was given.
   * @param {Child[]} content @param {Child[]} [actions]
   * @returns {Promise<T | undefined>}
   */
  show(content, actions = []) {
    fill(this.body, ...content);
    fill(this.#actions, ...actions);
    showModal(this.element, document.body);
    return new Promise((resolve) => {
      this.element.addEventListener("close", () => {
        this.cancel();
        resolve(this.#result);
      });
    });
  }

  /** @param {T} [result] */
  close(result) {
    this.#result = result;
    this.element.close();
  }

  cancel() {
    this.#work.abort();
    this.element.classList.remove("busy");
  }

  /**
   * Runs work in place of any under way, and shows why if it fails.
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  async attempt(work) {
    this.cancel();
    const { signal } = (this.#work = new AbortController());
    this.#problem.textContent = "";
    this.element.classList.add("busy");
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#problem.textContent = sentence(error);
    }
    if (!signal.aborted) this.element.classList.remove("busy");
  }
}
