//! The kernel of attention. Its axes are two along a key, two along a value, the keys, the tokens, the heads that share
//! those keys, and the groups of such heads.

use fearless_simd::{Simd, SimdBase, f32x8};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory};
use crate::aie::op::alibi::Alibi;
use crate::aie::op::functions::{exp, literal, tanh};
use crate::num::Element;
use crate::num::simd::dispatch_floats;

pub(super) const RECIPE: &str = "flash_attn_ext";
/// A product with a key is summed in so many lanes, which are then added in pairs.
const LANES: usize = 8;
/// A query's state is its largest score, the sum of its weights, and then its weighted sums.
const BEFORE_SUMS: usize = 2;

#[derive(Deserialize, Serialize)]
pub(super) struct Kernel {
    pub scale: f32,
    /// Unless it is 0, a hyperbolic tangent holds the scores within it.
    pub softcap: f32,
    pub has_mask: bool,
    pub has_sinks: bool,
    pub alibi: Option<Alibi>,
    /// The heads in a group.
    pub sharing: usize,
    #[serde(with = "crate::choice::by_name")]
    pub keys: Element,
    #[serde(with = "crate::choice::by_name")]
    pub values: Element,
}

#[derive(Clone, Copy)]
struct Sizes {
    key_len: usize,
    value_len: usize,
    keys: usize,
    tokens: usize,
    /// One for each token of each head.
    queries: usize,
}

impl Sizes {
    fn of(extents: &[usize]) -> Self {
        let [key_len, value_len, queries] = [0, 2, 5].map(|axis| extents[axis] * extents[axis + 1]);
        Self { key_len, value_len, keys: extents[4], tokens: extents[5], queries }
    }
}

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

/// Makes the sums in `state` relative to `score`, if that is the largest so far.
#[inline(always)]
fn raise(state: &mut [f32], score: f32) {
    if score > state[0] {
        let fade = exp(state[0] - score);
        state[0] = score;
        for sum in &mut state[1..] {
            *sum *= fade;
        }
    }
}

impl Kernel {
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, query: &[f32], key: &[f32], bias: f32) -> f32 {
        if bias == f32::NEG_INFINITY {
            return bias;
        }
        let product = dot(simd, query, key) * self.scale;
        (if self.softcap == 0.0 { product } else { self.softcap * tanh(product / self.softcap) }) + bias
    }

    /// Takes the tile's keys and values into the state of each query.
    #[inline(always)]
    fn attend<S: Simd>(&self, simd: S, tile: &mut TileMemory, states: &mut [f32]) {
        let Sizes { key_len, value_len, keys: count, tokens, .. } = Sizes::of(tile.extents);
        let mask = if self.has_mask { tile.exact_floats(3) } else { vec![0.0; count] };
        // Most of a cache is not yet filled. Both engines must skip the same keys, or they would count other losses.
        if mask.iter().all(|&bias| bias == f32::NEG_INFINITY) && tile.is_always_a_row(3, 4) {
            return;
        }
        let rounding = tile.modes.rounding;
        let mut operands = [0, 1, 2].map(|input| tile.floats(input));
        for (input, values) in operands.iter_mut().enumerate() {
            if self.is_vector() && !matches!(tile.element(input), Element::F16 | Element::Bf16) {
                rounding.all_to_bf16(values);
            }
        }
        let [queries, keys, values] = &operands;
        let first_head = tile.origin[7] * self.sharing + tile.origin[6];
        let mut scores = vec![0.0; count];
        let each_query = states.chunks_mut(BEFORE_SUMS + value_len).zip(queries.chunks(key_len));
        for (index, ((state, query), mask)) in each_query.zip(mask.chunks(count).cycle()).enumerate() {
            let slope = Alibi::slope(self.alibi, first_head + index / tokens);
            let mut largest = f32::NEG_INFINITY;
            for key in 0..count {
                scores[key] = self.score(simd, query, &keys[key * key_len..][..key_len], slope * mask[key]);
                largest = if scores[key] > largest { scores[key] } else { largest };
            }
            raise(state, largest);
            for key in (0..count).filter(|&key| scores[key] != f32::NEG_INFINITY) {
                let weight = exp(scores[key] - state[0]);
                let weight = if self.is_vector() { rounding.to_bf16(weight) } else { weight };
                state[1] += weight;
                let sums = &mut state[BEFORE_SUMS..][..value_len];
                let value = &values[key * value_len..][..value_len];
                for at in 0..value_len {
                    sums[at] += weight * value[at];
                }
            }
        }
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        if self.is_vector() { "flash_attn_bf16" } else { "flash_attn_f32" }.into()
    }

    fn converts_f16(&self) -> bool {
        self.is_vector()
    }

    /// As in a matrix product, only keys of f32 are multiplied in f32.
    fn is_vector(&self) -> bool {
        self.keys != Element::F32
    }

    /// The scores of one query follow the states.
    fn state_bytes(&self, extents: &[usize]) -> usize {
        let Sizes { value_len, keys, queries, .. } = Sizes::of(extents);
        (queries.saturating_mul(BEFORE_SUMS + value_len) + keys).saturating_mul(size_of::<f32>())
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let Sizes { key_len, value_len, keys, queries, .. } = Sizes::of(extents);
        let scores = keys * queries;
        let capped = if self.softcap == 0.0 { 0 } else { scores };
        let decoded = |element: Element, len: usize| if element.is_quantised() { keys * len } else { 0 };
        let mut work = if self.is_vector() {
            let products =
                cost::padded_product(key_len, keys, queries) + cost::padded_product(keys, value_len, queries);
            vec![
                (cost::BF16_MAC, products),
                (cost::BF16_SOFT_MAX, scores),
                (cost::BF16_FUNCTION, capped),
                (cost::BF16_MULTIPLY, queries * value_len),
            ]
        } else {
            vec![
                (cost::F32_MAC, scores * (key_len + value_len)),
                (cost::F32_FUNCTION, scores + capped),
                (cost::F32_MULTIPLY, queries * value_len),
            ]
        };
        work.extend([
            (cost::F32_MULTIPLY, decoded(self.keys, key_len) + decoded(self.values, value_len)),
            (cost::F32_DIVIDE, queries),
        ]);
        work.retain(|&(_, units)| units > 0);
        work
    }

    fn run(&self, tile: &mut TileMemory) {
        let Sizes { value_len, tokens, queries, .. } = Sizes::of(tile.extents);
        let state_len = BEFORE_SUMS + value_len;
        let mut states = tile.load_state(queries * state_len, 0.0);
        if tile.is_first() {
            states.iter_mut().step_by(state_len).for_each(|largest| *largest = f32::NEG_INFINITY);
        }
        dispatch_floats!(simd => self.attend(simd, tile, &mut states));
        if !tile.is_last() {
            return tile.store_state(&states);
        }
        let sinks = if self.has_sinks { tile.exact_floats(tile.input_count() - 1) } else { Vec::new() };
        let mut results = Vec::with_capacity(queries * value_len);
        for (index, state) in states.chunks_mut(state_len).enumerate() {
            if let Some(&sink) = sinks.get(index / tokens) {
                raise(state, sink);
                state[1] += exp(sink - state[0]);
            }
            // All the keys of a query may be masked.
            let inverse = if state[1] == 0.0 { 0.0 } else { 1.0 / state[1] };
            results.extend(state[BEFORE_SUMS..].iter().map(|sum| sum * inverse));
        }
        tile.put_floats(&results);
    }

    fn for_threads(&self) -> Option<&(dyn Compute + Sync)> {
        Some(self)
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let Self { has_mask, has_sinks, alibi, sharing, .. } = *self;
        let reals = [self.scale, self.softcap].map(literal).join(", ");
        let fields =
            format!("{reals}, {has_mask}, {has_sinks}, {}, {sharing}, {}", Alibi::cpp(alibi), self.is_vector());
        Some(Cpp::new(include_str!("kernel.h"), format!("Attention{{{fields}}}.run(tile)")))
    }
}
