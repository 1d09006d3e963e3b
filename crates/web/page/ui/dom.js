// Makes elements. Strings become text nodes, so what a user typed never becomes markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => void)>} Attributes */

/**
 * An attribute whose value is a function, such as `onclick`, is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** A listener for Enter in a text field. @param {() => void} action */
export const onEnter = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  // Or the key would go on to press the button that opened the dialog.
  event.preventDefault();
  action();
};

/** The file or the text that was pasted or dropped. @param {DataTransfer | null} data */
export function sourceIn(data) {
  const text = data?.getData("text/plain");
  // Cells that are copied from a spreadsheet come with a picture of them.
  return text?.includes("\t") ? text : (data?.files[0] ?? text);
}

/** @param {Event} event */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
}

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}
