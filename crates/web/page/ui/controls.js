// The controls that every tab shares.

import { el } from "./dom.js";
import { isPointing } from "./gesture.js";
import { icon } from "./icons.js";
import { showModal } from "./modal.js";

/** @import { IconName } from "./icons.js" */

/** The pixels between a menu and its button, or the window's edge. */
const MENU_GAP = 6;
let groups = 0;

/** A radio button or a switch would keep the arrow keys, which after a click are still meant for the board. @param {Event} event */
function releaseKeys({ target }) {
  if (isPointing() && target instanceof HTMLElement && !target.closest("dialog")) target.blur();
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{icon?: IconName, look?: string, title?: string}} [options] `look`: any of "primary", "quiet", "small" and "stacked".
 */
export function button(label, action, { icon: name, look = "", title } = {}) {
  const attributes = { type: "button", class: `button ${look}`, title, onclick: () => action() };
  return el("button", attributes, name && icon(name), el("span", {}, label));
}

/** @param {IconName} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action, look = "") {
  const attributes = { type: "button", class: `icon-button ${look}`, title: label, "aria-label": label };
  return el("button", { ...attributes, onclick: () => action() }, icon(name));
}

/**
 * Radio buttons, as a row of segments unless `look` is another class.
 * @template {string} T
 * @param {string} label
 * @param {{value: T, label: string, icon?: IconName, picture?: Node, title?: string}[]} options
 * @param {T} chosen
 * @param {(value: T) => void} onChange
 */
export function choice(label, options, chosen, onChange, look = "segmented") {
  const name = `choice-${groups++}`;
  const inputs = options.map(({ value }) =>
    el("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onclick: releaseKeys,
      onchange: () => onChange(value),
    }),
  );
  const labels = options.map((option, i) =>
    el(
      "label",
      { title: option.title },
      inputs[i],
      option.icon ? icon(option.icon) : option.picture,
      el("span", {}, option.label),
    ),
  );
  return {
    element: el("div", { class: `choice ${look}`, role: "radiogroup", "aria-label": label }, ...labels),
    /** Shows a value as chosen, without calling `onChange`. @param {string} value */
    set: (value) => inputs.forEach((input) => (input.checked = input.value === value)),
    /** Hides the options that fail a test. @param {(value: T) => boolean} isOffered */
    offer: (isOffered) => options.forEach(({ value }, i) => (labels[i].hidden = !isOffered(value))),
  };
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange @param {string} [note] */
export function toggle(label, checked, onChange, note) {
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onclick: releaseKeys,
    onchange: () => onChange(input.checked),
  });
  return el("label", { class: "toggle" }, el("span", {}, label, note && el("small", {}, note)), input);
}

/** A control under its label. @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  const tag = control.matches("input, select, textarea") ? "label" : "div";
  return el(tag, { class: "field" }, el("span", { class: "caption" }, label), control);
}

/** @typedef {{label: string, icon: IconName, action: () => unknown, look?: string}} MenuItem */

/** A button that drops a list of actions. @param {string} label @param {MenuItem[]} items */
export function menu(label, items) {
  const opener = iconButton("more", label, () => {
    const list = el("dialog", { class: "menu", "aria-label": label });
    for (const { label, action, icon, look = "" } of items) {
      const choose = () => {
        list.close();
        action();
      };
      list.append(button(label, choose, { icon, look: `quiet ${look}` }));
    }
    showModal(list, opener.closest("dialog, .tab") ?? document.body);
    const { bottom, right } = opener.getBoundingClientRect();
    const top = Math.min(bottom + MENU_GAP, innerHeight - list.offsetHeight - MENU_GAP);
    Object.assign(list.style, { top: `${top}px`, left: `${Math.max(MENU_GAP, right - list.offsetWidth)}px` });
  });
  opener.ariaHasPopup = "dialog";
  return el("div", {}, opener);
}
