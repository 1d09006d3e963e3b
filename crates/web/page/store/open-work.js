// A game or draft that is on screen. It saves its owner's changes, and passes on those made elsewhere.

import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { setBookmark } from "./bookmarks.js";
import { onEntryChange, read, save } from "./entries.js";
import { randomId, revised, supersedes } from "./revisions.js";
import { isReadable } from "./works.js";

/** @import { Change } from "./entries.js" */
/** @import { DraftEntry, GameEntry } from "./types.js" */

/**
 * @template T
 * @typedef {object} Owner
 * @property {(entry: T, isEdited: boolean) => void} follow Shows what is stored now, or throws if it cannot.
 * @property {() => void} [saveEdits] Saves now any edit that it has put off saving.
 * @property {() => void} [saveAll] The same, and also what changes by itself, such as the time.
 */

/** @type {Set<OpenWork<GameEntry> | OpenWork<DraftEntry>>} */
const open = new Set();

export const saveOpenWorks = () => open.forEach(({ owner }) => owner.saveAll?.());

// A phone may end a hidden page without warning, and a window that loses the focus may be left for another tab.
for (const name of ["pagehide", "blur"]) addEventListener(name, saveOpenWorks);
document.addEventListener("visibilitychange", () =>
  document.hidden ? saveOpenWorks() : open.forEach((work) => work.refresh()),
);

/** @template {GameEntry | DraftEntry} T */
export class OpenWork {
  #writer = randomId();
  #stopListening;

  /** A new entry is stored only by the first `save`. @param {T} entry @param {Owner<T>} owner */
  constructor(entry, owner) {
    this.entry = entry;
    this.owner = owner;
    this.#stopListening = onEntryChange((change) => this.#notice(change));
    open.add(/** @type {never} */ (this));
    setBookmark(entry.kind, entry.id);
  }

  /** An edit also brings back a deleted entry, since the user is still working on it. @param {Partial<T>} content */
  save(content) {
    const revisions = revised(this.entry.revisions, this.#writer);
    this.entry = { ...this.entry, ...content, revisions, savedAt: Date.now(), deletedAt: undefined };
    setBookmark(this.entry.kind, this.entry.id);
    save(this.entry);
  }

  /** Saves what is no edit, such as the time. It gives way to any edit made elsewhere. @param {Partial<T>} content */
  update(content) {
    if (!this.entry.deletedAt) save((this.entry = { ...this.entry, ...content }));
  }

  close() {
    this.owner.saveAll?.();
    this.#stopListening();
    open.delete(/** @type {never} */ (this));
  }

  async refresh() {
    this.#take(/** @type {T | undefined} */ (await read(this.entry.id)));
  }

  /** Takes up a state that came from this one. @param {T | undefined} stored */
  #take(stored) {
    if (!open.has(/** @type {never} */ (this))) return;
    this.owner.saveEdits?.();
    if (stored?.id !== this.entry.id || !isReadable(stored) || !supersedes(stored, this.entry)) return;
    try {
      this.owner.follow(stored, !supersedes(this.entry, stored));
      this.entry = stored;
    } catch {
      // The next save then goes beside it.
    }
  }

  /** @param {Change} change */
  #notice({ id, entry, movedTo }) {
    if (id !== this.entry.id) return;
    if (movedTo && entry?.kind === this.entry.kind && entry.revisions[0][0] === this.#writer) {
      this.entry = { ...this.entry, id: movedTo };
      setBookmark(this.entry.kind, movedTo);
      toast(t("changed-elsewhere", { kind: this.entry.kind }));
    } else if (!entry || movedTo) this.refresh();
    else if (entry !== this.entry) this.#take(/** @type {T} */ (entry));
  }
}
