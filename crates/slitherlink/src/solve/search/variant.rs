//! A variant's sums as propagators. A plain problem has none, and never comes here.

use super::rules::Rules;
use super::trail::{Lit, Reason, Trail};
use crate::lists::Lists;
use crate::solve::sums::Sums;
use crate::solve::variant::Variant;

#[derive(Debug)]
pub(super) struct VariantRules {
    pub sums: Sums,
    /// By variable: the sums that have it as a term or as their flag.
    watches: Lists<u32>,
    /// Faces that are known to be inside or outside.
    pub colours: Vec<(u32, bool)>,
}

impl VariantRules {
    pub fn new(variant: &Variant, vars: usize) -> Self {
        let sums = variant.sums.clone();
        let watches = sums.list.iter().zip(0..).flat_map(|(sum, number)| {
            let vars = sums.terms[number as usize].iter().copied().chain(sum.flag);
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

    #[inline]
    pub fn propagate(&self, lit: Lit, rules: &mut Rules, trail: &mut Trail) -> Result<(), Reason> {
        self.watches[lit.var() as usize].iter().try_for_each(|&sum| self.enforce(sum, rules, trail))
    }

    /// Sums are short, so they are added up afresh, and nothing has to be undone.
    #[inline]
    fn enforce(&self, sum: u32, rules: &mut Rules, trail: &mut Trail) -> Result<(), Reason> {
        let (terms, reason) = (&self.sums.terms[sum as usize], Reason::Sum(sum));
        let (mut least, mut most) = (0, terms.len());
        for &term in terms {
            least += usize::from(trail.holds(Lit::new(term, true)));
            most -= usize::from(trail.holds(Lit::new(term, false)));
        }
        let flag = match self.sums.list[sum as usize].flag {
            Some(flag) if trail.is_open(flag) => {
                let fails = |&value: &bool| self.sums.table(sum, value)[least].above > most as i32;
                if let Some(value) = [false, true].into_iter().find(fails) {
                    rules.assign(Lit::new(flag, !value), reason, trail);
                }
                return Ok(());
            }
            flag => flag.is_some_and(|flag| trail.lit(flag).value()),
        };
        let table = self.sums.table(sum, flag);
        let (lowest, highest) = (table[least].above, table[most].below);
        if lowest > highest {
            return Err(reason);
        }
        if least < most && (lowest == most as i32 || highest == least as i32) {
            for &term in terms {
                if trail.is_open(term) {
                    rules.assign(Lit::new(term, lowest == most as i32), reason, trail);
                }
            }
        }
        Ok(())
    }

    /// Appends the literals from which a sum forced `forced`, or, given `None`, that broke it.
    ///
    /// With the opposite of `forced`, the sum would lie between two allowed values. The reason is
    /// just enough true terms to pass the lower, and false terms to stay under the higher.
    pub fn explain(&self, sum: u32, forced: Option<Lit>, trail: &Trail, out: &mut Vec<Lit>) {
        let terms = &self.sums.terms[sum as usize];
        let before = forced.map_or(u32::MAX, |lit| trail.origin(lit.var()).place);
        let earlier = |value| {
            let lits = terms.iter().map(move |&term| Lit::new(term, value));
            lits.filter(move |&lit| trail.holds(lit) && trail.origin(lit.var()).place < before)
        };
        let flag = self.sums.list[sum as usize].flag.map(|flag| trail.lit(flag));
        let forces_flag = flag.is_some() && flag == forced;
        out.extend(flag.filter(|_| !forces_flag));
        let supposed =
            |value| i32::from(!forces_flag && forced.is_some_and(|lit| lit.value() != value));
        let table = self.sums.table(sum, flag.is_some_and(|flag| flag.value() != forces_flag));
        let gap = table[earlier(true).count() + supposed(true) as usize];
        out.extend(earlier(true).take((gap.below + 1 - supposed(true)).max(0) as usize));
        let falses = terms.len() as i32 + 1 - gap.above - supposed(false);
        out.extend(earlier(false).take(falses.max(0) as usize));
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
