//! Tables that say what a tally must do, by how many of its terms are true and how many false.

/// The counts of false terms from `start` on, `length` of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: u32,
    length: u32,
}

impl Span {
    fn between(start: usize, end: usize) -> Self {
        Self { start: start as u32, length: end.saturating_sub(start) as u32 }
    }

    #[inline(always)]
    pub fn contains(self, falses: u32) -> bool {
        falses.wrapping_sub(self.start) < self.length
    }
}

/// What a tally does while it has some number of true terms.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Response {
    /// When it has something new to do: after a term became false, and after any other change.
    pub acts: [Span; 2],
    /// With this many false terms it is broken.
    pub fails_from: u32,
    /// Otherwise it gives this value to its flag, or else to all its open terms.
    pub value: bool,
    pub sets_flag: bool,
    /// Bit 0 if the false terms are part of the reason, and bit 1 if the true ones are.
    pub rests_on: u8,
}

/// Appends a response for each count of true terms, from 0 to `terms`. With a flag, a change need
/// not be that of a term.
pub(super) fn add_table(
    table: &mut Vec<Response>,
    terms: usize,
    has_flag: bool,
    allows: impl Fn(usize) -> bool,
) {
    let start = table.len();
    table.resize(start + terms + 1, Response::default());
    let least = (0..=terms).find(|&value| allows(value)).unwrap_or(terms);
    // With this many false terms, no allowed value above the present one is within reach.
    let mut limit = 0;
    for (trues, response) in table[start..].iter_mut().enumerate().rev() {
        let (rest, has_higher) = (terms - trues, limit > 0);
        if allows(trues) {
            response.acts = [(limit + 1).min(rest), rest].map(|end| Span::between(limit, end));
            response.fails_from = u32::MAX;
            response.rests_on = u8::from(has_higher) | 2;
            limit = rest + 1;
        } else {
            let first = limit.saturating_sub(1);
            let has_acted = !has_flag && trues > 0 && !allows(trues - 1);
            let starts = [first, if has_acted { limit } else { first }];
            response.acts = starts.map(|start| Span::between(start, rest + 1));
            (response.fails_from, response.value) = (limit as u32, true);
            response.rests_on = u8::from(has_higher) | u8::from(trues > least) << 1;
        }
    }
}

/// Appends the table for an open flag, after those for a false one and a true one.
pub(super) fn add_open_flag_table(table: &mut Vec<Response>, terms: usize) {
    let start = table.len() - 2 * (terms + 1);
    for trues in 0..=terms {
        let [if_false, if_true] = [0, terms + 1].map(|offset| table[start + offset + trues]);
        let value = if_false.fails_from < if_true.fails_from;
        let failing = if value { if_false } else { if_true };
        let first = (failing.fails_from as usize).min(terms + 1);
        let acts = [first + 1, terms + 1].map(|end| Span::between(first, end));
        table.push(Response { acts, fails_from: u32::MAX, value, sets_flag: true, ..failing });
    }
}
