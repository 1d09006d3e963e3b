import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capitalise } from "../ui/text.js";
import { doneLessons } from "./progress.js";
import { RULES } from "./rules.js";

/** @import { Technique } from "../engine/types.js" */
/** @import { Lesson } from "./lesson.js" */

/** Every lesson, by level. @param {Technique[]} techniques @param {Lesson | undefined} current @param {(lesson: Lesson) => void} pick */
export function contents(techniques, current, pick) {
  /** @param {Lesson} lesson */
  function entry(lesson) {
    const isDone = doneLessons.get(lesson.name);
    const attributes = {
      type: "button",
      class: isDone && "done",
      title: "summary" in lesson && lesson.summary,
      "aria-label": isDone && `${lesson.title}, done`,
      "aria-current": lesson === current && "true",
    };
    return el("button", { ...attributes, onclick: () => pick(lesson) }, isDone && icon("check"), lesson.title);
  }
  /** @param {string} title @param {Lesson[]} lessons */
  function group(title, lessons) {
    const done = lessons.filter(({ name }) => doneLessons.get(name)).length;
    const caption = el("h3", { class: "caption" }, title, done > 0 && ` · ${done} of ${lessons.length} done`);
    return el("div", {}, caption, el("div", { class: "lessons" }, ...lessons.map(entry)));
  }
  const levels = [...new Set(techniques.map(({ level }) => level))].map((level) =>
    group(
      `${capitalise(level)} techniques`,
      techniques.filter((one) => one.level === level),
    ),
  );
  return [group("The rules in a minute", RULES), ...levels];
}

/** @param {Technique[]} techniques @param {Lesson | undefined} current @returns {Promise<Lesson | undefined>} */
export function chooseLesson(techniques, current) {
  /** @type {Dialog<Lesson>} */
  const dialog = new Dialog("Lessons");
  return dialog.show(contents(techniques, current, (lesson) => dialog.close(lesson)));
}
