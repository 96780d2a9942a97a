//! The sums of a product with blocks, in vector code.
//!
//! `b` is quantised to 8 bits too, in blocks of 32. The levels of a group are multiplied and added exactly. Their total
//! and the product of the two scales are each rounded to bf16, so that one multiply-add of a core puts them into the
//! sum. `blocks.h` restates it.

use std::ops::Range;

use fearless_simd::{Bytes, Select, Simd, SimdBase, f32x8, i16x16, i32x8};

use super::lanes::{self, BlockPanel, Lanes, Product, Rows, VECTORS};
use crate::aie::op::lanes::ROUNDER;
use crate::num::Element;
use crate::num::modes::CoreRounding;
use crate::num::quant::{BlockType, Size};
use crate::num::simd::dispatch_floats;

/// The values of `b` that share a step.
const BLOCK: usize = 32;

/// Rounds to bf16, with ties away from zero. A NaN must be a bf16 already.
#[inline(always)]
fn narrowed<S: Simd>(values: f32x8<S>) -> f32x8<S> {
    let bits: i32x8<S> = values.bitcast();
    ((bits + 0x8000) & -0x1_0000).bitcast()
}

#[inline(always)]
fn narrowed_or_nan<S: Simd>(values: f32x8<S>) -> f32x8<S> {
    values.simd_eq(values).select(narrowed(values), values.simd.splat_f32x8(f32::NAN))
}

/// The step of a block and its reciprocal, from the bits of its largest magnitude as a bf16. That takes no division of floats.
fn step_and_inverse(largest: u32) -> [f32; 2] {
    match largest {
        ..0x0480 => [0.0; 2],
        0x7f80.. => [f32::NAN, 0.0],
        _ => {
            // Two places more keep the largest value below 127.5 steps.
            let step = largest + 2 - (7 << 7);
            let mantissa = (0x1_0000 / (128 + step % 128)).div_ceil(2);
            [step, 0x7e00 - (step & 0x7f80) + mantissa].map(|bits| f32::from_bits(bits << 16))
        }
    }
}

/// The largest level of a type with offsets. Those are doubled and centred, or the rounding errors of their totals and of
/// the offsets would not cancel.
fn most_of(element: Element) -> i32 {
    match element {
        Element::Q2K => 3,
        Element::Q4_1 | Element::Q4K => 15,
        Element::Q5_1 | Element::Q5K => 31,
        _ => 0,
    }
}

/// A group of `b`.
#[derive(Clone, Copy, Default)]
struct Group {
    step: f32,
    /// The sum of its levels, and of its values.
    levels: i32,
    values: f32,
}

/// `b`, in the groups of `a`.
struct Factors {
    /// For each 16 levels, the even ones and then the odd ones, as pairs of i16.
    levels: Vec<[[i32; 4]; 2]>,
    groups: Vec<Group>,
}

impl Factors {
    /// `b` has been rounded to bf16.
    #[inline(always)]
    fn new(b: &[f32], Size { group, has_offsets, .. }: Size) -> Self {
        let mut factors =
            Self { levels: vec![[[0; 4]; 2]; b.len() / 16], groups: vec![Group::default(); b.len() / group] };
        for (index, block) in b.as_chunks::<BLOCK>().0.iter().enumerate() {
            let mut largest = 0;
            for at in 0..BLOCK {
                largest = largest.max(block[at].abs().to_bits() >> 16);
            }
            let [step, inverse] = step_and_inverse(largest);
            let mut levels = [0; BLOCK];
            for at in 0..BLOCK {
                levels[at] = i32::from((ROUNDER + block[at] * inverse).to_bits() as i8);
            }
            let first = index * BLOCK;
            let pair = |at: usize| levels[at] & 0xffff | levels[at + 2] << 16;
            for word in 0..BLOCK / 4 {
                for half in 0..2 {
                    factors.levels[first / 16 + word / 4][half][word % 4] = pair(4 * word + half);
                }
            }
            for start in (0..BLOCK).step_by(group) {
                let own = &mut factors.groups[(first + start) / group];
                own.step = step;
                if has_offsets {
                    let narrow = |value| CoreRounding::TiesAway.to_bf16(value);
                    own.levels = levels[start..start + group].iter().sum();
                    own.values = narrow(narrow(own.levels as f32) * step);
                }
            }
        }
        factors
    }
}

struct OfBlocks<'a, S: Simd> {
    block_type: &'a dyn BlockType,
    size: Size,
    most: i32,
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
                let of_b = self.b.groups[in_b(column)];
                for vector in 0..VECTORS {
                    let mut total = totals[column][vector];
                    if self.size.has_offsets {
                        total = total + total - self.most * of_b.levels;
                    }
                    sums[column][vector] += narrowed(simd.cvt_f32_i32x8(total)) * narrowed(scales[vector] * of_b.step);
                    if self.size.has_offsets {
                        sums[column][vector] += offsets[vector] * of_b.values;
                    }
                }
            }
        }
    }

    /// Rounds the scalings of so many groups of the panel to bf16.
    #[inline(always)]
    fn narrow_scalings(&mut self, groups: usize) {
        let scalings = self.panel.scalings.as_flattened_mut().as_chunks_mut::<2>().0;
        for [scales, offsets] in &mut scalings[..groups] {
            for vector in 0..VECTORS {
                if self.size.has_offsets {
                    scales[vector] *= 0.5;
                    offsets[vector] = narrowed_or_nan(offsets[vector] + scales[vector] * self.most as f32);
                }
                scales[vector] = narrowed_or_nan(scales[vector]);
            }
        }
    }
}

impl<S: Simd> Product<S> for OfBlocks<'_, S> {
    #[inline(always)]
    fn add(&mut self, rows: &mut Rows<S>, stretch: Range<usize>, sums: &mut [Lanes<S>]) {
        rows.unpack(self.block_type, &stretch, &mut self.panel);
        self.narrow_scalings(stretch.len() >> self.size.group.ilog2());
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
        let b = Factors::new(b, size);
        lanes::accumulate(simd, a, k, sums, &mut OfBlocks { block_type, size, most: most_of(a.0), b, k, panel });
    });
}

#[test]
fn the_largest_value_of_a_block_takes_from_125_to_127_steps() {
    for largest in 0x0480..0x7f80 {
        let [step, inverse] = step_and_inverse(largest);
        let level = (f32::from_bits(largest << 16) * inverse).round_ties_even();
        assert!((125.0..=127.0).contains(&level) && (step * inverse - 1.0).abs() < 1.0 / 256.0, "{largest:x}");
    }
}
