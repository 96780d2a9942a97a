//! Outputs of a Dense layer whose products are exact, as with the accumulators that hls4ml infers.
//!
//! Two 16-bit inputs share a 32-bit lane, and one instruction multiplies both and adds the products.
//! Sums that could outgrow the lanes are cut into *runs* that cannot.

use super::analysis::{Analysis, Term};
use super::bundle::{Bundle, MOST, Shared, for_each_sum, in_parts};
use super::interval::Interval;
use super::lane::Row;
use super::strip::Strip;
use crate::num::simd::Isa;

pub(super) struct PairSums {
    /// A row is at first the number of a pair, which holds the inputs `2 * row` and `2 * row + 1`.
    /// The factor of the first is in the low half.
    pub bundle: Bundle,
    starts: [i32; MOST],
    /// Beyond a lane only where the low bits are all that counts.
    pub bounds: [Interval; MOST],
}

impl PairSums {
    /// The runs, and for each sum a constant that is to be added to them. The totals are not yet wrapped.
    pub fn runs(analyses: &[Analysis]) -> Option<(Vec<Self>, [i128; MOST])> {
        let Analysis { sums, inputs, shift, .. } = analyses[0];
        let overflows = analyses.iter().any(Analysis::overflows);
        let wraps = overflows && sums.accumulator.is_modular() && sums.accumulator.width() < 32;
        let is_short = |term: &Term<i128>| {
            term.offset == 0 && inputs[term.row as usize].fits(16) && Interval::point(term.factor).fits(16)
        };
        let suits = |analysis: &Analysis| analysis.result().fits(62) && analysis.terms().all(is_short);
        if shift != 0 || (overflows && !wraps) || !analyses.iter().all(suits) {
            return None;
        }
        let mut factors = Analysis::factors(analyses);
        factors.resize(sums.n_in.next_multiple_of(2), [0; MOST]);

        let biases: [i128; MOST] = std::array::from_fn(|sum| analyses.get(sum).map_or(0, Analysis::bias));
        let starts = biases.map(|bias| if wraps || Interval::point(bias).fits(32) { bias } else { 0 });
        let run = |starts: [i128; MOST]| Self {
            bundle: Bundle::new(analyses.len()),
            starts: starts.map(|start| start as i32),
            bounds: starts.map(Interval::point),
        };
        let mut runs = Vec::new();
        let mut last = run(starts);
        for (pair, [low, high]) in factors.as_chunks().0.iter().enumerate().filter(|(_, both)| **both != [[0; MOST]; 2])
        {
            let product = |input: usize, factor: i128| match factor {
                0 => Interval::point(0),
                _ => inputs[input].times(Interval::point(factor)),
            };
            let terms: [_; MOST] =
                std::array::from_fn(|sum| product(2 * pair, low[sum]).plus(product(2 * pair + 1, high[sum])));
            if !terms.iter().all(|terms| terms.fits(32)) {
                return None;
            }
            if !wraps && last.bounds.iter().zip(terms).any(|(bounds, terms)| !bounds.plus(terms).fits(32)) {
                runs.push(std::mem::replace(&mut last, run([0; MOST])));
            }
            last.bounds = std::array::from_fn(|sum| last.bounds[sum].plus(terms[sum]));
            let both = std::array::from_fn(|sum| i32::from(low[sum] as u16) | (high[sum] as i32) << 16);
            last.bundle.push(pair, both);
        }
        runs.push(last);
        Some((runs, std::array::from_fn(|sum| biases[sum] - starts[sum])))
    }

    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<i32>]) {
        in_parts!(self.run_part(isa, rows));
    }

    #[inline(always)]
    fn run_part<I: Isa, const N: usize>(&self, isa: I, rows: &mut [Row<i32>], first: usize) {
        for strip in 0..Strip::<i32, I>::COUNT {
            let mut sums = [Strip::splat(isa, 0); MOST];
            for_each_sum!(|sum| sums[sum] = Strip::splat(isa, self.starts[first + sum]));
            for term in self.bundle.terms::<N>() {
                let pairs = Strip::load(isa, &rows[term.row()].0, strip);
                for_each_sum!(|sum| sums[sum] = sums[sum] + pairs.dot_pairs(term.factor(first + sum)));
            }
            for_each_sum!(|sum| if first + sum < self.bundle.targets.len() {
                sums[sum].store(&mut rows[self.bundle.targets[first + sum]].0, strip);
            });
        }
    }
}
