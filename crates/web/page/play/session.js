// The game in hand: its time, the help that it has had, and saving it.

import { Attempts } from "../game/attempts.js";
import { recorder, restore } from "../game/record.js";
import { OpenWork } from "../store/open-work.js";
import { Clock } from "./clock.js";

/** @import { Hints } from "../coach/hints.js" */
/** @import { Level } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Attempt, GameEntry, Progress } from "../store/types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Found } from "./saved.js" */

/** Saving waits this long after a move, to stay out of its frame. */
const SAVE_DELAY_MS = 150;

export class Session {
  clock = new Clock();
  /** @type {Level | undefined} */
  level;
  /** The attempt that the clock and the count of hints are for. @type {Attempt} */
  attempt = { from: 0, seconds: 0, hints: 0 };
  /** @type {{game: Game, work: OpenWork<GameEntry>, attempts: Attempts, progress: () => Progress} | undefined} */
  #open;
  /** Runs while an edit waits to be saved. */
  #timer = 0;
  #isFollowing = false;

  /** @param {Table} table @param {Hints} hints @param {() => void} onFollow Told after a change from elsewhere. */
  constructor(table, hints, onFollow) {
    this.table = table;
    this.hints = hints;
    this.onFollow = onFollow;
    table.onChange(() => this.#isFollowing || this.#edited());
  }

  get entry() {
    return this.#open?.work.entry;
  }

  /** @param {Found} found */
  begin({ game, entry, isUnsaved }) {
    this.#open?.work.close();
    const work = new OpenWork(entry, {
      follow: (stored, isEdited) => this.#follow(stored, isEdited),
      saveEdits: () => this.#timer && this.#save(),
      saveAll: () => this.#save(),
    });
    this.#open = { game, work, attempts: new Attempts(game, entry.attempts), progress: recorder(game) };
    this.level = entry.level;
    this.#showAttempt();
    this.table.begin(game);
    if (isUnsaved) work.save({});
    else work.refresh();
  }

  /** Clears the board, as a move. After a win, the time and the hints start afresh, and the win is kept. */
  restart() {
    if (!this.#open) return;
    const { game, attempts } = this.#open;
    game.clear();
    const isAgain = this.attempt.isWon && game.move.length > 0;
    game.commit();
    if (isAgain) attempts.begin();
  }

  /** To be called when a hint may have been given. */
  noteHints() {
    if (!this.attempt.isWon && this.hints.count !== this.attempt.hints) this.#edited();
  }

  noteWatched() {
    this.#open?.attempts.noteWatched();
    this.#edited();
  }

  #edited() {
    this.#tally();
    this.#showAttempt();
    if (this.table.state?.isSolved) this.attempt.isWon = true;
    this.#timer ||= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  /** A win's time and hints are final. */
  #tally() {
    const { count: hints, techniques: hinted } = this.hints;
    if (!this.attempt.isWon) Object.assign(this.attempt, { seconds: this.clock.seconds, hints }, hinted && { hinted });
  }

  #showAttempt() {
    this.attempt = this.#open?.attempts.current ?? this.attempt;
    [this.clock.seconds, this.hints.count] = [this.attempt.seconds, this.attempt.hints];
    this.hints.techniques = this.attempt.hinted;
  }

  #save() {
    if (!this.#open) return;
    const { game, work, attempts, progress } = this.#open;
    const { puzzle } = game.opened;
    const isEdited = this.#timer > 0;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#tally();
    const standing = { level: this.level, attempts: attempts.toSave() };
    if (isEdited) work.save({ ...standing, puzzle, ...progress(), isSolved: !!this.table.state?.isSolved });
    else if (JSON.stringify(standing) !== JSON.stringify({ level: work.entry.level, attempts: work.entry.attempts }))
      work.update({ ...standing, puzzle });
  }

  /** @param {GameEntry} stored @param {boolean} isEdited */
  #follow(stored, isEdited) {
    if (!this.#open) return;
    const { game } = this.#open;
    const [before, { seconds }] = [this.attempt, this.clock];
    if (isEdited) restore(game, stored);
    this.#open.attempts = new Attempts(game, stored.attempts);
    const attempt = this.#open.attempts.current;
    // The clock here may have run on since that was saved.
    if (attempt.from === before.from && !attempt.isWon) attempt.seconds = Math.max(attempt.seconds, seconds);
    this.#showAttempt();
    if (!isEdited) return;
    this.#isFollowing = true;
    this.table.finish();
    this.#isFollowing = false;
    queueMicrotask(this.onFollow);
  }
}
