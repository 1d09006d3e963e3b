// A gallery of the tilings, an outline and a size.

import { Graph, UNIT } from "../board/graph.js";
import { ask } from "../engine/client.js";
import { choice, field } from "../ui/controls.js";
import { el, svg } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";

/** @import { Cut } from "../engine/types.js" */

const SIZES = ["5×5", "7×7", "10×10", "15×15", "25×20"];
const LARGEST_SIDE = 100;
/** @type {Map<string, SVGElement>} */
const swatches = new Map();

/**
 * `cut()` gives the choice, or nothing after showing what is wrong with it.
 * @param {Cut} initial
 */
export function boardPicker(initial) {
  let { tiling } = initial;
  /** For each tiling that can be cut as a hexagon, the name that it then has. @type {Map<string, string | undefined>} */
  const hexagons = new Map();
  let outline = "rectangle";
  const outlines = choice(
    t("outline"),
    [
      { value: "rectangle", label: t("outline-rectangle") },
      { value: "hexagon", label: t("outline-hexagon") },
    ],
    outline,
    (value) => (outline = value),
  );
  const outlineField = field(t("outline"), outlines.element);
  outlineField.hidden = true;
  /** @param {string} name */
  function pick(name) {
    tiling = name;
    outlineField.hidden = !hexagons.get(name);
  }
  const [width, height] = [initial.width, initial.height].map((value, i) =>
    el("input", {
      type: "number",
      min: 2,
      max: LARGEST_SIDE,
      required: true,
      value,
      "aria-label": [t("width"), t("height")][i],
      oninput: () => presets.set(`${width.value}×${height.value}`),
    }),
  );
  const sizes = SIZES.map((value) => ({ value, label: value }));
  const presets = choice(
    t("size"),
    sizes,
    `${initial.width}×${initial.height}`,
    (size) => ([width.value, height.value] = size.split("×")),
  );
  const gallery = el("div", { class: "gallery-frame" });

  ask("tilings", {}).then(
    ({ tilings }) => {
      for (const { name, hexagon } of tilings) hexagons.set(name, hexagon);
      const plain = tilings.find(({ hexagon }) => hexagon === tiling)?.name;
      if (plain) outlines.set((outline = "hexagon"));
      pick(plain ?? tiling);
      const options = tilings.map(({ name }) => ({
        value: name,
        label: t("tiling-title", { tiling: name }),
        title: t("tiling-description", { tiling: name }),
        picture: swatch(name),
      }));
      gallery.append(choice(t("tiling"), options, tiling, pick, "gallery").element);
      gallery.querySelector(":checked")?.parentElement?.scrollIntoView({ block: "nearest", inline: "center" });
    },
    (error) => gallery.append(sentence(error)),
  );
  return {
    fields: [
      field(t("tiling"), gallery),
      outlineField,
      field(
        t("size"),
        el("div", { class: "row sizes" }, presets.element, el("div", { class: "row" }, width, "×", height)),
      ),
    ],
    /** @returns {Cut | undefined} */
    cut: () =>
      width.reportValidity() && height.reportValidity()
        ? {
            tiling: (outline === "hexagon" && hexagons.get(tiling)) || tiling,
            width: width.valueAsNumber,
            height: height.valueAsNumber,
          }
        : undefined,
  };
}

/** The middle of a small board, drawn when the engine has made it. @param {string} tiling */
function swatch(tiling) {
  const known = swatches.get(tiling);
  if (known) return known;
  const picture = svg("svg", { class: "swatch", "aria-hidden": "true", preserveAspectRatio: "xMidYMid slice" });
  swatches.set(tiling, picture);
  ask("blank", { tiling, width: 10, height: 8 }).then(
    ({ geometry }) => {
      const graph = new Graph(geometry);
      const [left, top, right, bottom] = graph.bounds;
      const [across, down] = [5.6 * UNIT, 3.6 * UNIT];
      picture.setAttribute("viewBox", `${(left + right - across) / 2} ${(top + bottom - down) / 2} ${across} ${down}`);
      picture.append(svg("path", { d: graph.edges.map(([a, b]) => `M${graph.dots[a]}L${graph.dots[b]}`).join("") }));
    },
    () => swatches.delete(tiling),
  );
  return picture;
}
