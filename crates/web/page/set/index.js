// The Set tab: which draft is in the editor.

import { cutOf } from "../board/describe.js";
import { openPuzzle } from "../dialogs/open.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { chooseBoard } from "./dialogs.js";
import { buildEditor } from "./editor.js";
import { FIRST_BOARD, draftFor, freshDraft, lastDraft, savedDraft } from "./saved.js";

/** @import { Shell, Tab } from "../app.js" */
/** @import { Opened } from "../engine/types.js" */
/** @import { Found } from "./saved.js" */

/** @param {HTMLElement} root @param {Shell} shell @returns {Tab} */
export function mount(root, shell) {
  /** @type {ReturnType<typeof buildEditor> | undefined} */
  let editor;
  /** The latest request for a draft, until it is answered. @type {(() => Promise<Found>) | undefined} */
  let awaited;
  let isShown = false;

  /** Meanwhile the old draft takes no edits, since they may be meant for the new one. @param {() => Promise<Found>} find */
  async function load(find) {
    awaited = find;
    root.inert = true;
    try {
      const found = await find();
      if (awaited !== find) return;
      if (editor) editor.session.open(found);
      else (editor = buildEditor(root, shell, found, { start, open: receive })).session.analyse();
      if (!isShown) editor.session.stop();
    } catch (error) {
      if (awaited !== find) return;
      fail(t("draft-failed", { reason: sentence(error) }), () => load(find));
    }
    awaited = undefined;
    root.inert = false;
  }

  /** @param {string} words @param {() => unknown} retry */
  function fail(words, retry) {
    if (editor) return toast(words);
    const ways = [
      button(t("try-again"), retry, { look: "primary" }),
      button(t("new-draft"), start),
      button(t("saved-work"), shell.openList),
    ];
    const problem = el("p", { class: "problem", role: "alert" }, words);
    fill(root, el("div", { class: "card stack unopened" }, problem, el("div", { class: "row" }, ...ways)));
  }

  /** @param {Opened | undefined} opened */
  const begin = (opened) => opened && load(() => freshDraft(opened, editor?.session.draft.symmetry));
  const start = () => chooseBoard((editor && cutOf(editor.session.draft.board.puzzle)) ?? FIRST_BOARD).then(begin);
  const receive = (/** @type {string | File | undefined} */ source = undefined) => void openPuzzle(source).then(begin);

  return {
    show(handed) {
      if (!isShown) editor?.session.analyse();
      isShown = true;
      if (handed) load(() => ("savedId" in handed ? savedDraft(handed.savedId) : draftFor(handed)));
      else if (!awaited && (!editor || editor.session.saved.entry.deletedAt)) load(() => lastDraft());
    },
    hide() {
      isShown = false;
      editor?.session.stop();
    },
    key: (event) => !awaited && Boolean(editor?.key(event)),
    receive,
  };
}
