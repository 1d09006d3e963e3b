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
 * @property {Fact[]} givens The lines and crosses that the setter fixed.
 */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {Board} */
const board = JSON.parse(byId("data").textContent);
/** @type {HTMLElement[]} */
const paragraphs = Array.from(document.querySelectorAll(".frame"));
const OUTSIDE = board.rooms.length;
const ARCS = ["1", "=", "≥", "≤"];
/** The most of a board that is shown at once, in its own units. */
const WIDEST_VIEW = 2400;
const SHORTEST_EDGE = board.edges
  .map(([a, b]) => Math.hypot(board.dots[a][0] - board.dots[b][0], board.dots[a][1] - board.dots[b][1]))
  .reduce((least, length) => Math.min(least, length), Infinity);
/** Pixels to a unit: a board that is any smaller is enlarged at each step, by up to the second figure. */
const [LEGIBLE, ENLARGED] = board.grid ? [0.8, 1.1] : [26, 48].map((pixels) => pixels / Math.max(15, Math.min(SHORTEST_EDGE, 24)));
/** The same for a paragraph's arcs, at their usual size. Among letters they need more room. */
const [LEGIBLE_ARC, ENLARGED_ARC] = board.grid ? [1.15, 1.5] : [1.8, 2.4];
const CLOSEST = 3.6;
/** Arcs grow no further, so that a closer view leaves room round them. */
const LARGEST_ARC = 1.7;

/** @type {(paragraph: HTMLElement, name: string) => Fact[]} */
const facts = (paragraph, name) => JSON.parse(paragraph.dataset[name] ?? "[]");
const findings = paragraphs.map((paragraph) => [...facts(paragraph, "before"), ...facts(paragraph, "finds")]);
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

/** What holds at a paragraph. What is found within a case, or within the brief, holds only there.
 * @type {(current: number) => Known} */
function knownAt(current) {
  /** @type {Known} */
  const known = { marks: new Map(board.givens.map(([mark, edge]) => [edge, mark])), supposed: new Set(), arcs: [], ties: [] };
  for (let place = 0; place <= current; place++) {
    const scope = paragraphs[place].closest(".case, section");
    if (scope && !scope.contains(paragraphs[current])) continue;
    for (const fact of findings[place]) {
      if (isMark(fact)) known.marks.set(fact[1], fact[0]);
      if (isMark(fact) && scope?.matches(".case")) known.supposed.add(fact[1]);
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

/** An arc round the origin: one line, two lines, a pale wedge or dots, with its symbol.
 * @type {(kind: string, start: number, sweep: number, colour: string) => string} */
function arcShape(kind, start, sweep, colour) {
  /** @type {(radius: number, share: number) => Spot} */
  const at = (radius, share) => [radius * Math.cos(start + sweep * share), radius * Math.sin(start + sweep * share)];
  const curves = (kind === "=" ? [10, 14] : [13]).map((r) => `M${at(r, 0)}A${r} ${r} 0 ${+(sweep > Math.PI)} 1 ${at(r, 1)}`);
  const wedge = kind === "≥" ? `<path d="${curves[0]}L0 0Z" style="fill:var(--${colour})" fill-opacity="0.25"/>` : "";
  const shape = stroke(curves, colour, kind === "≤" ? 2.2 : 1.5, kind === "≤" ? 'stroke-dasharray="0 3.2"' : "");
  return wedge + shape + disc(at(12.5, 0.5), 4.8, colour) + write(at(12.5, 0.5), 8.5, "paper", kind, 'font-weight="700"');
}

/** Between short edges, arcs of the usual size would run into each other.
 * @type {(fact: Fact) => number} */
function arcSize([, first, second]) {
  const lengths = [first, second].map(ends).map(([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]));
  return Math.min(1, Math.min(...lengths) / 28);
}

/** The arcs that a paragraph uses or finds.
 * @type {(paragraph: HTMLElement) => Fact[]} */
const arcsIn = (paragraph) => [...facts(paragraph, "uses"), ...facts(paragraph, "finds")].filter(([kind]) => ARCS.includes(kind));

/** @type {(fact: Fact) => {x: number, y: number, size: number, start: number, sweep: number}} */
function arcPlace(fact) {
  const [, , , face, dot] = fact;
  const size = Math.min(arcSize(fact), LARGEST_ARC / scale);
  const [corners, [x, y]] = [board.faces[face], board.dots[dot]];
  const [start, end] = [1, corners.length - 1]
    .map((step) => board.dots[corners[(corners.indexOf(dot) + step) % corners.length]])
    .map((spot) => Math.atan2(spot[1] - y, spot[0] - x));
  const sweep = (end - start + 2 * Math.PI) % (2 * Math.PI);
  return { x, y, size, start, sweep };
}

/** @type {(fact: Fact, colour: string) => string} */
function arc(fact, colour) {
  const { x, y, size, start, sweep } = arcPlace(fact);
  return `<g transform="translate(${x} ${y}) scale(${size})">${arcShape(fact[0], start, sweep, colour)}</g>`;
}

/** @type {(fact: Fact) => number[][]} */
function spotsOf(fact) {
  const [kind, ...numbers] = fact;
  if (isMark(fact) || ARCS.includes(kind)) return ends(numbers[0]);
  if (kind === "dot" || kind === "path") return numbers.map((dot) => board.dots[dot]);
  return numbers.filter((face) => face < OUTSIDE).map((face) => board.rooms[face]);
}

/** The part of the board that is shown: left, top, width and height. */
const view = [0, 0, 0, 0];
/** Pixels to a unit of the board. */
let scale = 1;

/** @type {(paragraph: HTMLElement) => [string, Fact][]} */
const namesIn = (paragraph) => JSON.parse(paragraph.dataset.names ?? "[]");
/** @type {(paragraph: HTMLElement) => Spot[][]} */
const outlineOf = (paragraph) => JSON.parse(paragraph.dataset.outline ?? "[]");

/** The least and the greatest coordinate, on each axis, of what some paragraphs show.
 * @type {(some: HTMLElement[], lists?: string[]) => number[][]} */
function areaOf(some, lists = ["focus", "finds", "uses", "route"]) {
  const spots = some.flatMap((paragraph) => [
    ...lists.flatMap((name) => facts(paragraph, name).slice(0, 500)).flatMap(spotsOf),
    ...namesIn(paragraph).flatMap(([, place]) => spotsOf(place)),
    ...outlineOf(paragraph).flat(),
  ]);
  // On a square board, the rulers need room too.
  const border = board.grid ? 45 : 28;
  return [0, 1].map((axis) => [
    spots.length ? spots.reduce((low, spot) => Math.min(low, spot[axis] - border), Infinity) : 0,
    spots.length ? spots.reduce((high, spot) => Math.max(high, spot[axis] + border), 0) : board.size[axis],
  ]);
}

/** Shows the whole board if it is legible, and otherwise enlarges the area of the step. The view moves only if it must.
 * @type {(paragraph: HTMLElement) => void} */
function bringIntoView(paragraph) {
  const { width, height } = byId("board").getBoundingClientRect();
  const room = [Math.max(width, 1), Math.max(height, 1)];
  /** @type {(area: number[][]) => number} */
  const scaleFor = (area) => Math.min(...area.map(([low, high], axis) => room[axis] / (high - low)));
  const whole = Math.max(scaleFor(areaOf([])), Math.max(...room) / WIDEST_VIEW);
  /** @type {HTMLElement[]} */
  const step = Array.from(paragraph.closest("li")?.querySelectorAll(".frame") ?? [paragraph]);
  let area = [areaOf(step), areaOf([paragraph])].find((it) => scaleFor(it) >= LEGIBLE) ?? areaOf([paragraph], ["focus", "finds"]);
  const isWhole = whole >= LEGIBLE || byId("whole").checked;
  let wanted = isWhole ? whole : Math.max(whole, Math.min(ENLARGED, scaleFor(area)));
  // In a narrow cell, an arc crowds the clue and the letter.
  const smallestArc = Math.min(...arcsIn(paragraph).map((fact) => Math.min(arcSize(fact), (board.rooms[fact[3]]?.[2] ?? Infinity) / 16)));
  if (wanted * smallestArc < LEGIBLE_ARC && !byId("whole").checked) {
    const own = areaOf([paragraph]);
    const closer = Math.min(ENLARGED_ARC / smallestArc, CLOSEST, scaleFor(own));
    if (closer > wanted) [area, wanted] = [own, closer];
  }
  area.forEach(([low, high], axis) => {
    const size = Math.min(board.size[axis], room[axis] / wanted);
    if (size !== view[axis + 2] || low < view[axis] || high > view[axis] + size) {
      view[axis] = Math.max(0, Math.min(board.size[axis] - size, (low + high - size) / 2));
    }
    view[axis + 2] = size;
  });
  scale = wanted;
}

/** @type {(spot: number[]) => boolean} */
const inView = (spot) => [0, 1].every((axis) => Math.abs(spot[axis] - view[axis] - view[axis + 2] / 2) < view[axis + 2] / 2 + 120);

/** Inside and outside where a step speaks of them, and symbols for colours that are only compared.
 * @type {(known: Known, cited: Fact[], isEnd: boolean, lettered: number[]) => [string, string]} */
function shading(known, cited, isEnd, lettered) {
  const relative = cited.filter(([kind]) => kind.endsWith("like"));
  let [shades, symbols] = ["", ""];
  if (isEnd || relative.length < cited.length) {
    /** @type {Fact[]} */
    const marks = [...known.marks].map(([edge, mark]) => [mark, edge]);
    const colours = [...spread(OUTSIDE, [...cited, ...known.ties, ...marks])];
    /** @type {(inside: boolean) => number[]} */
    const faces = (inside) => colours.filter((entry) => entry[1] === inside).map((entry) => entry[0]);
    shades = fill(faces(true), "inside") + (isEnd ? "" : fill(faces(false), "outside"));
  }
  const named = new Map(cited.filter(([kind]) => kind.endsWith("side")).map(([kind, face]) => [face, kind.slice(0, -4)]));
  const pairs = ["●○", "▲△", "■□", "◆◇", "★☆"];
  for (const [, first] of relative) {
    const pair = named.has(first) ? undefined : pairs.shift();
    if (pair) for (const [face, differs] of spread(first, relative)) named.set(face, pair[+differs]);
  }
  for (const [face, name] of named) {
    const [x, y, radius] = board.rooms[face] ?? [0, 0, 0];
    // A cell has room for two things, one above the other. A third goes to the side, unless the shade says it.
    const others = +!!board.clues[face] + +lettered.includes(face);
    const spot = [[x, y], [x, y + radius * 0.58], [x + radius * 0.7, y + radius * 0.3]][others];
    if (radius && (others < 2 || name.length === 1)) symbols += write(spot, others ? 10 : 14, "uses", name, 'font-weight="700"');
  }
  return [shades, symbols];
}

/** The letters that a paragraph uses, each at the nearest spot that is clear of the others, the clues, the arcs and the new marks.
 * @type {(paragraph: HTMLElement, marks: Spot[]) => string} */
function letters(paragraph, marks) {
  const [radius, names] = [Math.max(3, 8 / scale), namesIn(paragraph)];
  const isLettered = (/** @type {number} */ face) => names.some(([, place]) => `${place}` === `clue,${face}`);
  const clues = board.rooms.filter((room, face) => board.clues[face] && inView(room) && !isLettered(face));
  const taken = [...marks.map((spot) => [...spot, 2]), ...clues.map(([x, y, room]) => [x, y, Math.min(7, room * 0.4)])];
  const letteredClues = board.rooms.filter((_, face) => board.clues[face] && isLettered(face))
    .map(([x, y, room]) => [x, y + room * 0.35, Math.min(7, room * 0.4)]);
  const arcs = arcsIn(paragraph).map(arcPlace);
  for (const { x, y, size, start, sweep } of arcs) {
    taken.push([x, y, 3], [x + 12.5 * size * Math.cos(start + sweep / 2), y + 12.5 * size * Math.sin(start + sweep / 2), 5 * size]);
  }
  return names.map(([name, place]) => {
    const isDot = place[0] === "dot";
    const clearOf = isDot ? [...taken, ...letteredClues, ...arcs.map(({ x, y, size }) => [x, y, 15 * size])] : taken;
    // A cell's letter stands above its clue.
    const [[x, y]] = spotsOf(place).map(([x, y, room = 0]) => [x, y - Math.min(room * 0.42, 12)]);
    const spots = [[x, y], ...[0.4, 1, 1.6, 2.4, 3.2].flatMap((far) => (isDot ? [1, -1, 3, -3, 0, 2, -2, 4] : [0, 1, -1, 2, -2, 3, -3, 4]).map((eighths) => {
      const [angle, distance] = [(eighths * Math.PI) / 4, radius * 2 * far];
      return [x + distance * Math.sin(angle), y - distance * Math.cos(angle)];
    }))];
    const spot = spots.find(([u, v]) => clearOf.every(([a, b, size]) => Math.hypot(a - u, b - v) >= radius + size)) ?? spots[0];
    taken.push([...spot, radius]);
    const leader = spots.indexOf(spot) > 8 ? stroke([`M${x} ${y} ${spot}`], "ink", Math.min(1, 1 / scale)) : "";
    const badge = `<rect x="${spot[0] - radius * 0.9}" y="${spot[1] - radius * 0.9}" width="${radius * 1.8}" height="${radius * 1.8}" rx="${radius * (isDot ? 1 : 0.3)}" fill="var(--ink)"/>`;
    const size = radius * (name.length > 1 ? 1.15 : 1.45);
    return leader + badge + write([spot[0], spot[1] - (isDot ? size * 0.12 : 0)], size, "paper", name, 'class="letter" font-weight="600"');
  }).join("");
}

/** The numbers of the rows and columns, along the edges of the view.
 * @type {(grid: [number, number]) => string} */
function rulers([rows, cols]) {
  const [[left, top], [next]] = board.dots;
  const { row = "", column = "" } = byId("board").dataset;
  const size = Math.min(13, Math.max(10, 11 / scale));
  /** @type {(count: number, name: (offset: number, number: number) => string) => string} */
  const ruler = (count, name) => Array.from({ length: count }, (_, at) => name((at + 0.5) * (next - left), at + 1)).join("");
  return `<rect x="${view[0]}" y="${view[1]}" width="${view[2]}" height="22" fill="var(--paper)"/>`
    + `<rect x="${view[0]}" y="${view[1]}" width="26" height="${view[3]}" fill="var(--paper)"/>`
    + ruler(cols, (x, col) => (left + x < view[0] + 30 ? "" : write([left + x, view[1] + 13], size, "soft", column.replace("#", String(col)))))
    + ruler(rows, (y, number) => (top + y < view[1] + 26 ? "" : write([view[0] + 13, top + y], size, "soft", row.replace("#", String(number)))));
}

/** @type {(current: number) => string} */
function picture(current) {
  const [paragraph, known, finds] = [paragraphs[current], knownAt(current), facts(paragraphs[current], "finds")];
  const [uses, route, focus] = ["uses", "route", "focus"].map((name) => facts(paragraph, name));
  bringIntoView(paragraph);
  const fails = finds.some(([kind]) => kind === "contradiction");
  /** @type {(all: Fact[], wanted: string) => number[]} */
  const those = (all, wanted) => all.filter(([kind]) => kind === wanted).map((fact) => fact[1]);
  const paths = uses.filter(([kind]) => kind === "path").flatMap(([, from, to]) => pathBetween(known, from, to));
  const [used, found] = [uses, finds].map((all) => all.filter(isMark).map((fact) => fact[1]));
  const isNew = new Set(found);
  /** @type {(edge: number) => string} */
  const tone = (edge) => (known.supposed.has(edge) ? "supposed" : isNew.has(edge) ? "finds" : "line");
  const edges = [...board.edges.keys()].filter((edge) => inView(ends(edge)[0]));
  const lettered = board.grid ? [] : those(namesIn(paragraph).map(([, place]) => place), "clue");
  const [shades, symbols] = shading(known, [...uses, ...finds].filter(isColour), paragraph.matches(".end"), lettered);
  const walk = route.filter(isMark).flatMap(([, edge]) =>
    board.edges[edge].slice(2).filter((face) => face < OUTSIDE).map((face) => `M${middle(edge)} ${board.rooms[face].slice(0, 2)}`));
  const links = route.filter(([kind]) => kind.endsWith("like")).map((fact) => `M${spotsOf(fact).map((spot) => spot.slice(0, 2)).join(" ")}`);
  const isOpen = (/** @type {Fact} */ [, a, b]) => !known.marks.has(a) && !known.marks.has(b);
  /** @type {(all: Fact[], colour: string) => [string, string][]} */
  const arcsOf = (all, colour) => all.filter(([kind]) => ARCS.includes(kind)).map((fact) => [`${fact.slice(3)}`, arc(fact, colour)]);
  // A corner shows one arc: the newest.
  const arcs = new Map([...arcsOf(known.arcs.filter(isOpen), "soft"), ...arcsOf(uses, "uses"), ...arcsOf(finds, "finds")]);
  return [
    shades,
    fill([...board.faces.keys()].slice(OUTSIDE + 1), "grid"),
    fill(those([...uses, ...focus], "clue"), "uses-tint"),
    fails ? fill(those(focus, "clue"), "error-tint") : "",
    stroke([...used, ...paths].map(segment), fails ? "error-tint" : "uses-tint", 12),
    stroke(found.slice(0, 500).map(segment), "finds-tint", 12),
    ...those(focus, "dot").filter((dot) => fails || !arcsIn(paragraph).some((fact) => fact[4] === dot)).map((dot) => disc(board.dots[dot], 7, fails ? "error" : "uses")),
    stroke(edges.map(segment), "grid", 1),
    stroke([...walk, ...links.filter((link) => link !== "M")], "uses", 1.5, 'stroke-dasharray="1 4"'),
    stroke(outlineOf(paragraph).map((piece) => `M${piece.join(" ")}`), "uses", 2.2, 'stroke-dasharray="4 4" class="outline"'),
    stroke(edges.flatMap(ends).map((spot) => `M${spot}h0`), "soft", 3.6),
    ...arcs.values(),
    ...["line", "supposed", "finds"].flatMap((colour) => {
      /** @type {(mark: string) => number[]} */
      const marked = (mark) => edges.filter((edge) => known.marks.get(edge) === mark && tone(edge) === colour);
      const plain = colour === "line";
      return [stroke(marked("line").map(segment), colour, 4), stroke(marked("cross").map(cross), plain ? "soft" : colour, plain ? 1.2 : 2.2)];
    }),
    ...board.givens.map(([mark, edge]) => mark === "line"
      ? stroke([segment(edge)], "ink", 7)
      : disc(middle(edge), 7.2, "ink") + disc(middle(edge), 6, "paper") + stroke([cross(edge)], "ink", 1.6)),
    ...board.rooms.map((room, face) => {
      const [[x, y, radius], drop] = [room, lettered.includes(face) ? 0.35 : 0];
      return board.clues[face] && inView(room) ? write([x, y + radius * drop], Math.min(19, radius * (1.05 - drop / 2)), "ink", board.clues[face]) : "";
    }),
    symbols,
    board.grid ? rulers(board.grid) : letters(paragraph, found.map(middle)),
  ].join("");
}

let shown = 0;

/** @type {(wanted: number) => void} */
function show(wanted) {
  paragraphs[shown].removeAttribute("aria-current");
  shown = Math.max(0, Math.min(paragraphs.length - 1, wanted || 0));
  paragraphs[shown].setAttribute("aria-current", "step");
  paragraphs[shown].scrollIntoView({ block: "nearest" });
  byId("slider").value = shown;
  draw();
}

function draw() {
  byId("board").innerHTML = `<svg>${picture(shown)}</svg>`;
  byId("board").setAttribute("viewBox", `0 0 ${view[2]} ${view[3]}`);
  for (const [name, value] of [["viewBox", view.join(" ")], ["width", view[2]], ["height", view[3]]]) {
    byId("board").firstChild.setAttribute(name, value);
  }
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
byId("whole").addEventListener("change", draw);
for (const sample of document.querySelectorAll("#key svg")) {
  sample.setAttribute("viewBox", "-1 -1 18 18");
  sample.innerHTML = arcShape(sample.getAttribute("data-arc") ?? "", 0, Math.PI / 2, "soft");
}

/** An address ends in the number of a paragraph, or in the name of a step. @type {(name: string) => void} */
const goTo = (name) => show(byId(name)?.matches("li") ? paragraphs.indexOf(byId(name).querySelector(".frame")) : +name);
for (const link of document.querySelectorAll("a")) link.addEventListener("click", () => goTo(link.hash.slice(1)));
addEventListener("hashchange", () => goTo(location.hash.slice(1)));
new ResizeObserver(draw).observe(byId("board"));
goTo(location.hash.slice(1));
