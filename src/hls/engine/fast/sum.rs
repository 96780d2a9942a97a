//! One output of a Dense layer in lanes of 32 bits or more, with any rounding and any overflow.

use super::analysis::{Analysis, Group, Term};
use super::interval::Interval;
use super::lane::{Lane, Row};
use super::narrowing::{Action, Limiter, Rounder, has_room_to_round};
use super::strip::Strip;
use crate::num::simd::Isa;

/// How a product is rounded. The inner loop is compiled for each.
mod round {
    pub const EXACT: u8 = 0;
    pub const SHIFT: u8 = 1;
    /// The term's offset holds the rounding increment.
    pub const OFFSET_AND_SHIFT: u8 = 2;
    pub const BY_VALUE: u8 = 3;
}

/// What is held within the accumulator's range at each step.
mod clamp {
    pub const NOTHING: u8 = 0;
    pub const SUM: u8 = 1;
    pub const TERM_AND_SUM: u8 = 2;
}

#[derive(Clone, Copy)]
enum Loop {
    Tuned {
        round: u8,
        clamp: u8,
    },
    /// Any overflow mode.
    General,
    /// Any overflow mode, with the product added before the rounding.
    Unconverted,
}

pub(super) struct Sum<T> {
    /// All terms as one group, where a sum could overflow but most often does not.
    hopeful: Option<Group<T>>,
    groups: Vec<Group<T>>,
    inner: Loop,
    /// As [`Analysis::dropped`].
    dropped: u32,
    rounder: Rounder<T>,
    limiter: Limiter<T>,
}

impl<T: Lane> Sum<T> {
    /// The step, if lanes of `T` give the same bits as the scalar kernel. `row_of` finds the row of an input.
    pub fn new(analysis: &Analysis, mut row_of: impl FnMut(usize) -> usize) -> Option<Sum<T>> {
        let accumulator = analysis.sums.accumulator;
        let range = Interval::of(accumulator);
        if analysis.shift >= T::SIZE - 1 || (analysis.dropped > 0 && T::SIZE < 128) {
            return None;
        }
        let rounder = Rounder::<T>::new(accumulator.rounding(), analysis.shift);
        let unconverted = analysis.sums.adds_unconverted();
        let terms_overflow = analysis.terms_overflow();
        let overflows = analysis.overflows();
        let rounds_the_sum = unconverted && rounder.needs_value();

        // Wrapping once at the end gives the same bits, and the lanes' own wrapping does no harm.
        let wraps_once = accumulator.is_modular() && range.fits(T::SIZE) && !rounds_the_sum;
        let only_low_bits = wraps_once && !rounder.needs_sign() && analysis.shift + accumulator.width() <= T::SIZE;
        let step_values = if overflows { range.plus(range.union(analysis.terms)) } else { analysis.partial_sums };
        if !only_low_bits && !has_room_to_round::<T>(analysis.products, analysis.shift) {
            return None;
        }
        if !wraps_once && !step_values.fits(T::SIZE) {
            return None;
        }

        let beyond = range.plus(Interval { low: -1, high: 1 });
        let (limiter, _) =
            Limiter::new(accumulator, if overflows || wraps_once { beyond } else { analysis.partial_sums })?;
        let has_offsets = !analysis.sums.multiplier.offsets.is_empty() || rounder.always != T::wrapping(0);
        let round = match analysis.shift {
            _ if rounder.needs_value() => round::BY_VALUE,
            _ if has_offsets => round::OFFSET_AND_SHIFT,
            0 => round::EXACT,
            _ => round::SHIFT,
        };
        let inner = match limiter.action {
            _ if rounds_the_sum => Loop::Unconverted,
            Action::None | Action::Wrap => Loop::Tuned { round, clamp: clamp::NOTHING },
            Action::Clamp => {
                Loop::Tuned { round, clamp: if terms_overflow { clamp::TERM_AND_SUM } else { clamp::SUM } }
            }
            _ if unconverted => Loop::Unconverted,
            _ => Loop::General,
        };

        let increment = matches!(inner, Loop::Tuned { round: round::OFFSET_AND_SHIFT, .. }).then_some(rounder.always);
        let mut term = |&Term { row, factor, offset }: &Term<i128>| Term {
            row: row_of(row as usize) as u32,
            factor: T::wrapping(factor),
            offset: T::wrapping(offset.wrapping_add(increment.map_or(0, Into::into))),
        };
        let mut groups: Vec<_> = (analysis.groups.iter())
            .map(|group| Group { start: T::wrapping(group.start), terms: group.terms.iter().map(&mut term).collect() })
            .collect();
        let as_one = |groups: &[Group<T>]| Group {
            start: T::wrapping(analysis.bias()),
            terms: groups.iter().flat_map(|group| group.terms.iter().copied()).collect(),
        };
        let mut hopeful = None;
        match inner {
            // The order cannot matter, so one loop does it all.
            Loop::Tuned { clamp: clamp::NOTHING, .. } => groups = vec![as_one(&groups)],
            Loop::Tuned { round, .. } if round != round::BY_VALUE && analysis.reach.fits(T::SIZE) => {
                hopeful = Some(as_one(&groups))
            }
            _ => {}
        }
        Some(Self { hopeful, groups, inner, dropped: analysis.dropped, rounder, limiter })
    }

    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<T>], target: usize) {
        for strip in 0..Strip::<T, I>::COUNT {
            self.totals(isa, rows, strip).store(&mut rows[target].0, strip);
        }
    }

    #[inline(always)]
    fn totals<I: Isa>(&self, isa: I, rows: &[Row<T>], strip: usize) -> Strip<T, I> {
        if let Some(group) = &self.hopeful
            && let Some(total) = self.unless_it_overflows(isa, group, rows, strip)
        {
            return total;
        }
        let mut total = Strip::splat(isa, T::wrapping(0));
        for group in &self.groups {
            macro_rules! select_loop {
                ($($round:ident)*) => {
                    match self.inner {
                        $(Loop::Tuned { round: round::$round, clamp } => match clamp {
                            clamp::NOTHING => self.tuned::<I, { round::$round }, { clamp::NOTHING }>(isa, group, rows, strip),
                            clamp::SUM => self.tuned::<I, { round::$round }, { clamp::SUM }>(isa, group, rows, strip),
                            _ => self.tuned::<I, { round::$round }, { clamp::TERM_AND_SUM }>(isa, group, rows, strip),
                        },)*
                        _ => self.general(isa, group, rows, strip),
                    }
                };
            }
            let sum = select_loop!(EXACT SHIFT OFFSET_AND_SHIFT BY_VALUE);
            total = self.limiter.apply(total + sum, total + sum);
        }
        total
    }

    #[inline(always)]
    fn product<I: Isa>(&self, isa: I, term: &Term<T>, rows: &[Row<T>], strip: usize) -> Strip<T, I> {
        Strip::load(isa, &rows[term.row as usize].0, strip).mul_dropping(term.factor, self.dropped)
    }

    /// If the positive terms together stay in range, and so do the negative ones, no order overflows.
    #[inline(always)]
    fn unless_it_overflows<I: Isa>(
        &self,
        isa: I,
        group: &Group<T>,
        rows: &[Row<T>],
        strip: usize,
    ) -> Option<Strip<T, I>> {
        let zero = Strip::splat(isa, T::wrapping(0));
        let mut total = Strip::splat(isa, group.start);
        let mut positives = total.max(zero);
        for term in &group.terms {
            let addend = (self.product(isa, term, rows, strip) + term.offset) >> self.rounder.shift;
            total = total + addend;
            positives = positives + addend.max(zero);
        }
        let overflows = positives.any_above(self.limiter.max) || (total - positives).any_below(self.limiter.min);
        if overflows { None } else { Some(total) }
    }

    #[inline(always)]
    fn tuned<I: Isa, const ROUND: u8, const CLAMP: u8>(
        &self,
        isa: I,
        group: &Group<T>,
        rows: &[Row<T>],
        strip: usize,
    ) -> Strip<T, I> {
        let rounder = self.rounder;
        let limiter = self.limiter;
        let mut sum = Strip::splat(isa, group.start);
        for term in &group.terms {
            let product = self.product(isa, term, rows, strip);
            let addend = match ROUND {
                round::EXACT => product,
                round::SHIFT => product >> rounder.shift,
                round::OFFSET_AND_SHIFT => (product + term.offset) >> rounder.shift,
                _ => {
                    let product = product + term.offset;
                    (product + rounder.increment(product >> rounder.shift)) >> rounder.shift
                }
            };
            sum = match CLAMP {
                clamp::NOTHING => sum + addend,
                clamp::SUM => limiter.clamp(sum + addend),
                _ => limiter.clamp(sum + limiter.clamp(addend)),
            };
        }
        sum
    }

    #[inline(always)]
    fn general<I: Isa>(&self, isa: I, group: &Group<T>, rows: &[Row<T>], strip: usize) -> Strip<T, I> {
        let rounder = self.rounder;
        let limiter = self.limiter;
        let unconverted = matches!(self.inner, Loop::Unconverted);
        let mut sum = Strip::splat(isa, group.start);
        for term in &group.terms {
            let product = self.product(isa, term, rows, strip) + term.offset;
            let whole = product >> rounder.shift;
            let rest = product - (whole << rounder.shift);
            let floor = if unconverted { sum + whole } else { whole };
            let rounded = floor + ((rest + rounder.increment(floor)) >> rounder.shift);
            let limited = limiter.apply(rounded, floor);
            sum = if unconverted { limited } else { limiter.apply(sum + limited, sum + limited) };
        }
        sum
    }
}
