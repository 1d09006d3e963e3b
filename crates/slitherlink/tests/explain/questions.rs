//! The reason for one edge, and hints that read a player's notes and keep to the player's area.

use takegaki_oracle::brute_force::all_loops;
use takegaki_oracle::drafts::{Drafter, clued_by};
use takegaki_oracle::meets_clues;
use takegaki_slitherlink::explain::{
    ArcMark, Explainer, Fact, Hint, Level, Note, Place, Progress, Step, Technique, Why, Words,
};
use takegaki_slitherlink::{Board, EdgeId, FaceId, Loop, Mark, Position, Puzzle, Verdict, solve};

use crate::checker::Checker;
use crate::middling::twos;
use crate::{boards, explain, minimal, square, tiling};

fn why_by(explainer: Explainer, puzzle: &Puzzle, progress: &Progress, edge: EdgeId) -> Why {
    let (_, hint) = explainer.why(puzzle, progress, edge).unwrap();
    assert!(Words::new(puzzle).hint(&hint).iter().all(|text| text.ends_with('.')));
    let Hint::Why(why) = hint else { panic!("{hint:?}") };
    why
}

fn why(puzzle: &Puzzle, progress: &Progress, edge: EdgeId) -> Why {
    why_by(Explainer::new(), puzzle, progress, edge)
}

fn hint(puzzle: &Puzzle, progress: &Progress) -> Hint {
    Explainer::new().hint_for(puzzle, progress).unwrap().1
}

fn mark(is_line: bool) -> Mark {
    if is_line { Mark::Line } else { Mark::Cross }
}

/// The checker's view of a step that may use these marks and notes.
fn confirm(checker: &mut Checker, position: &Position, notes: &[Note], step: &Step) {
    let marks = position.marks().map(|(edge, mark)| Fact::Edge(edge, mark));
    // The two sides of a corner may be listed either way round.
    let turned = notes.iter().map(|&note| match note {
        Note::Arc(mut corner, arc) => {
            corner.sides.reverse();
            Note::Arc(corner, arc)
        }
        _ => note,
    });
    let known = marks.chain(turned.chain(notes.iter().copied()).map(Fact::from)).collect();
    checker.check_from(known, std::slice::from_ref(step)).unwrap();
}

/// Every note that is true of a loop.
fn notes_of(board: &Board, lines: &[EdgeId]) -> Vec<Note> {
    let mut inside = vec![None; board.face_count() + 1 + board.holes().len()];
    inside[board.outside().index()] = Some(false);
    while inside.contains(&None) {
        for edge in board.edges() {
            let [a, b] = board.faces_beside(edge).map(FaceId::index);
            for (from, to) in [(a, b), (b, a)] {
                inside[to] = inside[to].or(inside[from].map(|it| it != lines.contains(&edge)));
            }
        }
    }
    let mut notes = Vec::new();
    for face in board.faces() {
        let is_inside = inside[face.index()] == Some(true);
        notes.push(if is_inside { Note::Inside(face) } else { Note::Outside(face) });
        for &dot in board.corners(face) {
            let is_here =
                |side: &&EdgeId| board.ends(**side).contains(&dot) && lines.contains(side);
            let is_odd = board.sides(face).iter().filter(is_here).count() == 1;
            let arc = if is_odd { ArcMark::ExactlyOne } else { ArcMark::BothOrNeither };
            notes.push(Note::arc(board, face, dot, arc).unwrap());
        }
    }
    notes
}

fn negated(note: Note) -> Note {
    match note {
        Note::Arc(corner, ArcMark::ExactlyOne) => Note::Arc(corner, ArcMark::BothOrNeither),
        Note::Arc(corner, _) => Note::Arc(corner, ArcMark::ExactlyOne),
        Note::Inside(face) => Note::Outside(face),
        Note::Outside(face) => Note::Inside(face),
    }
}

/// Puzzles with one solution and no clue to spare, on every tiling.
fn puzzles() -> impl Iterator<Item = (Puzzle, Loop, Drafter)> {
    let boards = [boards(4), vec![tiling("square", 6, 6); 4]].concat();
    boards.into_iter().zip(0..).filter_map(|(board, seed)| {
        let mut drafter = Drafter::new(seed);
        let puzzle = minimal(&mut drafter, &board);
        let Verdict::Unique(only) = solve(&puzzle) else { return None };
        Some((puzzle, only, drafter))
    })
}

fn moves(step: &Step) -> usize {
    let mut count = 0;
    step.walk(&mut |step| count += usize::from(!step.is_chain()));
    count
}

#[test]
fn every_reason_follows_from_the_right_marks_on_other_edges() {
    let mut met = [0; 3];
    for (puzzle, only, mut drafter) in puzzles() {
        let (board, mut checker) = (puzzle.board(), Checker::new(&puzzle));
        for rarity in [1000, 8, 3, 1] {
            let mut progress = Progress::default();
            for edge in board.edges() {
                let made = mark(only.contains(edge) != (drafter.below(8) == 0));
                progress.position.set(edge, (drafter.below(rarity) == 0).then_some(made));
            }
            let mut notes = notes_of(board, only.edges());
            progress.notes.extend(notes.extract_if(.., |_| drafter.below(40) == 0).map(negated));
            notes.retain(|_| drafter.below(rarity * 3) == 0);
            progress.notes.extend(&notes);
            let is_wrong = |&(edge, made): &(EdgeId, Mark)| made != mark(only.contains(edge));
            let wrong: Vec<_> = progress.position.marks().filter(is_wrong).collect();
            let any = board.edges().nth(drafter.below(board.edge_count()));
            for edge in any.into_iter().chain(wrong.first().map(|mark| mark.0)) {
                let mut why = why(&puzzle, &progress, edge);
                assert_eq!(why.mark(), Some(mark(only.contains(edge))));
                assert_eq!(why.own, progress.position.mark(edge));
                why.mistakes.sort_by_key(|mark| mark.0);
                assert_eq!(why.mistakes, wrong);
                let usable = progress.position.marks().filter(|it| it.0 != edge && !is_wrong(it));
                confirm(&mut checker, &usable.collect(), &notes, why.reason.as_ref().unwrap());
                met[why.own.map_or(0, |own| 1 + usize::from(is_wrong(&(edge, own))))] += 1;
            }
        }
    }
    assert!(met.iter().all(|&count| count > 10), "{met:?}");
}

#[test]
fn with_no_budget_a_hard_edge_rests_on_the_solver() {
    let (puzzle, mut searches) = (twos(), 0);
    let Verdict::Unique(only) = solve(&puzzle) else { panic!() };
    for edge in puzzle.board().edges().step_by(50) {
        let why = why_by(Explainer::new().budget_percent(0), &puzzle, &Progress::default(), edge);
        assert_eq!(why.mark(), Some(mark(only.contains(edge))));
        let reason = why.reason.unwrap();
        confirm(&mut Checker::new(&puzzle), &Position::default(), &[], &reason);
        searches += usize::from(reason.technique() == Technique::Search);
    }
    assert!(searches > 0);
}

#[test]
fn the_reason_is_the_short_one_and_a_wrong_mark_is_followed_to_its_end() {
    // Counting from the 0 reaches the far 3's bottom side too, by a longer way.
    let puzzle = square(&["0....", ".3...", "..3..", ".....", "....."]);
    let bottom = puzzle.board().sides(FaceId::new(12))[2];
    let reason = why(&puzzle, &Progress::default(), bottom).reason.unwrap();
    assert_eq!((reason.technique(), moves(&reason)), (Technique::DiagonalThrees, 1));

    let mistaken: Position = [(bottom, Mark::Cross)].into_iter().collect();
    let why = why(&puzzle, &mistaken.into(), bottom);
    let said = String::from(Words::new(&puzzle).answer(&why));
    assert_eq!(
        said,
        "The cross on the bottom side of r3c3 is wrong. It leads to a contradiction at the 3 at r2c2."
    );
    let reason = why.reason.unwrap();
    let [case] = reason.cases() else { panic!("{reason:?}") };
    assert!(case.supposed() == [(bottom, Mark::Cross)] && case.is_impossible());
}

#[test]
fn a_long_reason_is_summed_up_and_a_supposition_holds_only_what_needs_it() {
    let (mut long, mut prepared) = (0, 0);
    for seed in 0..3 {
        let puzzle = minimal(&mut Drafter::new(seed), &tiling("square", 6, 6));
        let Verdict::Unique(only) = solve(&puzzle) else { unreachable!() };
        for edge in puzzle.board().edges().step_by(9) {
            let wrong: Position = [(edge, mark(!only.contains(edge)))].into_iter().collect();
            let why = why(&puzzle, &wrong.into(), edge);
            let reason = why.reason.as_ref().unwrap();
            prepared += usize::from(reason.cases().len() == 1 && !reason.steps().is_empty());
            if why.is_long() {
                let [.., text] = Words::new(&puzzle).hint(&Hint::Why(why));
                assert!(text.split_whitespace().count() <= 420, "{text}");
                long += 1;
            }
        }
    }
    assert!(long > 0 && prepared > 0, "{long}, {prepared}");
}

#[test]
fn a_puzzle_with_no_solution_gets_its_contradiction() {
    let puzzle = square(&["30.", "0..", "..."]);
    let (_, hint) = Explainer::new().why(&puzzle, &Progress::default(), EdgeId::new(9)).unwrap();
    assert!(matches!(hint, Hint::Step(step) if step.is_contradiction()));
}

#[test]
fn with_several_solutions_only_what_they_share_is_said() {
    let board = tiling("square", 4, 4);
    let loops = all_loops(&board);
    let mut met = [0; 4];
    for seed in 0..60 {
        let mut drafter = Drafter::new(seed);
        let drawn = &loops[drafter.below(loops.len())];
        let puzzle = drafter.keep(&clued_by(&board, drawn), 3);
        let marked = board.edges().filter(|_| drafter.below(5) == 0);
        let position: Position = marked.map(|edge| (edge, mark(drawn.contains(&edge)))).collect();
        let keeps =
            |lines: &&Vec<_>| position.marks().all(|it| it.1 == mark(lines.contains(&it.0)));
        let left = loops.iter().filter(keeps).filter(|lines| meets_clues(&puzzle, lines));
        let left: Vec<_> = left.collect();
        let mut checker = Checker::new(&puzzle);
        for edge in board.edges().filter(|&edge| position.mark(edge).is_none()).step_by(5) {
            let is_line = drawn.contains(&edge);
            let is_shared = left.iter().all(|lines| lines.contains(&edge) == is_line);
            let why = why(&puzzle, &position.clone().into(), edge);
            assert_eq!(why.mark(), is_shared.then_some(mark(is_line)), "seed {seed}");
            why.reason.iter().for_each(|step| confirm(&mut checker, &position, &[], step));
            met[usize::from(is_shared)] += 1;
        }
        let all: Vec<_> = left.iter().map(|lines| notes_of(&board, lines)).collect();
        let notes = notes_of(&board, &loops[drafter.below(loops.len())]);
        let notes: Vec<_> = notes.into_iter().filter(|_| drafter.below(25) == 0).collect();
        let holds = |note: &Note| all.iter().filter(|notes| notes.contains(note)).count();
        match hint(
            &puzzle,
            &Progress { position: position.clone(), notes: notes.clone(), last: None },
        ) {
            Hint::WrongNotes(wrong) => {
                assert!(wrong.iter().all(|note| holds(note) == 0), "seed {seed}");
                met[2] += 1;
            }
            Hint::Step(step) => {
                assert!(
                    !notes.iter().any(|note| matches!(note, Note::Arc(..)) && holds(note) == 0)
                );
                let sure: Vec<_> = notes.into_iter().filter(|it| holds(it) == all.len()).collect();
                confirm(&mut checker, &position, &sure, &step);
                met[3] += 1;
            }
            _ => {}
        }
    }
    assert!(met.iter().all(|&count| count > 5), "{met:?}");
}

#[test]
fn hints_rest_on_right_notes_and_lead_to_the_end() {
    let mut used = [0; 2];
    for (puzzle, only, mut drafter) in puzzles() {
        let (mut progress, mut checker) = (Progress::default(), Checker::new(&puzzle));
        progress.notes = notes_of(puzzle.board(), only.edges());
        progress
            .notes
            .retain(|note| drafter.below(if let Note::Arc(..) = note { 12 } else { 3 }) == 0);
        while let Hint::Step(step) = hint(&puzzle, &progress) {
            confirm(&mut checker, &progress.position, &progress.notes, &step);
            used[0] += usize::from(step.premises().iter().any(|it| matches!(it, Fact::Arc(..))));
            used[1] += usize::from(step.premises().iter().any(|it| matches!(it, Fact::Inside(_))));
            assert!(Words::new(&puzzle).text(&step).ends_with('.'));
            assert!(step.marks().next().is_some());
            for (edge, mark) in step.marks() {
                assert_eq!(progress.position.mark(edge), None);
                progress.position.set(edge, Some(mark));
                progress.last = Some(Place::Edge(edge));
            }
        }
        assert_eq!(hint(&puzzle, &progress), Hint::Solved);
    }
    assert!(used.iter().all(|&count| count > 5), "{used:?}");
}

#[test]
fn wrong_notes_are_named() {
    let puzzle = square(&[".0.", ".3.", "..."]);
    let Verdict::Unique(only) = solve(&puzzle) else { panic!() };
    let mut notes = notes_of(puzzle.board(), only.edges());
    let wrong = [0, 21].map(|at| {
        notes[at] = negated(notes[at]);
        notes[at]
    });
    let hint = hint(&puzzle, &Progress { notes, ..Progress::default() });
    assert_eq!(hint, Hint::WrongNotes(wrong.into()));
    assert_eq!(
        Words::new(&puzzle).hint(&hint)[2],
        "The shading of r1c1 and the arc at the top-left corner of r2c2 are wrong."
    );
}

#[test]
fn a_hint_stays_where_the_player_is_but_no_harder_than_the_puzzle() {
    let puzzle =
        square(&["0...........", "............", "........33..", "............", "............"]);
    let technique =
        |last| hint(&puzzle, &Progress { last, ..Progress::default() }).step().unwrap().technique();
    assert_eq!(technique(None), Technique::Zero);
    assert_eq!(technique(Some(Place::Face(FaceId::new(34)))), Technique::AdjacentThrees);

    let mut easy = 0;
    for seed in 0..8 {
        let puzzle = Drafter::new(seed).fully_clued(&tiling("square", 8, 8));
        if explain(&puzzle).grade().is_some_and(|grade| grade.level() == Level::Easy) {
            easy += 1;
            for last in puzzle.board().faces().map(Place::Face).map(Some) {
                let hint = hint(&puzzle, &Progress { last, ..Progress::default() });
                assert_eq!(hint.step().unwrap().technique().level(), Level::Easy);
            }
        }
    }
    assert!(easy > 0);
}
