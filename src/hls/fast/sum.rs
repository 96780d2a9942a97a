//! One output of a Dense layer. This is where the time goes.
//!
//! Every order of additions is brought to one form: *groups* of terms, each summed from its own
//! start, and the sums then added in turn.

use fearless_simd::{Simd, SimdBase, SimdMask};

use super::interval::Interval;
use super::lane::{Lane, Quad, Row, quad, quads};
use super::narrowing::{Action, Limiter, Rounder, has_room_to_round};
use crate::hls::kernel::{Accumulation, Order};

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
    rounder: Rounder<T>,
    limiter: Limiter<T>,
}

/// The terms of one output, with what their ranges prove.
pub(super) struct Analysis<'a> {
    pub sums: &'a Accumulation,
    pub inputs: &'a [Interval],
    /// The input of each term stands in for its row.
    pub groups: Vec<Group<i128>>,
    /// The bits by which a product is finer than the accumulator.
    pub shift: u32,
    products: Interval,
    terms: Interval,
    /// Bounds on every partial sum and on the total, if none overflows.
    partial_sums: Interval,
    total: Interval,
    /// Bounds on the sum of any of the terms.
    reach: Interval,
}

impl<'a> Analysis<'a> {
    pub fn new(sums: &'a Accumulation, output: usize, inputs: &'a [Interval]) -> Option<Self> {
        let multiplier = &sums.multiplier;
        (multiplier.lossy.is_none() && !sums.term.negative_is_minus_one).then_some(())?;
        let excess = sums.input.fraction() + multiplier.fraction - sums.accumulator.fraction();
        let (shift, scale) = (excess.max(0) as u32, 2i128.checked_pow((-excess).max(0) as u32)?);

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
            let group = if let Order::Lanes { lanes } = sums.order { 1 + input % lanes } else { 0 };
            if (factor != 0 && inputs[input] != Interval::point(0)) || offset != 0 {
                groups[group].terms.push(Term { row: input.try_into().ok()?, factor, offset });
            }
        }

        let [mut products, mut terms, mut partial_sums, mut total, mut reach] = [Interval::point(0); 5];
        for group in &groups {
            let mut sum = Interval::point(group.start);
            reach = reach.plus(sum.union(Interval::point(0)));
            for term in &group.terms {
                let product =
                    inputs[term.row as usize].times(Interval::point(term.factor)).plus(Interval::point(term.offset));
                product.fits(127).then_some(())?;
                // Every rounding gives the floor or one more.
                let floor = Interval { low: product.low >> shift.min(127), high: product.high >> shift.min(127) };
                let term = floor.plus(Interval { low: 0, high: (shift > 0).into() });
                (products, terms) = (products.union(product), terms.union(term));
                partial_sums = partial_sums.union(sum);
                sum = sum.plus(term);
                reach = reach.plus(term.union(Interval::point(0)));
            }
            total = total.plus(sum);
            partial_sums = partial_sums.union(sum).union(total);
        }
        Some(Self { sums, inputs, groups, shift, products, terms, partial_sums, total, reach })
    }

    fn terms_overflow(&self) -> bool {
        !self.sums.adds_unconverted() && !self.terms.within(Interval::of(self.sums.accumulator))
    }

    pub fn overflows(&self) -> bool {
        self.terms_overflow() || !self.partial_sums.within(Interval::of(self.sums.accumulator))
    }

    pub fn result(&self) -> Interval {
        if self.overflows() { Interval::of(self.sums.accumulator) } else { self.total }
    }

    /// The step, if lanes of `T` give the same bits as the scalar kernel. `row_of` finds the row of an input.
    pub fn compile<T: Lane>(&self, mut row_of: impl FnMut(usize) -> usize) -> Option<Sum<T>> {
        let accumulator = self.sums.accumulator;
        let range = Interval::of(accumulator);
        (self.shift < T::SIZE - 1).then_some(())?;
        let rounder = Rounder::<T>::new(accumulator.rounding(), self.shift);
        let unconverted = self.sums.adds_unconverted();
        let (terms_overflow, overflows) = (self.terms_overflow(), self.overflows());
        let rounds_the_sum = unconverted && rounder.needs_value();

        // Wrapping once at the end gives the same bits, and the lanes' own wrapping does no harm.
        let wraps_once = accumulator.is_modular() && range.fits(T::SIZE) && !rounds_the_sum;
        let only_low_bits = wraps_once && !rounder.needs_sign() && self.shift + accumulator.width() <= T::SIZE;
        let step_values = if overflows { range.plus(range.union(self.terms)) } else { self.partial_sums };
        (only_low_bits || has_room_to_round::<T>(self.products, self.shift)).then_some(())?;
        (wraps_once || step_values.fits(T::SIZE)).then_some(())?;

        let beyond = range.plus(Interval { low: -1, high: 1 });
        let (limiter, _) = Limiter::new(accumulator, if overflows || wraps_once { beyond } else { self.partial_sums })?;
        let has_offsets = !self.sums.multiplier.offsets.is_empty() || rounder.always != T::wrapping(0);
        let round = match self.shift {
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
            offset: T::wrapping(offset + increment.map_or(0, |increment| increment.index() as i128)),
        };
        let mut groups: Vec<_> = (self.groups.iter())
            .map(|group| Group { start: T::wrapping(group.start), terms: group.terms.iter().map(&mut term).collect() })
            .collect();
        let as_one = |groups: &[Group<T>]| Group {
            start: T::wrapping(self.groups.iter().map(|group| group.start).sum()),
            terms: groups.iter().flat_map(|group| group.terms.iter().copied()).collect(),
        };
        let mut hopeful = None;
        match inner {
            // The order cannot matter, so one loop does it all.
            Loop::Tuned { clamp: clamp::NOTHING, .. } => groups = vec![as_one(&groups)],
            Loop::Tuned { round, .. } if round != round::BY_VALUE && self.reach.fits(T::SIZE) => {
                hopeful = Some(as_one(&groups))
            }
            _ => {}
        }
        Some(Sum { hopeful, groups, inner, rounder, limiter })
    }
}

impl<T: Lane> Sum<T> {
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, rows: &mut [Row<T>], target: usize) {
        for first in quads::<T, S>() {
            let totals = self.totals(simd, rows, first);
            rows[target].store::<S>(first, totals);
        }
    }

    #[inline(always)]
    fn totals<S: Simd>(&self, simd: S, rows: &[Row<T>], first: usize) -> Quad<T, S> {
        if let Some(group) = &self.hopeful
            && let Some(total) = self.unless_it_overflows(simd, group, rows, first)
        {
            return total;
        }
        let mut total = [T::Vector::<S>::splat(simd, T::wrapping(0)); 4];
        for group in &self.groups {
            macro_rules! select_loop {
                ($($round:ident)*) => {
                    match self.inner {
                        $(Loop::Tuned { round: round::$round, clamp } => match clamp {
                            clamp::NOTHING => self.tuned::<S, { round::$round }, { clamp::NOTHING }>(simd, group, rows, first),
                            clamp::SUM => self.tuned::<S, { round::$round }, { clamp::SUM }>(simd, group, rows, first),
                            _ => self.tuned::<S, { round::$round }, { clamp::TERM_AND_SUM }>(simd, group, rows, first),
                        },)*
                        _ => self.general(simd, group, rows, first),
                    }
                };
            }
            let sum = select_loop!(EXACT SHIFT OFFSET_AND_SHIFT BY_VALUE);
            total = quad!(|k| self.limiter.apply(simd, total[k] + sum[k], total[k] + sum[k]));
        }
        total
    }

    /// If the positive terms together stay in range, and so do the negative ones, no order overflows.
    #[inline(always)]
    fn unless_it_overflows<S: Simd>(
        &self,
        simd: S,
        group: &Group<T>,
        rows: &[Row<T>],
        first: usize,
    ) -> Option<Quad<T, S>> {
        let splat = T::Vector::<S>::splat;
        let (zero, start, shift) = (splat(simd, T::wrapping(0)), splat(simd, group.start), self.rounder.shift);
        let (mut totals, mut positives) = ([start; 4], [start.max(zero); 4]);
        for term in &group.terms {
            let inputs = rows[term.row as usize].load(simd, first);
            let addends = quad!(|k| (inputs[k] * term.factor + term.offset) >> shift);
            (totals, positives) = (quad!(|k| totals[k] + addends[k]), quad!(|k| positives[k] + addends[k].max(zero)));
        }
        let negatives = quad!(|k| totals[k] - positives[k]);
        let most = positives[0].max(positives[1]).max(positives[2].max(positives[3]));
        let least = negatives[0].min(negatives[1]).min(negatives[2].min(negatives[3]));
        let overflows = most.simd_gt(splat(simd, self.limiter.max)).any_true()
            || splat(simd, self.limiter.min).simd_gt(least).any_true();
        if overflows { None } else { Some(totals) }
    }

    #[inline(always)]
    fn tuned<S: Simd, const ROUND: u8, const CLAMP: u8>(
        &self,
        simd: S,
        group: &Group<T>,
        rows: &[Row<T>],
        first: usize,
    ) -> Quad<T, S> {
        let (rounder, limiter) = (self.rounder, self.limiter);
        let mut sums = [T::Vector::<S>::splat(simd, group.start); 4];
        for term in &group.terms {
            let inputs = rows[term.row as usize].load(simd, first);
            sums = quad!(|k| {
                let product = inputs[k] * term.factor;
                let addend = match ROUND {
                    round::EXACT => product,
                    round::SHIFT => product >> rounder.shift,
                    round::OFFSET_AND_SHIFT => (product + term.offset) >> rounder.shift,
                    _ => {
                        let product = product + term.offset;
                        (product + rounder.increment::<S>(product >> rounder.shift)) >> rounder.shift
                    }
                };
                match CLAMP {
                    clamp::NOTHING => sums[k] + addend,
                    clamp::SUM => limiter.clamp::<S>(sums[k] + addend),
                    _ => limiter.clamp::<S>(sums[k] + limiter.clamp::<S>(addend)),
                }
            });
        }
        sums
    }

    #[inline(always)]
    fn general<S: Simd>(&self, simd: S, group: &Group<T>, rows: &[Row<T>], first: usize) -> Quad<T, S> {
        let (rounder, limiter) = (self.rounder, self.limiter);
        let unconverted = matches!(self.inner, Loop::Unconverted);
        let mut sums = [T::Vector::<S>::splat(simd, group.start); 4];
        for term in &group.terms {
            let inputs = rows[term.row as usize].load(simd, first);
            for (sum, input) in sums.iter_mut().zip(inputs) {
                let product = input * term.factor + term.offset;
                let whole = product >> rounder.shift;
                let rest = product - (whole << rounder.shift);
                let floor = if unconverted { *sum + whole } else { whole };
                let rounded = floor + ((rest + rounder.increment::<S>(floor)) >> rounder.shift);
                let limited = limiter.apply(simd, rounded, floor);
                *sum = if unconverted { limited } else { limiter.apply(simd, *sum + limited, *sum + limited) };
            }
        }
        sums
    }
}
