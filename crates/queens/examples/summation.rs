//! The same recursion on another puzzle: `cargo run --example summation`.
//!
//! Give each letter of `pot + pan = bib` its own digit, so that the sum is right. For another
//! sum, name its three words: `cargo run --example summation -- boy girl baby`.

use std::error::Error;
use std::io::{self, Write};

use takegaki_queens::{PuzzleSolve, PuzzleTest};

/// Entry `i` of a candidate is the digit of `letters[i]`.
struct Summation<'a> {
    words: [&'a str; 3],
    letters: Vec<char>,
    solutions: Vec<[u128; 3]>,
}

impl<'a> Summation<'a> {
    fn new(words: [&'a str; 3]) -> Self {
        let mut letters: Vec<char> = words.concat().chars().collect();
        letters.sort();
        letters.dedup();
        Self { words, letters, solutions: Vec::new() }
    }

    /// The number that each word spells.
    fn numbers(&self, digits: &[u128]) -> [u128; 3] {
        let digit = |letter| digits[self.letters.partition_point(|&other| other < letter)];
        self.words.map(|word| word.chars().fold(0, |number, letter| 10 * number + digit(letter)))
    }
}

impl PuzzleTest<u128> for Summation<'_> {
    fn test(&mut self, candidate: &[u128]) -> bool {
        let [first, second, sum] = self.numbers(candidate);
        first + second == sum
    }

    fn found_solution(&mut self, solution: &[u128]) {
        self.solutions.push(self.numbers(solution));
    }
}

fn solve(words: [&str; 3]) -> Vec<[u128; 3]> {
    let mut puzzle = Summation::new(words);
    let mut digits = vec![0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    PuzzleSolve::solve(puzzle.letters.len(), &mut Vec::new(), &mut digits, &mut puzzle);
    puzzle.solutions
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words = match arguments.as_slice() {
        [] => ["pot", "pan", "bib"],
        [a, b, sum] if arguments.iter().all(|word| word.len() <= 30) => [&**a, b, sum],
        _ => return Err("give three words of up to 30 letters, such as: boy girl baby".into()),
    };
    let solutions = solve(words);
    let mut out = io::stdout();
    writeln!(out, "{} + {} = {} has {} solutions", words[0], words[1], words[2], solutions.len())?;

    // A word may start with a zero, so each number is as wide as its word.
    let [a, b, c] = words.map(|word| word.chars().count());
    for [first, second, sum] in solutions {
        writeln!(out, "{first:0a$} + {second:0b$} = {sum:0c$}")?;
    }
    Ok(())
}

#[test]
fn finds_the_known_solutions() {
    let solutions = solve(["pot", "pan", "bib"]);
    assert_eq!(solutions.len(), 316);
    assert!(solutions.contains(&[103, 149, 252]));
    assert_eq!(solve(["boy", "girl", "baby"]).len(), 168);
}
