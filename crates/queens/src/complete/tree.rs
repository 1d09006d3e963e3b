//! The exhaustive search, near its root, where a wrong turn costs most and care pays.
//!
//! Each node places the queens that are forced, balances the rest, branches on the row or column
//! with the fewest likely squares, and tries the likeliest first. Small subtrees go to the much
//! quicker [`Masks`], and what counts as small is learnt from how long they take.

use super::balance::Balance;
use super::board::Board;
use super::masks::{self, Masks, Verdict};
use super::spots::{self, Spot};
use super::{End, Obstacle, Stop, matching, poll};
use crate::Square;
use crate::random::Random;

/// Rounds of balancing at a node.
const ROUNDS: usize = 4;
/// How many times as much the root gets at each start.
const ROOT_EFFORT: usize = 32;
/// Branches with more empty rows than this keep no factors: the search seldom comes back to them.
const MAX_ROWS_FOR_FACTORS: usize = 256;
/// The dead ends after which the first start may be abandoned.
const FIRST_PATIENCE: u64 = 64;
/// A start that has searched more than this share of its tree is not abandoned.
const WORTH_FINISHING: f64 = 1e-6;
/// The nodes that a subtree given to [`Masks`] should have.
const SMALL_SUBTREE: std::ops::Range<u64> = 100..800;
/// The steps that a node of [`Masks`] counts for.
const STEPS_PER_MASK_NODE: u64 = 700;

/// A node with choices left.
struct Branch {
    free: usize,
    placed: usize,
    /// The likeliest is last.
    untried: Vec<Spot>,
    choices: usize,
    factors: Vec<(usize, f64)>,
}

pub(super) struct Tree<'a> {
    board: &'a Board<'a>,
    /// The first `free` can still take a queen. The others follow, those ruled out last first, so
    /// going back is only a matter of raising `free`.
    spots: Vec<Spot>,
    free: usize,
    queens: Vec<Spot>,
    /// For each line, whether one of `queens` is on it.
    is_taken: Vec<bool>,
    /// For each line, its free spots.
    counts: Vec<u32>,
    branches: Vec<Branch>,
    balance: Balance,
    root_factors: Vec<f64>,
    random: Random,
    dead_ends: u64,
    /// The dead ends after which this start may be abandoned.
    pub patience: u64,
    masks: Masks,
    /// A node with at most this many free spots goes to `masks`.
    pub small: usize,
    steps: u64,
}

impl<'a> Tree<'a> {
    /// Returns `None` if the board is too large.
    pub fn new(board: &'a Board, seed: u64, stop: Stop) -> Result<Option<Self>, End> {
        let Some((spots, kinds)) = spots::list(board, stop)? else { return Ok(None) };
        let mut tree = Self {
            board,
            free: spots.len(),
            spots,
            queens: Vec::new(),
            is_taken: vec![false; kinds[4]],
            counts: vec![0; kinds[4]],
            branches: Vec::new(),
            balance: Balance::new(kinds),
            root_factors: Vec::new(),
            random: Random::new(seed),
            dead_ends: 0,
            patience: FIRST_PATIENCE,
            masks: Masks::new(kinds[4]),
            small: 64,
            steps: 0,
        };
        tree.examine_root(stop)?;
        Ok(Some(tree))
    }

    fn examine_root(&mut self, stop: Stop) -> Result<(), End> {
        let Board { n, rows, columns, .. } = self.board;
        self.count_free_spots();
        let lines = rows.iter().copied().chain(columns.iter().map(|column| column + *n as u32));
        if let Some((line, _)) = lines.zip(&self.counts).find(|&(_, &count)| count == 0) {
            return Err(End::Impossible(self.board.full_line(line as usize)));
        }
        if !matching::exists(&self.spots, rows.len(), stop)? {
            return Err(End::Impossible(Obstacle::Exhausted));
        }
        self.balance_root(stop)
    }

    fn balance_root(&mut self, stop: Stop) -> Result<(), End> {
        for _ in 0..ROOT_EFFORT {
            poll(stop)?;
            self.balance.improve(&self.spots, ROUNDS);
            if self.balance.refutes(&self.spots, &self.counts) {
                return Err(End::Impossible(Obstacle::Exhausted));
            }
        }
        self.root_factors.clone_from(&self.balance.factors);
        Ok(())
    }

    /// Searches for at least `steps`, and returns how many it took.
    pub fn run(&mut self, steps: u64, stop: Stop) -> Result<u64, End> {
        self.steps = 0;
        while self.steps < steps {
            let has_branched = self.place_forced_queens(stop)? && self.expand()?;
            self.dead_ends += u64::from(!has_branched);
            let is_impatient = !has_branched && self.dead_ends >= self.patience;
            if is_impatient && !self.is_end_in_sight() {
                self.start_again(stop)?;
            } else {
                self.take_next_choice()?;
            }
        }
        Ok(self.steps)
    }

    /// Leaves a wrong turn that is too high up to be undone in time. Patience grows without bound,
    /// so some start is searched to its end.
    pub fn start_again(&mut self, stop: Stop) -> Result<(), End> {
        self.patience += self.patience / 4;
        self.dead_ends = 0;
        self.branches.clear();
        self.go_back_to(self.spots.len(), 0);
        self.count_free_spots();
        self.balance.factors.clone_from(&self.root_factors);
        self.balance_root(stop)
    }

    fn go_back_to(&mut self, free: usize, placed: usize) {
        self.free = free;
        for line in self.queens.drain(placed..).flat_map(Spot::lines) {
            self.is_taken[line] = false;
        }
    }

    pub fn is_end_in_sight(&self) -> bool {
        self.share_searched() >= WORTH_FINISHING
    }

    /// How much of the tree is done, if the choices of a node are all as large.
    pub fn share_searched(&self) -> f64 {
        self.branches.iter().rev().fold(0.0, |share, Branch { untried, choices, .. }| {
            ((choices - untried.len() - 1) as f64 + share) / *choices as f64
        })
    }

    fn take_next_choice(&mut self) -> Result<(), End> {
        while let Some(branch) = self.branches.last_mut() {
            let Some(choice) = branch.untried.pop() else {
                self.branches.pop();
                continue;
            };
            // The factors of a dead end are no guide.
            for &(line, factor) in &branch.factors {
                self.balance.factors[line] = factor;
            }
            let Branch { free, placed, .. } = *branch;
            self.go_back_to(free, placed);
            self.place(choice);
            return Ok(());
        }
        Err(End::Impossible(Obstacle::Exhausted))
    }

    fn place(&mut self, queen: Spot) {
        self.queens.push(queen);
        queen.lines().into_iter().for_each(|line| self.is_taken[line] = true);
    }

    fn is_attacked(&self, spot: Spot) -> bool {
        spot.lines().into_iter().fold(false, |is_attacked, line| is_attacked | self.is_taken[line])
    }

    /// Drops the attacked spots, and counts the rest.
    fn count_free_spots(&mut self) {
        self.steps += (4 * self.free + self.counts.len()) as u64;
        let mut kept = 0;
        for place in 0..self.free {
            let is_attacked = self.is_attacked(self.spots[place]);
            self.spots.swap(kept, place);
            kept += usize::from(!is_attacked);
        }
        self.free = kept;
        self.counts.fill(0);
        for spot in &self.spots[..kept] {
            spot.lines().into_iter().for_each(|line| self.counts[line] += 1);
        }
    }

    fn empty_lines(&self) -> impl Iterator<Item = usize> {
        (0..2 * self.board.rows.len()).filter(|&line| !self.is_taken[line])
    }

    /// Fills each row and column that has one spot left. Returns false if one has none.
    fn place_forced_queens(&mut self, stop: Stop) -> Result<bool, End> {
        loop {
            poll(stop)?;
            self.count_free_spots();
            match self.empty_lines().map(|line| self.counts[line]).min() {
                None => return Err(self.solution()),
                Some(0) => return Ok(false),
                Some(1) => {}
                Some(_) => return Ok(true),
            }
            for place in 0..self.free {
                let spot = self.spots[place];
                let is_forced = self.counts[spot.row()] == 1 || self.counts[spot.column()] == 1;
                if is_forced && !self.is_attacked(spot) {
                    self.place(spot);
                }
            }
        }
    }

    /// Adds a branch for this node, or returns false if it has no completion.
    fn expand(&mut self) -> Result<bool, End> {
        let empty_rows = self.board.rows.len() - self.queens.len();
        if self.free <= self.small && empty_rows <= masks::MAX_ROWS {
            let (verdict, nodes) = self.masks.search(&self.spots[..self.free]);
            self.steps += nodes * STEPS_PER_MASK_NODE;
            self.learn_what_is_small(nodes);
            match verdict {
                Verdict::Found(queens) => {
                    self.queens.extend(queens);
                    return Err(self.solution());
                }
                Verdict::Impossible => return Ok(false),
                Verdict::TooLong => {}
            }
        }

        let spots = &self.spots[..self.free];
        self.steps += (8 * (ROUNDS + 1) * (spots.len() + self.counts.len())) as u64;
        self.balance.improve(spots, ROUNDS);
        if self.balance.refutes(spots, &self.counts) {
            self.learn_what_is_small(1);
            return Ok(false);
        }
        let untried = self.choices();
        let (free, placed, choices) = (self.free, self.queens.len(), untried.len());
        let is_kept =
            |&(line, _): &(usize, f64)| empty_rows <= MAX_ROWS_FOR_FACTORS && self.counts[line] > 0;
        let factors = self.balance.factors.iter().copied().enumerate().filter(is_kept).collect();
        self.branches.push(Branch { free, placed, untried, choices, factors });
        Ok(true)
    }

    fn learn_what_is_small(&mut self, nodes: u64) {
        let change = 1 + self.small / 64;
        if nodes < SMALL_SUBTREE.start {
            self.small = (self.small + change).min(masks::MAX_ROWS.pow(2));
        } else if nodes >= SMALL_SUBTREE.end {
            self.small = self.small.min(self.free).saturating_sub(change);
        }
    }

    /// The spots of the row or column whose subtrees promise to be smallest, the likeliest last.
    fn choices(&mut self) -> Vec<Spot> {
        let shares = || self.spots.iter().zip(&self.balance.shares);
        let mut sizes = vec![0.0; 2 * self.board.rows.len()];
        for (spot, share) in shares() {
            let [row, column, sum, difference] = spot.lines();
            let relief = masks::subtree_size(self.counts[sum] + self.counts[difference]);
            let size = (share * f64::from(relief)).sqrt();
            sizes[row] += size;
            sizes[column] += size;
        }
        let line = self.empty_lines().min_by(|&a, &b| sizes[a].total_cmp(&sizes[b]));
        let is_on_line = |spot: &Spot| line == Some(spot.row()) || line == Some(spot.column());
        // A little noise makes each start go its own way.
        let blur =
            |(&spot, share): (&Spot, &f64)| (spot, share * (1000 + self.random.below(200)) as f64);
        let mut choices: Vec<(Spot, f64)> =
            shares().filter(|(spot, _)| is_on_line(spot)).map(blur).collect();
        choices.sort_by(|a, b| a.1.total_cmp(&b.1));
        choices.into_iter().map(|(spot, _)| spot).collect()
    }

    fn solution(&self) -> End {
        let Board { rows, columns, .. } = self.board;
        let square =
            |spot: &Spot| Square::new(rows[spot.row()], columns[spot.column() - rows.len()]);
        End::Placed(self.queens.iter().map(square).collect())
    }
}
