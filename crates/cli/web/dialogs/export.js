import { ask, drawPicture } from "../engine/client.js";
import { button, field, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** @import { Format, Marks, PictureFormat, Puzzle } from "../engine/types.js" */

/** @type {Record<Format | "link", string>} */
const FORMATS = {
  link: "Link to this page",
  puzzlink: "puzz.link link",
  penpa: "Penpa+ link",
  loopy: "Loopy game ID",
  text: "Plain text",
  json: "JSON",
  pzprv3: "pzprv3 file",
  kanpen: "Kanpen text",
};
/** @type {PictureFormat[]} */
const PICTURES = ["svg", "png", "pdf"];

/**
 * Offers a puzzle as a link, in every format and as a picture.
 * @param {Puzzle} puzzle
 * @param {Marks} [marks] The position, which the player may choose to include.
 */
export function exportPuzzle(puzzle, marks) {
  const dialog = new Dialog("Share and export");
  const format = el(
    "select",
    { onchange: write },
    ...Object.entries(FORMATS).map(([value, name]) => el("option", { value }, name)),
  );
  const text = el("textarea", {
    rows: 4,
    readonly: true,
    "aria-label": "Exported puzzle",
    onfocus: () => text.select(),
  });
  const note = el("p", { class: "muted", role: "status" });
  const name =
    puzzle.title
      ?.replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "slitherlink";
  let shared = puzzle;
  let solution = false;

  function write() {
    text.value = note.textContent = "";
    copy.disabled = save.disabled = true;
    dialog.attempt(async (signal) => {
      if (format.value === "link") {
        const { fragment } = await ask("share", { puzzle: shared }, { signal });
        text.value = new URL(`#${fragment}`, location.href).href;
        if (["127.0.0.1", "localhost"].includes(location.hostname))
          note.textContent = "This address is your own computer's. Others can paste the link into Open.";
      } else {
        const written = await ask(
          "write",
          { puzzle: shared, format: /** @type {Format} */ (format.value) },
          { signal },
        );
        text.value = written.text;
        if (written.omitted.length) note.textContent = `This format leaves out: ${written.omitted.join(", ")}.`;
      }
      copy.disabled = save.disabled = false;
    });
  }

  async function copyText() {
    try {
      await navigator.clipboard.writeText(text.value);
      note.textContent = "Copied.";
    } catch {
      text.focus();
      note.textContent = "The browser refused to copy. The text is selected, for you to copy.";
    }
  }

  /** @param {PictureFormat} format */
  const savePicture = (format) =>
    dialog.attempt(async (signal) =>
      download(
        await drawPicture({ puzzle: solution ? puzzle : shared, format, solution }, { signal }),
        `${name}.${format}`,
      ),
    );
  const saveText = () => download(new Blob([text.value]), `${name}.${format.value === "json" ? "json" : "txt"}`);
  const copy = button("Copy", copyText, { icon: "copy", look: "primary" });
  const save = button("Save", saveText, { icon: "download" });
  /** @param {boolean} on */
  const includeMarks = (on) => {
    shared = on ? { ...puzzle, ...marks } : puzzle;
    write();
  };
  const hasMarks = marks && marks.lines.length + marks.crosses.length > 0;
  const closed = dialog.show([
    el("div", { class: "stack" }, field("Format", format), text, el("div", { class: "row" }, copy, save), note),
    field(
      "Picture",
      el(
        "div",
        { class: "row" },
        ...PICTURES.map((kind) => button(kind.toUpperCase(), () => savePicture(kind), { icon: "download" })),
      ),
    ),
    el(
      "div",
      {},
      hasMarks && toggle("Include my lines and crosses", false, includeMarks),
      toggle("Draw the solution in pictures", false, (on) => (solution = on)),
    ),
  ]);
  write();
  return closed;
}

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
