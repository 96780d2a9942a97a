//! Attention on the scalar unit, which keys of f32 need. `scalar.h` restates it.

use fearless_simd::{Simd, SimdBase, f32x8};

use super::kernel::{BEFORE_SUMS, Kernel, Query};
use crate::aie::op::functions::{exp, tanh};
use crate::num::modes::CoreRounding;
use crate::num::simd::dispatch_floats;

/// A product with a key is summed in so many parts, which are then added in pairs.
const LANES: usize = 8;

#[inline(always)]
fn dot<S: Simd>(simd: S, query: &[f32], key: &[f32]) -> f32 {
    let whole = query.len() / LANES * LANES;
    let mut sums = simd.splat_f32x8(0.0);
    for at in 0..whole / LANES {
        sums += f32x8::from_slice(simd, &query[LANES * at..][..LANES])
            * f32x8::from_slice(simd, &key[LANES * at..][..LANES]);
    }
    let mut lanes: [f32; LANES] = sums.into();
    for at in whole..query.len() {
        lanes[at % LANES] += query[at] * key[at];
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl Kernel {
    #[inline(always)]
    fn scalar_score<S: Simd>(&self, simd: S, query: &[f32], key: &[f32], bias: f32) -> f32 {
        if bias == f32::NEG_INFINITY {
            return bias;
        }
        let product = dot(simd, query, key) * self.scale;
        (if self.softcap == 0.0 { product } else { self.softcap * tanh(product / self.softcap) }) + bias
    }

    pub(super) fn attend_in_scalars(
        &self,
        query: Query,
        row: &[f32],
        keys: &[f32],
        values: &[f32],
        rounding: CoreRounding,
    ) {
        let Query { state, mask, slope } = query;
        let mut scores = vec![0.0; mask.len()];
        dispatch_floats!(simd => {
            for (key, score) in scores.iter_mut().enumerate() {
                *score = self.scalar_score(simd, row, &keys[key * row.len()..][..row.len()], slope * mask[key]);
            }
        });
        self.raise(state, &scores);
        for (&score, value) in scores.iter().zip(values.chunks(state.len() - BEFORE_SUMS)) {
            if score == f32::NEG_INFINITY {
                continue;
            }
            let weight = exp(score - state[0]);
            let weight = if self.is_in_bf16() { rounding.to_bf16(weight) } else { weight };
            state[1] += weight;
            state[BEFORE_SUMS..].iter_mut().zip(value).for_each(|(sum, value)| *sum += weight * value);
        }
    }
}
