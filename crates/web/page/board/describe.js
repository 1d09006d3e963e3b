import { t } from "../ui/words.js";

/** @import { Puzzle } from "../engine/types.js" */

/** The tiling and size of a puzzle's board, if it has them. @param {Puzzle} puzzle */
export const cutOf = ({ cut, rows, cols }) => (rows && cols ? { tiling: "square", width: cols, height: rows } : cut);

/** @param {string} name */
function tilingTitle(name) {
  const tiling = name.replace(/-hexagon$/, "");
  const title = t("tiling-title", { tiling });
  return tiling === name ? title : t("board-hexagon", { tiling: title });
}

/** Such as "Cairo 9×9". @param {Puzzle} puzzle */
export function boardName(puzzle) {
  const cut = cutOf(puzzle);
  return cut
    ? t("board-size", { tiling: tilingTitle(String(cut.tiling)), width: cut.width, height: cut.height })
    : t("board-cells", { count: puzzle.faces?.length ?? 0 });
}

/** The names of all a puzzle's rules, to tell people. @param {Puzzle} puzzle */
export function ruleNames({ rules = [], clues, given_lines: lines, given_crosses: crosses }) {
  const hasAnimals = clues.some((clue) => /[SW]/.test(String(clue)));
  const hasGivens = lines?.length || crosses?.length;
  return [...rules, ...(hasAnimals ? ["sheep-wolves"] : []), ...(hasGivens ? ["given-edges"] : [])];
}
