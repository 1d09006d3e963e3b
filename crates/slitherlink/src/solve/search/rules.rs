//! The rules of the puzzle as propagators, which give their reasons only when asked.
//!
//! Every closure of a path is forbidden, for a loop cannot be part of a larger one. The closures
//! that solve the problem are reported on the way, so finding a solution and ruling it out in the
//! hunt for the next are one step, and tiny loops need no special case.

use super::paths::Paths;
use super::tallies::Tallies;
use super::trail::{Lit, NOWHERE, Reason, Trail};
use crate::Mark;
use crate::lists::Lists;
use crate::solve::problem::{NO_CLUE, Problem, Variant};

/// With several loops allowed, each must pass as many clues as lie among this many edges. Small
/// loops are cheap to rule out, and often cannot be joined to another.
const EDGES_PER_LOOP: u32 = 300;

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

#[derive(Debug, Default)]
pub(super) struct Rules {
    pub edges: Vec<Edge>,
    pub tallies: Tallies,
    pub partners: Vec<u32>,
    pub needs: Vec<u8>,
    /// The colour variables beside each edge, and the edges round each colour.
    pub colours: Vec<[u32; 2]>,
    colour_edges: Lists<u32>,
    is_inverted: Vec<bool>,
    pub first_colour: u32,
    /// The reason that names edge 0 and its colours. Those of the other edges follow.
    first_colour_reason: u32,
    pub variant: Option<Box<Variant>>,
    paths: Paths,
    /// For each dot, a bit for each neighbour's number modulo 64.
    neighbours: Vec<u64>,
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
        self.colour_edges.invert(problem.face_count, problem.faces.iter().copied());
        let first_colour = (self.edges.len() + problem.flag_count()) as u32;
        self.first_colour = first_colour;
        self.is_inverted.clone_from(&problem.is_inverted);
        self.is_inverted.resize(problem.faces.len(), false);
        self.colours.clear();
        self.colours
            .extend(problem.faces.iter().map(|faces| faces.map(|face| first_colour + face)));
        self.tallies.reset(problem, first_colour as usize + problem.face_count);
        self.first_colour_reason = self.tallies.len() as u32;
        for (&[left, right], edge) in self.colours.iter().zip(0..) {
            self.tallies.add_reason(&[edge, left, right]);
        }
        self.paths.reset(&self.partners);
        self.neighbours.clear();
        self.neighbours.resize(self.partners.len(), 0);
        for &Edge { dots: [from, to], .. } in &self.edges {
            self.neighbours[from as usize] |= 1 << (to % 64);
            self.neighbours[to as usize] |= 1 << (from % 64);
        }

        let settled_paths = (0..).zip(&self.partners).filter(|&(dot, &partner)| dot < partner);
        self.full_weight = settled_paths.count() as u32
            + self.needs.iter().map(|&need| u32::from(need)).sum::<u32>();
        for &(edge, _) in problem.given.iter().filter(|given| given.1 == Mark::Line) {
            self.edges[edge as usize].weight += 1;
            self.full_weight += 1;
        }
        self.solutions.clear();
        (self.least_weight, self.variant) = (self.full_weight, problem.variant.clone());
        if let Some(variant) = &problem.variant {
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
        let outside = (!self.colours.is_empty()).then_some(&(0, false));
        let known = self.variant.iter().flat_map(|variant| &variant.colours);
        for &(face, is_inside) in outside.into_iter().chain(known) {
            trail.push(Lit::new(self.first_colour + face, is_inside), Reason::CHOSEN);
        }
        for edge in 0..self.edges.len() as u32 {
            let [a, b] = self.edges[edge as usize].dots;
            if self.partners[a as usize] == b {
                self.forbid_closure(edge, trail);
            }
        }
        self.tallies.start(trail)
    }

    /// The edges round the face that a colour variable stands for.
    pub fn sides(&self, colour: u32) -> &[u32] {
        &self.colour_edges[(colour - self.first_colour) as usize]
    }

    /// The colour variables, from the one with the fewest edges round it to the one with the most.
    pub fn colours_by_sides(&self) -> Vec<u32> {
        let mut colours: Vec<_> = (self.first_colour..).take(self.colour_edges.len()).collect();
        colours.sort_by_key(|&colour| self.sides(colour).len());
        colours
    }

    pub fn undo_paths_from(&mut self, place: u32) {
        self.paths.undo_from(place);
    }

    /// Draws the consequences of the literal at `place` on the trail.
    #[inline(always)]
    pub fn propagate(&mut self, lit: Lit, place: u32, trail: &mut Trail) -> Result<(), Reason> {
        let var = lit.var();
        self.tallies.propagate(lit, trail)?;
        if var >= self.first_colour {
            return self.sides(var).iter().try_for_each(|&side| {
                let [left, right] = self.colours[side as usize];
                self.enforce_colours(side, lit.value(), [side, left ^ right ^ var], trail)
            });
        }
        if let Some(&colours) = self.colours.get(var as usize) {
            self.enforce_colours(var, lit.value(), colours, trail)?;
        }
        if lit.value() & ((var as usize) < self.edges.len()) {
            self.extend_path(var, place, trail)?;
        }
        Ok(())
    }

    /// An edge is a line just when the colours beside it differ. One of the three has this value.
    #[inline(always)]
    fn enforce_colours(
        &self,
        edge: u32,
        value: bool,
        others: [u32; 2],
        trail: &mut Trail,
    ) -> Result<(), Reason> {
        let [a, b] = [trail.places(others[0]), trail.places(others[1])];
        let is_odd =
            value ^ self.is_inverted[edge as usize] ^ (a[1] != NOWHERE) ^ (b[1] != NOWHERE);
        let is_open = [a[0] & a[1] == NOWHERE, b[0] & b[1] == NOWHERE];
        let reason = Reason::tally(self.first_colour_reason + edge, 0b11);
        if u8::from(is_odd) > u8::from(is_open[0]) + u8::from(is_open[1]) {
            return Err(reason);
        }
        let var = std::hint::select_unpredictable(is_open[0], others[0], others[1]);
        trail.push_if(is_open[0] != is_open[1], Lit::new(var, is_odd), reason);
        Ok(())
    }

    #[inline(always)]
    fn extend_path(&mut self, line: u32, place: u32, trail: &mut Trail) -> Result<(), Reason> {
        let Edge { dots, weight, .. } = self.edges[line as usize];
        if self.paths.end(dots[0]).mate == dots[1] {
            return if self.may_close(line) { Ok(()) } else { Err(Reason::closure(line)) };
        }
        let [a, b] = self.paths.join(line, dots, weight, place);
        if self.neighbours[a as usize] >> (b % 64) & 1 == 0 {
            return Ok(());
        }
        let joins_ends = |&&edge: &&u32| {
            let [from, to] = self.edges[edge as usize].dots;
            from ^ to == a ^ b
        };
        if let Some(&edge) = self.tallies.dot_edges(a).iter().find(joins_ends) {
            self.forbid_closure(edge, trail);
        }
        Ok(())
    }

    fn forbid_closure(&mut self, edge: u32, trail: &mut Trail) {
        if trail.is_open(edge) && !self.may_close(edge) {
            trail.push(Lit::new(edge, false), Reason::closure(edge));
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
        let suits_variant = |variant: &Variant| {
            let added: u32 = lines.iter().map(|&line| variant.sums.weights[line as usize]).sum();
            weight - added == self.full_weight && self.variant_allows(variant, &lines)
        };
        if counts == self.needs && self.variant.as_deref().is_none_or(suits_variant) {
            self.solutions.push(lines);
        }
    }

    /// The open edges of the path that an edge closes.
    pub fn path_closed_by(&self, edge: u32) -> impl Iterator<Item = u32> {
        self.paths.between(self.edges[edge as usize].dots)
    }

    /// Whether a loop of these lines meets the sums, and has each known face on its side.
    fn variant_allows(&self, variant: &Variant, lines: &[u32]) -> bool {
        let mut values = vec![false; self.first_colour as usize];
        lines.iter().for_each(|&line| values[line as usize] = true);
        variant.sums.are_met(&mut values)
            && (variant.colours.is_empty() || self.colours_fit(&variant.colours, &values))
    }

    fn colours_fit(&self, known: &[(u32, bool)], is_line: &[bool]) -> bool {
        let mut colours = vec![None; self.colour_edges.len()];
        let mut pending: Vec<_> = known.iter().copied().chain([(0, false)]).collect();
        while let Some((face, colour)) = pending.pop() {
            let var = self.first_colour + face;
            match colours[face as usize].replace(colour) {
                Some(other) if other != colour => return false,
                Some(_) => {}
                None => pending.extend(self.sides(var).iter().map(|&edge| {
                    let [left, right] = self.colours[edge as usize];
                    ((left ^ right ^ var) - self.first_colour, colour != is_line[edge as usize])
                })),
            }
        }
        true
    }
}
