// The page's own logic, without a browser. The engine supplies boards on every tiling, and is the oracle.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Camera } from "../../page/board/camera.js";
import { Cursor } from "../../page/board/cursor.js";
import { between } from "../../page/board/graph.js";
import { Locator } from "../../page/board/locator.js";
import { CROSS, INSIDE, LINE, NONE, OUTSIDE } from "../../page/board/picture.js";
import { traceEdges } from "../../page/board/trace.js";
import { momentsOf } from "../../page/coach/frames.js";
import { Names } from "../../page/coach/names.js";
import { sidesOfLoop } from "../../page/game/constraints.js";
import { Game } from "../../page/game/game.js";
import { rightMarks } from "../../page/game/mistakes.js";
import { PathColours } from "../../page/game/path-colours.js";
import { hasReached, idOf, recorder, restore } from "../../page/game/record.js";
import { assess, findPaths, forcedLines, walkRound, withObviousCrosses } from "../../page/game/rules.js";
import { cluesOfLoop, keepsRules } from "../../page/set/fit.js";
import { hashOf } from "../../page/ui/hash.js";
import { duration } from "../../page/ui/time.js";
import { servePlay } from "./harness.js";
import { seeded } from "./random.js";

const { url, stop } = await servePlay();
after(stop);

async function ask(op, params) {
  const headers = { "Content-Type": "application/json", Origin: new URL(url).origin };
  const reply = await (
    await fetch(`${url}engine`, { method: "POST", headers, body: JSON.stringify({ [op]: params }) })
  ).json();
  assert.equal(reply.error, undefined);
  return reply;
}

const blank = async (...clues) => new Game(await ask("open", { puzzle: { clues } }));
const run = (graph, ...dots) => dots.slice(1).map((dot, i) => graph.edgeOf([dots[i], dot]));

const puzzles = [];
for (const { name } of (await ask("tilings", {})).tilings) {
  const opened = await ask("generate", { tiling: name, width: 5, height: 4, level: "easy", seed: 1 });
  const game = new Game(opened);
  const right = rightMarks(game, (await ask("solve", { puzzle: opened.puzzle })).loop).subarray(0, game.edges.length);
  puzzles.push({ name, opened, game, right, graph: game.graph, clues: game.clues });
}

test("wins and broken clues agree with the engine's check", async () => {
  const random = seeded(1);
  for (const { name, opened, game, right } of puzzles) {
    for (let changes = 0; changes < 8; changes++) {
      const edges = right.map((mark) => (mark === CROSS && random(2) ? NONE : mark));
      for (let i = 0; i < changes; i++) edges[random(edges.length)] = random(3);
      const { verdict, wrong_faces: wrong } = await ask("check", {
        puzzle: { ...opened.puzzle, ...game.position(edges) },
      });
      const { isSolved, broken, unmet, loop } = assess(game, edges);
      assert.equal(isSolved, verdict === "solved", name);
      if (loop)
        assert.ok(
          wrong.every((face) => unmet.includes(face)),
          name,
        );
      else
        assert.deepEqual(
          broken,
          wrong.toSorted((a, b) => a - b),
          name,
        );
    }
  }
});

/** For each rule and each pair that can go together: a loop, and clues that Set fits to it. */
async function* variants(random) {
  const square = await ask("blank", { tiling: "square", width: 3, height: 3 });
  const fullLoop = (await ask("solve", { puzzle: (await ask("example", { rule: "full-loop" })).puzzle })).loop;
  const squareGame = new Game(square);
  const boards = [
    { opened: square, game: squareGame, right: rightMarks(squareGame, fullLoop) },
    ...puzzles.slice(1, 6),
  ];
  for (const { opened, game, right: marks } of boards) {
    const { graph } = game;
    const right = marks.subarray(0, graph.edges.length);
    const all = (await ask("rules", { puzzle: opened.puzzle })).rules.filter((rule) => rule.suits_board);
    for (const { name } of all.filter(({ reading, visits }) => reading || (visits.length && opened === square))) {
      for (const isCombined of [false, true]) {
        const rules = [name, ...(isCombined && opened === square && name !== "full-loop" ? ["full-loop"] : [])];
        const givens = right.map((mark) => (isCombined && !random(6) ? mark : NONE));
        const bare = graph.faces.map(() => null);
        const draft = { board: { graph, variants: all }, rules: rules.join(), givens, clues: bare };
        const loop = right.map((mark) => mark % 2);
        draft.clues = cluesOfLoop(draft, loop).map((clue) => (isCombined && !random(9) ? "S" : clue));
        if (!keepsRules(draft, loop)) draft.clues = bare;
        const clues = cluesOfLoop(draft, loop);
        const { lines, crosses } = game.position(givens);
        const puzzle = { ...opened.puzzle, version: 2, rules, given_lines: lines, given_crosses: crosses };
        puzzle.clues = puzzle.rows ? clues.join("").match(/.../g) : clues;
        yield { right, game: new Game(await ask("open", { puzzle })) };
      }
    }
  }
}

test("variants are fitted, judged and crossed as the engine has them", async () => {
  const random = seeded(3);
  let [count, faults, crossed] = [0, 0, 0];
  for await (const { right, game } of variants(random)) {
    const { puzzle } = game.opened;
    const name = JSON.stringify(puzzle);
    count++;
    for (let changes = 0; changes < 5; changes++) {
      const edges = right.map((mark, edge) => game.givens[edge] || (mark === CROSS && random(2) ? NONE : mark));
      for (let i = 0; i < 2 * changes; i++) {
        const edge = random(edges.length);
        edges[edge] = game.givens[edge] || random(3);
      }
      const check = await ask("check", { puzzle: { ...puzzle, ...game.position(edges) } });
      const { isSolved, broken, badDots, loop } = assess(game, edges);
      assert.equal(isSolved, check.verdict === "solved", name);
      assert.ok(isSolved || changes, name);
      if (loop) continue;
      // Where no loop has the marks, which side a cell is on may depend on the way there.
      const sure = (faces) => new Set(faces.filter((face) => typeof game.clues[face] === "number"));
      assert.deepEqual(sure(broken), sure(check.wrong_faces), name);
      assert.deepEqual(new Set(badDots), new Set(check.wrong_dots), name);
      faults += broken.length;
    }
    for (const [face, isInside] of game.constraints.sides) {
      const clues = game.clues.with(face, isInside ? "W" : "S");
      const swapped = { ...puzzle, clues: puzzle.rows ? clues.join("").match(/.../g) : clues };
      const edges = right.map((mark, edge) => game.givens[edge] || (random(3) ? mark : NONE));
      const { wrong_faces: wrong } = await ask("check", { puzzle: { ...swapped, ...game.position(edges) } });
      const other = new Game(await ask("open", { puzzle: swapped }));
      const { broken, loop } = assess(other, edges);
      if (!loop) assert.deepEqual(new Set(broken), new Set(wrong), name);
      assert.ok(!assess(other, right).isSolved, name);
    }
    const truth = rightMarks(game, game.position(right).lines);
    for (let round = 0; round < 10; round++) {
      truth.forEach((mark, slot) => game.set(slot, random(3) ? NONE : mark));
      const obvious = withObviousCrosses(game, game.edges);
      assert.ok(
        obvious.every((mark, edge) => mark === NONE || mark === right[edge]),
        name,
      );
      assert.deepEqual(assess(game, obvious).broken, [], name);
      crossed += obvious.filter((mark, edge) => mark !== game.edges[edge]).length;
    }
  }
  assert.ok(count >= 40 && faults > 50 && crossed > 500, `${count} ${faults} ${crossed}`);
});

test("rules and given edges make another game, and a plain game keeps its id", async () => {
  const extras = [
    {},
    { rules: ["vertex"] },
    { rules: ["touch"] },
    { given_lines: [[0, 1]] },
    { given_crosses: [[0, 1]] },
  ];
  const games = await Promise.all(
    extras.map(async (extra) => new Game(await ask("open", { puzzle: { clues: ["33"], ...extra } }))),
  );
  assert.equal(new Set(games.map(idOf)).size, extras.length);
  assert.equal(idOf(games[0]), hashOf(JSON.stringify([games[0].graph.faces.map((face) => face.dots), [3, 3]])));
});

test("no lines, two loops and a figure of eight are no win", async () => {
  const game = await blank("...", "...");
  const { graph, edges } = game;
  const isWin = (...paths) => {
    edges.fill(NONE);
    for (const edge of paths.flatMap((dots) => run(graph, ...dots))) edges[edge] = LINE;
    return assess(game, edges).isSolved;
  };
  const corner = [0, 1, 5, 4, 0];
  assert.deepEqual(
    [isWin(corner), isWin(), isWin(corner, [2, 3, 7, 6, 2]), isWin(corner, [5, 6, 10, 9, 5])],
    [true, false, false, false],
  );
});

test("from right marks, obvious crosses and forced lines are right, and nothing obvious is left", () => {
  const random = seeded(2);
  let [crossed, followed] = [0, 0];
  for (const { name, right, graph, game } of puzzles) {
    for (let round = 0; round < 20; round++) {
      const edges = right.map((mark) => (random(3) ? NONE : mark));
      const obvious = withObviousCrosses(game, edges);
      assert.ok(
        obvious.every((mark, edge) => mark === NONE || mark === right[edge]),
        name,
      );
      assert.deepEqual(withObviousCrosses(game, obvious), obvious, name);
      const forced = forcedLines(game, edges, [...graph.dots.keys()]);
      assert.ok(
        forced.every((edge) => right[edge] === LINE && edges[edge] === NONE),
        name,
      );
      crossed += obvious.filter((mark, edge) => mark !== edges[edge]).length;
      followed += forced.length;
    }
  }
  assert.ok(crossed > 1000 && followed > 1000);
});

test("a hole may lie inside the loop", async () => {
  const { graph, edges } = await blank("....", ".#..", "....");
  for (const edge of run(graph, 0, 1, 2, 3, 8, 13, 18, 17, 16, 15, 10, 5, 0)) edges[edge] = LINE;
  const sides = [...sidesOfLoop(graph, edges)];
  assert.deepEqual(
    [INSIDE, OUTSIDE].map((side) => sides.filter((one) => one === side).length),
    [8, 3],
  );
});

test("on every tiling, aiming at a place finds it, and a drag round the loop draws just the loop", () => {
  for (const { name, right, graph } of puzzles) {
    const locator = new Locator(graph);
    for (const [kind, all] of [
      ["edge", graph.edges],
      ["face", graph.faces],
    ]) {
      for (const index of all.keys())
        assert.deepEqual(locator.find(kind, graph.middle({ kind, index })), { kind, index }, name);
    }
    const [loop] = findPaths(graph, right);
    const points = walkRound(graph, loop).map((dot) => graph.dots[dot]);
    const drawn = [];
    const move = traceEdges(graph, locator.find("edge", points[0]).index, points[0], (edge) => drawn.push(edge));
    points.forEach((from, i) =>
      [0.2, 0.4, 0.6, 0.8, 1].forEach((share) => move(between(from, points[(i + 1) % points.length], share))),
    );
    assert.deepEqual(drawn.toSorted(), loop.edges.toSorted(), name);
  }
});

test("on every tiling, the keys reach every edge, corner and face", () => {
  for (const { name, graph } of puzzles) {
    for (const [kind, all] of [
      ["edge", graph.edges],
      ["corner", graph.corners],
      ["face", graph.faces],
    ]) {
      const [states, reached] = [new Map([["", new Cursor(graph)]]), new Set()];
      for (const from of states.values()) {
        reached.add(from.place(kind).index);
        for (let key = 0; key <= 4; key++) {
          const cursor = Object.assign(new Cursor(graph), from);
          if (key === 4) cursor.turn(kind);
          else cursor.step(kind, (key * Math.PI) / 2);
          states.set(`${cursor.dot} ${cursor.edge} ${cursor.face}`, cursor);
        }
      }
      assert.equal(reached.size, all.length, `${name}, ${kind}`);
    }
  }
});

test("the camera keeps the board in sight", () => {
  const camera = Object.assign(new Camera(), { bounds: [0, 0, 2000, 1600] });
  camera.resize(400, 600);
  const fitted = camera.toScreen([0, 0]);
  camera.zoom(1000);
  camera.pan(1e6, 1e6);
  assert.ok(camera.toScreen([0, 0]).every((at) => at > 0 && at < 200));
  camera.zoom(1e-9);
  assert.deepEqual(camera.toScreen([0, 0]), fitted);
});

test("a path keeps its colour as it grows, and the longer keeps it when two join or part", async () => {
  const { graph, edges } = await blank(".......");
  const colours = new PathColours(edges.length);
  const after = (mark, ...dots) => {
    for (const edge of run(graph, ...dots)) edges[edge] = mark;
    const paths = findPaths(graph, edges).sort((a, b) => Math.min(...a.edges) - Math.min(...b.edges));
    return colours.assign(paths);
  };
  assert.deepEqual(after(LINE, 0, 1), [0]);
  assert.deepEqual(after(LINE, 3, 4, 5, 6), [0, 1]);
  assert.deepEqual(after(LINE, 1, 2), [0, 1]);
  assert.deepEqual(after(LINE, 2, 3), [1]);
  assert.deepEqual(after(NONE, 1, 2), [0, 1]);
});

test("undo, redo and nested checkpoints match a list of snapshots, across saving", () => {
  const random = seeded(3);
  const { opened } = puzzles.at(-1);
  let game = new Game(opened);
  const snapshots = [game.marks.slice()];
  const depthOf = (marks) => marks[game.depthSlot];
  for (let turn = 0; turn < 2000; turn++) {
    const [action, { depth }] = [random(12), game];
    if (action === 0) game.checkpoint();
    if (action === 1) game.keep();
    if (action > 5) {
      for (let i = random(3); i >= 0; i--) game.set(random(game.depthSlot), random(3));
      game.commit();
    }
    if (action === 2) {
      game.goBack();
      while (depth && depthOf(snapshots.at(-1)) >= depth) snapshots.pop();
    } else if (action === 3) {
      if (game.undo()) snapshots.pop();
    } else if (action === 4) {
      if (game.undo()) game.redo();
    } else if (action === 5) {
      const record = JSON.parse(JSON.stringify(recorder(game)()));
      const { future } = game;
      restore((game = new Game(opened)), record);
      assert.deepEqual(game.future, future);
      const edges = snapshots[random(snapshots.length)].slice(0, game.edges.length);
      edges[random(edges.length)] = random(3);
      const wasSeen = snapshots.some((marks) => edges.every((mark, edge) => mark === marks[edge]));
      assert.equal(hasReached(game, game.position(edges)), wasSeen);
    } else if (game.marks.some((mark, slot) => mark !== snapshots.at(-1)[slot])) {
      snapshots.push(game.marks.slice());
    }
    assert.deepEqual(game.marks, snapshots.at(-1));
    assert.deepEqual(
      game.settled(),
      snapshots.findLast((marks) => !depthOf(marks)),
    );
  }
});

test("a step's frames give each place one letter, and leave nothing supposed", async () => {
  let longest = 0;
  for (const tiling of ["square", "cairo"]) {
    const { graph, opened } = new Game(
      await ask("generate", { tiling, width: 7, height: 6, level: "expert", seed: 1 }),
    );
    for (const { frames } of (await ask("explain", { puzzle: opened.puzzle })).steps) {
      longest = Math.max(longest, frames.length);
      assert.deepEqual(momentsOf(frames).at(-1).supposed, []);
      const letters = new Names();
      const spans = frames.flatMap(({ spans }) => spans).filter((span) => typeof span !== "string");
      const names = spans.flatMap((span) => letters.of(span));
      assert.ok(names.every(({ kind, index }) => index >= 0 && index < graph[`${kind}s`].length));
      const places = new Set(names.map(({ kind, index }) => kind + index));
      assert.equal(new Set(names.map(({ label }) => label)).size, places.size);
    }
  }
  assert.ok(longest > 3);
});

test("what a case finds holds only within it", () => {
  const frames = ["a0", "B1", "c1", "D2", "e2", "f1", "G1", "h1", "i0"].map(([name, depth]) => ({
    name,
    depth: Number(depth),
    supposes: name < "a",
  }));
  const said = (marks) => marks.map(({ name }) => name).join("");
  assert.deepEqual(
    momentsOf(frames).map(({ found, supposed }) => `${said(found)}/${said(supposed)}`),
    ["/", "a/B", "a/B", "a/BcD", "a/BcD", "a/Bc", "a/G", "a/G", "a/"],
  );
});

test("a cell's name leads to its face, past any holes", async () => {
  const game = await blank("#...", ".#.0", "...#");
  const { strengths } = await ask("hint", { puzzle: game.opened.puzzle });
  const [span] = strengths[0].filter((span) => typeof span !== "string");
  const [{ index, label }] = new Names().of(span);
  assert.deepEqual([span.text, label, game.clues[index]], ["r2c4", "A", 0]);
});

test("times are written as on a clock", () => {
  assert.deepEqual([0, 59.9, 247, 3725].map(duration), ["0:00", "0:59", "4:07", "1:02:05"]);
});
