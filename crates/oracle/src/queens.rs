//! N-Queens: a checker, completion by CaDiCaL, and random problems to complete.

use std::collections::{BTreeMap, HashSet};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use takegaki_queens::Square;
use takegaki_queens::complete::Instance;

/// Whether `columns` puts `n` queens on an `n` by `n` board, of which no two attack each other.
pub fn is_solution(n: usize, columns: &[u32]) -> bool {
    let mut is_taken = [n, 2 * n, 2 * n].map(|lines| vec![false; lines]);
    columns.len() == n
        && columns.iter().map(|&column| column as usize).enumerate().all(|(row, column)| {
            let mut take =
                |kind: usize, line: usize| !std::mem::replace(&mut is_taken[kind][line], true);
            column < n && take(0, column) && take(1, row + column) && take(2, n + row - column)
        })
}

/// Whether `columns` is a solution that keeps to all that `instance` asks.
pub fn is_completion(instance: &Instance, columns: &[u32]) -> bool {
    let has_queen = |square: &Square| columns[square.row as usize] == square.column;
    let is_allowed = allowed(instance);
    is_solution(instance.n(), columns)
        && instance.queens().iter().all(has_queen)
        && (0..).zip(columns).all(|(row, &column)| is_allowed(Square::new(row, column)))
}

/// A square's row, column, sum and difference, each with its kind.
fn lines(square: Square) -> [(u8, i64); 4] {
    let (row, column) = (i64::from(square.row), i64::from(square.column));
    [(0, row), (1, column), (2, row + column), (3, row - column)]
}

/// Says whether a square is neither blocked nor on an excluded diagonal.
fn allowed(instance: &Instance) -> impl Fn(Square) -> bool {
    let blocked: HashSet<_> = instance.blocked().iter().collect();
    let sums = instance.excluded_sums().iter().map(|&sum| (2, sum));
    let differences = instance.excluded_differences().iter().map(|&difference| (3, difference));
    let excluded: HashSet<_> = sums.chain(differences).collect();
    move |square| !blocked.contains(&square) && !lines(square).iter().any(|l| excluded.contains(l))
}

/// A variable for each given queen and each free square, with a clause for each pair that attack.
pub struct Formula {
    solver: cadical::Solver,
    squares: Vec<Square>,
}

impl Formula {
    /// Writes the clauses.
    pub fn new(instance: &Instance) -> Self {
        let is_allowed = allowed(instance);
        let mut squares = instance.queens().to_vec();
        squares.sort_unstable();
        squares.dedup();
        let mut solver: cadical::Solver = cadical::Solver::new();
        for (variable, &queen) in (1..).zip(&squares) {
            solver.add_clause(is_allowed(queen).then_some(variable));
        }

        let taken: HashSet<_> = squares.iter().copied().flat_map(lines).collect();
        let all = 0..instance.n() as u32;
        for row in all.clone().filter(|&row| !taken.contains(&(0, row.into()))) {
            let is_free = |&square: &Square| {
                !lines(square).iter().any(|line| taken.contains(line)) && is_allowed(square)
            };
            squares.extend(all.clone().map(|column| Square::new(row, column)).filter(is_free));
        }

        let needed = all.flat_map(|index| [(0, index.into()), (1, index.into())]);
        let mut members: BTreeMap<_, Vec<i32>> = needed.map(|line| (line, Vec::new())).collect();
        for (variable, &square) in (1..).zip(&squares) {
            lines(square)
                .into_iter()
                .for_each(|line| members.entry(line).or_default().push(variable));
        }
        for ((kind, _), variables) in members {
            if kind < 2 {
                solver.add_clause(variables.iter().copied());
            }
            for (place, a) in variables.iter().enumerate() {
                variables[..place].iter().for_each(|b| solver.add_clause([-a, -b]));
            }
        }
        Self { solver, squares }
    }

    /// A completion, if there is one.
    pub fn solve(mut self) -> Option<Vec<u32>> {
        self.solver.solve().expect("the solver has no limit").then(|| {
            let chosen =
                (1..).zip(self.squares).filter(|&(v, _)| self.solver.value(v) == Some(true));
            let mut queens: Vec<Square> = chosen.map(|(_, square)| square).collect();
            queens.sort_unstable();
            queens.iter().map(|queen| queen.column).collect()
        })
    }
}

/// The kinds of random problem. Each is drawn so tight that many are impossible.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// About nine diagonals are excluded for every ten rows.
    Diagonals,
    /// All but six or seven squares a row are blocked.
    Blocked,
    /// Queens are placed at random until few rows are left.
    Placed,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 3] = [Self::Diagonals, Self::Blocked, Self::Placed];

    /// A problem on a board of at least 8 by 8.
    pub fn draw(self, n: usize, seed: u64) -> Instance {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| (random.next_u64() % bound as u64) as u32;
        let mut instance = Instance::new(n).expect("the size is in range");
        let on_board = "it was drawn from the board";
        match self {
            Self::Diagonals => {
                for _ in 0..n * 5 / 4 - 5 {
                    let diagonal = i64::from(below(2 * n - 1));
                    match below(2) {
                        0 => instance.exclude_sum(diagonal),
                        _ => instance.exclude_difference(diagonal + 1 - n as i64),
                    }
                    .expect(on_board);
                }
            }
            Self::Blocked => {
                let squares = (0..n * n).map(|i| Square::new((i / n) as u32, (i % n) as u32));
                for square in squares.filter(|_| below(24 * n) as usize >= 120 + n) {
                    instance.block(square).expect(on_board);
                }
            }
            Self::Placed => {
                let mut taken = HashSet::new();
                let wanted = n - (5 * n).isqrt().min(n - 1);
                for _ in 0..n * n {
                    let square = Square::new(below(n), below(n));
                    let is_free = !lines(square).iter().any(|line| taken.contains(line));
                    if is_free && instance.queens().len() < wanted {
                        taken.extend(lines(square));
                        instance.add_queen(square).expect(on_board);
                    }
                }
            }
        }
        instance
    }
}
