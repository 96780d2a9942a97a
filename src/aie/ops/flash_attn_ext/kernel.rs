//! The kernel of attention. Its axes are two along a key, two along a value, the keys, the tokens, the heads that share
//! those keys, and the groups of such heads.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory};
use crate::aie::op::Unit;
use crate::aie::op::alibi::Alibi;
use crate::aie::op::functions::literal;
use crate::aie::op::lanes::instructions::SCALE;
use crate::aie::op::rows::largest;
use crate::aie::ops::mul_mat::floats;
use crate::num::Element;

pub(super) const RECIPE: &str = "flash_attn_ext";
/// A query's state is its largest score, the sum of its weights, and then its weighted sums.
pub(super) const BEFORE_SUMS: usize = 2;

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
    #[serde(default)]
    pub unit: Unit,
}

/// What a tile holds of one query, apart from its own values.
pub(super) struct Query<'a> {
    pub state: &'a mut [f32],
    /// A value for each key, which `slope` weighs.
    pub mask: &'a [f32],
    pub slope: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub key_len: usize,
    pub value_len: usize,
    pub keys: usize,
    pub tokens: usize,
    /// One for each token of each head.
    pub queries: usize,
}

impl Sizes {
    fn of(extents: &[usize]) -> Self {
        let [key_len, value_len, queries] = [0, 2, 5].map(|axis| extents[axis] * extents[axis + 1]);
        Self { key_len, value_len, keys: extents[4], tokens: extents[5], queries }
    }
}

impl Kernel {
    pub fn is_in_bf16(&self) -> bool {
        self.keys != Element::F32
    }

    fn exp(&self, value: f32, largest: f32) -> f32 {
        let mut alone = [value];
        self.unit.exp(&mut alone, largest);
        alone[0]
    }

    /// Makes the sums in `state` relative to the largest of `scores`, if that is the largest so far.
    pub fn raise(&self, state: &mut [f32], scores: &[f32]) {
        let largest = largest(state[0], scores);
        if largest > state[0] {
            let fade = self.exp(state[0], largest);
            state[0] = largest;
            self.unit.scale(&mut state[1..], fade);
        }
    }

    /// Takes the tile's keys and values into the state of each query.
    fn attend(&self, tile: &mut TileMemory, states: &mut [f32]) {
        let Sizes { key_len, value_len, keys: count, tokens, .. } = Sizes::of(tile.extents);
        let mask = if self.has_mask { tile.exact_floats(3) } else { vec![0.0; count] };
        // Most of a cache is not yet filled. Both engines must skip the same keys, or they would count other losses.
        if mask.iter().all(|&bias| bias == f32::NEG_INFINITY) && tile.is_always_a_row(3, 4) {
            return;
        }
        let rounding = tile.modes.rounding;
        let mut operands = [0, 1, 2].map(|input| tile.floats(input));
        for (input, values) in operands.iter_mut().enumerate() {
            if self.is_in_bf16() && !matches!(tile.element(input), Element::F16 | Element::Bf16) {
                rounding.all_to_bf16(values);
            }
        }
        let [queries, keys, values] = &operands;
        let first_head = tile.origin[7] * self.sharing + tile.origin[6];
        // The keys after these are masked for every query.
        let last_seen = |mask: &[f32]| mask.iter().rposition(|&bias| bias != f32::NEG_INFINITY).unwrap_or(0);
        let seen = 1 + mask.chunks(count).map(last_seen).max().unwrap_or(0);
        let keys = &keys[..seen * key_len];
        let mut scores = vec![0.0; seen * queries.len() / key_len];
        if self.is_vector() {
            floats::accumulate((Element::F32, bytemuck::cast_slice(keys)), queries, key_len, &mut scores);
        }
        for (index, (state, mask)) in
            states.chunks_mut(BEFORE_SUMS + value_len).zip(mask.chunks(count).cycle()).enumerate()
        {
            let query =
                Query { state, mask: &mask[..seen], slope: Alibi::slope(self.alibi, first_head + index / tokens) };
            match self.unit {
                Unit::Vector => self.attend_in_vectors(query, &mut scores[index * seen..][..seen], values, rounding),
                Unit::Scalar => {
                    self.attend_in_scalars(query, &queries[index * key_len..][..key_len], keys, values, rounding)
                }
            }
        }
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        if self.is_in_bf16() { "flash_attn_bf16" } else { "flash_attn_f32" }.into()
    }

    fn converts_f16(&self) -> bool {
        self.is_in_bf16()
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        let sizes @ Sizes { value_len, keys, queries, .. } = Sizes::of(extents);
        if self.is_vector() {
            return sizes.vector_bytes();
        }
        // The scores of one query follow the states.
        (queries.saturating_mul(BEFORE_SUMS + value_len) + keys).saturating_mul(size_of::<f32>())
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let sizes @ Sizes { key_len, value_len, keys, queries, .. } = Sizes::of(extents);
        let scores = keys * queries;
        let decoded = |element: Element, len: usize| if element.is_quantised() { keys * len } else { 0 };
        let mut work = if self.is_vector() {
            self.vector_work(sizes)
        } else {
            vec![
                (cost::F32_MAC, scores * (key_len + value_len)),
                (cost::F32_FUNCTION, if self.softcap == 0.0 { scores } else { 2 * scores }),
                (cost::F32_MULTIPLY, queries * value_len),
            ]
        };
        work.push((cost::F32_MULTIPLY, decoded(self.keys, key_len) + decoded(self.values, value_len)));
        work
    }

    fn last_work(&self, extents: &[usize]) -> Vec<Work> {
        let Sizes { value_len, queries, .. } = Sizes::of(extents);
        let scaling = match self.unit {
            Unit::Vector => cost::over_rows(&[cost::per_vector(SCALE)], value_len, queries),
            Unit::Scalar => vec![(cost::F32_MULTIPLY, queries * value_len)],
        };
        [vec![(cost::F32_DIVIDE, queries)], scaling].concat()
    }

    fn run(&self, tile: &mut TileMemory) {
        let Sizes { value_len, tokens, queries, .. } = Sizes::of(tile.extents);
        let state_len = BEFORE_SUMS + value_len;
        let mut states = tile.load_state(queries * state_len, 0.0);
        if tile.is_first() {
            states.iter_mut().step_by(state_len).for_each(|largest| *largest = f32::NEG_INFINITY);
        }
        self.attend(tile, &mut states);
        if !tile.is_last() {
            return tile.store_state(&states);
        }
        let sinks = if self.has_sinks { tile.exact_floats(tile.input_count() - 1) } else { Vec::new() };
        let mut results = Vec::with_capacity(queries * value_len);
        for (index, state) in states.chunks_mut(state_len).enumerate() {
            if let Some(&sink) = sinks.get(index / tokens) {
                self.raise(state, &[sink]);
                state[1] += self.exp(sink, state[0]);
            }
            // All the keys of a query may be masked.
            let inverse = if state[1] == 0.0 { 0.0 } else { 1.0 / state[1] };
            self.unit.scale(&mut state[BEFORE_SUMS..], inverse);
            results.extend(&state[BEFORE_SUMS..]);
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
        let fields = format!("{reals}, {has_mask}, {has_sinks}, {}, {sharing}", Alibi::cpp(alibi));
        Some(match self.unit {
            Unit::Vector => Cpp::new(include_str!("kernel.h"), format!("Attention{{{fields}}}.run(tile)")),
            Unit::Scalar => {
                Cpp::new(include_str!("scalar.h"), format!("Attention{{{fields}, {}}}.run(tile)", self.is_in_bf16()))
            }
        })
    }
}
