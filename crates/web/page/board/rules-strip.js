// A variant's rules, along the top of its board. A small screen has room for their titles, and a press tells the rest.

import { Dialog } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { ruleNames } from "./describe.js";

/** @import { Puzzle } from "../engine/types.js" */

export class RulesStrip {
  /** @type {string[]} */
  #names = [];
  element = el("button", { type: "button", class: "rules-strip", hidden: true, onclick: () => this.#explain() });

  /** @param {Puzzle} puzzle */
  show(puzzle) {
    const names = ruleNames(puzzle);
    if (String(names) === String(this.#names)) return;
    this.#names = names;
    this.element.hidden = !names.length;
    const stated = (/** @type {string} */ rule) =>
      el(
        "span",
        {},
        el("b", {}, t("rule-title", { rule })),
        " ",
        el("span", { class: "wide-only" }, t("rule-statement", { rule })),
      );
    fill(this.element, icon("help"), el("span", {}, ...names.map(stated)));
  }

  #explain() {
    const explained = (/** @type {string} */ rule) =>
      el(
        "div",
        { class: "stack" },
        el("h3", {}, t("rule-title", { rule })),
        el("p", {}, t("rule-statement", { rule })),
        el("p", { class: "muted" }, t("rule-advice", { rule })),
      );
    const dialog = new Dialog(t("rules"));
    dialog.body.tabIndex = 0;
    return dialog.show(this.#names.map(explained));
  }
}
