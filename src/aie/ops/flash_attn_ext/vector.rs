//! Attention on the vector unit. `kernel.h` restates it.
#![allow(clippy::needless_range_loop, reason = "without link-time optimisation, adapters of iterators are not inlined")]

use super::kernel::{BEFORE_SUMS, Kernel, Query, Sizes};
use crate::aie::cost::{self, LANES, Work};
use crate::aie::op::Unit;
use crate::aie::op::lanes::instructions::{CHOOSE, EXP, MAX_LANES, SCALE, SUM_LANES, TANH};
use crate::aie::op::lanes::{tanh, times};
use crate::aie::op::products::{ALIGNMENT, Product};
use crate::aie::op::unit::{map_lanes, zip_lanes};
use crate::num::Element;
use crate::num::modes::CoreRounding;
use crate::num::simd::dispatch_floats;

impl Sizes {
    fn scores(self) -> Product {
        Product { element: Element::Bf16, k: self.key_len, m: self.keys, n: self.queries }
    }

    /// The queries' states, the values as bf16, and the product.
    pub(super) fn vector_bytes(self) -> usize {
        let width = self.value_len.next_multiple_of(LANES);
        let states = self.queries.saturating_mul((BEFORE_SUMS + width) * size_of::<f32>());
        let product = self.scores().sums_bytes().saturating_add(self.scores().panels_bytes());
        states.saturating_add(product).saturating_add(2 * self.keys * width + 4 * ALIGNMENT)
    }
}

impl Kernel {
    pub(super) fn vector_work(&self, sizes: Sizes) -> Vec<Work> {
        let Sizes { value_len, keys, queries, .. } = sizes;
        let capping = if self.softcap == 0.0 { 0 } else { 2 * SCALE + TANH };
        let masking = if self.has_mask { SCALE + 1 + CHOOSE } else { 0 };
        let of_scores = cost::per_vector(SCALE + capping + masking + 2 * CHOOSE + EXP + 3);
        // A weight is tested, spread over the lanes, and then multiplied with each vector of its value.
        let of_weights = cost::counted(3 + value_len.div_ceil(LANES) as u32, 1, "weight");
        let each_query = cost::per_row(MAX_LANES + SUM_LANES + EXP + SCALE);
        [
            sizes.scores().lay_out(),
            vec![(cost::BF16_MAC, sizes.scores().multiply_adds())],
            cost::over_rows(&[of_scores], keys, queries),
            vec![(of_weights, keys * queries), (each_query, queries)],
            cost::over_rows(&[cost::per_vector(SCALE)], value_len, queries),
        ]
        .concat()
    }

    /// `scores` come as the query's products with the keys.
    pub(super) fn attend_in_vectors(&self, query: Query, scores: &mut [f32], values: &[f32], rounding: CoreRounding) {
        let Query { state, mask, slope } = query;
        let unit = Unit::Vector;
        unit.scale(scores, self.scale);
        if self.softcap != 0.0 {
            let inverse = 1.0 / self.softcap;
            map_lanes(
                scores,
                #[inline(always)]
                |score| times(tanh(times(score, inverse)), self.softcap),
            );
        }
        zip_lanes(
            scores,
            mask,
            #[inline(always)]
            |score, mask| {
                let bias = times(mask, slope);
                if bias == f32::NEG_INFINITY { bias } else { score + bias }
            },
        );
        self.raise(state, scores);
        let mut weights = unit.relative_exp(scores, state[0]);
        rounding.all_to_bf16(&mut weights);
        state[1] = unit.sum(state[1].into(), &weights) as f32;
        let sums = &mut state[BEFORE_SUMS..];
        dispatch_floats!(_simd => {
            // The value of a masked key may be anything.
            for key in (0..weights.len()).filter(|&key| weights[key] != 0.0) {
                let value = &values[key * sums.len()..][..sums.len()];
                for at in 0..sums.len() {
                    sums[at] += weights[key] * value[at];
                }
            }
        });
    }
}
