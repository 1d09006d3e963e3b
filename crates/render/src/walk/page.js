"use strict";

/**
 * @typedef {[number, number]} Spot
 * @typedef {[string, ...number[]]} Fact A kind, and the edges, faces or dots that it is about.
 * @typedef {{marks: Map<number, string>, supposed: Set<number>, arcs: Fact[], ties: Fact[]}} Known
 * @typedef {object} Board
 * @property {Spot} size
 * @property {?[number, number]} grid Its rows and columns, if it is square.
 * @property {Spot[]} dots
 * @property {[number, number, number, number][]} edges Two dots, then two faces.
 * @property {number[][]} faces The cells, then the outside, then the holes.
 * @property {[number, number, number][]} rooms The circle in each cell.
 * @property {string[]} clues
 */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {Board} */
const board = JSON.parse(byId("data").textContent);
/** @type {HTMLElement[]} */
const paragraphs = Array.from(document.querySelectorAll(".frame"));
const OUTSIDE = board.rooms.length;
const ARCS = ["1", "=", "≥", "≤"];
/** A larger board is shown through a window of this size, which follows the steps. */
const WINDOW = 900;

/** @type {(paragraph: HTMLElement, name: string) => Fact[]} */
const facts = (paragraph, name) => JSON.parse(paragraph.dataset[name] ?? "[]");
const findings = paragraphs.map((paragraph) => facts(paragraph, "finds"));
/** @type {(fact: Fact) => boolean} */
const isMark = ([kind]) => kind === "line" || kind === "cross";
/** @type {(fact: Fact) => boolean} */
const isColour = ([kind]) => ["inside", "outside", "alike", "unlike"].includes(kind);
/** @type {(edge: number) => Spot[]} */
const ends = (edge) => board.edges[edge].slice(0, 2).map((dot) => board.dots[dot]);
/** @type {(edge: number) => Spot} */
const middle = (edge) => {
  const [a, b] = ends(edge);
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
};

/** What holds at a paragraph. What is found within a case holds only there.
 * @type {(current: number) => Known} */
function knownAt(current) {
  /** @type {Known} */
  const known = { marks: new Map(), supposed: new Set(), arcs: [], ties: [] };
  for (let place = 0; place <= current; place++) {
    const scope = paragraphs[place].closest(".case");
    if (scope && !scope.contains(paragraphs[current])) continue;
    for (const fact of findings[place]) {
      if (isMark(fact)) known.marks.set(fact[1], fact[0]);
      if (isMark(fact) && scope) known.supposed.add(fact[1]);
      if (ARCS.includes(fact[0])) known.arcs.push(fact);
      if (isColour(fact)) known.ties.push(fact);
    }
  }
  return known;
}

/** The two faces whose colours a fact ties, and whether they differ.
 * @type {(fact: Fact) => [number, number, boolean]} */
function tie(fact) {
  const [kind, a, b] = fact;
  if (isMark(fact)) return [board.edges[a][2], board.edges[a][3], kind === "line"];
  return [a, b ?? OUTSIDE, kind === "inside" || kind === "unlike"];
}

/** For each face that these ties reach from `start`, whether it differs from it.
 * @type {(start: number, ties: Fact[]) => Map<number, boolean>} */
function spread(start, ties) {
  /** @type {[number, boolean][][]} */
  const links = board.faces.map(() => []);
  for (const [a, b, differ] of ties.map(tie)) {
    links[a].push([b, differ]);
    links[b].push([a, differ]);
  }
  const colours = new Map([[start, false]]);
  for (const [face, colour] of colours) {
    for (const [other, differ] of links[face]) if (!colours.has(other)) colours.set(other, colour !== differ);
  }
  return colours;
}

/** The lines that lead from one dot to another, other than directly.
 * @type {(known: Known, from: number, to: number) => number[]} */
function pathBetween(known, from, to) {
  /** @type {number[][]} */
  const linesAt = board.dots.map(() => []);
  for (const [edge, mark] of known.marks) {
    const dots = board.edges[edge].slice(0, 2);
    if (mark === "line" && !(dots.includes(from) && dots.includes(to))) dots.forEach((dot) => linesAt[dot].push(edge));
  }
  const path = new Set();
  for (let dot = from; dot !== to; ) {
    const edge = linesAt[dot].find((line) => !path.has(line));
    if (edge === undefined) break;
    path.add(edge);
    dot = board.edges[edge][0] + board.edges[edge][1] - dot;
  }
  return [...path];
}

/** @type {(data: string[], colour: string, width: number, more?: string) => string} */
const stroke = (data, colour, width, more = "") =>
  `<path d="${data.join("")}" stroke="var(--${colour})" stroke-width="${width}" ${more}/>`;
/** @type {(faces: number[], colour: string) => string} */
const fill = (faces, colour) => {
  const polygons = faces.filter((face) => face !== OUTSIDE).map((face) => `M${board.faces[face].map((dot) => board.dots[dot]).join(" ")}Z`);
  return `<path d="${polygons.join("")}" style="fill:var(--${colour})"/>`;
};
/** @type {(edge: number) => string} */
const segment = (edge) => `M${ends(edge).join(" ")}`;
/** @type {(edge: number) => string} */
const cross = (edge) => {
  const [[ax, ay], [bx, by]] = ends(edge);
  const scale = 3.2 / Math.hypot(bx - ax, by - ay);
  const [[x, y], u, v] = [middle(edge), (bx - ax - by + ay) * scale, (by - ay + bx - ax) * scale];
  return `M${x - u} ${y - v}L${x + u} ${y + v}M${x + v} ${y - u}L${x - v} ${y + u}`;
};
/** @type {(spot: number[], radius: number, colour: string) => string} */
const disc = ([x, y], radius, colour) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="var(--${colour})"/>`;
/** @type {(spot: number[], size: number, colour: string, text: string, more?: string) => string} */
const write = ([x, y], size, colour, text, more = "") =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="var(--${colour})" ${more}>${text}</text>`;
/** @type {(spot: number[], text: string) => string} */
const tag = (spot, text) =>
  write(spot, 9, "ink", text, 'font-weight="600" stroke="var(--paper)" stroke-width="3" paint-order="stroke"');

/** @type {(fact: Fact, colour: string) => string} */
function arc([kind, first, second, face, dot], colour) {
  // Between short edges, arcs of the usual size would run into each other.
  const lengths = [first, second].map(ends).map(([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]));
  const scale = Math.min(1, Math.min(...lengths) / 30);
  const [corners, [x, y]] = [board.faces[face], board.dots[dot]];
  const [start, end] = [1, corners.length - 1]
    .map((step) => board.dots[corners[(corners.indexOf(dot) + step) % corners.length]])
    .map((spot) => Math.atan2(spot[1] - y, spot[0] - x));
  const sweep = (end - start + 2 * Math.PI) % (2 * Math.PI);
  /** @type {(radius: number, share: number) => Spot} */
  const at = (radius, share) => [radius * Math.cos(start + sweep * share), radius * Math.sin(start + sweep * share)];
  const curves = (kind === "=" ? [9.5, 13] : [12]).map((r) => `M${at(r, 0)}A${r} ${r} 0 ${+(sweep > Math.PI)} 1 ${at(r, 1)}`);
  const bead = disc(at(11.5, 0.5), 4.4, colour) + write(at(11.5, 0.5), 7, "paper", kind, 'font-weight="700"');
  return `<g transform="translate(${x} ${y}) scale(${scale})">${stroke(curves, colour, 1.4)}${bead}</g>`;
}

/** @type {(fact: Fact) => number[][]} */
function spotsOf(fact) {
  const [kind, ...numbers] = fact;
  if (isMark(fact) || ARCS.includes(kind)) return ends(numbers[0]);
  if (kind === "dot" || kind === "path") return numbers.map((dot) => board.dots[dot]);
  return numbers.filter((face) => face < OUTSIDE).map((face) => board.rooms[face]);
}

let view = [0, 0, Math.min(board.size[0], WINDOW), Math.min(board.size[1], WINDOW)];

/** Moves the window only if it must. @type {(spots: number[][]) => void} */
function bringIntoView(spots) {
  for (const axis of spots.length ? [0, 1] : []) {
    const places = spots.slice(0, 500).map((spot) => spot[axis]);
    const [low, high, size] = [Math.min(...places) - 60, Math.max(...places) + 60, view[axis + 2]];
    if (low < view[axis] || high > view[axis] + size) {
      view[axis] = Math.max(0, Math.min(board.size[axis] - size, (low + high - size) / 2));
    }
  }
}

/** @type {(spot: number[]) => boolean} */
const inView = (spot) => [0, 1].every((axis) => Math.abs(spot[axis] - view[axis] - view[axis + 2] / 2) < view[axis + 2] / 2 + 120);

/** Inside and outside where a step speaks of them, and letters for colours that are only compared.
 * @type {(known: Known, cited: Fact[], isEnd: boolean) => [string, string]} */
function shading(known, cited, isEnd) {
  const relative = cited.filter(([kind]) => kind.endsWith("like"));
  let [shades, letters] = ["", ""];
  if (isEnd || relative.length < cited.length) {
    /** @type {Fact[]} */
    const marks = [...known.marks].map(([edge, mark]) => [mark, edge]);
    const colours = [...spread(OUTSIDE, [...cited, ...known.ties, ...marks])];
    /** @type {(inside: boolean) => number[]} */
    const faces = (inside) => colours.filter((entry) => entry[1] === inside).map((entry) => entry[0]);
    shades = fill(faces(true), "inside") + (isEnd ? "" : fill(faces(false), "outside"));
  }
  const named = new Map(cited.filter(([kind]) => kind.endsWith("side")).map(([kind, face]) => [face, kind.slice(0, -4)]));
  const pairs = ["Aa", "Bb", "Dd", "Ee", "Gg"];
  for (const [, first] of relative) {
    const pair = named.has(first) ? undefined : pairs.shift();
    if (pair) for (const [face, differs] of spread(first, relative)) named.set(face, pair[+differs]);
  }
  for (const [face, name] of named) {
    const [x, y, radius] = board.rooms[face] ?? [0, 0, 0];
    if (radius) letters += write([x, y + (board.clues[face] ? radius * 0.62 : 0)], board.clues[face] ? 9 : 14, "uses", name, 'font-weight="700"');
  }
  return [shades, letters];
}

/** The names that the words use: rows and columns, or else the faces and dots that they mention.
 * @type {(paragraph: HTMLElement) => string} */
function names(paragraph) {
  if (!board.grid) {
    /** @type {[string, Fact][]} */
    const named = JSON.parse(paragraph.dataset.names ?? "[]");
    return named.map(([name, place]) => {
      const [[x, y, radius]] = spotsOf(place);
      return tag([x, y - (radius ? Math.min(radius * 0.7, 14) : 8)], name);
    }).join("");
  }
  const [rows, cols] = board.grid;
  const [[left, top], [next]] = board.dots;
  /** @type {(count: number, name: (offset: number, number: number) => string) => string} */
  const ruler = (count, name) => Array.from({ length: count }, (_, at) => name((at + 0.5) * (next - left), at + 1)).join("");
  return `<rect x="${view[0]}" y="${view[1]}" width="${view[2]}" height="22" fill="var(--paper)"/>`
    + `<rect x="${view[0]}" y="${view[1]}" width="26" height="${view[3]}" fill="var(--paper)"/>`
    + ruler(cols, (x, col) => write([left + x, view[1] + 13], 10, "soft", `c${col}`))
    + ruler(rows, (y, row) => write([view[0] + 13, top + y], 10, "soft", `r${row}`));
}

/** @type {(current: number) => string} */
function picture(current) {
  const [paragraph, known, finds] = [paragraphs[current], knownAt(current), findings[current]];
  const [uses, route, focus] = ["uses", "route", "focus"].map((name) => facts(paragraph, name));
  bringIntoView([...focus, ...finds].flatMap(spotsOf));
  const fails = finds.some(([kind]) => kind === "contradiction");
  /** @type {(all: Fact[], wanted: string) => number[]} */
  const those = (all, wanted) => all.filter(([kind]) => kind === wanted).map((fact) => fact[1]);
  const paths = uses.filter(([kind]) => kind === "path").flatMap(([, from, to]) => pathBetween(known, from, to));
  const [used, found] = [uses, finds].map((all) => all.filter(isMark).map((fact) => fact[1]));
  const isNew = new Set(found);
  /** @type {(edge: number) => string} */
  const tone = (edge) => (known.supposed.has(edge) ? "supposed" : isNew.has(edge) ? "finds" : "line");
  const edges = [...board.edges.keys()].filter((edge) => inView(ends(edge)[0]));
  const [shades, letters] = shading(known, [...uses, ...finds].filter(isColour), current === paragraphs.length - 1);
  const walk = route.filter(isMark).flatMap(([, edge]) =>
    board.edges[edge].slice(2).filter((face) => face < OUTSIDE).map((face) => `M${middle(edge)} ${board.rooms[face].slice(0, 2)}`));
  const latestArcs = new Map(known.arcs.map((fact) => [`${fact.slice(3)}`, fact]));
  return [
    shades,
    fill([...board.faces.keys()].slice(OUTSIDE + 1), "grid"),
    fill(those([...uses, ...focus], "clue"), "uses-tint"),
    fails ? fill(those(focus, "clue"), "error-tint") : "",
    stroke([...used, ...paths].map(segment), fails ? "error-tint" : "uses-tint", 12),
    stroke(found.slice(0, 500).map(segment), "finds-tint", 12),
    ...those(focus, "dot").map((dot) => disc(board.dots[dot], 7, fails ? "error" : "uses")),
    stroke(edges.map(segment), "grid", 1),
    stroke(walk, "uses", 1.5, 'stroke-dasharray="1 4"'),
    stroke(edges.flatMap(ends).map((spot) => `M${spot}h0`), "soft", 3.6),
    ...[...latestArcs.values()].filter(([, a, b]) => !known.marks.has(a) && !known.marks.has(b)).map((fact) => arc(fact, "soft")),
    ...uses.filter(([kind]) => ARCS.includes(kind)).map((fact) => arc(fact, "uses")),
    ...finds.filter(([kind]) => ARCS.includes(kind)).map((fact) => arc(fact, "finds")),
    ...["line", "supposed", "finds"].flatMap((colour) => {
      /** @type {(mark: string) => number[]} */
      const marked = (mark) => edges.filter((edge) => known.marks.get(edge) === mark && tone(edge) === colour);
      const plain = colour === "line";
      return [stroke(marked("line").map(segment), colour, 4), stroke(marked("cross").map(cross), plain ? "soft" : colour, plain ? 1.2 : 2.2)];
    }),
    ...board.rooms.map((room, face) => (board.clues[face] && inView(room) ? write(room, Math.min(19, room[2] * 1.05), "ink", board.clues[face]) : "")),
    letters,
    names(paragraph),
  ].join("");
}

let shown = 0;

/** @type {(wanted: number) => void} */
function show(wanted) {
  paragraphs[shown].removeAttribute("aria-current");
  shown = Math.max(0, Math.min(paragraphs.length - 1, wanted || 0));
  paragraphs[shown].setAttribute("aria-current", "step");
  paragraphs[shown].scrollIntoView({ block: "nearest" });
  byId("board").innerHTML = `<svg>${picture(shown)}</svg>`;
  byId("board").setAttribute("viewBox", `0 0 ${view[2]} ${view[3]}`);
  for (const [name, value] of [["viewBox", view.join(" ")], ["width", view[2]], ["height", view[3]]]) {
    byId("board").firstChild.setAttribute(name, value);
  }
  byId("slider").value = shown;
}

byId("slider").max = paragraphs.length - 1;
byId("slider").addEventListener("input", () => show(+byId("slider").value));
byId("back").addEventListener("click", () => show(shown - 1));
byId("next").addEventListener("click", () => show(shown + 1));
paragraphs.forEach((paragraph, place) => paragraph.addEventListener("click", () => show(place)));
document.addEventListener("keydown", (event) => {
  const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: paragraphs.length }[event.key];
  if (target === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  show(target);
});
show(+location.hash.slice(1));
