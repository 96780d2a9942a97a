//! Outputs of a Dense layer in 16-bit lanes, which hls4ml's default types allow.
//!
//! A product has 32 bits, but only those of the accumulator are wanted. So a weight is split into
//! a *whole*, which multiplies exactly, and a *fraction*, for which processors have an instruction
//! that multiplies, rounds and shifts. Most weights have no whole.

use std::ops::Range;

use super::analysis::{Analysis, Term};
use super::bundle::{Bundle, MOST, for_each_sum, in_parts};
use super::interval::Interval;
use super::lane::Row;
use super::narrowing::{Action, Limiter};
use super::strip::Strip;
use crate::num::Rounding;
use crate::num::simd::Isa;

/// A flag in the rows of a saturating bundle.
const ENDS_A_GROUP: u32 = 1 << 31;

/// How a term is added. The inner loop is compiled for each.
mod add {
    /// The accumulator wraps or cannot overflow, so the lanes may wrap too, and the order is free.
    pub const WRAPPING: u8 = 0;
    /// The accumulator has the range of a lane.
    pub const SATURATING: u8 = 1;
    pub const CLAMPING: u8 = 2;
}

/// A term that is no fraction: a whole, or in a saturating sum, all of a weight that needs 32-bit lanes.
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
    /// The bias starts either the first group or the total of the groups.
    starts: [i16; MOST],
    totals: [i16; MOST],
    add: u8,
    shift: u32,
    rounds: bool,
    /// Whether a term saturates before it is added.
    converts_terms: bool,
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
        (shift < 16 && results.fits(16) && all().all(is_short)).then_some(())?;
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
        let (bundle, odd, starts, totals) = Default::default();
        let converts_terms = !sums.adds_unconverted();
        let mut own = Self { bundle, odd, starts, totals, add, shift, rounds, converts_terms, limiter };

        if add == add::WRAPPING {
            own.add_in_any_order(analyses, row_of);
            return Some(own);
        }
        let fraction_of = |input: usize, factor: i128| {
            let product = inputs[input].times(Interval::point(factor));
            let addend = Interval { low: product.low >> shift, high: (product.high >> shift) + 1 };
            let (whole, fraction) = split(factor, shift, rounds);
            (factor == 0 || (whole == 0 && (!converts_terms || addend.within(range)))).then_some(fraction)
        };
        let long = all().filter(|term| fraction_of(term.row as usize, term.factor).is_none()).count();
        let order = analyses[0].order();
        (3 * long <= all().count() && analyses[1..].iter().all(|other| other.order() == order)).then_some(())?;
        own.add_in_order(analyses, &order, fraction_of, row_of);
        Some(own)
    }

    fn add_in_any_order(&mut self, analyses: &[Analysis], mut row_of: impl FnMut(usize) -> usize) {
        for (input, factors) in Analysis::factors(analyses).into_iter().enumerate() {
            let parts = factors.map(|factor| split(factor, self.shift, self.rounds));
            if parts.iter().any(|&(_, fraction)| fraction != 0) {
                self.bundle.push(row_of(input), parts.map(|(_, fraction)| fraction), analyses.len());
            }
            for (sum, (whole, _)) in parts.into_iter().enumerate().filter(|&(_, (whole, _))| whole != 0) {
                self.odd.push(Odd { after: 0, sum, row: row_of(input), factor: whole as i16 });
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
        let (factors, first) = (Analysis::factors(analyses), &analyses[0]);
        let read: Vec<_> = order.iter().copied().filter(|&input| factors[input] != [0; MOST]).collect();
        let groups: Vec<_> = read.chunk_by(|&a, &b| first.group_of(a) == first.group_of(b)).collect();
        for group in &groups {
            for &input in *group {
                let (row, fractions) = (row_of(input), factors[input].map(|factor| fraction_of(input, factor)));
                // Each sum has only one term of a row, so the long ones can come first.
                for (sum, _) in fractions.iter().enumerate().filter(|(_, fraction)| fraction.is_none()) {
                    self.odd.push(Odd { after: self.bundle.rows.len(), sum, row, factor: factors[input][sum] as i16 });
                }
                self.bundle.push(row, fractions.map(Option::unwrap_or_default), analyses.len());
            }
            self.bundle.rows.last_mut().into_iter().for_each(|last| *last |= ENDS_A_GROUP);
        }
        let starts_a_group = first.bias_comes_first() && !groups.is_empty();
        let biases = if starts_a_group { &mut self.starts } else { &mut self.totals };
        biases.iter_mut().zip(analyses).for_each(|(bias, analysis)| *bias = analysis.bias() as i16);
    }

    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<i16>]) {
        in_parts!(self.run_part(isa, rows));
    }

    #[inline(always)]
    fn run_part<I: Isa, const N: usize>(&self, isa: I, rows: &mut [Row<i16>], first: usize) {
        let [mut sums, mut totals] = [[Strip::splat(isa, 0); MOST]; 2];
        for_each_sum!(|sum| {
            sums[sum] = Strip::splat(isa, self.starts[first + sum]);
            totals[sum] = Strip::splat(isa, self.totals[first + sum]);
        });
        let (mut done, mut odd) = (0, self.odd.iter().filter(|odd| (first..first + I::SUMS).contains(&odd.sum)));
        loop {
            let next = odd.next();
            let span = done..next.map_or(self.bundle.rows.len(), |odd| odd.after);
            done = span.end;
            macro_rules! select_loop {
                ($($add:ident)*) => {
                    match (self.add, self.rounds) {
                        _ if span.is_empty() => {}
                        $((add::$add, false) => self.add_rows::<I, N, { add::$add }, false>(isa, rows, span, first, [&mut sums, &mut totals]),
                        (add::$add, true) => self.add_rows::<I, N, { add::$add }, true>(isa, rows, span, first, [&mut sums, &mut totals]),)*
                        _ => {}
                    }
                };
            }
            select_loop!(WRAPPING SATURATING CLAMPING);
            let Some(odd) = next else { break };
            let sum = &mut sums[odd.sum - first];
            *sum = self.add_odd(*sum, Strip::load(isa, &rows[odd.row].0, 0), odd.factor);
        }
        let results = if self.add == add::WRAPPING { &sums } else { &totals };
        for (&target, &result) in self.bundle.targets[first..].iter().zip(&results[..I::SUMS]) {
            (if self.limiter.action == Action::Wrap { self.limiter.wrap(result) } else { result })
                .store(&mut rows[target].0, 0);
        }
    }

    #[inline(always)]
    fn add_rows<I: Isa, const N: usize, const ADD: u8, const ROUNDS: bool>(
        &self,
        isa: I,
        rows: &[Row<i16>],
        span: Range<usize>,
        first: usize,
        [kept, totals]: [&mut [Strip<i16, I>; MOST]; 2],
    ) {
        let (mut sums, factors) = (*kept, &self.bundle.factors.as_chunks::<N>().0[span.clone()]);
        for (&row, factors) in self.bundle.rows[span].iter().zip(factors) {
            let inputs =
                Strip::load(isa, &rows[if ADD == add::WRAPPING { row } else { row & !ENDS_A_GROUP } as usize].0, 0);
            for_each_sum!(|sum| {
                sums[sum] = self.add::<I, ADD>(sums[sum], inputs.high_product::<ROUNDS>(factors[first + sum]))
            });
            if ADD != add::WRAPPING && row & ENDS_A_GROUP != 0 {
                for_each_sum!(|sum| {
                    totals[sum] = self.add::<I, ADD>(totals[sum], sums[sum]);
                    sums[sum] = Strip::splat(isa, 0);
                });
            }
        }
        for_each_sum!(|sum| kept[sum] = sums[sum]);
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
    fn add_odd<I: Isa>(&self, sum: Strip<i16, I>, input: Strip<i16, I>, factor: i16) -> Strip<i16, I> {
        if self.add == add::WRAPPING {
            return sum + input * factor;
        }
        let (increment, addend) =
            (i32::from(self.rounds) << self.shift >> 1, if self.converts_terms { sum.filled(0) } else { sum });
        let result = self.limiter.clamp(input.scaled_plus(factor, increment, self.shift, addend));
        if self.converts_terms { self.add::<I, { add::CLAMPING }>(sum, result) } else { result }
    }
}
