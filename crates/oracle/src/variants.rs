//! The variants, straight from their definitions, and seeded drafts of them. Nothing here reads the
//! constraints that the engines compile.

use takegaki_slitherlink::{
    Board, Clue, EdgeId, FaceId, Mark, Position, Puzzle, Rule, Rules, Solver, Verdict,
};

use crate::drafts::Drafter;

/// Whether the closed loop of these lines meets every clue and rule.
pub(crate) fn meets_rules(puzzle: &Puzzle, lines: &[EdgeId]) -> bool {
    let (board, rules) = (puzzle.board(), puzzle.rules());
    let drawing = Drawing::new(board, lines);
    let is_wrong = |face: FaceId| {
        let value = drawing.value(rules, face);
        let difference = u8::from(rules.contains(Rule::OffByOne));
        puzzle.clue(face).count().is_some_and(|number| number.abs_diff(value) != difference)
    };
    let numbers_fit = match rules.contains(Rule::Liar) {
        true => rows_and_columns(board)
            .iter()
            .all(|faces| faces.iter().filter(|&&face| is_wrong(face)).count() == 1),
        false => !board.faces().any(is_wrong),
    };
    let is_missed = |dot| !board.edges_at(dot).is_empty() && !drawing.is_visited[dot.index()];
    let is_astray = |face| match puzzle.clue(face) {
        Clue::Sheep => !drawing.is_inside(face),
        Clue::Wolf => drawing.is_inside(face),
        _ => false,
    };
    numbers_fit
        && puzzle.givens().marks().all(|(edge, mark)| drawing.mark(edge) == mark)
        && !(rules.contains(Rule::FullLoop) && board.dots().any(is_missed))
        && !board.faces().any(is_astray)
}

/// The cells of each row and column that has any.
pub(crate) fn rows_and_columns(board: &Board) -> Vec<Vec<FaceId>> {
    let grid = board.grid().expect("a square board");
    let row = |row| (0..grid.cols()).filter_map(|col| grid.face(row, col)).collect();
    let col = |col| (0..grid.rows()).filter_map(|row| grid.face(row, col)).collect();
    let all = (0..grid.rows()).map(row).chain((0..grid.cols()).map(col));
    all.filter(|faces: &Vec<_>| !faces.is_empty()).collect()
}

struct Drawing<'a> {
    board: &'a Board,
    lines: &'a [EdgeId],
    is_line: Vec<bool>,
    is_visited: Vec<bool>,
}

impl<'a> Drawing<'a> {
    fn new(board: &'a Board, lines: &'a [EdgeId]) -> Self {
        let mut is_line = vec![false; board.edge_count()];
        let mut is_visited = vec![false; board.dot_count()];
        for &line in lines {
            is_line[line.index()] = true;
            board.ends(line).iter().for_each(|dot| is_visited[dot.index()] = true);
        }
        Self { board, lines, is_line, is_visited }
    }

    fn mark(&self, edge: EdgeId) -> Mark {
        if self.is_line[edge.index()] { Mark::Line } else { Mark::Cross }
    }

    /// What a number counts in this face.
    fn value(&self, rules: Rules, face: FaceId) -> u8 {
        let sides = self.board.sides(face);
        let taken = sides.iter().filter(|side| self.is_line[side.index()]).count();
        let corners = self.board.corners(face).iter().filter(|dot| self.is_visited[dot.index()]);
        (match (rules.contains(Rule::Vertex), rules.contains(Rule::Touch)) {
            (true, _) => corners.count(),
            (_, true) if taken == sides.len() => 1,
            (_, true) => corners.count() - taken,
            _ => taken,
        }) as u8
    }

    /// By the lines that a ray to the right crosses.
    fn is_inside(&self, face: FaceId) -> bool {
        let centre = self.board.incircle(face).centre;
        let crosses = |&&line: &&EdgeId| {
            let [a, b] = self.board.ends(line).map(|dot| self.board.point(dot));
            (a.y > centre.y) != (b.y > centre.y)
                && a.x + (centre.y - a.y) / (b.y - a.y) * (b.x - a.x) > centre.x
        };
        self.lines.iter().filter(crosses).count() % 2 == 1
    }
}

/// Every set of rules that can hold together, but the plain one.
pub fn combinations() -> Vec<Rules> {
    let with_each = |sets: Vec<Rules>, rule| {
        sets.iter().flat_map(|&set| [Ok(set), set.with(rule)]).flatten().collect()
    };
    Rule::all().fold(vec![Rules::PLAIN], with_each).split_off(1)
}

impl Drafter {
    /// Any rules that suit the board, as often one alone as several.
    pub fn any_rules(&mut self, board: &Board) -> Rules {
        let mut sets = match self.below(2) {
            0 => Rule::all().map(Rules::from).collect(),
            _ => combinations(),
        };
        sets.retain(|set| board.grid().is_some() || !set.iter().any(Rule::needs_grid));
        sets[self.below(sets.len())]
    }

    /// A winding loop, which visits every dot if the rules ask for that and the board allows it.
    pub fn loop_for(&mut self, board: &Board, rules: Rules) -> Vec<EdgeId> {
        let lines = self.winding_loop(board);
        if !rules.contains(Rule::FullLoop) {
            return lines;
        }
        // The solver only supplies the data here: whoever uses the draft judges it afresh.
        let (mut solver, mut blank) = (Solver::new(), Puzzle::blank(board.clone()));
        let position = lines.iter().map(|&line| (line, Mark::Line)).collect();
        let guide = solver.find_loop(&blank, &position, &|| false).expect("nothing stops it");
        blank.set_rules(Rule::FullLoop.into()).expect("any board suits it");
        let polls = std::cell::Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) > 2000;
        let full = solver.find_other_loop(&blank, &guide.expect("it is a loop"), &stop);
        full.ok().flatten().map_or(lines, |full| full.edges().to_vec())
    }

    /// A variant with a clue in this share of its faces, in percent, and its liars. The loop of these
    /// lines solves it, if the board allows.
    pub fn variant(
        &mut self,
        board: &Board,
        rules: Rules,
        lines: &[EdgeId],
        percent: usize,
    ) -> Puzzle {
        let drawing = Drawing::new(board, lines);
        let mut clues = vec![Clue::Blank; board.face_count()];
        for face in board.faces() {
            let value = drawing.value(rules, face);
            clues[face.index()] = match self.below(100) < percent {
                false => Clue::Blank,
                true if rules.contains(Rule::SheepWolves) && self.below(4) == 0 => {
                    if drawing.is_inside(face) { Clue::Sheep } else { Clue::Wolf }
                }
                true if !rules.contains(Rule::OffByOne) => Clue::Count(value),
                true if value == 0 || self.below(2) == 0 => Clue::Count(value + 1),
                true => Clue::Count(value - 1),
            };
        }
        if let Some(grid) = board.grid().filter(|_| rules.contains(Rule::Liar)) {
            let mut cols: Vec<_> = (0..grid.cols()).collect();
            for row in 0..grid.rows().min(grid.cols()) {
                if let Some(face) = grid.face(row, cols.swap_remove(self.below(cols.len()))) {
                    let lie = (drawing.value(rules, face) + 1 + self.below(3) as u8) % 4;
                    clues[face.index()] = Clue::Count(lie);
                }
            }
        }
        let mut puzzle = Puzzle::with_rules(board.clone(), clues, rules).expect("the clues fit");
        if rules.contains(Rule::GivenEdges) {
            let edges = board.edges().filter(|_| self.below(12) == 0);
            let givens = edges.map(|edge| (edge, drawing.mark(edge))).collect();
            puzzle.set_givens(givens).expect("they are the board's");
        }
        puzzle
    }

    /// Four drafts of one loop: with clues taken away for as long as it stays the only solution,
    /// that with a wrong clue, and that with 80% and 50% of its clues. Where even a clue in every
    /// face leaves several solutions, the first has 60% of them.
    pub fn thinned_variants(&mut self, board: &Board, rules: Rules) -> [Puzzle; 4] {
        let lines = self.loop_for(board, rules);
        let full = self.variant(board, rules, &lines, 100);
        let (drawing, mut solver) = (Drawing::new(board, &lines), Solver::new());
        let mut faces = self.shuffled_clues(&full);
        let is_liar =
            |face| full.clue(face).count().is_some_and(|it| it != drawing.value(rules, face));
        faces.retain(|&face| !(rules.contains(Rule::Liar) && is_liar(face)));
        let without = |faces: &[FaceId]| {
            let mut draft = full.clone();
            faces.iter().for_each(|&face| draft.set_clue(face, Clue::Blank).expect("a blank fits"));
            draft
        };
        let mut is_unique =
            |gone: &[FaceId]| matches!(solver.solve(&without(gone)), Verdict::Unique(_));
        let (mut gone, mut kept) = (Vec::new(), Vec::new());
        if is_unique(&[]) {
            for face in faces {
                gone.push(face);
                if !is_unique(&gone) {
                    kept.extend(gone.pop());
                }
            }
        } else {
            kept = faces.split_off(faces.len() * 2 / 5);
            gone = faces;
        }
        let thinner =
            |percent: usize| without(&[&gone, &kept[kept.len() * percent / 100..]].concat());
        [thinner(100), self.spoil(&thinner(100)), thinner(80), thinner(50)]
    }

    /// A draft of any variant, at times round a single face, and at times with something wrong.
    pub fn any_variant(&mut self, board: &Board, least_percent: usize) -> Puzzle {
        let rules = self.any_rules(board);
        let mut lines = match self.below(10) {
            0 => board.sides(FaceId::new(self.below(board.face_count()))).to_vec(),
            _ => self.loop_for(board, rules),
        };
        lines.sort_unstable();
        let percent = least_percent + self.below(101 - least_percent);
        let mut draft = self.variant(board, rules, &lines, percent);
        let face = FaceId::new(self.below(board.face_count()));
        match self.below(12) {
            0 | 1 => draft = self.spoil(&draft),
            2 => draft.set_clue(face, [Clue::Sheep, Clue::Wolf][self.below(2)]).expect("it fits"),
            3 => {
                let mut givens: Position = draft.givens().clone();
                givens.set(board.sides(face)[0], Some([Mark::Line, Mark::Cross][self.below(2)]));
                draft.set_givens(givens).expect("they are the board's");
            }
            _ => {}
        }
        draft
    }
}
