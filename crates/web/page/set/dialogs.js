import { boardPicker } from "../dialogs/board-picker.js";
import { rulesPicker } from "../dialogs/rules-picker.js";
import { ask } from "../engine/client.js";
import { button, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, onEnter } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Cut, Opened } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Cut} initial */
export function chooseBoard(initial) {
  /** @type {Dialog<Opened>} */
  const dialog = new Dialog(t("new-draft"), "broad");
  const picker = boardPicker(initial);
  function start() {
    const cut = picker.cut();
    if (cut) dialog.attempt(async (signal) => dialog.close(await ask("blank", cut, { signal })));
  }
  return dialog.show(picker.fields, [button(t("start"), start, { look: "primary" })]);
}

/** @param {Draft} draft */
export function chooseCredits(draft) {
  /** @type {Dialog<Pick<Draft, "title" | "author">>} */
  const dialog = new Dialog(t("credits"));
  const save = () => dialog.close({ title: title.value.trim() || undefined, author: author.value.trim() || undefined });
  const [title, author] = [draft.title, draft.author].map((value, i) =>
    el("input", { type: "text", value, maxlength: 200, autofocus: i === 0, onkeydown: onEnter(save) }),
  );
  return dialog.show(
    [field(t("title"), title), field(t("author"), author)],
    [button(t("save"), save, { look: "primary" })],
  );
}

/** @param {Draft} draft */
export function chooseRules({ board, rules }) {
  /** @type {Dialog<string[]>} */
  const dialog = new Dialog(t("rules"));
  const picker = rulesPicker(board.variants, rules?.split(",") ?? []);
  return dialog.show(
    [picker.element, el("p", { class: "muted" }, t("rules-implied"))],
    [button(t("save"), () => dialog.close(picker.chosen()), { look: "primary" })],
  );
}
