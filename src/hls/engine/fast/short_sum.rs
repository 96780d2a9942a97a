//! Outputs of a Dense layer in 16-bit lanes, which hls4ml's default types allow.
//!
//! A product has 32 bits, but only those of the accumulator are wanted. So a weight is split into
//! a *whole*, which multiplies exactly, and a *fraction*, for which processors have an instruction
//! that multiplies, rounds and shifts. Most weights have no whole.

use super::analysis::{Analysis, Term};
use super::bundle::{Bundle, MOST, Shared, for_each_sum, in_parts};
use super::interval::Interval;
use super::lane::Row;
use super::narrowing::{Action, Limiter};
use super::strip::Strip;
use crate::num::Rounding;
use crate::num::simd::Isa;

/// How a term is added. The inner loop is compiled for each.
mod add {
    /// The accumulator wraps or cannot overflow, so the lanes may wrap too, and the order is free.
    pub const WRAPPING: u8 = 0;
    /// The accumulator has the range of a lane.
    pub const SATURATING: u8 = 1;
    pub const CLAMPING: u8 = 2;
}

/// A term of a saturating sum whose weight is no fraction, and so needs 32-bit lanes.
struct Odd {
    /// The rows of the bundle that come before it.
    after: usize,
    sum: usize,
    row: usize,
    factor: i16,
}

pub(super) struct ShortSums {
    /// The fractions.
    pub bundle: Bundle,
    odd: Vec<Odd>,
    /// For each sum that wraps, the row of each term that has a whole, and that whole in both halves.
    wholes: [Vec<[i32; 2]>; MOST],
    /// The bias starts either the first group or the total of the groups.
    starts: [i16; MOST],
    totals: [i16; MOST],
    add: u8,
    shift: u32,
    rounds: bool,
    /// Whether a term saturates before it is added.
    converts_terms: bool,
    wraps_within_a_lane: bool,
    limiter: Limiter<i16>,
}

/// `factor >> shift` as a whole, and as a fraction in both halves, in the form that [`Strip::high_product`] takes.
fn split(factor: i128, shift: u32, rounds: bool) -> (i128, i32) {
    // With rounding, a fraction lies strictly between -1 and 1. Without, it runs from -1/2 to 1/2.
    let whole = if rounds { factor / (1 << shift) } else { (factor + (1 << shift >> 1)) >> shift };
    (whole, bytemuck::cast([((factor - (whole << shift)) << (16 - u32::from(rounds) - shift)) as i16; 2]))
}

impl ShortSums {
    /// The step, if these lanes give the same bits as the scalar kernel, and sooner than wider ones.
    pub fn new(analyses: &[Analysis], row_of: impl FnMut(usize) -> usize) -> Option<Self> {
        let Analysis { sums, inputs, shift, .. } = analyses[0];
        let rounds = match sums.accumulator.rounding() {
            _ if shift == 0 => false,
            Rounding::Trn => false,
            Rounding::Rnd => true,
            _ => return None,
        };
        let all = || analyses.iter().flat_map(Analysis::terms);
        let is_short = |term: &Term<i128>| {
            term.offset == 0 && inputs[term.row as usize].fits(16) && Interval::point(term.factor).fits(16)
        };
        let results = analyses.iter().map(Analysis::result).reduce(Interval::union)?;
        if shift >= 16 || !results.fits(16) || !all().all(is_short) {
            return None;
        }
        let range = Interval::of(sums.accumulator);
        let overflows = analyses.iter().any(Analysis::overflows);
        let (limiter, _) = Limiter::new(
            sums.accumulator,
            if overflows { range.plus(Interval { low: -1, high: 1 }) } else { results },
        )?;
        let add = match limiter.action {
            Action::None | Action::Wrap => add::WRAPPING,
            Action::Clamp if range == Interval::of_bits(16) => add::SATURATING,
            Action::Clamp => add::CLAMPING,
            _ => return None,
        };
        let bundle = Bundle::new(analyses.len());
        let (odd, wholes, starts, totals) = Default::default();
        let wraps_within_a_lane = limiter.action == Action::Wrap && range != Interval::of_bits(16);
        let converts_terms = !sums.adds_unconverted();
        let mut short = Self {
            bundle,
            odd,
            wholes,
            starts,
            totals,
            add,
            shift,
            rounds,
            converts_terms,
            wraps_within_a_lane,
            limiter,
        };

        if add == add::WRAPPING {
            short.add_in_any_order(analyses, row_of);
            return Some(short);
        }
        let fraction_of = |input: usize, factor: i128| {
            let product = inputs[input].times(Interval::point(factor));
            let addend = Interval { low: product.low >> shift, high: (product.high >> shift) + 1 };
            let (whole, fraction) = split(factor, shift, rounds);
            (factor == 0 || (whole == 0 && (!converts_terms || addend.within(range)))).then_some(fraction)
        };
        let long = all().filter(|term| fraction_of(term.row as usize, term.factor).is_none()).count();
        let order = analyses[0].order();
        if 3 * long > all().count() || analyses[1..].iter().any(|other| other.order() != order) {
            return None;
        }
        short.add_in_order(analyses, &order, fraction_of, row_of);
        Some(short)
    }

    fn add_in_any_order(&mut self, analyses: &[Analysis], mut row_of: impl FnMut(usize) -> usize) {
        for (input, factors) in Analysis::factors(analyses).into_iter().enumerate() {
            let parts = factors.map(|factor| split(factor, self.shift, self.rounds));
            if parts.iter().any(|&(_, fraction)| fraction != 0) {
                self.bundle.push(row_of(input), parts.map(|(_, fraction)| fraction));
            }
            for (sum, (whole, _)) in parts.into_iter().enumerate().filter(|&(_, (whole, _))| whole != 0) {
                self.wholes[sum].push([row_of(input) as i32, bytemuck::cast([whole as i16; 2])]);
            }
        }
        for (start, analysis) in self.starts.iter_mut().zip(analyses) {
            *start = analysis.bias() as i16;
        }
    }

    fn add_in_order(
        &mut self,
        analyses: &[Analysis],
        order: &[usize],
        fraction_of: impl Fn(usize, i128) -> Option<i32>,
        mut row_of: impl FnMut(usize) -> usize,
    ) {
        let factors = Analysis::factors(analyses);
        let first = &analyses[0];
        let read: Vec<_> = order.iter().copied().filter(|&input| factors[input] != [0; MOST]).collect();
        let groups: Vec<_> = read.chunk_by(|&a, &b| first.group_of(a) == first.group_of(b)).collect();
        for group in &groups {
            for &input in *group {
                let row = row_of(input);
                let fractions = factors[input].map(|factor| fraction_of(input, factor));
                // Each sum has only one term of a row, so the long ones can come first.
                for (sum, _) in fractions.iter().enumerate().filter(|(_, fraction)| fraction.is_none()) {
                    self.odd.push(Odd { after: self.bundle.len(), sum, row, factor: factors[input][sum] as i16 });
                }
                self.bundle.push(row, fractions.map(Option::unwrap_or_default));
            }
            self.bundle.end_group();
        }
        let starts_a_group = first.bias_comes_first() && !groups.is_empty();
        let biases = if starts_a_group { &mut self.starts } else { &mut self.totals };
        biases.iter_mut().zip(analyses).for_each(|(bias, analysis)| *bias = analysis.bias() as i16);
    }

    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<i16>]) {
        match (self.add, self.rounds) {
            (add::WRAPPING, _) if self.bundle.is_empty() => self.run_wholes(isa, rows),
            (add::WRAPPING, false) => in_parts!(self.run_part::<{ add::WRAPPING }, false>(isa, rows)),
            (add::WRAPPING, true) => in_parts!(self.run_part::<{ add::WRAPPING }, true>(isa, rows)),
            (add::SATURATING, false) => in_parts!(self.run_part::<{ add::SATURATING }, false>(isa, rows)),
            (add::SATURATING, true) => in_parts!(self.run_part::<{ add::SATURATING }, true>(isa, rows)),
            (_, false) => in_parts!(self.run_part::<{ add::CLAMPING }, false>(isa, rows)),
            (_, true) => in_parts!(self.run_part::<{ add::CLAMPING }, true>(isa, rows)),
        }
    }

    /// Small whole weights are what distributed arithmetic has.
    #[inline(always)]
    fn run_wholes<I: Isa>(&self, isa: I, rows: &mut [Row<i16>]) {
        for (sum, &target) in self.bundle.targets.iter().enumerate() {
            self.with_wholes(sum, Strip::splat(isa, self.starts[sum]), isa, rows).store(&mut rows[target].0, 0);
        }
    }

    /// Completes a sum that wraps.
    #[inline(always)]
    fn with_wholes<I: Isa>(&self, sum: usize, mut total: Strip<i16, I>, isa: I, rows: &[Row<i16>]) -> Strip<i16, I> {
        for term in &self.wholes[sum] {
            total = total + Strip::load(isa, &rows[term.row()].0, 0).low_product(term.factor(0));
        }
        if self.wraps_within_a_lane { self.limiter.wrap(total) } else { total }
    }

    #[inline(always)]
    fn run_part<I: Isa, const N: usize, const ADD: u8, const ROUNDS: bool>(
        &self,
        isa: I,
        rows: &mut [Row<i16>],
        first: usize,
    ) {
        let zero = Strip::splat(isa, 0);
        let mut sums = [zero; MOST];
        let mut totals = [zero; MOST];
        for_each_sum!(|sum| {
            sums[sum] = zero.filled(self.starts[first + sum]);
            totals[sum] = zero.filled(self.totals[first + sum]);
        });
        let terms = self.bundle.terms::<N>();
        let mut odd = if ADD == add::WRAPPING { &[] } else { &self.odd[..] };
        let mut done = 0;
        loop {
            let end = if let [next, ..] = odd { next.after } else { terms.len() };
            for term in &terms[done..end] {
                let row = if ADD == add::WRAPPING { term.row() } else { term.row_in_group() };
                let inputs = Strip::load(isa, &rows[row].0, 0);
                for_each_sum!(|sum| {
                    sums[sum] = self.add::<I, ADD>(sums[sum], inputs.high_product::<ROUNDS>(term.factor(first + sum)))
                });
                if ADD != add::WRAPPING && term.ends_a_group() {
                    for_each_sum!(|sum| (totals[sum], sums[sum]) = (self.add::<I, ADD>(totals[sum], sums[sum]), zero));
                }
            }
            let [next, later @ ..] = odd else { break };
            odd = later;
            done = end;
            if (first..first + I::SUMS).contains(&next.sum) {
                // An index that varies would take the sums out of their registers.
                let mut total = zero;
                for_each_sum!(|sum| if first + sum == next.sum {
                    total = sums[sum];
                });
                total = self.add_odd::<I, ADD>(total, Strip::load(isa, &rows[next.row].0, 0), next.factor);
                for_each_sum!(|sum| if first + sum == next.sum {
                    sums[sum] = total;
                });
            }
        }
        for_each_sum!(|sum| if first + sum < self.bundle.targets.len() {
            let result =
                if ADD == add::WRAPPING { self.with_wholes(first + sum, sums[sum], isa, rows) } else { totals[sum] };
            result.store(&mut rows[self.bundle.targets[first + sum]].0, 0);
        });
    }

    #[inline(always)]
    fn add<I: Isa, const ADD: u8>(&self, sum: Strip<i16, I>, term: Strip<i16, I>) -> Strip<i16, I> {
        match ADD {
            add::WRAPPING => sum + term,
            add::SATURATING => sum.saturating_add(term),
            _ => self.limiter.clamp(sum.saturating_add(term)),
        }
    }

    #[inline(always)]
    fn add_odd<I: Isa, const ADD: u8>(&self, sum: Strip<i16, I>, input: Strip<i16, I>, factor: i16) -> Strip<i16, I> {
        let increment = i32::from(self.rounds) << self.shift >> 1;
        let addend = if self.converts_terms { sum.filled(0) } else { sum };
        let result = self.limiter.clamp(input.scaled_plus(factor, increment, self.shift, addend));
        if self.converts_terms { self.add::<I, ADD>(sum, result) } else { result }
    }
}
