//! One output of a Dense layer in 16-bit lanes, which hls4ml's default types allow.
//!
//! A product has 32 bits, but only those of the accumulator are wanted. So a weight is split into
//! a *whole*, which multiplies exactly, and a *fraction*, for which processors have an instruction
//! that multiplies, rounds and shifts. Most weights have no whole.

use fearless_simd::{Bytes, Simd, SimdBase, i16x16, i32x8};

use super::interval::Interval;
use super::lane::{Quad, Row, quad};
use super::narrowing::{Action, Limiter};
use super::sum::{Analysis, Term};
use crate::num::Rounding;

#[derive(Clone, Copy)]
struct Factor {
    row: u32,
    /// In both halves, since AVX2 broadcasts 32 bits from memory more cheaply than 16.
    value: [i16; 2],
}

impl Factor {
    fn new(row: usize, value: i16) -> Self {
        Self { row: row as u32, value: [value; 2] }
    }

    #[inline(always)]
    fn splat<S: Simd>(&self, simd: S) -> i16x16<S> {
        i32x8::splat(simd, bytemuck::cast(self.value)).bitcast()
    }
}

// The terms of a saturating sum lie in one list, with these flags in `Factor::row`.
/// The factor is the weight itself, for 32-bit lanes, and not a fraction.
const IS_LONG: u32 = 1 << 31;
const ENDS_A_GROUP: u32 = 1 << 30;

struct Unordered {
    start: i16,
    wholes: Vec<Factor>,
    fractions: Vec<Factor>,
}

impl Unordered {
    #[inline(always)]
    fn add_to<S: Simd, const ROUNDS: bool>(&self, simd: S, mut sums: Quad<i16, S>, rows: &[Row<i16>]) -> Quad<i16, S> {
        for whole in &self.wholes {
            let inputs = rows[whole.row as usize].load(simd, 0);
            sums = quad!(|k| sums[k] + inputs[k] * whole.splat(simd));
        }
        for fraction in &self.fractions {
            let inputs = rows[fraction.row as usize].load(simd, 0);
            sums = quad!(|k| sums[k] + times_fraction::<S, ROUNDS>(simd, inputs[k], fraction.splat(simd)));
        }
        sums
    }
}

enum Terms {
    /// The accumulator wraps or cannot overflow, so the lanes may wrap too.
    InAnyOrder(Unordered),
    /// The bias starts either the total or the first group.
    Saturating { total: i16, start: i16, terms: Vec<Factor> },
}

pub(super) struct ShortSum {
    terms: Terms,
    shift: u32,
    rounds: bool,
    /// Whether a term saturates before it is added.
    converts_terms: bool,
    limiter: Limiter<i16>,
}

/// `factor >> shift` as a whole, and as a fraction in the form that [`times_fraction`] takes.
fn split(factor: i128, shift: u32, rounds: bool) -> (i128, i16) {
    // With rounding, a fraction lies strictly between -1 and 1. Without, it runs from -1/2 to 1/2.
    let whole = if rounds { factor / (1 << shift) } else { (factor + (1 << shift >> 1)) >> shift };
    (whole, ((factor - (whole << shift)) << (16 - u32::from(rounds) - shift)) as i16)
}

impl ShortSum {
    /// The step, if these lanes give the same bits as the scalar kernel, and sooner than wider ones.
    pub fn new(analysis: &Analysis, mut row_of: impl FnMut(usize) -> usize) -> Option<Self> {
        let Analysis { sums, inputs, ref groups, shift, .. } = *analysis;
        let rounds = match sums.accumulator.rounding() {
            _ if shift == 0 => false,
            Rounding::Trn => false,
            Rounding::Rnd => true,
            _ => return None,
        };
        let all = || groups.iter().flat_map(|group| &group.terms);
        let is_short = |term: &Term<i128>| {
            term.offset == 0 && inputs[term.row as usize].fits(16) && Interval::point(term.factor).fits(16)
        };
        (shift < 16 && analysis.result().fits(16) && all().all(is_short)).then_some(())?;
        let range = Interval::of(sums.accumulator);
        let reached = if analysis.overflows() { range.plus(Interval { low: -1, high: 1 }) } else { analysis.result() };
        let (limiter, _) = Limiter::new(sums.accumulator, reached)?;
        let converts_terms = !sums.adds_unconverted();

        let terms = match limiter.action {
            Action::None | Action::Wrap => {
                let (mut wholes, mut fractions) = (Vec::new(), Vec::new());
                for term in all() {
                    let (row, (whole, fraction)) = (row_of(term.row as usize), split(term.factor, shift, rounds));
                    wholes.extend((whole != 0).then(|| Factor::new(row, whole as i16)));
                    fractions.extend((fraction != 0).then(|| Factor::new(row, fraction)));
                }
                let start = groups.iter().map(|group| group.start).sum::<i128>() as i16;
                Terms::InAnyOrder(Unordered { start, wholes, fractions })
            }
            Action::Clamp => {
                let fraction_of = |term: &Term<i128>| {
                    let product = inputs[term.row as usize].times(Interval::point(term.factor));
                    let addend = Interval { low: product.low >> shift, high: (product.high >> shift) + 1 };
                    let (whole, fraction) = split(term.factor, shift, rounds);
                    (whole == 0 && (!converts_terms || addend.within(range))).then_some(fraction)
                };
                let long = all().filter(|term| fraction_of(term).is_none()).count();
                (3 * long <= all().count()).then_some(())?;
                let mut terms = Vec::with_capacity(all().count());
                for group in groups {
                    for (term, position) in group.terms.iter().zip(1..) {
                        let fraction = fraction_of(term);
                        let mut factor = Factor::new(row_of(term.row as usize), fraction.unwrap_or(term.factor as i16));
                        factor.row |= if fraction.is_none() { IS_LONG } else { 0 };
                        factor.row |= if position == group.terms.len() { ENDS_A_GROUP } else { 0 };
                        terms.push(factor);
                    }
                }
                let [total, start] = [true, false].map(|is_empty| {
                    groups
                        .iter()
                        .filter(|group| group.terms.is_empty() == is_empty)
                        .map(|group| group.start as i16)
                        .sum()
                });
                Terms::Saturating { total, start, terms }
            }
            _ => return None,
        };
        Some(Self { terms, shift, rounds, converts_terms, limiter })
    }

    pub fn can_share(&self, other: &Self) -> bool {
        self.rounds == other.rounds && [self, other].iter().all(|sum| matches!(sum.terms, Terms::InAnyOrder(_)))
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, rows: &mut [Row<i16>], target: usize) {
        let fills_the_lanes = (self.limiter.min, self.limiter.max) == (i16::MIN, i16::MAX);
        let totals = match (self.rounds, fills_the_lanes) {
            (false, false) => self.totals::<S, false, false>(simd, rows),
            (false, true) => self.totals::<S, false, true>(simd, rows),
            (true, false) => self.totals::<S, true, false>(simd, rows),
            (true, true) => self.totals::<S, true, true>(simd, rows),
        };
        rows[target].store::<S>(0, totals);
    }

    #[inline(always)]
    fn totals<S: Simd, const ROUNDS: bool, const FULL: bool>(&self, simd: S, rows: &[Row<i16>]) -> Quad<i16, S> {
        match &self.terms {
            Terms::InAnyOrder(terms) => {
                let sums = terms.add_to::<S, ROUNDS>(simd, [i16x16::splat(simd, terms.start); 4], rows);
                quad!(|k| self.limiter.apply(simd, sums[k], sums[k]))
            }
            Terms::Saturating { total, start, terms } => {
                let (mut totals, mut sums) = ([i16x16::splat(simd, *total); 4], [i16x16::splat(simd, *start); 4]);
                for term in terms {
                    let (inputs, factor) = (rows[(term.row % ENDS_A_GROUP) as usize].load(simd, 0), term.splat(simd));
                    if term.row & IS_LONG != 0 {
                        std::hint::cold_path();
                        sums = quad!(|k| self.add_long(simd, sums[k], inputs[k], factor));
                    } else {
                        sums = quad!(
                            |k| self.add::<S, FULL>(sums[k], times_fraction::<S, ROUNDS>(simd, inputs[k], factor))
                        );
                    }
                    if term.row & ENDS_A_GROUP != 0 {
                        totals = quad!(|k| self.add::<S, FULL>(totals[k], sums[k]));
                        sums = [i16x16::splat(simd, 0); 4];
                    }
                }
                totals
            }
        }
    }

    #[inline(always)]
    fn add<S: Simd, const FULL: bool>(&self, sum: i16x16<S>, term: i16x16<S>) -> i16x16<S> {
        let sum = sum.simd.saturating_add_i16x16(sum, term);
        if FULL { sum } else { self.limiter.clamp::<S>(sum) }
    }

    #[inline(always)]
    fn add_long<S: Simd>(&self, simd: S, sum: i16x16<S>, input: i16x16<S>, factor: i16x16<S>) -> i16x16<S> {
        let increment = i32::from(self.rounds) << self.shift >> 1;
        let (low, high) = simd.widening_mul_i16x16(input, factor);
        let (low, high) = ((low + increment) >> self.shift, (high + increment) >> self.shift);
        if self.converts_terms {
            return self.add::<S, false>(sum, self.limiter.clamp::<S>(simd.saturating_narrow_i32x8(low, high)));
        }
        let (low_sum, high_sum) = simd.widen_i16x16(sum);
        self.limiter.clamp::<S>(simd.saturating_narrow_i32x8(low_sum + low, high_sum + high))
    }
}

/// Two sums whose order is free. Loading a row costs as much as multiplying it, so they share the loads.
pub(super) struct Twins {
    shared: Vec<[Factor; 2]>,
    /// The terms that only one has.
    own: [(Unordered, Limiter<i16>); 2],
    rounds: bool,
}

impl Twins {
    /// Of two that [can share](ShortSum::can_share).
    pub fn new(first: ShortSum, second: ShortSum) -> Self {
        let (rounds, mut shared) = (first.rounds, Vec::new());
        let mut own = [first, second].map(|sum| match sum.terms {
            Terms::InAnyOrder(terms) => (terms, sum.limiter),
            Terms::Saturating { .. } => unreachable!("a saturating sum shares nothing"),
        });
        let [firsts, mut seconds] = own.each_mut().map(|(terms, _)| {
            terms.fractions.sort_unstable_by_key(|fraction| fraction.row);
            std::mem::take(&mut terms.fractions).into_iter().peekable()
        });
        for first in firsts {
            own[1].0.fractions.extend(std::iter::from_fn(|| seconds.next_if(|second| second.row < first.row)));
            match seconds.next_if(|second| second.row == first.row) {
                Some(second) => shared.push([first, second]),
                None => own[0].0.fractions.push(first),
            }
        }
        own[1].0.fractions.extend(seconds);
        Self { shared, own, rounds }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, rows: &mut [Row<i16>], targets: [usize; 2]) {
        if self.rounds {
            self.store::<S, true>(simd, rows, targets)
        } else {
            self.store::<S, false>(simd, rows, targets)
        }
    }

    #[inline(always)]
    fn store<S: Simd, const ROUNDS: bool>(&self, simd: S, rows: &mut [Row<i16>], targets: [usize; 2]) {
        let (mut firsts, mut seconds) =
            ([i16x16::splat(simd, self.own[0].0.start); 4], [i16x16::splat(simd, self.own[1].0.start); 4]);
        for [first, second] in &self.shared {
            let inputs = rows[first.row as usize].load(simd, 0);
            firsts = quad!(|k| firsts[k] + times_fraction::<S, ROUNDS>(simd, inputs[k], first.splat(simd)));
            seconds = quad!(|k| seconds[k] + times_fraction::<S, ROUNDS>(simd, inputs[k], second.splat(simd)));
        }
        macro_rules! finish {
            ($twin:literal, $sums:expr) => {
                let (terms, limiter) = &self.own[$twin];
                let sums = terms.add_to::<S, ROUNDS>(simd, $sums, rows);
                rows[targets[$twin]].store::<S>(0, quad!(|k| limiter.apply(simd, sums[k], sums[k])));
            };
        }
        finish!(0, firsts);
        finish!(1, seconds);
    }
}

/// `(input * fraction) >> 16`, or with `ROUNDS`, `(input * fraction + 2^14) >> 15`.
#[inline(always)]
fn times_fraction<S: Simd, const ROUNDS: bool>(simd: S, input: i16x16<S>, fraction: i16x16<S>) -> i16x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        use std::arch::x86_64::{__m256i, _mm256_mulhi_epi16, _mm256_mulhrs_epi16};
        fearless_simd::kernel!(
            #[inline(always)]
            fn multiply<const ROUNDS: bool>(avx2: Avx2, a: __m256i, b: __m256i) -> __m256i {
                if ROUNDS { _mm256_mulhrs_epi16(a, b) } else { _mm256_mulhi_epi16(a, b) }
            }
        );
        return fearless_simd::SimdFrom::simd_from(simd, multiply::<ROUNDS>(avx2, input.into(), fraction.into()));
    }
    let (low, high) = simd.widening_mul_i16x16(input, fraction);
    let (increment, shift) = if ROUNDS { (1 << 14, 15) } else { (0, 16) };
    simd.saturating_narrow_i32x8((low + increment) >> shift, (high + increment) >> shift)
}
