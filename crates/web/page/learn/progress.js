// What Learn keeps in the store: the lesson in hand, those that are done, and the board of each.

import { ScreenState } from "../store/state.js";

/** @import { Clue } from "../engine/types.js" */
/** @import { recorder } from "../game/record.js" */

/**
 * A practice is found again from its seed. The clues tell whether the engine has given the same one.
 * @typedef {{seed: number, clues: Clue[], isFinished: boolean, progress: ReturnType<ReturnType<typeof recorder>>}} SavedBoard
 */

/** Its one field, "name", is that of the lesson in hand. @type {ScreenState<string>} */
export const currentLesson = new ScreenState("lesson", 1, (value) => typeof value === "string");

/** By the name of the lesson. @type {ScreenState<true>} */
export const doneLessons = new ScreenState("lessons-done", 1, (value) => value === true);

/** By the name of the lesson. @type {ScreenState<SavedBoard>} */
export const lessonBoards = new ScreenState("lesson-boards", 1, (value) => Number.isSafeInteger(Object(value).seed));
