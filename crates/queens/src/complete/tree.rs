//! The exhaustive search, near its root, where a wrong choice costs most.
//!
//! Each node places the queens that are forced, balances the rest, branches on the row or column
//! with the fewest likely squares, and tries the likeliest first. Small subtrees go to the much
//! quicker [`Masks`], and what counts as small is learnt from how long they take.

use super::board::Board;
use super::candidates::{self, Candidate};
use super::masks::{self, Masks, Verdict};
use super::scaling::Scaling;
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
const FIRST_RESTART_LIMIT: u64 = 64;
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
    untried: Vec<Candidate>,
    choices: usize,
    factors: Vec<(usize, f64)>,
}

pub(super) struct Tree<'a> {
    board: &'a Board<'a>,
    /// The first `free` can still take a queen. The others follow, those ruled out last first, so
    /// going back is only a matter of raising `free`.
    candidates: Vec<Candidate>,
    free: usize,
    queens: Vec<Candidate>,
    /// For each line, whether one of `queens` is on it.
    is_taken: Vec<bool>,
    /// For each line, its candidates.
    counts: Vec<u32>,
    branches: Vec<Branch>,
    scaling: Scaling,
    root_factors: Vec<f64>,
    random: Random,
    dead_ends: u64,
    /// The dead ends after which this start may be abandoned.
    pub restart_limit: u64,
    masks: Masks,
    /// A node with at most this many candidates goes to `masks`.
    pub mask_threshold: usize,
    steps: u64,
}

impl<'a> Tree<'a> {
    /// Returns `None` if the board is too large.
    pub fn new(board: &'a Board, seed: u64, stop: Stop) -> Result<Option<Self>, End> {
        let Some((candidates, kinds)) = candidates::list(board, stop)? else { return Ok(None) };
        let mut tree = Self {
            board,
            free: candidates.len(),
            candidates,
            queens: Vec::new(),
            is_taken: vec![false; kinds[4]],
            counts: vec![0; kinds[4]],
            branches: Vec::new(),
            scaling: Scaling::new(kinds),
            root_factors: Vec::new(),
            random: Random::new(seed),
            dead_ends: 0,
            restart_limit: FIRST_RESTART_LIMIT,
            masks: Masks::new(kinds[4]),
            mask_threshold: 64,
            steps: 0,
        };
        tree.examine_root(stop)?;
        Ok(Some(tree))
    }

    fn examine_root(&mut self, stop: Stop) -> Result<(), End> {
        let Board { n, rows, columns, .. } = self.board;
        self.count_candidates();
        let lines = rows.iter().copied().chain(columns.iter().map(|column| column + *n as u32));
        if let Some((line, _)) = lines.zip(&self.counts).find(|&(_, &count)| count == 0) {
            return Err(End::Impossible(self.board.full_line(line as usize)));
        }
        if !matching::exists(&self.candidates, rows.len(), stop)? {
            return Err(End::Impossible(Obstacle::Exhausted));
        }
        self.balance_root(stop)
    }

    fn balance_root(&mut self, stop: Stop) -> Result<(), End> {
        for _ in 0..ROOT_EFFORT {
            poll(stop)?;
            self.scaling.improve(&self.candidates, ROUNDS);
            if self.scaling.refutes(&self.candidates, &self.counts) {
                return Err(End::Impossible(Obstacle::Exhausted));
            }
        }
        self.root_factors.clone_from(&self.scaling.factors);
        Ok(())
    }

    /// Searches for at least `steps`, and returns how many it took.
    pub fn run(&mut self, steps: u64, stop: Stop) -> Result<u64, End> {
        self.steps = 0;
        while self.steps < steps {
            let has_branched = self.place_forced_queens(stop)? && self.expand()?;
            self.dead_ends += u64::from(!has_branched);
            let is_due_to_restart = !has_branched && self.dead_ends >= self.restart_limit;
            if is_due_to_restart && !self.is_end_in_sight() {
                self.restart(stop)?;
            } else {
                self.take_next_choice()?;
            }
        }
        Ok(self.steps)
    }

    /// Restarts, to escape a wrong choice near the root. The limit on dead ends grows without
    /// bound, so some start is searched to its end.
    pub fn restart(&mut self, stop: Stop) -> Result<(), End> {
        self.restart_limit += self.restart_limit / 4;
        self.dead_ends = 0;
        self.branches.clear();
        self.go_back_to(self.candidates.len(), 0);
        self.count_candidates();
        self.scaling.factors.clone_from(&self.root_factors);
        self.balance_root(stop)
    }

    fn go_back_to(&mut self, free: usize, placed: usize) {
        self.free = free;
        for line in self.queens.drain(placed..).flat_map(Candidate::lines) {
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
                self.scaling.factors[line] = factor;
            }
            let Branch { free, placed, .. } = *branch;
            self.go_back_to(free, placed);
            self.place(choice);
            return Ok(());
        }
        Err(End::Impossible(Obstacle::Exhausted))
    }

    fn place(&mut self, queen: Candidate) {
        self.queens.push(queen);
        queen.lines().into_iter().for_each(|line| self.is_taken[line] = true);
    }

    fn is_attacked(&self, candidate: Candidate) -> bool {
        candidate
            .lines()
            .into_iter()
            .fold(false, |is_attacked, line| is_attacked | self.is_taken[line])
    }

    /// Drops the attacked candidates, and counts the rest.
    fn count_candidates(&mut self) {
        self.steps += (4 * self.free + self.counts.len()) as u64;
        let mut kept = 0;
        for place in 0..self.free {
            let is_attacked = self.is_attacked(self.candidates[place]);
            self.candidates.swap(kept, place);
            kept += usize::from(!is_attacked);
        }
        self.free = kept;
        self.counts.fill(0);
        for candidate in &self.candidates[..kept] {
            candidate.lines().into_iter().for_each(|line| self.counts[line] += 1);
        }
    }

    fn empty_lines(&self) -> impl Iterator<Item = usize> {
        (0..2 * self.board.rows.len()).filter(|&line| !self.is_taken[line])
    }

    /// Fills each row and column that has one candidate left. Returns false if one has none.
    fn place_forced_queens(&mut self, stop: Stop) -> Result<bool, End> {
        loop {
            poll(stop)?;
            self.count_candidates();
            match self.empty_lines().map(|line| self.counts[line]).min() {
                None => return Err(self.solution()),
                Some(0) => return Ok(false),
                Some(1) => {}
                Some(_) => return Ok(true),
            }
            for place in 0..self.free {
                let candidate = self.candidates[place];
                let is_forced =
                    self.counts[candidate.row()] == 1 || self.counts[candidate.column()] == 1;
                if is_forced && !self.is_attacked(candidate) {
                    self.place(candidate);
                }
            }
        }
    }

    /// Adds a branch for this node, or returns false if it has no completion.
    fn expand(&mut self) -> Result<bool, End> {
        let empty_rows = self.board.rows.len() - self.queens.len();
        if self.free <= self.mask_threshold && empty_rows <= masks::MAX_ROWS {
            let (verdict, nodes) = self.masks.search(&self.candidates[..self.free]);
            self.steps += nodes * STEPS_PER_MASK_NODE;
            self.adapt_mask_threshold(nodes);
            match verdict {
                Verdict::Found(queens) => {
                    self.queens.extend(queens);
                    return Err(self.solution());
                }
                Verdict::Impossible => return Ok(false),
                Verdict::TooLong => {}
            }
        }

        let candidates = &self.candidates[..self.free];
        self.steps += (8 * (ROUNDS + 1) * (candidates.len() + self.counts.len())) as u64;
        self.scaling.improve(candidates, ROUNDS);
        if self.scaling.refutes(candidates, &self.counts) {
            self.adapt_mask_threshold(1);
            return Ok(false);
        }
        let untried = self.choices();
        let (free, placed, choices) = (self.free, self.queens.len(), untried.len());
        let is_kept =
            |&(line, _): &(usize, f64)| empty_rows <= MAX_ROWS_FOR_FACTORS && self.counts[line] > 0;
        let factors = self.scaling.factors.iter().copied().enumerate().filter(is_kept).collect();
        self.branches.push(Branch { free, placed, untried, choices, factors });
        Ok(true)
    }

    fn adapt_mask_threshold(&mut self, nodes: u64) {
        let change = 1 + self.mask_threshold / 64;
        if nodes < SMALL_SUBTREE.start {
            self.mask_threshold = (self.mask_threshold + change).min(masks::MAX_ROWS.pow(2));
        } else if nodes >= SMALL_SUBTREE.end {
            self.mask_threshold = self.mask_threshold.min(self.free).saturating_sub(change);
        }
    }

    /// The candidates of the row or column whose subtrees promise to be smallest, the likeliest
    /// last.
    fn choices(&mut self) -> Vec<Candidate> {
        let shares = || self.candidates.iter().zip(&self.scaling.shares);
        let mut sizes = vec![0.0; 2 * self.board.rows.len()];
        for (candidate, share) in shares() {
            let [row, column, sum, difference] = candidate.lines();
            let likely_size = masks::subtree_size(self.counts[sum] + self.counts[difference]);
            let size = (share * f64::from(likely_size)).sqrt();
            sizes[row] += size;
            sizes[column] += size;
        }
        let line = self.empty_lines().min_by(|&a, &b| sizes[a].total_cmp(&sizes[b]));
        let is_on_line = |candidate: &Candidate| {
            line == Some(candidate.row()) || line == Some(candidate.column())
        };
        // A little noise makes each start go its own way.
        let with_noise = |(&candidate, share): (&Candidate, &f64)| {
            (candidate, share * (1000 + self.random.below(200)) as f64)
        };
        let mut choices: Vec<(Candidate, f64)> =
            shares().filter(|(candidate, _)| is_on_line(candidate)).map(with_noise).collect();
        choices.sort_by(|a, b| a.1.total_cmp(&b.1));
        choices.into_iter().map(|(candidate, _)| candidate).collect()
    }

    fn solution(&self) -> End {
        let Board { rows, columns, .. } = self.board;
        let square = |candidate: &Candidate| {
            Square::new(rows[candidate.row()], columns[candidate.column() - rows.len()])
        };
        End::Placed(self.queens.iter().map(square).collect())
    }
}
