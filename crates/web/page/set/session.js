// The draft being worked on: its history, its entry in the store, its review and the slow edit under way. It knows nothing of the page.

import { OpenWork } from "../store/open-work.js";
import { sentence } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { intendedClues } from "./draft.js";
import { reviewDraft } from "./review.js";
import { contentOf, historyOf } from "./saved.js";

/** @import { Draft } from "./draft.js" */
/** @import { History } from "./history.js" */
/** @import { Review } from "./review.js" */
/** @import { Found } from "./saved.js" */

/**
 * An edit that may take a while. If it is stopped, the last draft that it gave to `reached` is kept. Such a
 * draft must have the verdict and the solution of the one that it started from.
 * @typedef {(signal: AbortSignal, reached: (draft: Draft) => void) => Draft | Promise<Draft>} SlowEdit
 */

/** The last findings stay this long after an edit, so that quick ones replace them without a flicker. */
const STALE_REVIEW_MS = 160;

export class DraftSession {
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
   * @param {Found} found @param {() => void} onChange
   * @param {() => void} onProgress Called, often, when only `reached` has changed.
   */
  constructor(found, onChange, onProgress) {
    this.onChange = onChange;
    this.onProgress = onProgress;
    this.history = historyOf(found.board, found.entry);
    this.saved = this.#hold(found);
  }

  get draft() {
    return this.history.present;
  }

  /** Turns to another draft. This one stays in the store. @param {Found} found */
  open(found) {
    const history = historyOf(found.board, found.entry);
    this.#keepReached();
    this.saved.close();
    this.history = history;
    this.saved = this.#hold(found);
    this.review = this.headline = {};
    this.analyse();
  }

  /** @param {(history: History) => void} move */
  change(move) {
    const before = this.draft;
    move(this.history);
    if (this.draft === before) return;
    this.analyse();
    this.saved.save(contentOf(this.history));
  }

  /** A clue that is edited while no loop fits is the setter's own, and no loop may then change it. @param {Draft} next */
  edit(next) {
    const followsLoop = next.followsLoop && (next.clues === this.draft.clues || Boolean(intendedClues(next)));
    this.change((history) => history.push({ ...next, followsLoop }));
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
      toast(t("thinning-stuck"));
    } catch (error) {
      if (signal.aborted) return;
      toast(sentence(error));
    }
    this.analyse();
  }

  /** Reviews the draft, in place of any work under way. */
  analyse() {
    const { signal } = this.#restart();
    /** @type {Review} */
    let known = {};
    const show = () => {
      [this.review, this.headline, this.isFresh] = [known, known, true];
      this.onChange();
    };
    setTimeout(() => signal.aborted || this.isFresh || show(), STALE_REVIEW_MS);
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
    this.#keepReached();
    this.#restart();
    this.review = this.headline = { ...(this.isJudged && this.headline), isDone: true };
    this.isFresh = this.isJudged = true;
    this.onChange();
  }

  /** Stops, and if that cuts an edit short, reviews what it has left. */
  interrupt() {
    const before = this.draft;
    this.stop();
    if (this.draft !== before) this.analyse();
  }

  /** @param {Found} found */
  #hold({ board, entry, isUnsaved }) {
    const saved = new OpenWork(entry, {
      follow: (stored, isEdited) => {
        if (!isEdited) return;
        this.history = historyOf(board, stored);
        this.analyse();
      },
    });
    if (isUnsaved) saved.save({});
    else saved.refresh();
    return saved;
  }

  #keepReached() {
    if (!this.reached) return;
    this.history.push(this.reached);
    this.saved.save(contentOf(this.history));
    this.headline = { verdict: this.headline.verdict, solution: this.headline.solution };
  }

  #restart() {
    this.#work.abort();
    this.isEditing = false;
    this.reached = undefined;
    return (this.#work = new AbortController());
  }
}
