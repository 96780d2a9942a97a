//! ARGMAX of each row. Of equal values the last wins, as on GGML's CPU backend.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::NodeBuilder;
use super::Operator;
use super::elementwise::float_arithmetic;
use super::rows::{add_pass, counts, is_float};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cut, TileMemory};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;
use crate::num::modes::F16Mode;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Best {
    value: f32,
    index: u32,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Argmax {
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
}

impl Compute for Argmax {
    fn name(&self) -> String {
        format!("argmax_{}", self.arithmetic.name())
    }

    /// Comparing needs no arithmetic, and bf16 would make ties of different values.
    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        self.arithmetic == Element::Bf16
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        counts(extents).0 * size_of::<Best>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let (rows, values) = counts(extents);
        // Vector code finds the maximum, and then where it is.
        if self.is_vector() {
            vec![(cost::BF16_MAX, 2 * values), (cost::INTEGER, rows)]
        } else {
            vec![(cost::F32_SELECT, values)]
        }
    }

    fn run(&self, tile: &mut TileMemory) {
        let mut bests = tile.load_state(counts(tile.extents).0, Best { value: f32::NEG_INFINITY, index: 0 });
        for (best, row) in bests.iter_mut().zip(tile.floats(0).chunks(tile.extents[0])) {
            for (&value, index) in row.iter().zip(tile.origin[0]..) {
                best.value = if best.value > value { best.value } else { value };
                if best.value == value {
                    best.index = index as u32;
                }
            }
        }
        if tile.is_last() {
            tile.put_integers(bests.iter().map(|best| best.index.into()))
        } else {
            tile.store_state(&bests)
        }
    }

    fn recipe(&self) -> Value {
        json!({"argmax": self})
    }

    fn cpp(&self) -> Option<String> {
        Some("argmax(tile)".into())
    }
}

fn build(node: &mut NodeBuilder) -> Result<View> {
    node.require("floats", is_float)?;
    let source = node.sources[0].clone();
    if source.ne[2..] != [1, 1] {
        return Err(node.misfit("ARGMAX needs a matrix"));
    }
    let result = node.new_result(Element::I32, [source.ne[1], 1, 1, 1])?;
    let by_row = View { ne: [1, result.ne[0], 1, 1], nb: [result.nb[0]; 4], ..result.clone() };
    // Vectors compare f16 as they do bf16, with no conversion.
    let arithmetic = float_arithmetic(&node.sources, &[], F16Mode::Bf16);
    add_pass(node, vec![source, by_row], Cut::Free, Argmax { arithmetic })?;
    Ok(result)
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    vec![Operator::new("ARGMAX", 1, build)]
}
