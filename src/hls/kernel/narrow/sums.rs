//! A contraction in `i64`.

use super::conversion::{Conversion, MOST_BITS, bits_of};
use crate::hls::kernel::contraction::Contraction;
use crate::num::Cast;

pub(super) struct Sums<'a> {
    sums: &'a Contraction,
    factors: Vec<i64>,
    /// The same by input, if the products and the sum of their terms fit 32 bits, and all outputs read the same inputs.
    small_factors: Option<Vec<i32>>,
    /// From a product to the accumulator.
    term: Conversion,
    /// From two values of the accumulator's.
    sum: Conversion,
    /// From the accumulator's value and a product, once they are shifted left by so much.
    unconverted: (Conversion, [u32; 2]),
}

impl<'a> Sums<'a> {
    pub fn new(sums: &'a Contraction) -> Option<Self> {
        let multiplier = &sums.multiplier;
        let to = sums.accumulator;
        let bits = sums.input.width() as i32 + bits_of(&multiplier.factors);
        let fraction = sums.input.fraction() + multiplier.fraction;
        let cast = Cast { target: to, negative_is_minus_one: false };
        let finest = fraction.max(to.fraction());
        let shifts = [finest - to.fraction(), finest - fraction];
        let widest = (to.width() as i32 + shifts[0]).max(bits + shifts[1]);
        // The terms of an output are added up before it is known whether they overflow.
        let fits = widest + crate::num::ceil_log2(sums.n_in + 1) as i32 <= MOST_BITS;
        if !fits || multiplier.lossy.is_some() || !multiplier.offsets.is_empty() {
            return None;
        }
        let term = Conversion::new(bits, fraction, sums.term)?;
        let summed = (bits - term.dropped as i32).max(0) + 1 + crate::num::ceil_log2(sums.n_in) as i32;
        let n_in = sums.n_in;
        let rows = sums.biases.len();
        let is_small = bits.max(term.dropped as i32) < 31 && summed <= 31 && sums.outputs_of_a_patch == rows;
        let by_input = (0..n_in * rows).map(|at| multiplier.factors[at % rows * n_in + at / rows] as i32);
        Some(Self {
            sums,
            small_factors: is_small.then(|| by_input.collect()),
            factors: multiplier.factors.iter().map(|&factor| factor as i64).collect(),
            term,
            sum: Conversion::new(to.width() as i32, to.fraction(), cast)?,
            unconverted: (Conversion::new(widest, finest, cast)?, shifts.map(|shift| shift as u32)),
        })
    }

    /// The sum of the terms of `row`, and that of the negative ones. The compiler turns it into SIMD.
    #[inline(always)]
    fn terms(&self, row: usize, x: &[i64]) -> (i64, i64) {
        let Conversion { dropped, increments: [increment, ..], .. } = self.term;
        let terms = x.iter().zip(&self.factors[row * x.len()..]).map(|(x, factor)| (x * factor + increment) >> dropped);
        terms.fold((0, 0), |(all, negative), term| (all + term, negative + term.min(0)))
    }

    /// The same for all rows at once. An input of zero, as half are after a relu, adds nothing.
    #[inline(always)]
    fn small_terms(&self, factors: &[i32], x: &[i64], all: &mut [i32], negative: &mut [i32]) {
        let dropped = self.term.dropped;
        let increment = self.term.increments[0] as i32;
        all.fill(0);
        negative.fill(0);
        // With indices, since the compiler does not always inline `zip`.
        let rows = all.len();
        let negative = &mut negative[..rows];
        for input in 0..x.len() {
            if x[input] == 0 {
                continue;
            }
            let factors = &factors[input * rows..][..rows];
            for row in 0..rows {
                let term = (x[input] as i32 * factors[row] + increment) >> dropped;
                all[row] += term;
                negative[row] += term.min(0);
            }
        }
    }

    /// If all only wraps, or nothing overflows in any order, the order does not matter.
    #[inline(always)]
    fn in_any_order(&self, row: usize, (all, negative): (i64, i64)) -> Option<i64> {
        let bias = self.sums.biases[row] as i64;
        let to = self.sum.to;
        let total = all + bias;
        let least = negative + bias.min(0);
        if self.sum.holds(least) && self.sum.holds(total - least) {
            Some(total)
        } else {
            to.is_modular().then(|| to.wrap(total.into()) as i64)
        }
    }

    #[inline(always)]
    pub fn totals(&self, x: &[i64]) -> Vec<i64> {
        let n_in = self.sums.n_in;
        let each = self.sums.outputs_of_a_patch;
        let is_plain = self.term.is_plain();
        let mut totals = Vec::with_capacity(x.len() / n_in * each);
        let mut small = vec![0; 2 * each];
        let mut row = 0;
        let (all, negative) = small.split_at_mut(each);
        for x in x.chunks(n_in) {
            if let Some(factors) = self.small_factors.as_ref()
                && is_plain
            {
                self.small_terms(factors, x, all, negative);
            }
            for _ in 0..each {
                let total = match self.small_factors {
                    _ if !is_plain => None,
                    Some(_) => self.in_any_order(row, (all[row].into(), negative[row].into())),
                    None => self.in_any_order(row, self.terms(row, x)),
                };
                totals.push(total.unwrap_or_else(|| self.in_order(row, x)));
                row = if row + 1 == self.sums.biases.len() { 0 } else { row + 1 };
            }
        }
        totals
    }

    #[inline(never)]
    fn in_order(&self, row: usize, x: &[i64]) -> i64 {
        let n_in = self.sums.n_in;
        let bias = self.sums.biases[row] as i64;
        let x = &x[..n_in];
        let factors = &self.factors[row * n_in..][..n_in];

        let add = |sum, term| self.sum.apply(sum + term);
        let (exact, [sum_shift, product_shift]) = self.unconverted;
        let add_input = |sum: i64, input: usize| match x[input] * factors[input] {
            product if self.sums.adds_unconverted() => exact.apply((sum << sum_shift) + (product << product_shift)),
            product => add(sum, self.term.apply(product)),
        };
        self.sums.in_order(row, bias, add_input, add)
    }
}
