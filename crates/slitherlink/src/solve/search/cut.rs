//! Finds a wall of crosses with something on each side that the loop must reach.
//!
//! The local rules see such a wall only after trying every loop on one side of it. This looks at
//! the whole problem, so the search calls it rarely.

use super::rules::Rules;
use super::trail::{Lit, Trail};

const UNREACHED: u32 = u32::MAX;

/// A proof that the loop enters one component: a set of dots that only crosses lead out of.
#[derive(Clone, Copy)]
struct Anchor<'a> {
    dot: u32,
    proof: Proof<'a>,
    /// The level from which the proof holds.
    level: u32,
}

#[derive(Clone, Copy)]
enum Proof<'a> {
    SettledPath,
    Line(u32),
    /// Edges that need a line, such as a clue's sides, and are all crosses outside the component.
    OneOf(&'a [u32]),
}

/// Shows quickly, as is usual, that there is no wall.
#[derive(Debug, Default)]
pub(super) struct Flood {
    is_reached: Vec<bool>,
    queue: Vec<u32>,
}

impl Flood {
    /// Whether one flood reaches every path, and every list of edges that needs a line.
    pub fn reaches_every_anchor(&mut self, rules: &Rules, trail: &Trail) -> bool {
        let (dots, edges) = (rules.partners.len(), rules.edges.len() as u32);
        let first_dot = |edge: u32| rules.edges[edge as usize].dots[0];
        let is_line = |edge: u32| trail.holds(Lit::new(edge, true));
        let is_passable = |edge: u32| !trail.holds(Lit::new(edge, false));
        let Some(start) = (0..edges).find(|&edge| is_line(edge)).map(first_dot) else {
            return false;
        };
        self.is_reached.clear();
        self.is_reached.resize(dots, false);
        self.queue.resize(dots + 1, 0);
        let (is_reached, queue) = (&mut self.is_reached[..], &mut self.queue[..]);
        (queue[0], is_reached[start as usize]) = (start, true);
        let (mut done, mut count) = (0, 1);
        while done < count {
            let dot = queue[done];
            done += 1;
            // Writing always is quicker than a branch that cannot be predicted.
            let mut reach = |next: u32, is_open: bool| {
                queue[count] = next;
                count += usize::from(is_open & !is_reached[next as usize]);
                is_reached[next as usize] |= is_open;
            };
            reach(rules.partners[dot as usize], true);
            for &edge in rules.tallies.padded_dot_edges(dot).as_flattened() {
                let [a, b] = rules.edges[edge.min(edges - 1) as usize].dots;
                let is_open = is_passable(edge);
                reach(std::hint::select_unpredictable(is_open, a ^ b ^ dot, dot), is_open);
            }
        }
        let is_met = |edge: u32| is_reached[first_dot(edge) as usize];
        let ends = rules.partners.iter().zip(&*is_reached).zip(0..);
        ends.fold(true, |all, ((&mate, &is_reached), dot)| all & (is_reached | (mate == dot)))
            && (0..edges).fold(true, |all, edge| all & (is_met(edge) | !is_line(edge)))
            && demands(rules).all(|list| {
                list.iter().fold(false, |any, &edge| any | (is_met(edge) & is_passable(edge)))
            })
    }
}

/// The lists of edges that need a line.
fn demands(rules: &Rules) -> impl Iterator<Item = &[u32]> {
    let needy = (0..rules.needs.len()).filter(|&clue| rules.needs[clue] > 0);
    let sums = rules.variant.iter().map(|variant| &variant.sums.demands);
    let sums = sums.flat_map(|lists| (0..lists.len()).map(|list| &lists[list]));
    needy.map(|clue| rules.tallies.clue_edges(clue as u32)).chain(sums)
}

/// Returns literals that hold and together part the loop in two, if there are any.
pub(super) fn find_wall(rules: &Rules, trail: &Trail) -> Option<Vec<Lit>> {
    let is_passable = |edge: u32| !trail.holds(Lit::new(edge, false));
    let mut components = vec![UNREACHED; rules.partners.len()];
    for dot in 0..components.len() as u32 {
        flood(rules, &mut components, dot, is_passable);
    }
    let component = |anchor: &Anchor| components[anchor.dot as usize];
    let anchors = anchors(rules, trail, &components);
    let far = *anchors.iter().min_by_key(|anchor| anchor.level)?;
    let near = *anchors
        .iter()
        .filter(|anchor| component(anchor) != component(&far))
        .min_by_key(|anchor| anchor.level)?;

    // Of the crosses round the near component, only those towards the far one are needed.
    let dots = |edge: u32| rules.edges[edge as usize].dots;
    let mut beyond = vec![UNREACHED; components.len()];
    flood(rules, &mut beyond, far.dot, |edge| {
        dots(edge).iter().all(|&dot| components[dot as usize] != component(&near))
    });
    let ends_beyond =
        |edge: u32| dots(edge).iter().filter(|&&dot| beyond[dot as usize] != UNREACHED).count();
    let wall = (0..rules.edges.len() as u32).filter(|&edge| ends_beyond(edge) == 1);
    let mut lits: Vec<Lit> = wall.map(|edge| Lit::new(edge, false)).collect();
    for (anchor, ends_on_other_side) in [(near, 2), (far, 0)] {
        match anchor.proof {
            Proof::SettledPath => {}
            Proof::Line(edge) => lits.push(Lit::new(edge, true)),
            Proof::OneOf(edges) => {
                let strays = edges.iter().filter(|&&edge| ends_beyond(edge) == ends_on_other_side);
                lits.extend(strays.map(|&edge| Lit::new(edge, false)));
            }
        }
    }
    Some(lits)
}

/// Labels with `start` every unlabelled dot that it reaches by settled paths and passable edges.
fn flood(rules: &Rules, labels: &mut [u32], start: u32, is_passable: impl Fn(u32) -> bool) {
    if labels[start as usize] != UNREACHED {
        return;
    }
    labels[start as usize] = start;
    let mut pending = vec![start];
    while let Some(dot) = pending.pop() {
        let edges = rules.tallies.dot_edges(dot).iter().filter(|&&edge| is_passable(edge));
        let neighbours = edges.flat_map(|&edge| rules.edges[edge as usize].dots);
        for next in neighbours.chain([rules.partners[dot as usize]]) {
            if labels[next as usize] == UNREACHED {
                labels[next as usize] = start;
                pending.push(next);
            }
        }
    }
}

fn anchors<'a>(rules: &'a Rules, trail: &Trail, components: &[u32]) -> Vec<Anchor<'a>> {
    let first_dot = |edge: u32| rules.edges[edge as usize].dots[0];
    let path_ends = (0..).zip(&rules.partners).filter(|&(dot, &partner)| dot < partner);
    let paths = path_ends.map(|(dot, _)| Anchor { dot, proof: Proof::SettledPath, level: 0 });
    let clues = demands(rules).filter_map(|edges| {
        let sides = edges.iter().copied();
        let mut dots = sides.filter(|&edge| !trail.holds(Lit::new(edge, false))).map(first_dot);
        let dot = dots.next()?;
        let is_in_one_component =
            dots.all(|other| components[other as usize] == components[dot as usize]);
        is_in_one_component.then_some(Anchor { dot, proof: Proof::OneOf(edges), level: 0 })
    });
    let lines = (0..rules.edges.len() as u32).filter(|&edge| trail.holds(Lit::new(edge, true)));
    let lines = lines.map(|edge| Anchor {
        dot: first_dot(edge),
        proof: Proof::Line(edge),
        level: trail.level_at(trail.place(Lit::new(edge, true))),
    });
    paths.chain(clues).chain(lines).collect()
}
