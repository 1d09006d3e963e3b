import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { doneLessons } from "./progress.js";
import { RULES } from "./rules.js";

/** @import { Technique } from "../engine/types.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Rule } from "./rules.js" */
/** @typedef {{techniques: Technique[], variants: Rule[]}} Syllabus The lessons that the engine names. */

/** Every lesson, by level. @param {Syllabus} syllabus @param {Lesson | undefined} current @param {(lesson: Lesson) => void} pick */
export function contents({ techniques, variants }, current, pick) {
  /** @param {Lesson} lesson */
  function entry(lesson) {
    const isDone = doneLessons.get(lesson.name);
    const attributes = {
      type: "button",
      class: isDone && "done",
      title: "summary" in lesson && lesson.summary,
      "aria-label": isDone && t("lesson-done", { title: lesson.title }),
      "aria-current": lesson === current && "true",
    };
    return el("button", { ...attributes, onclick: () => pick(lesson) }, isDone && icon("check"), lesson.title);
  }
  /** @param {string} title @param {Lesson[]} lessons */
  function group(title, lessons) {
    const done = lessons.filter(({ name }) => doneLessons.get(name)).length;
    const caption = el(
      "h3",
      { class: "caption" },
      done ? t("lessons-done", { title, done, count: lessons.length }) : title,
    );
    return el("div", {}, caption, el("div", { class: "lessons" }, ...lessons.map(entry)));
  }
  const plain = techniques.filter((one) => !one.variants.length);
  const levels = [...new Set(plain.map(({ level }) => level))].map((level) =>
    group(
      t("lessons-of-level", { level }),
      plain.filter((one) => one.level === level),
    ),
  );
  const ofVariants = techniques.filter((one) => !plain.includes(one));
  return [
    group(t("lessons-of-rules"), RULES),
    ...levels,
    group(t("lessons-of-variants"), variants),
    group(t("lessons-of-variant-techniques"), ofVariants),
  ];
}

/** @param {Syllabus} syllabus @param {Lesson | undefined} current @returns {Promise<Lesson | undefined>} */
export function chooseLesson(syllabus, current) {
  /** @type {Dialog<Lesson>} */
  const dialog = new Dialog(t("lessons"));
  return dialog.show(contents(syllabus, current, (lesson) => dialog.close(lesson)));
}
