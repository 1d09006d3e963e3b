import { field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** Keys are in brackets. @type {[title: string, rows: string[][]][]} */
const CONTROLS = [
  [
    t("controls-mouse"),
    [
      [t("control-line"), t("control-line-mouse")],
      [t("control-cross"), t("control-cross-mouse")],
      [t("control-zoom"), t("control-zoom-mouse")],
      [t("control-pan"), t("control-pan-mouse")],
    ],
  ],
  [
    t("controls-touch"),
    [
      [t("control-line"), t("control-line-touch")],
      [t("control-cross"), t("control-cross-touch")],
      [t("control-zoom-pan"), t("control-zoom-pan-touch")],
    ],
  ],
  [
    t("controls-keyboard"),
    [
      [t("control-cursor"), "[←] [↑] [↓] [→]"],
      [t("control-draw"), t("control-draw-keys")],
      [t("control-turn"), "[R]"],
      [t("control-mark"), t("control-mark-keys")],
      [t("control-tools"), "[1] [2] [3] [4]"],
      [t("control-variant-tools"), "[5] [6]"],
      [t("control-undo"), "[Z] [Y]"],
      [t("control-help"), "[H] [C] [T]"],
      [t("control-why"), t("control-why-keys")],
      [t("control-game"), "[N] [P]"],
      [t("control-zoom-fit"), "[+] [−] [0]"],
    ],
  ],
  [
    t("controls-set"),
    [
      [t("control-set-tools"), "[C] [L] [S] [H] [G]"],
      [t("control-clue"), t("control-clue-keys")],
      [t("control-animals"), t("control-animals-keys")],
      [t("control-erase"), t("control-erase-keys")],
    ],
  ],
  [
    t("controls-notation"),
    [
      [t("notation-single"), t("notation-single-note")],
      [t("notation-double"), t("notation-double-note")],
      [t("notation-shading"), t("notation-shading-note")],
    ],
  ],
];

export function openHelp() {
  const withKeys = (/** @type {string} */ text) =>
    text.split(/[[\]]/).map((part, i) => (i % 2 ? el("kbd", {}, part) : part));
  const lists = CONTROLS.map(([title, rows]) =>
    field(
      title,
      el(
        "dl",
        { class: "facts" },
        ...rows.flatMap(([what, how]) => [el("dt", {}, what), el("dd", {}, ...withKeys(how))]),
      ),
    ),
  );
  const dialog = new Dialog(t("controls"));
  dialog.body.tabIndex = 0;
  return dialog.show(lists);
}
