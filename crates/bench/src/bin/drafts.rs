//! Times verdicts on drafts: puzzles with clues missing or wrong.

use std::cell::Cell;

use clap::Parser;
use takegaki_bench::{median, timed};
use takegaki_oracle::count_checked;
use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::{Board, Clue, Puzzle, Solver, Tiling, Verdict};

/// Makes hard unique puzzles, spoils them in several ways, and times the verdicts on one thread.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value = "square")]
    tiling: Tiling,
    /// The width and height of the board.
    #[arg(long, default_value_t = 50)]
    side: usize,
    /// How many puzzles to make.
    #[arg(long, default_value_t = 4)]
    puzzles: u64,
    /// How many drafts of each kind to make of each puzzle.
    #[arg(long, default_value_t = 10)]
    drafts: usize,
}

type Spoiler = fn(&mut Drafter, &Puzzle) -> Puzzle;

const KINDS: [(&str, Spoiler); 7] = [
    ("no clues", |drafter, puzzle| drafter.keep(puzzle, 0)),
    ("ten clues", |drafter, puzzle| drafter.keep(puzzle, 10)),
    ("half of the clues removed", |drafter, puzzle| drafter.keep_percent(puzzle, 50)),
    ("a quarter removed", |drafter, puzzle| drafter.keep_percent(puzzle, 75)),
    ("a tenth removed", |drafter, puzzle| drafter.keep_percent(puzzle, 90)),
    ("one wrong clue", Drafter::spoil),
    ("a tenth removed, and one wrong", |drafter, puzzle| {
        let draft = drafter.keep_percent(puzzle, 90);
        drafter.spoil(&draft)
    }),
];

fn main() {
    let Arguments { tiling, side, puzzles, drafts } = Arguments::parse();
    let board = tiling.board(side, side).expect("a board of this size");
    let mut solver = Solver::new();
    let (puzzles, seconds) = timed(|| {
        (0..puzzles).map(|seed| sparse_puzzle(&board, seed, &mut solver)).collect::<Vec<_>>()
    });
    let clues = puzzles.iter().flat_map(Puzzle::clues).filter(|&&clue| clue != Clue::Blank).count();
    let faces = puzzles.len() * board.face_count();
    println!(
        "Made {} puzzles with {}% clues in {seconds:.1} s.\n",
        puzzles.len(),
        100 * clues / faces
    );

    println!("| Draft | None / unique / multiple | Median, ms | Worst, ms |\n|---|---|--:|--:|");
    let mut drafter = Drafter::new(0);
    for (name, spoil) in KINDS {
        let (mut verdicts, mut times) = ([0; 3], Vec::new());
        for puzzle in puzzles.iter().cycle().take(puzzles.len() * drafts) {
            let draft = spoil(&mut drafter, puzzle);
            let (verdict, seconds) = timed(|| solver.solve(&draft));
            verdicts[count_checked(&draft, &verdict).expect("each loop is a solution")] += 1;
            times.push(1e3 * seconds);
        }
        let ([none, unique, multiple], worst) =
            (verdicts, times.iter().copied().fold(0.0, f64::max));
        println!("| {name} | {none} / {unique} / {multiple} | {:.1} | {worst:.1} |", median(times));
    }
}

/// Removes each clue that can go without a long proof.
fn sparse_puzzle(board: &Board, seed: u64, solver: &mut Solver) -> Puzzle {
    let mut drafter = Drafter::new(seed);
    let (mut puzzle, known) = loop {
        let puzzle = drafter.fully_clued(board);
        if let Verdict::Unique(known) = solver.solve(&puzzle) {
            break (puzzle, known);
        }
    };
    for face in drafter.shuffled_clues(&puzzle) {
        let mut draft = puzzle.clone();
        draft.set_clue(face, Clue::Blank).expect("a blank fits");
        let polls = Cell::new(0);
        if solver.find_other_loop(&draft, &known, &|| polls.replace(polls.get() + 1) > 40)
            == Ok(None)
        {
            puzzle = draft;
        }
    }
    puzzle
}
