//! One output of a Dense layer whose products are exact, as with the accumulators that hls4ml infers.
//!
//! Two 16-bit inputs share a 32-bit lane, and one instruction multiplies both and adds the products.
//! A sum that could outgrow the lanes is cut into *runs* that cannot.

use fearless_simd::{Bytes, Simd, SimdBase, i32x8};

use super::interval::Interval;
use super::lane::{BLOCK, Row, quad};
use super::sum::Analysis;

#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// At first the number of the pair, which holds the inputs `2 * row` and `2 * row + 1`.
    pub row: u32,
    /// The first in the low half.
    factors: i32,
}

pub(super) struct PairSum {
    start: i32,
    pub pairs: Vec<Pair>,
    /// Beyond a lane only where the low bits are all that counts.
    pub bounds: Interval,
}

impl PairSum {
    /// The runs, and a constant that is to be added to them. The total is not yet wrapped.
    pub fn runs(analysis: &Analysis) -> Option<(Vec<Self>, i128)> {
        let Analysis { sums, inputs, ref groups, shift, .. } = *analysis;
        let wraps = analysis.overflows() && sums.accumulator.is_modular() && sums.accumulator.width() < 32;
        (shift == 0 && (wraps || !analysis.overflows()) && analysis.result().fits(62)).then_some(())?;
        let mut factors = vec![0; sums.n_in.next_multiple_of(2)];
        for term in groups.iter().flat_map(|group| &group.terms) {
            (term.offset == 0 && inputs[term.row as usize].fits(16)).then_some(())?;
            factors[term.row as usize] = i16::try_from(term.factor).ok()?;
        }
        let bias: i128 = groups.iter().map(|group| group.start).sum();
        let start = if wraps || Interval::point(bias).fits(32) { bias } else { 0 };
        let run = |start: i128| Self { start: start as i32, pairs: Vec::new(), bounds: Interval::point(start) };
        let (mut runs, mut last) = (Vec::new(), run(start));
        for (pair, &[low, high]) in factors.as_chunks().0.iter().enumerate().filter(|(_, both)| **both != [0, 0]) {
            let product = |input: usize, factor: i16| match factor {
                0 => Interval::point(0),
                _ => inputs[input].times(Interval::point(factor.into())),
            };
            let own = product(2 * pair, low).plus(product(2 * pair + 1, high));
            own.fits(32).then_some(())?;
            if !wraps && !last.bounds.plus(own).fits(32) {
                runs.push(std::mem::replace(&mut last, run(0)));
            }
            last.bounds = last.bounds.plus(own);
            last.pairs.push(Pair { row: pair as u32, factors: i32::from(low as u16) | i32::from(high) << 16 });
        }
        runs.push(last);
        Some((runs, bias - start))
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, rows: &mut [Row<i32>], target: usize) {
        const HALF: usize = BLOCK / 2;
        let [mut first, mut second] = [[i32x8::splat(simd, self.start); 4]; 2];
        for pair in &self.pairs {
            let (lanes, factors) = (&rows[pair.row as usize].0, i32x8::splat(simd, pair.factors).bitcast());
            macro_rules! products {
                ($at:expr) => {
                    simd.pairwise_dot_product_i16x16(i32x8::from_slice(simd, &lanes[$at..][..8]).bitcast(), factors)
                };
            }
            first = quad!(|k| first[k] + products!(8 * k));
            second = quad!(|k| second[k] + products!(HALF + 8 * k));
        }
        for (k, (first, second)) in first.iter().zip(&second).enumerate() {
            first.store_slice(&mut rows[target].0[8 * k..][..8]);
            second.store_slice(&mut rows[target].0[HALF + 8 * k..][..8]);
        }
    }
}
