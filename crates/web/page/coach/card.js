// The one place where the page talks to the player.

import { button, iconButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";

/** @import { Light } from "../board/overlay.js" */
/** @import { Span } from "../engine/types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Names } from "./names.js" */

/**
 * @typedef {object} Message
 * @property {Child} title
 * @property {IconName} [icon]
 * @property {string} [tone]
 * @property {Child} [aside] Beside the title.
 * @property {Child[]} [body]
 * @property {boolean} [isLong] Its body may scroll, though it cannot be closed.
 * @property {Child[]} [actions]
 * @property {(changed: number[]) => boolean} [survives] Whether it still holds after a move. By default, no.
 * @property {() => void} [leave] Called when it is replaced.
 */

/** Work that ends sooner than this shows no spinner. */
const SPINNER_DELAY_MS = 200;

export class Card {
  element = el("div", { class: "card coach", "aria-live": "polite" });
  /** What is shown in place of the idle message. @type {Message | undefined} */
  current;
  #work = new AbortController();
  #idleWords = "";

  /** @param {Table} table @param {() => Message} idleMessage The message for when there is nothing else to say. */
  constructor(table, idleMessage) {
    this.table = table;
    this.idleMessage = idleMessage;
  }

  /** @param {number[]} changed */
  afterMove(changed) {
    if (this.table.state?.isSolved || !this.current?.survives?.(changed)) this.dismiss();
  }

  dismiss() {
    this.#leave();
    const message = this.idleMessage();
    // Left alone if it reads the same, so that a screen reader does not repeat it after every move.
    const words = [message.title, ...(message.body ?? []), ...(message.actions ?? [])]
      .map((part) => (part instanceof Node ? part.textContent : part))
      .join();
    if (words !== this.#idleWords) this.#render(message, false);
    this.#idleWords = words;
  }

  /** @param {Message} message */
  say(message) {
    this.#leave();
    this.current = message;
    this.#idleWords = "";
    this.#render(message, true);
  }

  /**
   * Waits for the engine, with a way out. Gives nothing if the work fails, or is overtaken by a move or a message.
   * @template T
   * @param {string} title @param {(signal: AbortSignal) => Promise<T>} work
   */
  async wait(title, work) {
    this.dismiss();
    const { signal } = (this.#work = new AbortController());
    let isSpinning = false;
    const slow = setTimeout(() => {
      if (signal.aborted) return;
      isSpinning = true;
      this.#idleWords = "";
      this.#render(
        {
          title,
          aside: el("span", { class: "spinner" }),
          actions: [button(t("cancel"), () => this.dismiss(), { look: "small" })],
        },
        false,
      );
    }, SPINNER_DELAY_MS);
    try {
      const result = await work(signal);
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted)
        this.say({ title: t("did-not-work"), icon: "alert", tone: "error", body: [el("p", {}, sentence(error))] });
      return undefined;
    } finally {
      clearTimeout(slow);
      if (isSpinning && !signal.aborted) this.dismiss();
    }
  }

  /**
   * The engine's words with letters for places, which it also puts on the board with the lights.
   * @param {Span[]} spans @param {Names} names @param {Light[] | string} lights Or a tone, to light the named places.
   */
  illustrate(spans, names, lights, zooms = true) {
    const { view } = this.table;
    const named = [...new Set(spans.flatMap((span) => (typeof span === "string" ? [] : names.of(span))))];
    const lit = typeof lights === "string" ? named.map(({ kind, index }) => ({ kind, index, tone: lights })) : lights;
    view.light("coach", [...lit, ...named.map((name) => ({ ...name, tone: "muted" }))]);
    const places = [...named, ...lit.filter(({ tone }) => tone === "focus" || tone === "error")];
    if (zooms) view.zoomTo(places.length ? places : lit, lit);
    else view.reveal(named.length ? named : lit);
    return el("p", {}, ...spans.map((span) => wording(span, names)));
  }

  #leave() {
    this.#work.abort();
    const { current } = this;
    this.current = undefined;
    current?.leave?.();
    if (current) this.table.view.light("coach", []);
  }

  /** @param {Message} message @param {boolean} canClose */
  #render({ title, icon: name, tone = "muted", aside, body = [], actions = [], isLong }, canClose) {
    const hadFocus = this.element.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
    this.element.className = `card coach tone-${tone}`;
    fill(
      this.element,
      el(
        "div",
        { class: "coach-head" },
        name && icon(name),
        el("h3", {}, title),
        aside,
        canClose && iconButton("close", t("dismiss"), () => this.dismiss()),
      ),
      el("div", { class: "coach-body", tabindex: (canClose || !!isLong) && 0 }, ...body),
      actions.some(Boolean) && el("div", { class: "coach-actions" }, ...actions),
    );
    if (hadFocus) /** @type {HTMLElement} */ (this.element.querySelector(".primary") ?? this.table.view).focus();
  }
}

/** Words stay text, and a name becomes a badge. @param {Span} span @param {Names} names */
function wording(span, names) {
  if (typeof span === "string") return span;
  const labels = names.of(span).map(({ label }) => label);
  return el("b", { class: `name name-${span.kind}`, title: span.text }, labels.join("–"));
}
