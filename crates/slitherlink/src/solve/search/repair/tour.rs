//! Tells what loops a change makes of the known ones, in time that does not depend on their length.

use crate::solve::search::rules::Rules;
use crate::solve::search::trail::{Lit, NOWHERE};

/// The known loops, and the *pieces* that the latest change makes of them: the runs of dots between
/// the lines that they lose, and then each dot that they gain. A loop is named by one of its pieces.
#[derive(Debug, Default)]
pub(super) struct Tour {
    /// The dots in order along each known loop, and by dot its place among them.
    dots: Vec<u32>,
    places: Vec<u32>,
    /// The first and the last place of each known loop.
    spans: Vec<[u32; 2]>,
    /// By dot: the xor of its neighbours on its loop, so that either gives the other.
    turns: Vec<u32>,
    /// The last place of each run, and the dots gained, both in rising order.
    cuts: Vec<u32>,
    gained: Vec<u32>,
    /// Pairs of dots that a line joins, though they may be in different pieces.
    links: Vec<[u32; 2]>,
    /// By piece: the loop that it is on and, if it names that loop, the loop's number of dots.
    loops: Vec<u32>,
    sizes: Vec<usize>,
}

impl Tour {
    /// Follows the loops that these open edges make with the settled paths.
    pub fn trace(&mut self, rules: &Rules, is_line: &[bool]) {
        let Self { dots, places, spans, turns, .. } = self;
        turns.clear();
        turns.extend(rules.partners.iter().zip(0..).map(|(&to, dot)| to * u32::from(to != dot)));
        let edges = rules.edges.iter().zip(is_line);
        for (edge, &is_line) in edges.clone() {
            turns[edge.dots[0] as usize] ^= edge.dots[1] * u32::from(is_line);
            turns[edge.dots[1] as usize] ^= edge.dots[0] * u32::from(is_line);
        }
        places.clear();
        places.resize(turns.len(), NOWHERE);
        dots.clear();
        spans.clear();
        for (edge, &is_line) in edges {
            let ([mut dot, mut next], first) = (edge.dots, dots.len() as u32);
            if is_line & (places[dot as usize] == NOWHERE) {
                while places[dot as usize] == NOWHERE {
                    places[dot as usize] = dots.len() as u32;
                    dots.push(dot);
                    (dot, next) = (next, turns[next as usize] ^ dot);
                }
                spans.push([first, dots.len() as u32 - 1]);
            }
        }
    }

    pub fn dot_count(&self) -> usize {
        self.dots.len()
    }

    pub fn loop_count(&self) -> usize {
        self.spans.len()
    }

    pub fn has(&self, dot: u32) -> bool {
        self.places[dot as usize] != NOWHERE
    }

    /// The dots of the shortest known loop.
    pub fn shortest(&self) -> &[u32] {
        let span = self.spans.iter().min_by_key(|[first, last]| last - first);
        span.map_or(&[], |&[first, last]| &self.dots[first as usize..=last as usize])
    }

    /// Takes new values of edges, which leave no line or two at each dot. Gives the number of
    /// loops, and the name of the shortest.
    pub fn change(&mut self, rules: &Rules, edges: impl Iterator<Item = Lit>) -> (usize, u32) {
        self.cut(edges.map(|lit| (rules.edges[lit.var() as usize].dots, lit.value())));
        let pieces = self.cuts.len() + self.gained.len();
        self.loops.clear();
        self.loops.extend(0..pieces as u32);
        while let Some(dots) = self.links.pop() {
            let [a, b] = dots.map(|dot| self.root(self.piece(dot).expect("it has a line")));
            self.loops[a.max(b)] = a.min(b) as u32;
        }
        self.sizes.clear();
        self.sizes.resize(pieces, 0);
        for piece in 0..pieces {
            let root = self.root(piece);
            self.loops[piece] = root as u32;
            self.sizes[root] += self.dots_of_piece(piece).len();
        }
        // A dot that is left alone has lost both its lines.
        let loops = self.sizes.iter().zip(0..).filter(|it| *it.0 > 1);
        (loops.clone().count(), loops.min().map_or(0, |it| it.1))
    }

    /// Makes the pieces and their links, from the ends of each changed edge and whether it is a line.
    fn cut(&mut self, edges: impl Iterator<Item = ([u32; 2], bool)>) {
        self.cuts.clear();
        self.gained.clear();
        for (dots, is_line) in edges {
            let [a, b] = dots.map(|dot| self.places[dot as usize]);
            if is_line {
                self.links.push(dots);
                self.gained.extend(dots.iter().filter(|&&it| self.places[it as usize] == NOWHERE));
            } else {
                self.cuts.push(if a.abs_diff(b) == 1 { a.min(b) } else { a.max(b) });
            }
        }
        self.gained.sort_unstable();
        self.gained.dedup();
        self.cuts.sort_unstable();
        let lost = self.cuts.len();
        for span in &self.spans {
            if self.cuts[..lost].binary_search(&span[1]).is_err() {
                self.cuts.push(span[1]);
                self.links.push(span.map(|place| self.dots[place as usize]));
            }
        }
        self.cuts.sort();
    }

    fn root(&mut self, mut piece: usize) -> usize {
        while self.loops[piece] as usize != piece {
            self.loops[piece] = self.loops[self.loops[piece] as usize];
            piece = self.loops[piece] as usize;
        }
        piece
    }

    #[inline]
    fn piece(&self, dot: u32) -> Option<usize> {
        Some(match self.places[dot as usize] {
            NOWHERE => self.cuts.len() + self.gained.binary_search(&dot).ok()?,
            place => self.cuts.partition_point(|&cut| cut < place),
        })
    }

    fn dots_of_piece(&self, piece: usize) -> &[u32] {
        let after = |run: usize| self.cuts[run] as usize + 1;
        match piece.checked_sub(self.cuts.len()) {
            Some(gained) => &self.gained[gained..=gained],
            None => &self.dots[piece.checked_sub(1).map_or(0, after)..after(piece)],
        }
    }

    /// The loop that a dot is on, after the change.
    #[inline]
    pub fn loop_at(&self, dot: u32) -> Option<u32> {
        Some(self.loops[self.piece(dot)?]).filter(|&it| self.sizes[it as usize] > 1)
    }

    pub fn dots_of(&self, name: u32) -> impl Iterator<Item = u32> {
        let pieces = (0..self.loops.len()).filter(move |&piece| self.loops[piece] == name);
        pieces.flat_map(|piece| self.dots_of_piece(piece)).copied()
    }
}
