// A lesson is one of the rules or a technique. Opening it gives its board, with the marks that were left on it.

import { recorder, restore } from "../game/record.js";
import { Exercise, gameFrom } from "./exercise.js";
import { currentLesson, doneLessons, lessonBoards } from "./progress.js";

/** @import { Technique } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Rule } from "./rules.js" */
/** @typedef {Rule | Technique} Lesson */

export class OpenLesson {
  #seed;
  #progress;

  /**
   * A lesson that was finished starts afresh, unless `resumes`.
   * @param {Lesson} lesson @param {boolean} resumes @param {AbortSignal} signal
   */
  static async open(lesson, resumes, signal) {
    const last = lessonBoards.get(lesson.name);
    const saved = last?.isFinished && !resumes ? undefined : last;
    const seed = saved?.seed ?? Math.floor(Math.random() * 2 ** 32);
    const made = "load" in lesson ? gameFrom(await lesson.load(signal)) : await Exercise.make(lesson, seed, signal);
    const opened = new OpenLesson(lesson, seed, made);
    try {
      if (saved && String(saved.clues) === String(opened.game.clues)) restore(opened.game, saved.progress);
    } catch {
      // The marks do not fit the board, so it starts without them.
    }
    return opened;
  }

  /** @param {Lesson} lesson @param {number} seed @param {Game | Exercise} made */
  constructor(lesson, seed, made) {
    this.lesson = lesson;
    this.exercise = made instanceof Exercise ? made : undefined;
    this.game = made instanceof Exercise ? made.game : made;
    this.#seed = seed;
    this.#progress = recorder(this.game);
  }

  /** @param {boolean} isFinished */
  save(isFinished) {
    const { name } = this.lesson;
    const { clues, history, future } = this.game;
    const isUntouched = !history.length && !future.length;
    currentLesson.set("name", name, isUntouched);
    lessonBoards.set(name, { seed: this.#seed, clues, isFinished, progress: this.#progress() }, isUntouched);
    if (isFinished) doneLessons.set(name, true);
  }
}
