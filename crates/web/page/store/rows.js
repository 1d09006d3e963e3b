// The rows of the list, with what can be done to each.

import { boardName } from "../play/describe.js";
import { button, field, menu } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, onEnter } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { capitalise } from "../ui/text.js";
import { nameOf, summaryOf } from "./summary.js";
import { VERSION, amend, isReadable, naming, saveCopy } from "./works.js";

/** @import { MenuItem } from "../ui/controls.js" */
/** @import { Work } from "./types.js" */

/** @param {number} time */
const dateOf = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Work} work */
function describe(work) {
  if (!isReadable(work)) {
    const progress = work.version > VERSION ? "From a newer version of takegaki" : "Cannot be read";
    const picture = el("span", { class: "thumbnail" }, icon("alert"));
    return { name: work.name ?? "Saved data", facts: ["Kept as it was found"], progress, picture };
  }
  const [name, board] = [nameOf(work), boardName(work.puzzle)];
  const facts = [capitalise(work.kind), name !== board && board, work.kind === "game" && work.level];
  return { name, facts, ...summaryOf(work) };
}

/** @param {Work} work @param {string} name */
async function rename(work, name) {
  /** @type {Dialog<string>} */
  const dialog = new Dialog("Rename");
  const save = () => dialog.close(input.value.trim());
  const input = el("input", { type: "text", value: name, maxlength: 200, autofocus: true, onkeydown: onEnter(save) });
  const closed = dialog.show([field("Name", input)], [button("Save", save, { look: "primary" })]);
  input.select();
  const chosen = await closed;
  if (chosen !== undefined) await amend(work.id, (latest) => naming(latest, chosen));
}

/** @param {Work} work */
function saveAsFile(work) {
  download(new Blob([work.kind === "unreadable" ? work.text : JSON.stringify(work)]), "takegaki-saved-data.txt");
}

/**
 * @param {Work} work
 * @param {() => void} open
 * @param {string} restoreLabel For the button that undoes a deletion.
 */
export function rowOf(work, open, restoreLabel) {
  const { name, facts, progress, picture } = describe(work);
  const words = el(
    "span",
    { class: "work-words" },
    el("b", {}, name),
    el("span", {}, work.deletedAt ? "Deleted" : progress),
    el("small", {}, facts.filter(Boolean).join(" · ")),
    el("small", {}, dateOf(work.savedAt)),
  );
  const inert = () => el("div", { class: "work-face" }, picture, words);
  if (work.deletedAt) {
    const restore = () => amend(work.id, () => ({ deletedAt: undefined }));
    return el("li", { class: "work deleted" }, inert(), button(restoreLabel, restore, { look: "small" }));
  }
  const canOpen = isReadable(work);
  /** @type {MenuItem[]} */
  const actions = canOpen
    ? [
        { label: "Rename", icon: "edit", action: () => rename(work, name) },
        { label: "Copy", icon: "copy", action: () => saveCopy(work, `${name} (copy)`) },
      ]
    : [{ label: "Save as a file", icon: "download", action: () => saveAsFile(work) }];
  actions.push({ label: "Delete", icon: "trash", action: () => amend(work.id, () => ({ deletedAt: Date.now() })) });
  const face = canOpen ? el("button", { type: "button", class: "work-face", onclick: open }, picture, words) : inert();
  return el("li", { class: "work" }, face, menu("Rename, copy or delete", actions));
}
