// The break-in and the key steps of a draft, each of which can be shown on the board.

import { Names } from "../coach/names.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Light } from "../board/overlay.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { KeyStep } from "../engine/types.js" */

/** @param {KeyStep[]} steps @param {BoardView} view */
export function brief(steps, view) {
  return el(
    "section",
    { class: "brief", "aria-label": t("key-steps") },
    el("p", {}, t("key-steps-help")),
    ...steps.map((step) => keyStep(step, view)),
  );
}

/** @param {KeyStep} step @param {BoardView} view */
function keyStep({ title, spans, marks }, view) {
  const names = new Names();
  const named = [...new Set(spans.flatMap((span) => (typeof span === "string" ? [] : names.of(span))))];
  const words = spans.map((span) => {
    if (typeof span === "string") return span;
    const labels = names.of(span).map(({ label }) => label);
    return el("b", { class: `name name-${span.kind}`, title: span.text }, labels.join("–"));
  });
  const show = () => {
    const { graph } = view;
    if (!graph) return;
    /** @type {Light[]} */
    const decided = [...marks.lines, ...marks.crosses].map((ends) => ({
      kind: "edge",
      index: graph.edgeOf(ends),
      tone: "focus",
    }));
    view.light("brief", [...decided, ...named.map((name) => ({ ...name, tone: "muted" }))]);
  };
  const hide = () => view.light("brief", []);
  const choose = () => {
    show();
    view.zoomTo(named);
  };
  return el(
    "button",
    { type: "button", onclick: choose, onfocus: show, onblur: hide, onmouseenter: show, onmouseleave: hide },
    el("strong", {}, title),
    el("span", {}, ...words),
  );
}
