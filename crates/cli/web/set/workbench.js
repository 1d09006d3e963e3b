// The draft being worked on: its history, its review and the slow edit under way. It knows nothing of the page.

import { sentence } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { isUnbegun } from "./draft.js";
import { History } from "./history.js";
import { reviewDraft } from "./review.js";
import { saveDraft, saveReplaced } from "./saved.js";

/** @import { Draft } from "./draft.js" */
/** @import { Review } from "./review.js" */

/**
 * An edit that may take a while. If it is stopped, the last draft that it gave to `reached` is kept. Such a
 * draft must have the verdict and the solution of the one that it started from.
 * @typedef {(signal: AbortSignal, reached: (draft: Draft) => void) => Draft | Promise<Draft>} SlowEdit
 */

/** The last findings stay this long after an edit, so that quick ones replace them without a flicker. */
const LINGER_MS = 160;

export class Workbench {
  /** What is known of the draft, or just after an edit, of the one before. @type {Review} */
  review = {};
  /** The same, but with the new verdict as soon as there is one. @type {Review} */
  headline = {};
  /** Whether `review` is of the draft as it is. */
  isFresh = false;
  /** The same, for `headline`. */
  isJudged = false;
  isEditing = false;
  #work = new AbortController();
  /** How far the slow edit has got. @type {Draft | undefined} */
  reached;

  /**
   * @param {Draft} draft @param {Draft | undefined} replaced What Undo brings back. @param {() => void} onChange
   * @param {() => void} onProgress Called, often, when only `reached` has changed.
   */
  constructor(draft, replaced, onChange, onProgress) {
    this.history = new History(replaced ?? draft);
    if (replaced) this.history.push(draft);
    this.onChange = onChange;
    this.onProgress = onProgress;
  }

  get draft() {
    return this.history.present;
  }

  /** @param {(history: History<Draft>) => void} move */
  change(move, saves = true) {
    const before = this.draft;
    move(this.history);
    if (this.draft === before) return;
    const isReplaced = this.draft.board !== before.board;
    if (isReplaced) this.review = this.headline = {};
    this.look();
    if (!saves) return;
    // Undo and Redo replace a draft too, so going back never costs the newer one.
    if (isReplaced && !isUnbegun(before)) saveReplaced(before);
    saveDraft(this.draft);
  }

  /** @param {Draft} next */
  edit(next) {
    this.change((history) => history.push(next));
  }

  /** Makes an edit that the review suggested. @param {SlowEdit} edit */
  async apply(edit) {
    if (!this.isFresh) return;
    const { signal } = this.#restart();
    this.isEditing = true;
    this.onChange();
    try {
      const next = await edit(signal, (draft) => {
        if (signal.aborted) return;
        this.reached = draft;
        this.onProgress();
      });
      if (signal.aborted) return;
      if (next !== this.draft) return this.edit(next);
      toast("No clue can go within that level and symmetry.");
    } catch (error) {
      if (signal.aborted) return;
      toast(sentence(error));
    }
    this.look();
  }

  /** Reviews the draft, in place of any work under way. */
  look() {
    const { signal } = this.#restart();
    /** @type {Review} */
    let known = {};
    const show = () => {
      [this.review, this.headline, this.isFresh] = [known, known, true];
      this.onChange();
    };
    setTimeout(() => signal.aborted || this.isFresh || show(), LINGER_MS);
    this.isFresh = this.isJudged = false;
    reviewDraft(this.draft, signal, (review) => {
      known = this.headline = review;
      this.isJudged = true;
      if (this.isFresh || review.analysis || review.isDone) show();
      else this.onChange();
    });
    this.onChange();
  }

  /** Cancels the work, and keeps what it has found. */
  stop() {
    if (this.reached) {
      this.history.push(this.reached);
      saveDraft(this.draft);
      this.headline = { verdict: this.headline.verdict, solution: this.headline.solution };
    }
    this.#restart();
    this.review = this.headline = { ...(this.isJudged && this.headline), isDone: true };
    this.isFresh = this.isJudged = true;
    this.onChange();
  }

  /** Stops, and if that cuts an edit short, reviews what it has left. */
  interrupt() {
    const before = this.draft;
    this.stop();
    if (this.draft !== before) this.look();
  }

  #restart() {
    this.#work.abort();
    this.isEditing = false;
    this.reached = undefined;
    return (this.#work = new AbortController());
  }
}
