//! The terms of one output of a Dense layer, and what their ranges prove.
//!
//! Every order of additions is brought to one form: *groups* of terms, each summed from its own
//! start, and the sums then added in turn.

use super::interval::Interval;
use crate::hls::kernel::{Contraction, Order};
use crate::num::simd::saturating_sticky_product;

/// `rows[row] * factor + offset`
#[derive(Clone, Copy)]
pub(super) struct Term<T> {
    pub row: u32,
    pub factor: T,
    pub offset: T,
}

pub(super) struct Group<T> {
    pub start: T,
    pub terms: Vec<Term<T>>,
}

pub(super) struct Analysis<'a> {
    pub sums: &'a Contraction,
    output: usize,
    pub inputs: &'a [Interval],
    /// The input of each term stands in for its row.
    pub groups: Vec<Group<i128>>,
    /// The bits that a product loses as it is made, if it would not fit 128 bits. All else counts what is left of it.
    pub dropped: u32,
    /// The bits by which a product is finer than the accumulator.
    pub shift: u32,
    pub products: Interval,
    pub terms: Interval,
    /// Bounds on every partial sum and on the total, if none overflows.
    pub partial_sums: Interval,
    total: Interval,
    /// Bounds on the sum of any of the terms.
    pub reach: Interval,
}

impl<'a> Analysis<'a> {
    pub fn new(sums: &'a Contraction, output: usize, inputs: &'a [Interval]) -> Option<Self> {
        let multiplier = &sums.multiplier;
        if multiplier.lossy.is_some() || sums.term.negative_is_minus_one {
            return None;
        }
        let excess = sums.input.fraction() + multiplier.fraction - sums.accumulator.fraction();
        let scale = 2i128.checked_pow((-excess).max(0) as u32)?;

        let bias = || Group { start: sums.biases[output], terms: Vec::new() };
        let empty = || Group { start: 0, terms: Vec::new() };
        let mut groups = match sums.order {
            Order::Lanes { lanes } => [bias()].into_iter().chain((0..lanes.min(sums.n_in)).map(|_| empty())).collect(),
            Order::BiasLast => vec![empty(), bias()],
            _ => vec![bias()],
        };
        for input in sums.inputs_in_order(output) {
            let weight = output * sums.n_in + input;
            let factor = multiplier.factors[weight].checked_mul(scale)?;
            let offset = multiplier.offsets.get(weight).unwrap_or(&0).checked_mul(scale)?;
            let group = group_of(sums.order, input);
            if (factor != 0 && inputs[input] != Interval::point(0)) || offset != 0 {
                groups[group].terms.push(Term { row: input.try_into().ok()?, factor, offset });
            }
        }

        let exact = |term: &Term<i128>| {
            inputs[term.row as usize].times(Interval::point(term.factor)).plus(Interval::point(term.offset))
        };
        let is_too_long = groups.iter().flat_map(|group| &group.terms).any(|term| !exact(term).fits(128));
        // Two bits are enough for any rounding, if the last tells of all below it.
        let dropped = if is_too_long { u32::try_from(excess - 2).ok()? } else { 0 };
        if is_too_long && (!(1..128).contains(&dropped) || !multiplier.offsets.is_empty()) {
            return None;
        }
        let shift = excess.max(0) as u32 - dropped;
        let shortened = |term: &Term<i128>| {
            let Interval { low, high } = inputs[term.row as usize];
            Interval::spanning([low, high].map(|input| saturating_sticky_product(input, term.factor, dropped)))
        };

        let [mut products, mut terms, mut partial_sums, mut total, mut reach] = [Interval::point(0); 5];
        for group in &groups {
            let mut sum = Interval::point(group.start);
            reach = reach.plus(sum.union(Interval::point(0)));
            for term in &group.terms {
                let product = if is_too_long { shortened(term) } else { exact(term) };
                // Every rounding gives the floor or one more.
                let floor = Interval { low: product.low >> shift.min(127), high: product.high >> shift.min(127) };
                let term = floor.plus(Interval { low: 0, high: (shift > 0).into() });
                products = products.union(product);
                terms = terms.union(term);
                partial_sums = partial_sums.union(sum);
                sum = sum.plus(term);
                reach = reach.plus(term.union(Interval::point(0)));
            }
            total = total.plus(sum);
            partial_sums = partial_sums.union(sum).union(total);
        }
        Some(Self { sums, output, inputs, groups, dropped, shift, products, terms, partial_sums, total, reach })
    }

    pub fn terms_overflow(&self) -> bool {
        !self.sums.adds_unconverted() && !self.terms.within(Interval::of(self.sums.accumulator))
    }

    pub fn overflows(&self) -> bool {
        self.terms_overflow() || !self.partial_sums.within(Interval::of(self.sums.accumulator))
    }

    pub fn result(&self) -> Interval {
        if self.overflows() { Interval::of(self.sums.accumulator) } else { self.total }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term<i128>> {
        self.groups.iter().flat_map(|group| &group.terms)
    }

    pub fn bias(&self) -> i128 {
        self.sums.biases[self.output]
    }

    /// Whether all terms are added to the bias, one after another.
    pub fn bias_comes_first(&self) -> bool {
        self.groups.len() == 1
    }

    /// All inputs, also those with no term, group after group.
    pub fn order(&self) -> Vec<usize> {
        self.sums.inputs_in_order(self.output)
    }

    pub fn group_of(&self, input: usize) -> usize {
        group_of(self.sums.order, input)
    }

    /// For each input, its factor in each of up to `N` sums.
    pub fn factors<const N: usize>(analyses: &[Self]) -> Vec<[i128; N]> {
        let mut factors = vec![[0; N]; analyses[0].inputs.len()];
        for (sum, analysis) in analyses.iter().enumerate() {
            analysis.terms().for_each(|term| factors[term.row as usize][sum] = term.factor);
        }
        factors
    }
}

fn group_of(order: Order, input: usize) -> usize {
    if let Order::Lanes { lanes } = order { 1 + input % lanes } else { 0 }
}
