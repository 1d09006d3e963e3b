//! Variants, alone and combined: each step is checked, and each explanation goes as far as it can.

use std::collections::BTreeSet;

use takegaki_oracle::brute_force::all_loops;
use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::meets_clues;
use takegaki_oracle::variants::combinations;
use takegaki_slitherlink::explain::{
    ArcMark, Corner, Explainer, Fact, Hint, Level, Note, Place, Progress, Technique, Words,
};
use takegaki_slitherlink::{
    Board, Clue, EdgeId, FaceId, Mark, Position, Puzzle, Rule, Rules, Solver, Verdict,
};

use crate::checker::Checker;
use crate::steps::check;
use crate::{boards, explain, position_after, tiling};

fn variant(rules: &str, rows: &[&str]) -> Puzzle {
    let clue = |cell: char| match cell {
        'S' => Clue::Sheep,
        'W' => Clue::Wolf,
        _ => cell.to_digit(10).map_or(Clue::Blank, |count| Clue::Count(count as u8)),
    };
    let board = Board::square(rows.len(), rows[0].len()).unwrap();
    Puzzle::with_rules(board, rows.concat().chars().map(clue).collect(), rules.parse().unwrap())
        .unwrap()
}

fn suits(board: &Board, rules: Rules) -> bool {
    board.grid().is_some() || !rules.iter().any(Rule::needs_grid)
}

/// Checks drafts with one solution, with none, and with several. Returns the techniques met.
fn check_drafts(board: &Board, rules: Rules, seed: u64) -> BTreeSet<Technique> {
    let [unique, spoilt, loose, _] = Drafter::new(seed).thinned_variants(board, rules);
    let explainer = Explainer::new().budget_percent(5).uniqueness(seed % 3 == 2);
    let drafts = [unique, spoilt, loose];
    drafts.iter().flat_map(|puzzle| check(puzzle, &explainer.explain(puzzle).unwrap())).collect()
}

#[test]
fn every_technique_of_a_variant_is_met_and_follows_from_its_premises() {
    let (board, mut used) = (tiling("square", 5, 5), BTreeSet::new());
    for (rule, seed) in Rule::all().flat_map(|rule| (0..10).map(move |seed| (rule, seed))) {
        let own = check_drafts(&board, rule.into(), seed);
        let is_for_it = |it: &Technique| it.variants().is_empty() || it.variants().contains(&rule);
        assert!(own.iter().all(is_for_it), "{rule}: {own:?}");
        used.extend(own);
    }
    let of_variants = Technique::ALL.iter().filter(|technique| !technique.variants().is_empty());
    let missed: Vec<_> = of_variants.filter(|technique| !used.contains(technique)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

fn check_combinations(side: usize, rounds: usize) {
    let boards = boards(side);
    let mut boards = boards.iter().cycle();
    for (&rules, seed) in combinations().repeat(rounds).iter().zip(0..) {
        check_drafts(boards.find(|board| suits(board, rules)).unwrap(), rules, seed);
    }
}

#[test]
fn steps_follow_under_every_combination_of_rules_on_any_tiling() {
    check_combinations(4, 2);
}

#[test]
#[ignore = "takes minutes"]
fn steps_follow_for_many_more_variants() {
    check_combinations(5, 20);
    let board = tiling("square", 6, 6);
    for (&rules, seed) in combinations().repeat(8).iter().zip(0..) {
        check_drafts(&board, rules, seed);
    }
}

fn small_boards() -> [Board; 5] {
    let square = |cols, rows| tiling("square", cols, rows);
    [
        square(3, 3),
        square(2, 1),
        square(4, 3),
        tiling("hexagonal", 3, 2),
        tiling("triangular", 3, 2),
    ]
}

/// The marks that these loops share.
fn shared(board: &Board, loops: &[&Vec<EdgeId>]) -> Position {
    let mark = |edge| match loops.iter().filter(|lines| lines.contains(&edge)).count() {
        0 => Some((edge, Mark::Cross)),
        uses => (uses == loops.len()).then_some((edge, Mark::Line)),
    };
    board.edges().filter_map(mark).collect()
}

#[test]
fn a_variant_is_explained_just_as_far_as_all_its_loops_agree() {
    let mut met = [0; 3];
    for board in small_boards() {
        let loops = all_loops(&board);
        for seed in 0..150 {
            let puzzle = Drafter::new(seed).any_variant(&board, 20);
            let solutions: Vec<_> = loops.iter().filter(|it| meets_clues(&puzzle, it)).collect();
            let explanation = Explainer::new().uniqueness(true).explain(&puzzle).unwrap();
            check(&puzzle, &explanation);
            if !solutions.is_empty() {
                assert_eq!(
                    position_after(explanation.steps()),
                    shared(&board, &solutions),
                    "{seed}"
                );
            }
            met[solutions.len().min(2)] += 1;
        }
    }
    assert!(met.iter().all(|&count| count > 50), "{met:?}");
}

#[test]
fn the_only_one_solution_rules_never_mislead_in_a_variant() {
    let (board, mut met) = (tiling("square", 4, 4), 0);
    for (&rules, seed) in combinations().repeat(12).iter().zip(0..) {
        let [puzzle, ..] = Drafter::new(seed).thinned_variants(&board, rules);
        let explainer = Explainer::new().budget_percent(5).uniqueness(true);
        let explanation = explainer.explain(&puzzle).unwrap();
        crate::steps::require_complete(&puzzle, &explanation);
        met +=
            explanation.steps().iter().filter(|it| it.premises().contains(&Fact::Unique)).count();
    }
    assert!(met > 0);
}

#[test]
fn every_variant_has_easy_puzzles() {
    let board = tiling("square", 5, 5);
    for rule in Rule::all() {
        let is_easy = |seed| {
            let mut drafter = Drafter::new(seed);
            let lines = drafter.loop_for(&board, rule.into());
            let percent = 40 + drafter.below(61);
            let puzzle = drafter.variant(&board, rule.into(), &lines, percent);
            let Some(grade) = Explainer::new().budget_percent(0).grade(&puzzle).unwrap().1 else {
                return false;
            };
            assert_eq!(explain(&puzzle).grade().map(|it| it.level()), Some(grade.level()));
            grade.level() == Level::Easy
                && grade.techniques().any(|(technique, _)| technique.variants().contains(&rule))
        };
        assert!((0..2000).any(is_easy), "{rule}");
    }
}

#[test]
fn hints_lead_to_the_solution_and_never_offer_a_given_edge() {
    let boards = [tiling("square", 4, 4), tiling("hexagonal", 3, 3)];
    for (&rules, seed) in combinations().iter().zip(0..) {
        let board = &boards[usize::from(seed % 2 == 1 && suits(&boards[1], rules))];
        let [puzzle, ..] = Drafter::new(seed).thinned_variants(board, rules);
        let (explainer, mut checker) = (Explainer::new().budget_percent(5), Checker::new(&puzzle));
        let (mut position, mut last) = (Position::default(), None);
        let (verdict, end) = loop {
            let (verdict, hint) = explainer.hint(&puzzle, &position, last).unwrap();
            let Hint::Step(step) = &hint else { break (verdict, hint) };
            checker.check(position.marks(), std::slice::from_ref(step)).unwrap();
            assert!(!Words::new(&puzzle).hint(&hint).concat().contains('{'));
            if step.is_contradiction() {
                break (verdict, hint);
            }
            for (edge, mark) in step.marks() {
                assert_eq!(position.mark(edge).or(puzzle.givens().mark(edge)), None, "{rules}");
                position.set(edge, Some(mark));
                last = Some(edge);
            }
        };
        assert!(!matches!(verdict, Verdict::Unique(_)) || end == Hint::Solved, "{rules}: {end:?}");
    }
}

#[test]
fn hints_in_a_variant_build_on_arcs_and_shading() {
    let (board, mut used) = (tiling("square", 5, 5), 0);
    for (&rules, seed) in combinations().iter().zip(0..) {
        let mut drafter = Drafter::new(seed);
        let [puzzle, ..] = drafter.thinned_variants(&board, rules);
        let Verdict::Unique(only) = Solver::new().solve(&puzzle) else { continue };
        let (inside, mut progress) = (only.inside(&board), Progress::default());
        for face in board.faces() {
            let arc = |arc| Note::arc(&board, face, board.corners(face)[0], arc).unwrap();
            let Note::Arc(corner, _) = arc(ArcMark::ExactlyOne) else { unreachable!() };
            let is_odd = only.contains(corner.sides[0]) != only.contains(corner.sides[1]);
            progress.notes.extend(match drafter.below(4) {
                0 if inside[face.index()] => Some(Note::Inside(face)),
                0 => Some(Note::Outside(face)),
                1 => Some(arc(if is_odd { ArcMark::ExactlyOne } else { ArcMark::BothOrNeither })),
                _ => None,
            });
        }
        // A step may list the two sides of a corner either way round.
        let both_ways = |&note: &Note| match note {
            Note::Arc(corner @ Corner { sides: [a, b], .. }, arc) => {
                [note.into(), Fact::Arc(Corner { sides: [b, a], ..corner }, arc)]
            }
            _ => [note.into(); 2],
        };
        let notes: Vec<Fact> = progress.notes.iter().flat_map(both_ways).collect();
        let (explainer, mut checker) = (Explainer::new().budget_percent(5), Checker::new(&puzzle));
        while let (_, Hint::Step(step)) = explainer.hint_for(&puzzle, &progress).unwrap() {
            let marks = progress.position.marks().map(|(edge, mark)| Fact::Edge(edge, mark));
            let known = marks.chain(notes.iter().copied()).collect();
            checker.check_from(known, std::slice::from_ref(&step)).unwrap();
            assert!(!Words::new(&puzzle).text(&step).contains('{'));
            used += usize::from(step.premises().iter().any(|fact| notes.contains(fact)));
            for (edge, mark) in step.marks() {
                progress.position.set(edge, Some(mark));
                progress.last = Some(Place::Edge(edge));
            }
        }
    }
    assert!(used > 20, "{used}");
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_published_variants_check_out_and_need_no_search() {
    for case in takegaki_oracle::shared::cases("puzzles/variants.jsonl") {
        let used = check(&case.puzzle, &explain(&case.puzzle));
        assert!(used.iter().any(|technique| !technique.variants().is_empty()), "{}", case.id);
        assert!(used.iter().all(|&it| it < Technique::NestedSupposition), "{}", case.id);
    }
}

#[test]
fn any_edge_of_a_variant_has_a_reason() {
    let board = tiling("square", 4, 4);
    for (&rules, seed) in combinations().iter().zip(0..) {
        let [puzzle, ..] = Drafter::new(seed).thinned_variants(&board, rules);
        let (explainer, mut checker) = (Explainer::new().budget_percent(5), Checker::new(&puzzle));
        let decided = position_after(explainer.explain(&puzzle).unwrap().steps());
        let givens = puzzle.givens().marks().map(|(edge, _)| edge).take(1);
        for edge in board.edges().skip(seed as usize % 9).step_by(9).chain(givens) {
            let (_, hint) = explainer.why(&puzzle, &Progress::default(), edge).unwrap();
            let Hint::Why(why) = hint else { continue };
            assert_eq!(why.mark(), decided.mark(edge), "{rules}, {edge:?}");
            checker.check(std::iter::empty(), why.reason.as_slice()).unwrap();
        }
    }
}

#[test]
fn a_variant_has_the_same_grade_when_its_rows_are_made_columns() {
    let board = tiling("square", 5, 5);
    let grid = board.grid().unwrap();
    let turned = |face| grid.face(grid.cell(face).1, grid.cell(face).0).unwrap();
    for (&rules, seed) in combinations().iter().zip(0..) {
        let [puzzle, ..] = Drafter::new(seed).thinned_variants(&board, rules);
        let clues = board.faces().map(|face| puzzle.clue(turned(face))).collect();
        let mut other = puzzle.with_clues(clues).unwrap();
        let givens = board.faces().flat_map(|face: FaceId| {
            let pairs = board.sides(face).iter().zip(board.sides(turned(face)).iter().rev());
            pairs.filter_map(|(&from, &to)| Some((to, puzzle.givens().mark(from)?)))
        });
        other.set_givens(givens.collect()).unwrap();
        let grade = |puzzle| Explainer::new().budget_percent(20).grade(puzzle).unwrap().1;
        assert_eq!(grade(&puzzle), grade(&other), "{rules}");
    }
}

#[test]
fn the_words_are_true_of_what_is_printed() {
    let puzzles: [(&str, &[&str], &str); 6] = [
        ("plain", &["SW.", "..."], "The sheep at r1c1 and the wolf at r1c2 are on opposite sides"),
        ("off-by-one", &["0..", "...", "..."], "The 0 at r1c1 (really 1) has no way out"),
        ("liar", &["3..", "3..", "..."], "is the only number in row 1, so it lies"),
        ("full-loop", &["...", "...", "..."], "The loop must visit the "),
        ("vertex", &["4..", "...", "..."], "The 4 at r1c1 needs all its corners"),
        ("touch", &["...", ".4.", "..."], "The 4 at r2c2 needs eight lines that lead away"),
    ];
    for (rules, rows, wanted) in puzzles {
        let puzzle = variant(rules, rows);
        let (words, explanation) = (Words::new(&puzzle), explain(&puzzle));
        let text: String = explanation.steps().iter().map(|step| words.text(step)).collect();
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn the_checker_reads_a_number_by_the_rules() {
    let [plain, off, liar] = ["plain", "off-by-one", "liar"].map(|it| variant(it, &["0.", ".."]));
    let (face, top) = (FaceId::new(0), plain.board().sides(FaceId::new(0))[0]);
    let follows = |puzzle, fact| Checker::new(puzzle).follows(&[Fact::Clue(face, 0)], fact);
    let crossed = Fact::Edge(top, Mark::Cross);
    assert!(
        follows(&plain, crossed) && !follows(&liar, crossed) && !follows(&liar, Fact::Liar(face))
    );
    assert!(follows(&off, Fact::Sides(face, 1)) && !follows(&off, Fact::Sides(face, 0)));
}
