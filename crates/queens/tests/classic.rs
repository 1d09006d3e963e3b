//! The exercise, against its statement.

use takegaki_queens::{PuzzleSolve, PuzzleTest, QueensPuzzleSolver};

struct Words(Vec<String>);

impl PuzzleTest<char> for Words {
    fn test(&mut self, candidate: &[char]) -> bool {
        candidate.last() != Some(&'t')
    }

    fn found_solution(&mut self, solution: &[char]) {
        self.0.push(solution.iter().collect());
    }
}

fn words(k: usize) -> Vec<String> {
    let (mut sequence, mut unused, mut words) = (vec!['s'], vec!['c', 'a', 't'], Words(vec![]));
    PuzzleSolve::solve(k, &mut sequence, &mut unused, &mut words);
    assert_eq!((sequence, unused), (vec!['s'], vec!['c', 'a', 't']));
    words.0
}

#[test]
fn candidates_come_in_the_order_of_the_universe() {
    assert_eq!(words(2), ["sca", "sac", "stc", "sta"]);
}

#[test]
fn nothing_is_reported_for_no_elements_or_too_many() {
    assert!(words(0).is_empty());
    assert!(words(4).is_empty());
}

#[test]
fn finds_the_92_solutions_among_all_candidates() {
    let mut solver = QueensPuzzleSolver::new();
    solver.solve();
    assert_eq!((solver.candidates_tested(), solver.prefixes_tested()), (40_320, 0));
    assert_eq!(solver.solutions().len(), 92);
    assert_eq!(solver.solutions()[1], [1, 6, 8, 3, 7, 4, 2, 5]);
    assert_eq!(solver.solutions()[91], [8, 4, 1, 3, 6, 2, 7, 5]);
    assert!(solver.to_string().starts_with("\nSolution #1\nQ . . . . . . .\n. . . . Q . . .\n"));
}

#[test]
fn solving_again_starts_afresh() {
    let mut solver = QueensPuzzleSolver::with_pruning();
    solver.solve();
    solver.solve();
    assert_eq!((solver.solutions().len(), solver.candidates_tested()), (92, 312));
}

#[test]
fn pruning_finds_the_same_with_fewer_tests() {
    let (mut plain, mut pruned) = (QueensPuzzleSolver::new(), QueensPuzzleSolver::with_pruning());
    plain.solve();
    pruned.solve();
    assert_eq!(pruned.solutions(), plain.solutions());
    assert_eq!((pruned.candidates_tested(), pruned.prefixes_tested()), (312, 5196));
}
