// The one list of games and drafts.

import { button, choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { exportAll, importAll } from "./archive.js";
import { backlog, erase, onEntryChange } from "./entries.js";
import { EXPLANATIONS } from "./notice.js";
import { saveOpenWorks } from "./open-work.js";
import { mayBeEvicted, onRisk } from "./risk.js";
import { rowOf } from "./rows.js";
import { allWorks } from "./works.js";

/** @import { Work } from "./types.js" */

const FILTERS = [
  { value: "", label: t("list-all") },
  { value: "game", label: t("list-games") },
  { value: "draft", label: t("list-drafts") },
];

/** @param {number} count */
function confirmErasing(count) {
  /** @type {Dialog<boolean>} */
  const dialog = new Dialog(t("erase-question"));
  const keep = Object.assign(
    button(t("cancel"), () => dialog.close()),
    { autofocus: true },
  );
  return dialog.show(
    [el("p", {}, t("erase-warning", { count }))],
    [button(t("erase"), () => dialog.close(true)), keep],
  );
}

/** Resolves with the game or draft to open, if one is chosen. @returns {Promise<Work | undefined>} */
export async function chooseWork() {
  /** @type {Dialog<Work>} */
  const dialog = new Dialog(t("saved-work"), "works-dialog");
  const [list, bin] = [el("ul", { class: "works" }), el("ul", { class: "works" })];
  const [warning, empty] = [el("p", { class: "storage-warning" }), el("p", { class: "muted" }, t("list-empty"))];
  const outcome = el("p", { class: "muted", role: "status" });
  const binTitle = el("summary");
  const eraser = button(t("erase-for-good"), eraseDeleted, { icon: "trash", look: "small" });
  const binSection = el("details", { class: "bin" }, binTitle, bin, eraser);
  const picker = el("input", { type: "file", accept: ".json", hidden: true, onchange: importPicked });
  let kind = "";
  /** @type {Work[]} */
  let works = [];
  /** One that is deleted now keeps its place, with Undo in it. @type {Set<string>} */
  const listed = new Set();
  /** Each row, with the state that it shows. Pictures are slow to make again. @type {Map<string, [string, HTMLElement]>} */
  const rows = new Map();
  let [reading, isReadQueued] = [Promise.resolve(), false];

  /** @param {Work} work @param {boolean} isInBin */
  function row(work, isInBin) {
    const [key, state] = [`${isInBin} ${work.id}`, String(work.revisions[0])];
    const [shownState, shown] = rows.get(key) ?? [];
    if (shown && shownState === state) return shown;
    const made = rowOf(work, () => dialog.close(work), isInBin ? t("restore") : t("undo"));
    rows.set(key, [state, made]);
    if (shown?.contains(document.activeElement))
      queueMicrotask(() => [...made.querySelectorAll("button")].at(-1)?.focus());
    return made;
  }

  function render() {
    for (const { id, deletedAt } of works) if (!deletedAt) listed.add(id);
    const deleted = works.filter(({ deletedAt }) => deletedAt);
    const shown = works.filter((work) => listed.has(work.id) && (!kind || work.kind === kind));
    arrange(
      list,
      shown.map((work) => row(work, false)),
    );
    arrange(
      bin,
      deleted.map((work) => row(work, true)),
    );
    binTitle.textContent = t("deleted-count", { count: deleted.length });
    [empty.hidden, binSection.hidden] = [shown.length > 0, !deleted.length];
  }

  /** Many changes at once, as from an import, share one read. */
  function reload() {
    if (isReadQueued) return reading;
    isReadQueued = true;
    return (reading = reading.then(async () => {
      isReadQueued = false;
      works = await allWorks();
      render();
    }));
  }

  function warn() {
    const reason = backlog.fault ?? (mayBeEvicted() ? "evictable" : undefined);
    fill(warning, reason && EXPLANATIONS[reason]);
    warning.hidden = !reason;
    warning.classList.toggle("urgent", Boolean(backlog.fault));
  }

  async function eraseDeleted() {
    const ids = new Set(works.filter(({ deletedAt }) => deletedAt).map(({ id }) => id));
    if (!(await confirmErasing(ids.size))) return;
    dialog.attempt(async () => {
      // Another tab may have brought one back since.
      for (const { id, deletedAt } of await allWorks()) if (deletedAt && ids.has(id)) await erase(id);
    });
  }

  function importPicked() {
    const [file] = picker.files ?? [];
    picker.value = outcome.textContent = "";
    if (!file) return;
    dialog.attempt(async () => {
      const { added, known } = await importAll(file);
      outcome.textContent = known ? t("imported-some", { count: added, known }) : t("imported", { count: added });
      outcome.scrollIntoView({ block: "nearest" });
    });
  }

  saveOpenWorks();
  const stops = [onEntryChange(({ id }) => id.startsWith("state:") || reload()), onRisk(warn)];
  warn();
  await reload();
  const filter = choice(t("list-show"), FILTERS, kind, (value) => {
    kind = value;
    render();
  });
  const chosen = await dialog.show(
    [outcome, warning, filter.element, el("div", {}, list, empty), binSection, picker],
    [
      button(t("import"), () => picker.click(), { icon: "open" }),
      button(t("export-all"), () => dialog.attempt(exportAll), { icon: "download" }),
    ],
  );
  stops.forEach((stop) => stop());
  return chosen;
}

/** Leaves in place the rows that stay, so that they keep the focus. @param {HTMLElement} list @param {HTMLElement[]} rows */
function arrange(list, rows) {
  const wanted = new Set(/** @type {Element[]} */ (rows));
  for (const row of [...list.children]) if (!wanted.has(row)) row.remove();
  rows.forEach((row, i) => list.children[i] === row || list.insertBefore(row, list.children[i] ?? null));
}
