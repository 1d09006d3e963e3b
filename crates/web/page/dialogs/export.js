import { boardName } from "../board/describe.js";
import { ask, drawPicture } from "../engine/client.js";
import { variantKey } from "../game/record.js";
import { button, field, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { hashOf } from "../ui/hash.js";
import { listOf } from "../ui/text.js";
import { t } from "../ui/words.js";

/** @import { Format, Marks, PictureFormat, Puzzle } from "../engine/types.js" */

/** @type {Record<Format, string>} */
const FORMATS = {
  puzzlink: t("format-puzzlink"),
  penpa: t("format-penpa"),
  "penpa-unchecked": t("format-penpa-unchecked"),
  loopy: t("format-loopy"),
  text: t("format-text"),
  json: t("format-json"),
  pzprv3: t("format-pzprv3"),
  kanpen: t("format-kanpen"),
};
/** @type {PictureFormat[]} */
const PICTURES = ["svg", "png", "pdf"];

/** Without a title, a few digits from the clues tell one puzzle's files from another's. @param {Puzzle} puzzle */
function stemOf(puzzle) {
  const tidy = (text = "") => (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, 60);
  const board = tidy(boardName(puzzle).replace("×", "x").toLowerCase());
  return (
    tidy(puzzle.title) || `${board}-${hashOf(JSON.stringify(puzzle.clues) + variantKey(puzzle).join()).slice(0, 4)}`
  );
}

/**
 * Offers a puzzle as a link, in every format that can hold it, and as a picture.
 * @param {Puzzle} puzzle
 * @param {Marks} [marks] The position, which the player may choose to include.
 */
export function exportPuzzle(puzzle, marks) {
  const dialog = new Dialog(t("export-title"));
  const format = el("select", { onchange: write }, el("option", { value: "link" }, t("format-link")));
  const text = el("textarea", {
    rows: 4,
    readonly: true,
    "aria-label": t("export-text"),
    onfocus: () => text.select(),
  });
  const note = el("p", { class: "muted", role: "status" });
  let shared = puzzle;
  let solution = false;

  /** @param {string} extension @param {(string | false)[]} parts */
  const fileName = (extension, ...parts) => `${[stemOf(puzzle), ...parts].filter(Boolean).join("-")}.${extension}`;
  const progress = () => shared !== puzzle && "progress";

  async function offerFormats() {
    // If the engine fails, `write` says so.
    const { formats } = await ask("formats", { puzzle }).catch(() => ({ formats: [] }));
    const able = Object.entries(FORMATS).filter(([value]) => formats.some((name) => name === value));
    format.append(...able.map(([value, name]) => el("option", { value }, name)));
  }

  function write() {
    text.value = note.textContent = "";
    copy.disabled = save.disabled = true;
    dialog.attempt(async (signal) => {
      if (format.value === "link") {
        const { fragment } = await ask("share", { puzzle: shared }, { signal });
        text.value = new URL(`${location.pathname}#${fragment}`, location.href).href;
        if (["127.0.0.1", "localhost"].includes(location.hostname)) note.textContent = t("export-local");
      } else {
        const written = await ask(
          "write",
          { puzzle: shared, format: /** @type {Format} */ (format.value) },
          { signal },
        );
        text.value = written.text;
        if (written.omitted.length) note.textContent = t("export-omits", { omitted: listOf(written.omitted) });
      }
      copy.disabled = save.disabled = false;
    });
  }

  async function copyText() {
    try {
      await navigator.clipboard.writeText(text.value);
      note.textContent = t("copied");
    } catch {
      text.focus();
      note.textContent = t("copy-refused");
    }
  }

  /** @param {PictureFormat} format */
  const savePicture = (format) =>
    dialog.attempt(async (signal) =>
      download(
        await drawPicture({ puzzle: solution ? puzzle : shared, format, solution }, { signal }),
        fileName(format, solution ? "solution" : progress()),
      ),
    );
  const saveText = () =>
    download(
      new Blob([text.value]),
      format.value === "json" ? fileName("json", progress()) : fileName("txt", progress(), format.value),
    );
  const copy = button(t("copy"), copyText, { icon: "copy", look: "primary" });
  const save = button(t("save"), saveText, { icon: "download" });
  /** @param {boolean} on */
  const includeMarks = (on) => {
    shared = on ? { ...puzzle, ...marks } : puzzle;
    write();
  };
  const hasMarks = marks && marks.lines.length + marks.crosses.length > 0;
  const closed = dialog.show([
    el(
      "div",
      { class: "stack" },
      field(t("export-format"), format),
      text,
      el("div", { class: "row" }, copy, save),
      note,
    ),
    field(
      t("export-picture"),
      el(
        "div",
        { class: "row" },
        ...PICTURES.map((kind) => button(kind.toUpperCase(), () => savePicture(kind), { icon: "download" })),
      ),
    ),
    el(
      "div",
      {},
      hasMarks && toggle(t("export-marks"), false, includeMarks),
      toggle(t("export-solution"), false, (on) => (solution = on)),
    ),
  ]);
  write();
  offerFormats();
  return closed;
}
