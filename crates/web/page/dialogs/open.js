import { ask, readFile } from "../engine/client.js";
import { isPicture, scanFile } from "../engine/picture-file.js";
import { button, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, sourceIn } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { allVariants } from "./rules-picker.js";

/** @import { Opened } from "../engine/types.js" */

/**
 * Asks for a puzzle in any format. Given a `source`, it reads that at once.
 * @param {string | File} [source]
 * @returns {Promise<Opened | undefined>}
 */
export function openPuzzle(source) {
  /** @type {Dialog<Opened>} */
  const dialog = new Dialog(t("open-title"));
  const text = el("textarea", {
    rows: 7,
    spellcheck: "false",
    autofocus: true,
    placeholder: "https://puzz.link/p?slither/…\n\n3.2.\n.21.\n2..3",
  });
  const picker = el("input", { type: "file", hidden: true, onchange: () => read(picker.files?.[0]) });
  const camera = el("input", {
    type: "file",
    accept: "image/*",
    capture: "environment",
    hidden: true,
    onchange: () => read(camera.files?.[0]),
  });
  const number = el("input", { type: "number", min: 1, value: 1, required: true });
  const several = el("div", { hidden: true });
  /** The source with several puzzles, of which one is still to be picked. @type {string | File | undefined} */
  let collection;

  /** @param {string | File | undefined} from @param {number} [index] */
  function read(from, index) {
    picker.value = camera.value = "";
    if (from === undefined) return;
    dialog.attempt(async (signal) => {
      if (typeof from !== "string" && (await isPicture(from))) return readPicture(from, signal);
      const opened = await (typeof from === "string"
        ? ask("read", { text: from, index }, { signal })
        : readFile(from, { index, signal }));
      if (opened.count === 1 || index !== undefined) return dialog.close(opened);
      collection = from;
      number.max = String(opened.count);
      several.replaceChildren(field(t("open-which", { count: opened.count }), number));
      several.hidden = false;
      number.focus();
    });
  }

  /** @param {File} file @param {AbortSignal} signal */
  async function readPicture(file, signal) {
    const { base64, reply } = await scanFile(file, signal);
    if ("exact" in reply) return read(reply.exact);
    const [{ reviewScan }, variants] = await Promise.all([import("./scan.js"), allVariants(signal)]);
    if (signal.aborted) return;
    dialog.cancel();
    const opened = await reviewScan(base64, reply, variants);
    if (opened) dialog.close(opened);
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const source = sourceIn(data);
    if (!(source instanceof File)) return;
    event.preventDefault();
    read(source);
  }

  function submit() {
    if (!collection) read(text.value);
    else if (number.reportValidity()) read(collection, number.valueAsNumber - 1);
  }

  text.addEventListener("input", () => ([collection, several.hidden] = [undefined, true]));
  number.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  dialog.element.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  dialog.element.addEventListener("paste", (event) => receive(event, event.clipboardData));
  const formats = t("open-formats");
  const closed = dialog.show(
    [
      field(t("open-paste"), text),
      el("p", { class: "muted" }, formats, t("sentence-gap"), t("open-pictures")),
      button(t("open-camera"), () => camera.click(), { icon: "camera", look: "camera" }),
      several,
      picker,
      camera,
    ],
    [button(t("open-file"), () => picker.click(), { icon: "open" }), button(t("open"), submit, { look: "primary" })],
  );
  if (typeof source === "string") text.value = source;
  read(source);
  return closed;
}
