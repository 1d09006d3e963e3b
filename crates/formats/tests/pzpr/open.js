// Reads a JSON list of links and files, and prints what pzprjs finds in each.
const fs = require("node:fs");
// The release on npm has no variants. PZPRJS may name a newer build.
const pzpr = require(process.env.PZPRJS ?? "pzpr");

/**
 * @param {number} rows
 * @param {number} cols
 * @param {(row: number, col: number) => string} letter
 * @returns {string} the rows, joined by "/"
 */
function table(rows, cols, letter) {
  const line = (/** @type {number} */ row) => Array.from({ length: cols }, (_, col) => letter(row, col));
  return Array.from({ length: rows }, (_, row) => line(row).join("")).join("/");
}

/**
 * @param {string} input
 * @returns {Promise<{clues: string, marks: string[], author: string, link: string, file: string}>}
 */
async function open(input) {
  // A Kanpen file does not name its genre.
  const puzzle = await new Promise((opened) => new pzpr.Puzzle().open(input, "slither", opened));
  const { board } = puzzle;
  /** @type {(x: number, y: number) => string} */
  const clue = (x, y) => ".?01234SW"[[-1, -2, 0, 1, 2, 3, 4, 5, 6].indexOf(board.getc(x, y).qnum)];
  /** @type {(x: number, y: number) => string} */
  const mark = (x, y) => (board.getb(x, y).line ? "1" : board.getb(x, y).qsub === 2 ? "x" : ".");
  return {
    clues: table(board.rows, board.cols, (row, col) => clue(2 * col + 1, 2 * row + 1)),
    marks: [
      table(board.rows + 1, board.cols, (row, col) => mark(2 * col + 1, 2 * row)),
      table(board.rows, board.cols + 1, (row, col) => mark(2 * col, 2 * row + 1)),
    ],
    author: puzzle.metadata.author,
    link: puzzle.getURL(),
    file: puzzle.getFileData(),
  };
}

Promise.all(JSON.parse(fs.readFileSync(0, "utf8")).map(open)).then((found) => {
  console.log(JSON.stringify(found));
});
