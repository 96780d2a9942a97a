//! ARGMAX of each row. Of equal values the last wins, as on GGML's CPU backend.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::elementwise::float_arithmetic;
use crate::aie::op::rows::{add_pass, row_count, value_count};
use crate::aie::op::{Kind, NodeBuilder, Op, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;
use crate::num::modes::F16Mode;

register!(Argmax);

const RECIPE: &str = "argmax";

struct Argmax;

impl Op for Argmax {
    fn name(&self) -> &str {
        "ARGMAX"
    }

    fn kind(&self) -> Kind {
        Kind::Class
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let source = node.sources[0].clone();
        if source.ne[2..] != [1, 1] {
            return Err(node.misfit("ARGMAX needs a matrix"));
        }
        let result = node.new_result(Element::I32, [source.ne[1], 1, 1, 1])?;
        let by_row = View { ne: [1, result.ne[0], 1, 1], nb: [result.nb[0]; 4], ..result.clone() };
        let arithmetic = float_arithmetic(&node.sources, &[], F16Mode::Bf16);
        add_pass(node, vec![source, by_row], Cut::Free, Kernel { arithmetic })?;
        Ok(result)
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Best {
    value: f32,
    index: u32,
}

#[derive(Deserialize, Serialize)]
struct Kernel {
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
}

impl Compute for Kernel {
    fn name(&self) -> String {
        format!("argmax_{}", self.arithmetic.name())
    }

    /// Comparing needs no arithmetic, and bf16 would make ties of different values.
    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        row_count(extents) * size_of::<Best>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![(cost::F32_SELECT, value_count(extents))]
    }

    fn run(&self, tile: &mut TileMemory) {
        let mut bests = tile.load_state(row_count(tile.extents), Best { value: f32::NEG_INFINITY, index: 0 });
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
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), "argmax(tile)"))
    }
}
