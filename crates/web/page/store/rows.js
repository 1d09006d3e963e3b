// The rows of the list, with what can be done to each.

import { boardName } from "../board/describe.js";
import { button, field, menu } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, onEnter } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { language, t } from "../ui/words.js";
import { nameOf, summaryOf } from "./summary.js";
import { VERSION, amend, isReadable, naming, saveCopy } from "./works.js";

/** @import { MenuItem } from "../ui/controls.js" */
/** @import { Work } from "./types.js" */

/** Dates follow the browser's region, as long as that has the page's language. */
const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/** @param {number} time */
const dateOf = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {Work} work */
function describe(work) {
  if (!isReadable(work)) {
    const progress = work.version > VERSION ? t("data-newer") : t("data-unreadable");
    const picture = el("span", { class: "thumbnail" }, icon("alert"));
    return { name: work.name ?? t("data-name"), facts: [t("data-kept")], progress, picture };
  }
  const [name, board] = [nameOf(work), boardName(work.puzzle)];
  const level = work.kind === "game" && work.level;
  const facts = [t("work-kind", { kind: work.kind }), name !== board && board, level && t("level-word", { level })];
  return { name, facts, ...summaryOf(work) };
}

/** @param {Work} work @param {string} name */
async function rename(work, name) {
  /** @type {Dialog<string>} */
  const dialog = new Dialog(t("rename"));
  const save = () => dialog.close(input.value.trim());
  const input = el("input", { type: "text", value: name, maxlength: 200, autofocus: true, onkeydown: onEnter(save) });
  const closed = dialog.show([field(t("name"), input)], [button(t("save"), save, { look: "primary" })]);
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
    el("span", {}, work.deletedAt ? t("deleted") : progress),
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
        { label: t("rename"), icon: "edit", action: () => rename(work, name) },
        { label: t("copy"), icon: "copy", action: () => saveCopy(work, t("copy-name", { name })) },
      ]
    : [{ label: t("data-save"), icon: "download", action: () => saveAsFile(work) }];
  actions.push({ label: t("delete"), icon: "trash", action: () => amend(work.id, () => ({ deletedAt: Date.now() })) });
  const face = canOpen ? el("button", { type: "button", class: "work-face", onclick: open }, picture, words) : inert();
  return el("li", { class: "work" }, face, menu(t("work-actions"), actions));
}
