import { least } from "../board/graph.js";
import { PATH_TONES } from "../board/picture.js";

/** @import { Path } from "./rules.js" */

/** Gives each path a colour that stays as it grows. When paths join or split, the longer keeps its own. */
export class PathColours {
  #serial = 0;

  /** @param {number} edgeCount */
  constructor(edgeCount) {
    /** For each line, a number for its path, whose remainder is the colour. */
    this.names = new Int32Array(edgeCount);
  }

  /** The colour of each path, from 0. @param {Path[]} paths */
  assign(paths) {
    const before = this.names;
    /** @type {Map<Path, number>} */
    const named = new Map();
    const taken = new Set([0]);
    const uses = Array(PATH_TONES).fill(0);
    /** @param {Path} path @param {number} name */
    const give = (path, name) => {
      named.set(path, name);
      taken.add(name);
      uses[name % PATH_TONES]++;
    };
    for (const path of [...paths].sort((a, b) => b.edges.length - a.edges.length)) {
      /** @type {Map<number, number>} */
      const votes = new Map();
      for (const edge of path.edges)
        if (!taken.has(before[edge])) votes.set(before[edge], (votes.get(before[edge]) ?? 0) + 1);
      const winner = least(votes, ([, count]) => -count);
      if (winner) give(path, winner[0]);
    }
    for (const path of paths)
      if (!named.has(path)) give(path, ++this.#serial * PATH_TONES + uses.indexOf(Math.min(...uses)));
    this.names = new Int32Array(before.length);
    for (const [path, name] of named) for (const edge of path.edges) this.names[edge] = name;
    return paths.map((path) => this.names[path.edges[0]] % PATH_TONES);
  }
}
