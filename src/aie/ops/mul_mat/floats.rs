//! The sums of a product of floats, in vector code.

use std::ops::Range;

use fearless_simd::Simd;

use super::lanes::{self, Lanes, Product, Rows, STRETCH, Sink, VECTORS};
use crate::num::Element;
use crate::num::simd::dispatch_floats;

impl<S: Simd> Sink<S> for [Lanes<S>; STRETCH] {
    #[inline(always)]
    fn take(&mut self, at: usize, values: Lanes<S>) {
        self[at] = values;
    }
}

/// The sums of `N` columns, which share each value of the panel. A lone column needs no panel at all.
struct Columns<'a, S: Simd, const N: usize> {
    factors: [&'a [f32]; N],
    sums: [Lanes<S>; N],
}

impl<S: Simd, const N: usize> Sink<S> for Columns<'_, S, N> {
    #[inline(always)]
    fn take(&mut self, at: usize, values: Lanes<S>) {
        for column in 0..N {
            let factor = self.factors[column][at];
            for vector in 0..VECTORS {
                self.sums[column][vector] += values[vector] * factor;
            }
        }
    }
}

#[inline(always)]
fn multiply<S: Simd, const N: usize>(panel: &[Lanes<S>], factors: [&[f32]; N], sums: &mut [Lanes<S>; N]) {
    let mut columns = Columns { factors, sums: *sums };
    for at in 0..panel.len() {
        columns.take(at, panel[at]);
    }
    *sums = columns.sums;
}

struct OfFloats<'a, S: Simd> {
    b: &'a [f32],
    k: usize,
    panel: [Lanes<S>; STRETCH],
}

impl<S: Simd> Product<S> for OfFloats<'_, S> {
    #[inline(always)]
    fn add(&mut self, rows: &mut Rows<S>, stretch: Range<usize>, sums: &mut [Lanes<S>]) {
        let len = stretch.end - stretch.start;
        let factors = |column: usize| &self.b[column * self.k + stretch.start..][..len];
        let n = sums.len();
        if n == 1 {
            let mut column = Columns { factors: [factors(0)], sums: [sums[0]] };
            rows.decode(&stretch, &mut column);
            [sums[0]] = column.sums;
            return;
        }
        rows.decode(&stretch, &mut self.panel);
        let (pairs, rest) = sums.as_chunks_mut::<2>();
        for pair in 0..pairs.len() {
            multiply(&self.panel[..len], [factors(2 * pair), factors(2 * pair + 1)], &mut pairs[pair]);
        }
        if let Some(sums) = rest.first_chunk_mut() {
            multiply(&self.panel[..len], [factors(n - 1)], sums);
        }
    }
}

/// `a` and `b` have rows of `k` values. `sums` has a sum for each pair of rows, those of `a` fastest.
pub(crate) fn accumulate(a: (Element, &[u8]), b: &[f32], k: usize, sums: &mut [f32]) {
    dispatch_floats!(simd => {
        let panel = [[simd.splat_f32x8(0.0); VECTORS]; STRETCH];
        lanes::accumulate(simd, a, k, sums, &mut OfFloats { b, k, panel });
    });
}
