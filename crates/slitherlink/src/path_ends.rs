//! The paths that some lines form, kept by their ends so that a closure is seen in constant time.

/// What is known at an end of a path. At a dot with two lines it is out of date.
#[derive(Clone, Copy, Debug)]
pub(crate) struct End {
    /// The other end. A dot with no line is its own.
    pub mate: u32,
    /// The sum of the weights of the path's lines.
    pub weight: u32,
}

/// An [`End`] for each dot.
#[derive(Clone, Debug, Default)]
pub(crate) struct PathEnds(pub Vec<End>);

/// The two dots of a new line, and what was known at them before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Join {
    pub dots: [u32; 2],
    pub before: [End; 2],
}

impl PathEnds {
    /// Adds a line between two dots that have at most one each, and are not mates.
    #[inline]
    pub fn join(&mut self, dots: [u32; 2], weight: u32) -> Join {
        let before @ [a, b] = dots.map(|dot| self.0[dot as usize]);
        let weight = a.weight + b.weight + weight;
        self.0[a.mate as usize] = End { mate: b.mate, weight };
        self.0[b.mate as usize] = End { mate: a.mate, weight };
        Join { dots, before }
    }

    /// Takes back the latest [`join`](Self::join).
    #[inline]
    pub fn undo(&mut self, Join { dots, before }: Join) {
        for side in 0..2 {
            self.0[before[side].mate as usize] = End { mate: dots[side], ..before[side] };
        }
    }
}
