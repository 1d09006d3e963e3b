// The page's sentences and labels, which are written in `crates/words/locales/*/page.ftl`.

import { messages } from "./catalogue.js";

/** @import { Pattern } from "./catalogue.js" */
/** @typedef {Record<string, string | number | boolean>} Values A boolean is the key `yes` or `no`. */

/** The tag of the language that is loaded. */
export let language = "en";

/** Made when first needed, since loading a language's rules would hold up the first paint. @type {Intl.PluralRules | undefined} */
let plurals;

/** To be called once, before any message is used. English fills any gaps. @param {string} tag */
export async function loadLanguage(tag) {
  if (tag === language) return;
  Object.assign(messages, (await import(`./catalogue.${tag}.js`)).messages);
  language = tag;
}

/** The text of a message. Write the id out in full, so that the tests can check it. @param {string} id @param {Values} [values] */
export function t(id, values = {}) {
  return format(messages[id], values);
}

/** @param {Pattern} pattern @param {Values} values @returns {string} */
function format(pattern, values) {
  if (typeof pattern === "string") return pattern;
  if (Array.isArray(pattern)) return pattern.map((part) => format(part, values)).join("");
  if ("message" in pattern) return t(pattern.message, values);
  if ("number" in pattern) return Number(values[pattern.number]).toLocaleString(language);
  if ("variable" in pattern) return String(values[pattern.variable]);
  const value = values[pattern.select];
  const chosen = pattern.variants.find(([key]) => matches(key, value)) ?? pattern.variants[pattern.default];
  return format(chosen[1], values);
}

/** @param {string | number} key @param {Values[string]} value */
function matches(key, value) {
  if (typeof value === "boolean") return key === (value ? "yes" : "no");
  if (typeof value === "number" && typeof key === "string")
    return key === (plurals ??= new Intl.PluralRules(language)).select(value);
  return key === value;
}
