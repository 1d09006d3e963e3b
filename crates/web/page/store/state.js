// A screen's own small state, such as the settings, lesson progress or the queens placement.
//
//   const lessons = new ScreenState("learn", 1, (value) => typeof value === "boolean");
//   lessons.set("first-loop", true);
//   lessons.get("first-loop");   // true, also after a reload and in other tabs
//   lessons.onChange(render);
//
// Each field is saved on its own, so two tabs that set different fields never undo each other. Use a field for each
// lesson, or each board size, rather than one field that holds a list. Of two values for one field, the later stays;
// so show the new value in `onChange`, and the next edit here builds on it.
//
// The shell loads every field before it mounts a tab, so `get` answers at once from `mount` on, but not at import.
// Fields are part of the export file, and an import adds those that are not set or are untouched.

import { onEntryChange, read, readAll, save } from "./entries.js";

/** @import { Entry, StateEntry } from "./types.js" */

const PREFIX = "state:";

/** @type {Map<string, StateEntry>} */
const fields = new Map();
/** @type {((id: string) => void)[]} */
const listeners = [];

/** @template T The type of a field's value, which must survive JSON. */
export class ScreenState {
  #prefix;
  #isSound;

  /**
   * @param {string} name
   * @param {number} version Of the values' format. Each version has its own fields, and leaves the others' alone.
   * @param {(value: unknown, field: string) => boolean} isSound A value that fails this reads as not set.
   */
  constructor(name, version, isSound) {
    this.#prefix = `${PREFIX}${name}:${version}:`;
    this.#isSound = isSound;
  }

  /** @param {string} field @returns {T | undefined} */
  get(field) {
    const value = fields.get(this.#prefix + field)?.value;
    return value !== undefined && this.#isSound(value, field) ? /** @type {T} */ (value) : undefined;
  }

  /**
   * `get` gives the value at once, and it is saved in the background.
   * @param {string} field @param {T} value
   * @param {boolean} [isUntouched] It holds none of the user's work, so an import may replace it.
   */
  set(field, value, isUntouched = false) {
    const id = this.#prefix + field;
    const last = fields.get(id);
    if (JSON.stringify(value) === JSON.stringify(last?.value) && (isUntouched || !last?.isUntouched)) return;
    // Later than the last value even if the clock has been put back.
    const savedAt = Math.max(Date.now(), (last?.savedAt ?? 0) + 1);
    /** @type {StateEntry} */
    const entry = { id, kind: "state", savedAt, value: structuredClone(value), ...(isUntouched && { isUntouched }) };
    fields.set(id, entry);
    save(entry);
  }

  /** Told when a field is loaded, or changed by another tab or an import, but not of `set` here. @param {(field: string) => void} listener */
  onChange(listener) {
    listeners.push((id) => id.startsWith(this.#prefix) && listener(id.slice(this.#prefix.length)));
  }
}

/** @param {Entry | undefined} entry */
function take(entry) {
  if (entry?.kind !== "state") return;
  const last = fields.get(entry.id);
  if (last && last.savedAt > entry.savedAt) return;
  fields.set(entry.id, entry);
  if (JSON.stringify(last?.value) !== JSON.stringify(entry.value)) listeners.forEach((listener) => listener(entry.id));
}

/** Reads every field, and from then on follows changes. */
export async function loadStates() {
  const load = async () => (await readAll(PREFIX)).forEach(take);
  onEntryChange(async ({ id, entry }) => id.startsWith(PREFIX) && take(entry ?? (await read(id))));
  // A page that the browser had frozen may have missed changes.
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  await load();
}
