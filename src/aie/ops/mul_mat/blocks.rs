//! The sums of a product with blocks, in vector code.
//!
//! As in GGML, `b` is quantised to q8_0. The levels of a group are multiplied and added exactly, and only that total is
//! scaled and added to the sum.

use std::ops::Range;

use fearless_simd::{Bytes, Simd, i16x16, i32x8};

use super::lanes::{self, BlockPanel, Lanes, Product, Rows, VECTORS};
use crate::num::Element;
use crate::num::quant::{BlockType, Q8_0, Scaling, Size};
use crate::num::simd::dispatch_floats;

/// `b`, in the groups of `a`.
struct Factors {
    /// For each 16 levels, the even ones and then the odd ones, as pairs of i16.
    levels: Vec<[[i32; 4]; 2]>,
    /// For each group, its scale, and that times the sum of its levels.
    groups: Vec<[f32; 2]>,
}

impl Factors {
    #[inline(always)]
    fn new(b: &[f32], group: usize) -> Self {
        let Size { values, bytes, .. } = Q8_0.size();
        let mut factors = Self { levels: vec![[[0; 4]; 2]; b.len() / 16], groups: vec![[0.0; 2]; b.len() / group] };
        let (mut block, mut levels, mut scaling) = ([0; 34], [0; 32], [Scaling::default()]);
        for first in (0..b.len()).step_by(values) {
            Q8_0.quantize(&b[first..][..values], &mut block[..bytes]);
            Q8_0.unpack(&block, &mut levels, &mut scaling);
            let pair = |at: usize| i32::from(levels[at]) & 0xffff | i32::from(levels[at + 2]) << 16;
            for word in 0..values / 4 {
                for half in 0..2 {
                    factors.levels[first / 16 + word / 4][half][word % 4] = pair(4 * word + half);
                }
            }
            for start in (0..values).step_by(group) {
                let mut total = 0;
                for at in start..start + group {
                    total += i32::from(levels[at]);
                }
                factors.groups[(first + start) / group] = [scaling[0].scale, scaling[0].scale * total as f32];
            }
        }
        factors
    }
}

struct OfBlocks<'a, S: Simd> {
    block_type: &'a dyn BlockType,
    size: Size,
    b: Factors,
    k: usize,
    panel: BlockPanel<S>,
}

/// Adds the products of 16 levels of each row with those of `N` columns.
#[inline(always)]
fn add_sixteen<S: Simd, const N: usize>(
    of_a: &[Lanes<S>; 4],
    of_b: [&[[i32; 4]; 2]; N],
    totals: &mut [[i32x8<S>; VECTORS]; N],
) {
    let simd = of_a[0][0].simd;
    for word in 0..4 {
        for vector in 0..VECTORS {
            let both: i16x16<S> = of_a[word][vector].bitcast();
            let halves = [both << 8 >> 8, both >> 8];
            for column in 0..N {
                for half in 0..2 {
                    let factors = simd.splat_i32x8(of_b[column][half][word]).bitcast();
                    totals[column][vector] += simd.pairwise_dot_product_i16x16(halves[half], factors);
                }
            }
        }
    }
}

impl<S: Simd> OfBlocks<'_, S> {
    /// Adds the panel to the sums of `N` columns, from the column `first` on.
    #[inline(always)]
    fn add_to<const N: usize>(
        &self,
        rows: &mut Rows<S>,
        stretch: &Range<usize>,
        first: usize,
        sums: &mut [Lanes<S>; N],
    ) {
        let simd = sums[0][0].simd;
        let of_a = self.panel.levels.as_flattened().as_chunks::<4>().0;
        let scalings = self.panel.scalings.as_flattened().as_chunks::<2>().0;
        let shift = self.size.group.ilog2();
        let sixteens = self.size.group / 16;
        for group in 0..(stretch.end - stretch.start) >> shift {
            rows.prefetch::<6>();
            let in_b = |column: usize| (((first + column) * self.k + stretch.start) >> shift) + group;
            let mut totals = [[simd.splat_i32x8(0); VECTORS]; N];
            for sixteen in 0..sixteens {
                let mut of_b = [&self.b.levels[0]; N];
                for column in 0..N {
                    of_b[column] = &self.b.levels[in_b(column) * sixteens + sixteen];
                }
                add_sixteen(&of_a[group * sixteens + sixteen], of_b, &mut totals);
            }
            let [scales, offsets] = &scalings[group];
            for column in 0..N {
                let [scale, scaled_total] = self.b.groups[in_b(column)];
                for vector in 0..VECTORS {
                    sums[column][vector] += scales[vector] * scale * simd.cvt_f32_i32x8(totals[column][vector]);
                    if self.size.has_offsets {
                        sums[column][vector] += offsets[vector] * scaled_total;
                    }
                }
            }
        }
    }
}

impl<S: Simd> Product<S> for OfBlocks<'_, S> {
    #[inline(always)]
    fn add(&mut self, rows: &mut Rows<S>, stretch: Range<usize>, sums: &mut [Lanes<S>]) {
        rows.unpack(self.block_type, &stretch, &mut self.panel);
        let n = sums.len();
        let (pairs, rest) = sums.as_chunks_mut::<2>();
        for pair in 0..pairs.len() {
            self.add_to(rows, &stretch, 2 * pair, &mut pairs[pair]);
        }
        if let Some(sums) = rest.first_chunk_mut::<1>() {
            self.add_to(rows, &stretch, n - 1, sums);
        }
    }
}

/// `a` and `b` have rows of `k` values. `sums` has a sum for each pair of rows, those of `a` fastest.
pub(super) fn accumulate(a: (Element, &[u8]), block_type: &dyn BlockType, b: &[f32], k: usize, sums: &mut [f32]) {
    dispatch_floats!(simd => {
        let zeros = [[simd.splat_f32x8(0.0); VECTORS]; 8];
        let panel = BlockPanel { levels: [zeros; _], scalings: [zeros; _] };
        let size = block_type.size();
        let b = Factors::new(b, size.group);
        lanes::accumulate(simd, a, k, sums, &mut OfBlocks { block_type, size, b, k, panel });
    });
}
