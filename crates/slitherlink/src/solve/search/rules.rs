//! The rules of the puzzle as propagators, which give their reasons only when asked.
//!
//! Every closure of a path is forbidden, for a loop cannot be part of a larger one. The closures
//! that solve the problem are reported on the way, so finding a solution and ruling it out in the
//! hunt for the next are one step, and tiny loops need no special case.

use std::sync::Arc;

use super::paths::Paths;
use super::trail::{Lit, Reason, Trail};
use crate::Mark;
use crate::lists::Lists;
use crate::solve::problem::{NO_CLUE, Problem};
use crate::solve::sums::Sums;

/// With several loops allowed, each must pass as many clues as lie among this many edges. Small
/// loops are cheap to rule out, and often cannot be joined to another.
const EDGES_PER_LOOP: u32 = 300;

/// What a variant adds to the rules.
#[derive(Debug)]
pub(super) struct VariantRules {
    pub sums: Sums,
    /// By variable: the sums that have it as a term or as their flag.
    pub watches: Lists<u32>,
    /// Faces that are known to be inside or outside.
    pub colours: Vec<(u32, bool)>,
}

/// What counts as a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::solve) enum Wanted {
    #[default]
    OneLoop,
    /// One loop or a few large ones, which together meet the clues.
    FewLoops,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub dots: [u32; 2],
    pub clues: [u32; 2],
    /// One for each clue beside it, and one if it is a given line. With one for each settled path,
    /// every solution weighs `Rules::full_weight`, which tells nearly all other loops from one.
    /// A variant's sums add weights of their own, for which only a lower bound is known.
    weight: u32,
}

/// Counts the edges at a dot. A settled path that ends there is a line.
#[derive(Clone, Copy, Debug)]
struct DotTally {
    lines: u32,
    open: u32,
}

impl DotTally {
    /// Whether the dot forces an edge or is broken.
    #[inline]
    fn forces_or_fails(self) -> bool {
        // A hex digit for each count of lines, a bit for each count of open edges.
        const FORCES_OR_FAILS: u32 = 0xFE32;
        FORCES_OR_FAILS >> (4 * self.lines.min(3) + self.open.min(3)) & 1 == 1
    }
}

/// How many more crosses and lines a clue can take, indexed by the value of a literal.
type Slack = [i32; 2];

#[derive(Debug, Default)]
pub(super) struct Rules {
    pub edges: Vec<Edge>,
    pub dot_edges: Lists<u32>,
    pub clue_edges: Lists<u32>,
    pub partners: Vec<u32>,
    pub needs: Vec<u8>,
    /// The colour variables beside each edge, and the edges round each colour.
    pub colours: Vec<[u32; 2]>,
    colour_edges: Lists<u32>,
    pub first_colour: u32,
    /// Shared, so that it can be read while it assigns to these rules.
    pub variant: Option<Arc<VariantRules>>,
    // The tallies follow the trail as it grows; the paths follow it as it is propagated.
    dots: Vec<DotTally>,
    slack: Vec<Slack>,
    paths: Paths,
    pub full_weight: u32,
    /// No solution weighs less.
    least_weight: u32,
    pub wanted: Wanted,
    /// A path may close into a loop, and the search go on, if the loop weighs this much.
    lightest_loop: u32,
    /// The solutions met since this was last emptied, as lists of open edges.
    pub solutions: Vec<Vec<u32>>,
}

impl Rules {
    pub fn reset(&mut self, problem: &Problem, wanted: Wanted) {
        self.edges.clear();
        self.edges.extend(problem.edges.iter().map(|edge| Edge {
            dots: edge.dots,
            clues: edge.clues,
            weight: edge.clues.iter().map(|&clue| u32::from(clue != NO_CLUE)).sum(),
        }));
        self.partners.clone_from(&problem.partners);
        self.needs.clone_from(&problem.needs);
        self.dot_edges.invert(self.partners.len(), self.edges.iter().map(|edge| edge.dots));
        self.clue_edges.invert(self.needs.len(), self.edges.iter().map(|edge| edge.clues));
        self.colour_edges.invert(problem.face_count, problem.faces.iter().copied());
        let first_colour = (self.edges.len() + problem.flag_count()) as u32;
        self.first_colour = first_colour;
        self.colours.clear();
        self.colours
            .extend(problem.faces.iter().map(|faces| faces.map(|face| first_colour + face)));

        self.dots.clear();
        self.dots.extend(self.partners.iter().enumerate().map(|(dot, &partner)| DotTally {
            lines: u32::from(partner as usize != dot),
            open: self.dot_edges[dot].len() as u32,
        }));
        self.slack.clear();
        self.slack.extend(self.needs.iter().enumerate().map(|(clue, &need)| {
            [self.clue_edges[clue].len() as i32 - i32::from(need), i32::from(need)]
        }));
        self.slack[NO_CLUE as usize] = [i32::MAX; 2];
        self.paths.reset(&self.partners);

        self.full_weight = self.dots.iter().map(|dot| dot.lines).sum::<u32>() / 2
            + self.needs.iter().map(|&need| u32::from(need)).sum::<u32>();
        for &(edge, _) in problem.given.iter().filter(|given| given.1 == Mark::Line) {
            self.edges[edge as usize].weight += 1;
            self.full_weight += 1;
        }
        self.solutions.clear();
        (self.least_weight, self.variant) = (self.full_weight, None);
        if let Some(variant) = &problem.variant {
            let vars = first_colour as usize + problem.face_count;
            self.variant = Some(Arc::new(VariantRules::new(variant, vars)));
            let weights = self.edges.iter_mut().zip(&variant.sums.weights);
            weights.for_each(|(edge, weight)| edge.weight += weight);
            self.least_weight += variant.sums.least_weight;
            self.solutions.clone_from(&variant.face_loops);
        }
        self.wanted = wanted;
        self.lightest_loop = match wanted {
            Wanted::OneLoop => u32::MAX,
            Wanted::FewLoops => self.least_weight / (1 + self.edges.len() as u32 / EDGES_PER_LOOP),
        };
    }

    /// Draws what follows before any edge is decided.
    pub fn start(&mut self, trail: &mut Trail) -> Result<(), Reason> {
        if !self.colours.is_empty() {
            self.assign(Lit::new(self.first_colour, false), Reason::Chosen, trail);
        }
        if let Some(variant) = self.variant.clone() {
            variant.start(self, trail)?;
        }
        for edge in 0..self.edges.len() as u32 {
            let [a, b] = self.edges[edge as usize].dots;
            if self.partners[a as usize] == b {
                self.forbid_closure(edge, trail);
            }
        }
        (0..self.dots.len() as u32).try_for_each(|dot| self.enforce_dot(dot, trail))?;
        (0..self.slack.len() as u32).try_for_each(|clue| self.enforce_clue(clue, trail))
    }

    #[inline(always)]
    pub fn assign(&mut self, lit: Lit, reason: Reason, trail: &mut Trail) {
        trail.push(lit, reason);
        self.tally(lit, 1);
    }

    /// Counts a literal in (`sign` 1) or out again (`sign` -1).
    #[inline(always)]
    pub fn tally(&mut self, lit: Lit, sign: i32) {
        let Some(edge) = self.edges.get(lit.var() as usize) else { return };
        for side in 0..2 {
            let dot = &mut self.dots[edge.dots[side] as usize];
            dot.lines = dot.lines.wrapping_add_signed(sign * i32::from(lit.value()));
            dot.open = dot.open.wrapping_add_signed(-sign);
            self.slack[edge.clues[side] as usize][usize::from(lit.value())] -= sign;
        }
    }

    /// The edges round the face that a colour variable stands for.
    pub fn sides(&self, colour: u32) -> &[u32] {
        &self.colour_edges[(colour - self.first_colour) as usize]
    }

    pub fn undo_paths_from(&mut self, place: u32) {
        self.paths.undo_from(place);
    }

    /// Draws the consequences of the literal at `place` on the trail.
    #[inline(always)]
    pub fn propagate(&mut self, lit: Lit, place: u32, trail: &mut Trail) -> Result<(), Reason> {
        let Some(&edge) = self.edges.get(lit.var() as usize) else {
            let Some(colour) = lit.var().checked_sub(self.first_colour) else { return Ok(()) };
            let colour = colour as usize;
            let mut sides = 0..self.colour_edges[colour].len();
            return sides
                .try_for_each(|side| self.enforce_colours(self.colour_edges[colour][side], trail));
        };
        for side in 0..2 {
            self.enforce_dot(edge.dots[side], trail)?;
            self.enforce_clue(edge.clues[side], trail)?;
        }
        if lit.value() {
            self.extend_path(lit.var(), place, trail)?;
        }
        if !self.colours.is_empty() {
            self.enforce_colours(lit.var(), trail)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn enforce_dot(&mut self, dot: u32, trail: &mut Trail) -> Result<(), Reason> {
        let tally = self.dots[dot as usize];
        if tally.forces_or_fails() {
            if tally.lines > 2 || tally.open == 0 {
                return Err(Reason::Dot(dot));
            }
            let edges = |rules: &Self, spoke: usize| rules.dot_edges[dot as usize][spoke];
            self.fill(edges, tally.open, tally.lines == 1, Reason::Dot(dot), trail);
        }
        Ok(())
    }

    #[inline(always)]
    fn enforce_clue(&mut self, clue: u32, trail: &mut Trail) -> Result<(), Reason> {
        let [crosses, lines] = self.slack[clue as usize];
        if (crosses.min(lines) <= 0) & (crosses | lines != 0) {
            if crosses.min(lines) < 0 {
                return Err(Reason::Clue(clue));
            }
            let edges = |rules: &Self, side: usize| rules.clue_edges[clue as usize][side];
            self.fill(edges, (crosses + lines) as u32, lines > 0, Reason::Clue(clue), trail);
        }
        Ok(())
    }

    /// Gives one value to the `open` undecided edges in a list.
    #[inline(always)]
    fn fill(
        &mut self,
        edges: impl Fn(&Self, usize) -> u32,
        mut open: u32,
        value: bool,
        reason: Reason,
        trail: &mut Trail,
    ) {
        let mut place = 0;
        while open > 0 {
            let edge = edges(self, place);
            if trail.is_open(edge) {
                self.assign(Lit::new(edge, value), reason, trail);
                open -= 1;
            }
            place += 1;
        }
    }

    #[inline(always)]
    fn enforce_colours(&mut self, edge: u32, trail: &mut Trail) -> Result<(), Reason> {
        let [left, right] = self.colours[edge as usize];
        let vars = [edge, left, right];
        let is_odd = vars.iter().fold(false, |odd, &var| odd ^ trail.holds(Lit::new(var, true)));
        let open = vars.map(|var| u32::from(trail.is_open(var)));
        match open[0] + open[1] + open[2] {
            0 if is_odd => return Err(Reason::Colour(edge)),
            1 => {
                let var = open[0] * edge + open[1] * left + open[2] * right;
                self.assign(Lit::new(var, is_odd), Reason::Colour(edge), trail);
            }
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn extend_path(&mut self, line: u32, place: u32, trail: &mut Trail) -> Result<(), Reason> {
        let Edge { dots, weight, .. } = self.edges[line as usize];
        if self.paths.end(dots[0]).mate == dots[1] {
            return if self.may_close(line) { Ok(()) } else { Err(Reason::Closure(line)) };
        }
        let [a, b] = self.paths.join(line, dots, weight, place);
        let joins_ends = |&&edge: &&u32| {
            let [from, to] = self.edges[edge as usize].dots;
            from ^ to == a ^ b
        };
        if let Some(&edge) = self.dot_edges[a as usize].iter().find(joins_ends) {
            self.forbid_closure(edge, trail);
        }
        Ok(())
    }

    fn forbid_closure(&mut self, edge: u32, trail: &mut Trail) {
        if trail.is_open(edge) && !self.may_close(edge) {
            self.assign(Lit::new(edge, false), Reason::Closure(edge), trail);
        }
    }

    /// Whether an edge may close its path. One that may not is reported if it solves the problem.
    fn may_close(&mut self, closing: u32) -> bool {
        let Edge { dots, weight, .. } = self.edges[closing as usize];
        let weight = weight + self.paths.end(dots[0]).weight;
        if weight >= self.least_weight && weight < self.lightest_loop {
            self.report_if_solution(closing, weight);
        }
        weight >= self.lightest_loop
    }

    fn report_if_solution(&mut self, closing: u32, weight: u32) {
        let dots = self.edges[closing as usize].dots;
        let lines: Vec<u32> = self.paths.between(dots).chain([closing]).collect();
        let mut counts = vec![0_u8; self.needs.len()];
        let clues = lines.iter().flat_map(|&line| self.edges[line as usize].clues);
        clues.filter(|&clue| clue != NO_CLUE).for_each(|clue| counts[clue as usize] += 1);
        // With the clues met, the rest of the weight is every settled path and given line.
        let suits_variant = |variant: &VariantRules| {
            let added: u32 = lines.iter().map(|&line| variant.sums.weights[line as usize]).sum();
            weight - added == self.full_weight && variant.allows(&lines, self)
        };
        if counts == self.needs && self.variant.as_deref().is_none_or(suits_variant) {
            self.solutions.push(lines);
        }
    }

    /// Appends the literals from which a rule forced `forced`, or, given `None`, that broke it.
    pub fn explain(&self, reason: Reason, forced: Option<Lit>, trail: &Trail, out: &mut Vec<Lit>) {
        let before = forced.map_or(u32::MAX, |lit| trail.origin(lit.var()).place);
        let is_earlier = |lit: Lit| trail.holds(lit) & (trail.origin(lit.var()).place < before);
        let gather = |edges: &[u32], value: bool, out: &mut Vec<Lit>| {
            for lit in edges.iter().map(|&edge| Lit::new(edge, value)) {
                // Pushing and taking back is quicker than a branch that cannot be predicted.
                let length = out.len() + usize::from(is_earlier(lit));
                out.push(lit);
                out.truncate(length);
            }
        };
        match reason {
            Reason::Dot(dot) => {
                let (edges, start) = (&self.dot_edges[dot as usize], out.len());
                gather(edges, true, out);
                if out.len() - start + usize::from(self.partners[dot as usize] != dot) < 2 {
                    gather(edges, false, out);
                }
            }
            Reason::Clue(clue) => {
                let is_full = forced.map_or(self.slack[clue as usize][1] < 0, |lit| !lit.value());
                gather(&self.clue_edges[clue as usize], is_full, out);
            }
            Reason::Colour(edge) => {
                let [left, right] = self.colours[edge as usize];
                let lits = [edge, left, right].map(|var| trail.lit(var));
                out.extend(lits.into_iter().filter(|&lit| Some(lit) != forced));
            }
            Reason::Closure(edge) => {
                let path = self.paths.between(self.edges[edge as usize].dots);
                out.extend(
                    path.chain(forced.is_none().then_some(edge)).map(|line| Lit::new(line, true)),
                );
            }
            Reason::Chosen | Reason::Clause(_) | Reason::Sum(_) => unreachable!("not a plain rule"),
        }
    }
}
