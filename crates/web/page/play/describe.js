import { titleOf } from "../ui/text.js";

/** @import { Puzzle } from "../engine/types.js" */

/** The tiling and size of a puzzle's board, if it has them. @param {Puzzle} puzzle */
export const cutOf = ({ cut, rows, cols }) => (rows && cols ? { tiling: "square", width: cols, height: rows } : cut);

/** Such as "Cairo 9×9". @param {Puzzle} puzzle */
export function boardName(puzzle) {
  const cut = cutOf(puzzle);
  return cut ? `${titleOf(String(cut.tiling))} ${cut.width}×${cut.height}` : `${puzzle.faces?.length} cells`;
}
