//! A variant's sums as propagators. A plain problem has none, and never comes here.

use super::rules::{Rules, VariantRules};
use super::trail::{Lit, Reason, Trail};
use crate::lists::Lists;
use crate::solve::problem::Variant;

impl VariantRules {
    pub fn new(variant: &Variant, vars: usize) -> Self {
        let sums = variant.sums.clone();
        let watches = sums.list.iter().zip(0..).flat_map(|(sum, number)| {
            let vars = sums.terms(sum).iter().copied().chain(sum.flag);
            vars.map(move |var| (var as usize, number))
        });
        Self { watches: Lists::grouped(vars, watches), colours: variant.colours.clone(), sums }
    }

    /// Draws what follows before any edge is decided.
    pub fn start(&self, rules: &mut Rules, trail: &mut Trail) -> Result<(), Reason> {
        for &(face, is_inside) in &self.colours {
            rules.assign(Lit::new(rules.first_colour + face, is_inside), Reason::Chosen, trail);
        }
        (0..self.sums.list.len() as u32).try_for_each(|sum| self.enforce(sum, rules, trail))
    }

    #[inline(always)]
    pub fn propagate(&self, lit: Lit, rules: &mut Rules, trail: &mut Trail) -> Result<(), Reason> {
        for &sum in &self.watches[lit.var() as usize] {
            self.enforce(sum, rules, trail)?;
        }
        Ok(())
    }

    /// Sums are short, so they are added up afresh, and nothing has to be undone.
    #[inline(always)]
    fn enforce(&self, number: u32, rules: &mut Rules, trail: &mut Trail) -> Result<(), Reason> {
        let (sum, reason) = (&self.sums.list[number as usize], Reason::Sum(number));
        let terms = self.sums.terms(sum);
        let (mut least, mut most) = (0, terms.len() as i32);
        for &term in terms {
            let [is_false, is_true] = trail.both(term);
            least += i32::from(is_true);
            most -= i32::from(is_false);
        }
        let flag = match sum.flag.map(|flag| (flag, trail.both(flag))) {
            Some((flag, [false, false])) => {
                let fails = |value| self.sums.nearest(sum, value, least).above > most;
                if fails(false) | fails(true) {
                    rules.assign(Lit::new(flag, fails(false)), reason, trail);
                }
                return Ok(());
            }
            flag => flag.is_some_and(|(_, [_, is_true])| is_true),
        };
        let lowest = self.sums.nearest(sum, flag, least).above;
        let highest = self.sums.nearest(sum, flag, most).below;
        if lowest > highest {
            return Err(reason);
        }
        if (least < most) & ((lowest == most) | (highest == least)) {
            for &term in terms {
                if trail.is_open(term) {
                    rules.assign(Lit::new(term, lowest == most), reason, trail);
                }
            }
        }
        Ok(())
    }

    /// Appends the literals from which a sum forced `forced`, or, given `None`, that broke it.
    ///
    /// With the opposite of `forced`, the sum would lie between two allowed values. The reason is
    /// just enough true terms to pass the lower, and false terms to stay under the higher.
    pub fn explain(&self, number: u32, forced: Option<Lit>, trail: &Trail, out: &mut Vec<Lit>) {
        let sum = &self.sums.list[number as usize];
        let terms = self.sums.terms(sum);
        let before = forced.map_or(u32::MAX, |lit| trail.origin(lit.var()).place);
        let flag = sum.flag.map(|flag| trail.lit(flag));
        let forces_flag = flag.is_some() && flag == forced;
        out.extend(flag.filter(|_| !forces_flag));
        let supposed =
            |value| i32::from(!forces_flag && forced.is_some_and(|lit| lit.value() != value));

        // Writing each literal and keeping some is quicker than branches that cannot be predicted.
        let (start, mut trues) = (out.len(), supposed(true));
        let mut end = start;
        out.resize(start + terms.len(), Lit::default());
        for &term in terms {
            let [is_false, is_true] = trail.both(term);
            let is_earlier = (is_false | is_true) & (trail.origin(term).place < before);
            out[end] = Lit::new(term, is_true);
            end += usize::from(is_earlier);
            trues += i32::from(is_earlier & is_true);
        }
        let gap = self.sums.nearest(sum, flag.is_some_and(|it| it.value() != forces_flag), trues);
        let falses = terms.len() as i32 + 1 - gap.above - supposed(false);
        let (mut wanted, mut kept) = ([falses, gap.below + 1 - supposed(true)], start);
        for place in start..end {
            let lit = out[place];
            out[kept] = lit;
            kept += usize::from(wanted[usize::from(lit.value())] > 0);
            wanted[usize::from(lit.value())] -= 1;
        }
        out.truncate(kept);
    }

    /// Whether a loop of these lines meets the sums, and has each known face on its side.
    pub fn allows(&self, lines: &[u32], rules: &Rules) -> bool {
        let mut values = vec![false; rules.first_colour as usize];
        lines.iter().for_each(|&line| values[line as usize] = true);
        self.sums.are_met(&mut values)
            && (self.colours.is_empty() || self.colours_fit(&values, rules))
    }

    fn colours_fit(&self, is_line: &[bool], rules: &Rules) -> bool {
        let mut colours = vec![None; self.watches.len()];
        let known = self.colours.iter().copied().chain([(0, false)]);
        let mut pending: Vec<_> = known.map(|(face, it)| (rules.first_colour + face, it)).collect();
        while let Some((var, colour)) = pending.pop() {
            match colours[var as usize].replace(colour) {
                Some(other) if other != colour => return false,
                Some(_) => {}
                None => pending.extend(rules.sides(var).iter().map(|&edge| {
                    let [left, right] = rules.colours[edge as usize];
                    (left ^ right ^ var, colour != is_line[edge as usize])
                })),
            }
        }
        true
    }
}
