// The Learn tab: the rules, and practice in each technique.

import { Card } from "../coach/card.js";
import { Hints } from "../coach/hints.js";
import { mistakeLights } from "../coach/lights.js";
import { Names } from "../coach/names.js";
import { techniques } from "../coach/techniques.js";
import { tell } from "../coach/tell.js";
import { allVariants } from "../dialogs/rules-picker.js";
import { Table } from "../table/table.js";
import { button, iconButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { chooseLesson, contents } from "./contents.js";
import { OpenLesson } from "./lesson.js";
import { exerciseMessage, ruleMessage } from "./messages.js";
import { currentLesson, doneLessons, lessonBoards } from "./progress.js";
import { RULES, variantLesson } from "./rules.js";

/** @import { Shell, Tab } from "../app.js" */
/** @import { Message } from "../coach/card.js" */
/** @import { Syllabus } from "./contents.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Rule } from "./rules.js" */

/** No aid may do the lesson for the player. */
const AIDS = { autoCross: false, followLines: false, colourPaths: false, dimFinished: true, markBroken: true };

/** @param {HTMLElement} root @param {Shell} shell @returns {Tab} */
export function mount(root, shell) {
  const table = new Table();
  const card = new Card(table, idleMessage);
  const hints = new Hints(card);
  /** @type {OpenLesson | undefined} */
  let open;
  /** @type {Syllabus} */
  const syllabus = { techniques: [], variants: [] };
  let loads = 0;
  /** The hint of a practice, while it is on the card or has given way to a verdict. @type {{at: () => number} | undefined} */
  let openHint;

  const isFinished = () => open?.exercise?.isFinished ?? !!table.state?.isSolved;
  /** @type {() => Lesson[]} */
  const allLessons = () => [
    ...RULES,
    ...syllabus.techniques.filter(({ variants }) => !variants.length),
    ...syllabus.variants,
    ...syllabus.techniques.filter(({ variants }) => variants.length),
  ];

  /** @param {() => Lesson} choose Called once the techniques are known. @param {boolean} resumes */
  async function load(choose, resumes) {
    // A move or a hint on the old board would end the wait.
    const [loading, focused] = [++loads, document.activeElement];
    table.view.inert = dock.inert = true;
    const opened = await card.wait(t("lesson-loading"), async (signal) => {
      syllabus.techniques = [...(await techniques(signal)).values()].filter(({ practice }) => practice);
      if (!syllabus.variants.length) syllabus.variants = (await allVariants(signal)).map(variantLesson);
      return OpenLesson.open(choose(), resumes, signal);
    });
    if (loading === loads) table.view.inert = dock.inert = false;
    if (focused instanceof HTMLElement && dock.contains(focused)) focused.focus();
    if (!opened) return;
    const { lesson, game, exercise } = (open = opened);
    // A practice may start from a complete loop, or complete one on the way.
    table.begin(game, AIDS, !exercise);
    open.save(isFinished());
    title.textContent = lesson.title;
    const series = RULES.some((rule) => rule === lesson) ? RULES : syllabus.variants;
    const [chip, note] =
      "load" in lesson
        ? [
            series === RULES ? t("lesson-rules") : t("lesson-variant"),
            t("lesson-number", { number: series.indexOf(lesson) + 1, count: series.length }),
          ]
        : [t("level-name", { level: lesson.level }), t("lesson-practice")];
    fill(meta, el("span", { class: "chip" }, chip), el("span", {}, note));
    showContents();
    dismiss();
  }

  /** @param {Lesson | undefined} lesson */
  const start = (lesson, resumes = false) => lesson && load(() => lesson, resumes);
  const resume = () =>
    load(() => allLessons().find(({ name }) => name === currentLesson.get("name")) ?? RULES[0], true);

  /** An address such as `#learn/corridor` opens that lesson. */
  function show() {
    const linked = location.hash.split("/")[1];
    if (!linked) return table.game || dock.inert || resume();
    history.replaceState(history.state, "", "#learn");
    return load(() => allLessons().find(({ name }) => name === linked) ?? RULES[0], false);
  }

  function advance() {
    const all = allLessons();
    start(all[(all.findIndex((lesson) => lesson === open?.lesson) + 1) % all.length]);
  }

  function showContents() {
    const [hadFocus, { scrollTop }] = [list.contains(document.activeElement), list];
    fill(list, ...contents(syllabus, open?.lesson, start));
    list.scrollTop = scrollTop;
    if (hadFocus) /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"))?.focus();
  }

  /** @returns {Message} */
  function idleMessage() {
    if (!open) return { title: t("no-lesson"), actions: [button(t("start"), resume, { look: "small primary" })] };
    const { lesson, exercise } = open;
    const actions = { next: advance, another: () => start(lesson), play: () => shell.go("play") };
    table.view.light("exercise", exercise?.lights ?? []);
    return exercise
      ? exerciseMessage(exercise, actions)
      : ruleMessage(/** @type {Rule} */ (lesson), table.state, actions);
  }

  function dismiss() {
    openHint = undefined;
    card.dismiss();
  }

  function hint(frame = 0) {
    if (!open?.exercise) return hints.more();
    const { game, step, technique, wrong } = open.exercise;
    table.view.light("exercise", mistakeLights(game, wrong));
    openHint = tell(
      card,
      game,
      step,
      new Names(),
      { title: technique.title, icon: "hint", tone: "focus", leave: () => (openHint = undefined) },
      { firstFrame: frame },
    );
  }

  /** @param {number[]} changed */
  function afterMove(changed) {
    const wasDone = doneLessons.get(open?.lesson.name ?? "");
    open?.save(isFinished());
    if (isFinished() && !wasDone) showContents();
    if (!open?.exercise) return card.afterMove(changed);
    // A wrong mark gets its verdict at once. The hint comes back when that is put right, as when taps go on to a cross.
    const waiting = isFinished() ? undefined : openHint;
    dismiss();
    if (waiting && !open.exercise.wrong.length) hint(waiting.at());
    else openHint = waiting;
  }

  const [title, meta, list] = [
    el("h2", {}, t("tab-learn")),
    el("p", { class: "meta" }),
    el("div", { class: "contents wide-only" }),
  ];
  const picker = iconButton(
    "list",
    t("lessons"),
    async () => start(await chooseLesson(syllabus, open?.lesson)),
    "narrow-only",
  );
  const moves = el(
    "div",
    { class: "moves" },
    table.undoButton,
    table.redoButton,
    button(t("hint"), hint, { icon: "hint", look: "stacked hint", title: t("hint-tip") }),
    button(t("skip"), advance, { icon: "next", look: "stacked", title: t("skip-tip") }),
  );
  const dock = el("div", { class: "dock" }, table.tools.element, moves);
  root.append(
    el(
      "div",
      { class: "workspace table" },
      el("div", { class: "head titlebar" }, el("div", {}, title, meta), picker),
      el("div", { class: "stage" }, table.rules.element, table.view),
      dock,
      el("div", { class: "notes" }, card.element, list),
    ),
  );
  table.onChange(afterMove);
  doneLessons.onChange(showContents);
  lessonBoards.onChange((name) => name === open?.lesson.name && start(open.lesson, true));

  return {
    show,
    hide: () => dock.inert || dismiss(),
    key(event) {
      if (event.key === "Escape") dismiss();
      if (table.view.inert) return false;
      if (event.key.toLowerCase() !== "h" || event.ctrlKey || event.metaKey || event.altKey) return table.key(event);
      hint();
      return true;
    },
  };
}
