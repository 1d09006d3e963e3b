// The requests that the page sends to the engine, and the replies. `crates/api/src/page` answers them.

/**
 * Two dots, by index. Replies give the lower first; requests may give either order.
 * @typedef {[number, number]} Edge
 */
/** @typedef {[number, number]} Point x, then y, which grows downwards. */
/** @typedef {number | "?" | "S" | "W" | null} Clue */
/** @typedef {"unique" | "multiple" | "none"} Verdict */
/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */
/** @typedef {"json" | "text" | "puzzlink" | "pzprv3" | "kanpen" | "penpa" | "penpa-unchecked" | "loopy"} Format */
/** @typedef {"svg" | "png" | "pdf"} PictureFormat */
/** @typedef {{lines: Edge[], crosses: Edge[]}} Marks */
/** @typedef {{tiling: string, width: number, height: number}} Cut A board, by name and size. */

/**
 * A puzzle in its stored JSON form. To send a position, pass `{...puzzle, lines, crosses}`.
 * @typedef {object} Puzzle
 * @property {number} version
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [source]
 * @property {number} [rows] With `cols`, on a square board.
 * @property {number} [cols]
 * @property {Point[]} [vertices] With `faces`, on any other board.
 * @property {number[][]} [faces]
 * @property {string[] | Clue[]} clues A string a row on a square board, else a clue a face.
 * @property {string[]} [rules] Those of a variant that its sheep, wolves and given edges do not imply.
 * @property {Edge[]} [given_lines]
 * @property {Edge[]} [given_crosses]
 * @property {Cut} [cut] Where the board came from, if known. It keeps share links short.
 * @property {Edge[]} [lines]
 * @property {Edge[]} [crosses]
 */

/**
 * @typedef {object} Face
 * @property {number[]} dots Clockwise.
 * @property {number[]} edges Indices into `Geometry.edges`. Edge i joins dots i and i + 1.
 * @property {Point} centre Where the clue goes.
 * @property {number} radius Of the circle that fits there.
 */

/**
 * Face `faces.length` is the outside, and the holes are numbered after it.
 * @typedef {object} Geometry
 * @property {Point[]} dots No edge may reach some of them.
 * @property {Edge[]} edges
 * @property {[number, number][]} beside For each edge, the faces on its two sides.
 * @property {Face[]} faces
 * @property {number[][]} holes The dots round each.
 */

/** @typedef {"sides" | "corners" | "visits"} Measure What a number counts round its face. */

/**
 * All that a loop must meet. The page judges moves by these, and never by the name of a rule.
 * @typedef {object} Constraints
 * @property {[face: number, measure: Measure, allowed: number[]][]} counts The values that make each number right, in rising order.
 * @property {number[][]} groups Faces of which exactly one has a wrong number. Every other number is right.
 * @property {[face: number, isInside: boolean][]} sides
 * @property {number[]} visits Dots.
 * @property {Edge[]} lines Given, as are the crosses.
 * @property {Edge[]} crosses
 */

/**
 * What a rule makes of numbers.
 * @typedef {object} Reading
 * @property {Measure} measure
 * @property {number[][]} allowed For each number, the values that make it right.
 * @property {number} excess By how much a number may exceed its face's sides.
 * @property {number[][]} groups As in `Constraints`, if every face had a number.
 */

/**
 * A variant's rule, on one board.
 * @typedef {object} Variant
 * @property {string} name
 * @property {boolean} is_implied It holds when a puzzle has its symbols, and is not listed in `rules`.
 * @property {boolean} suits_board
 * @property {Reading | null} reading A puzzle has at most one rule with a reading.
 * @property {number[]} visits The dots that it has the loop visit.
 */

/**
 * A puzzle, ready to show.
 * @typedef {object} Opened
 * @property {Puzzle} puzzle With its title and credits, and without marks.
 * @property {Clue[]} clues One for each face, on any board.
 * @property {Edge[]} lines
 * @property {Edge[]} crosses
 * @property {Geometry} geometry
 * @property {Constraints} constraints
 */

/**
 * An arc's `lines` lists how many of its two edges may be lines: [1] is the single arc, and
 * [0, 2] the double. A face here may be the outside or a hole.
 * @typedef {{kind: "clue", face: number, clue: number}
 *   | {kind: "blank" | "inside" | "outside" | "liar", face: number}
 *   | {kind: "sides", face: number, lines: number}
 *   | {kind: "visited", dot: number}
 *   | {kind: "line" | "cross", edge: Edge}
 *   | {kind: "arc", face: number, dot: number, edges: [Edge, Edge], lines: number[]}
 *   | {kind: "alike" | "unlike", faces: [number, number]}
 *   | {kind: "path", dots: [number, number]}
 *   | {kind: "unique" | "contradiction"}} Fact
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} [title] Its heading, fitted to its clues and its place.
 * @property {string} text
 * @property {Edge[]} lines What it decides.
 * @property {Edge[]} crosses
 * @property {{face?: number, dot?: number, edge?: Edge}} [focus]
 * @property {Fact[]} [premises]
 * @property {Fact[]} [route] The path, walk or border that the argument follows.
 * @property {Fact[]} [conclusions] Those that are not lines or crosses.
 * @property {{faces?: number[], edges?: Edge[]}} [outline] Round these faces, or across these edges.
 * @property {Step[]} [steps] The steps that it is made of.
 * @property {{text: string, supposed: Marks, steps: Step[]}[]} [cases] What is supposed, and what follows.
 */

/** @typedef {{text: string, kind: "face" | "dot", indices: number[]}} NameSpan A face, a dot, or the two dots of an edge. */
/** @typedef {string | NameSpan} Span */

/**
 * One thing that a step says. `depth` counts the suppositions that are open, with any that it `supposes`.
 * @typedef {Omit<Step, "technique" | "text" | "steps" | "cases"> & {spans: Span[], depth: number, supposes: boolean}} Frame
 */
/** @typedef {{title: string, spans: Span[], marks: Marks}} KeyStep */
/** @typedef {Step & {frames: Frame[]}} FramedStep */

/** @typedef {{kind: "single" | "double" | "inside" | "outside", face: number, dot?: number}} Note An arc at a dot, or shading. */

/**
 * The three `strengths` are where to look, that with the technique's rule, and the whole step. Besides a technique's name,
 * `technique` may be "mistake" (see `mistakes` and `wrong_notes`), "solved" or "nothing-forced".
 * @typedef {FramedStep & {verdict: Verdict, strengths: Span[][], is_long: boolean, mistakes?: Marks, wrong_notes?: Note[]}} Hint
 */

/**
 * All but `verdict` only if it is "unique".
 * @typedef {object} Grade
 * @property {Verdict} verdict
 * @property {Level} [level]
 * @property {number} [score]
 * @property {string} [hardest]
 * @property {Record<string, number>} [techniques] How often each is used.
 */

/** @typedef {{face: number, row?: number, col?: number, clue: Clue}} PlacedClue */

/**
 * @typedef {Grade & {forced_lines: Edge[], forced_crosses: Edge[], open_edges: Edge[],
 *   spare_clues?: PlacedClue[], suggested_clues?: PlacedClue[], conflict?: PlacedClue[], conflict_edges?: Edge[]}} Analysis
 */

/**
 * @typedef {object} Check
 * @property {"solved" | "incomplete" | "wrong"} verdict
 * @property {string[]} reasons
 * @property {number[]} wrong_faces
 * @property {number[]} wrong_dots
 * @property {Edge[]} wrong_edges
 */

/**
 * @typedef {object} Technique
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {number} rung From 1 to 11.
 * @property {Level} level
 * @property {string[]} variants The rules under which it is used. Plain techniques have none.
 * @property {boolean} practice Whether `practice` takes it. Only "routine" and "search" are not for practice.
 */

/** @typedef {[number, number]} Square A row and a column, from 0. */

/**
 * One call that the recursion makes to its puzzle, with the column of each queen placed so far.
 * @typedef {{columns: number[], outcome: "extended" | "rejected" | "failed" | "solution"}} Attempt
 */

/**
 * A square board as it was read from a picture.
 * @typedef {object} ScannedBoard
 * @property {number} rows
 * @property {number} cols
 * @property {Point[]} dots In the picture's pixels.
 * @property {Puzzle} puzzle With its marks.
 * @property {Clue[]} clues
 * @property {string[]} rules
 * @property {number[]} doubtful_cells
 * @property {Edge[]} doubtful_edges
 * @property {"cut-off" | "hidden" | "perhaps-cut-off" | null} flaw
 * @property {boolean} are_rules_in_doubt
 */

/**
 * A picture, or page number `page` of a PDF, from 0. `jpeg` shows it, in Base64 and perhaps with fewer pixels.
 * @typedef {{page: number, pages: number, width: number, height: number, jpeg: string | null, boards: ScannedBoard[]}} Scan
 */

/**
 * Each operation's parameters and reply. A seed is a whole number below 2 ** 53.
 *
 * - `start`: the puzzle given to `takegaki play`, if any.
 * - `read`: any format, a share link included, from `text` or from a file's bytes in `base64` (see
 *   `readFile`). Of `count` puzzles it opens number `index`, from 0. A `Puzzle` is opened by `open`.
 * - `scan`: a picture or a PDF. Without `page`, it gives the first that has a board. With `corners`, clockwise from the
 *   top left, it reads the board between them, and gives no `jpeg`. A file of our own gives its puzzles as `exact` text.
 * - `write`: `omitted` names what the format has no place for, such as "title".
 * - `formats`: those that can hold the puzzle.
 * - `draw`: see `drawPicture`.
 * - `daily`: `date` is YYYY-MM-DD. The puzzle is the same for everyone, and has a title.
 * - `share`: put `fragment` after the page's address and a "#". It holds credits and marks too.
 * - `check`: with `against_solution`, a mark that no solution has is wrong too.
 * - `hint`: `last` is the edge or face where the player is working; `uniqueness` allows the techniques of rung 9.
 *   With `why`, the step is the reason for that edge, and leaves out the `mistakes`; it may be `is_long`.
 * - `practice`: `step` is the next step from the marks, and decides at least one edge. It has that
 *   technique or, for one that only yields arcs or colours, has it among its `steps`. Show this
 *   step, since `hint` may find another.
 * - `symmetries`: those that the board has, each with the sets of faces that go together.
 * - `rules`: every variant, on the board of this puzzle.
 * - `example`: a small puzzle with this rule.
 * - `queens_trace`: attempts `from` to `from + limit`; `done` if the recursion ends with them.
 *
 * @typedef {{
 *   start: [{}, {opened: Opened | null}],
 *   open: [{puzzle: Puzzle}, Opened],
 *   read: [{text?: string, base64?: string, index?: number}, Opened & {count: number}],
 *   scan: [{base64: string, page?: number, corners?: Point[], size?: [number, number]}, Scan | {exact: string}],
 *   write: [{puzzle: Puzzle, format: Format}, {text: string, omitted: string[]}],
 *   formats: [{puzzle: Puzzle}, {formats: Format[]}],
 *   draw: [{puzzle: Puzzle, format: PictureFormat, solution?: boolean}, {base64: string, media_type: string}],
 *   tilings: [{}, {tilings: {name: string, description: string, default_size: string, hexagon?: string}[]}],
 *   blank: [Cut, Opened],
 *   generate: [Cut & {seed: number, level?: Level, symmetry?: string, rules?: string[]}, Opened & {level: Level}],
 *   complete: [{puzzle: Puzzle, symmetry: string, seed: number}, {clues: Clue[], loop: Edge[]}],
 *   daily: [{date: string}, Opened & {level: Level}],
 *   share: [{puzzle: Puzzle}, {fragment: string}],
 *   solve: [{puzzle: Puzzle}, {verdict: Verdict, loop?: Edge[], other_loop?: Edge[], difference?: Edge[]}],
 *   check: [{puzzle: Puzzle, against_solution?: boolean}, Check],
 *   hint: [{puzzle: Puzzle, notes?: Note[], last?: Edge | number, why?: Edge, uniqueness?: boolean}, Hint],
 *   explain: [{puzzle: Puzzle, uniqueness?: boolean}, Grade & {steps: (Marks & {technique: string, title: string, frames: Frame[]})[]}],
 *   brief: [{puzzle: Puzzle}, {steps: KeyStep[]}],
 *   grade: [{puzzle: Puzzle}, Grade],
 *   techniques: [{}, {techniques: Technique[]}],
 *   practice: [{technique: string, seed: number}, Opened & {step: FramedStep}],
 *   analyze: [{puzzle: Puzzle}, Analysis],
 *   symmetries: [{puzzle: Puzzle}, {symmetries: {name: string, orbits: number[][]}[]}],
 *   rules: [{puzzle: Puzzle}, {rules: Variant[]}],
 *   example: [{rule: string}, Opened],
 *   queens_complete: [{n: number, queens: Square[]},
 *     {verdict: "found" | "none", columns?: number[], reason?: string, attack?: [Square, Square]}],
 *   queens_list: [{n: number, fundamental?: boolean}, {solutions: number[][]}],
 *   queens_trace: [{n: number, prune: boolean, from: number, limit: number}, {attempts: Attempt[], done: boolean}],
 * }} Operations
 */

export {};
