//! Finds a way from some dots to others, or the wall of crosses that parts them. The time depends
//! only on how far it has to look.

use crate::solve::search::rules::Rules;
use crate::solve::search::trail::{Lit, NOWHERE, Trail};

/// Stands for an edge, at a dot that the search starts from.
const START: u32 = NOWHERE - 1;

#[derive(Debug, Default)]
pub(super) struct Router {
    /// By dot: the edge that the latest search came by.
    came_by: Vec<u32>,
    pub reached: Vec<u32>,
    /// The way found, if any, from its end to its start.
    pub route: Vec<u32>,
}

impl Router {
    pub fn reset(&mut self, dots: usize) {
        self.came_by.clear();
        self.came_by.resize(dots, NOWHERE);
        self.reached.clear();
        self.route.clear();
    }

    /// Looks for edges that are not crosses and lead from a start to a goal, at best just one that
    /// is preferred. The two ends of a settled path must be both starts or both goals.
    pub fn find(
        &mut self,
        rules: &Rules,
        trail: &Trail,
        mut starts: impl Iterator<Item = u32>,
        is_goal: impl Fn(u32) -> bool,
        is_preferred: impl Fn(u32) -> bool,
    ) {
        self.reached.drain(..).for_each(|dot| self.came_by[dot as usize] = NOWHERE);
        self.route.clear();
        let far_end = |edge: u32, dot: u32| {
            let [a, b] = rules.edges[edge as usize].dots;
            a ^ b ^ dot
        };
        let ways = |dot| {
            let edges = rules.tallies.dot_edges(dot).iter().copied();
            edges.filter(|&edge| !trail.holds(Lit::new(edge, false)))
        };
        // A loop may be long, and a goal is mostly next to one of its first dots.
        let direct = starts.find_map(|dot| {
            self.came_by[dot as usize] = START;
            self.reached.push(dot);
            ways(dot).find(|&edge| is_preferred(edge) && is_goal(far_end(edge, dot)))
        });
        self.route.extend(direct);
        let mut done = 0;
        while let Some(&dot) = self.reached.get(done).filter(|_| self.route.is_empty()) {
            done += 1;
            for edge in ways(dot) {
                let mut next = far_end(edge, dot);
                if self.has(next) {
                    continue;
                }
                self.came_by[next as usize] = edge;
                self.reached.push(next);
                if is_goal(next) {
                    while self.came_by[next as usize] != START {
                        self.route.push(self.came_by[next as usize]);
                        next = far_end(self.came_by[next as usize], next);
                    }
                    break;
                }
            }
        }
    }

    fn has(&self, dot: u32) -> bool {
        self.came_by[dot as usize] != NOWHERE
    }

    /// After a search that has failed: literals that hold and together part the loop in two, if it
    /// is known to go both among the dots reached and elsewhere.
    pub fn wall(&self, rules: &Rules, trail: &Trail) -> Option<Vec<Lit>> {
        let dots = |edge: u32| rules.edges[edge as usize].dots;
        let edges_at = |dot: u32| rules.tallies.dot_edges(dot).iter().copied();
        let edges = self.reached.iter().flat_map(|&dot| edges_at(dot));
        let is_line = |&edge: &u32| trail.holds(Lit::new(edge, true));
        let ends_path = |dot: u32| rules.partners[dot as usize] != dot;
        let is_needy = |clue: u32, is_within: bool| {
            let sides = rules.tallies.clue_edges(clue).iter();
            rules.needs[clue as usize] > 0
                && sides.flat_map(|&side| dots(side)).all(|dot| self.has(dot) == is_within)
        };

        // Leaving out the crosses round a lone dot makes a shorter clause.
        let leads_on = |dot: u32| edges_at(dot).flat_map(dots).any(|it| it != dot && !self.has(it));
        let is_beyond = |dot: u32| !self.has(dot) && (ends_path(dot) || leads_on(dot));
        let wall = edges.clone().filter(|&edge| dots(edge).into_iter().any(is_beyond));
        let mut lits: Vec<_> = wall.map(|edge| Lit::new(edge, false)).collect();
        let mut clues = edges.clone().flat_map(|edge| rules.edges[edge as usize].clues);
        if !self.reached.iter().any(|&dot| ends_path(dot)) && !clues.any(|it| is_needy(it, true)) {
            let lines = edges.filter(is_line).map(|edge| Lit::new(edge, true));
            lits.push(lines.min_by_key(|&lit| trail.place(lit))?);
        }
        if !(0..rules.needs.len() as u32).any(|clue| is_needy(clue, false))
            && !(0..rules.partners.len() as u32).any(|dot| ends_path(dot) && !self.has(dot))
        {
            let is_edge = |lit: &Lit| (lit.var() as usize) < rules.edges.len();
            let mut lines = trail.lits_from(1).filter(|lit| lit.value() && is_edge(lit));
            lits.push(lines.find(|lit| !self.has(dots(lit.var())[0]))?);
        }
        Some(lits)
    }
}
