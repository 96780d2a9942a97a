//! ARGSORT: the positions of each row's values, in the order of those values. Equal values keep their order.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::rows::{add_pass, value_count};
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;

register!(Argsort);

const RECIPE: &str = "argsort";
/// A row, its positions and the kernel's own copy of those must all fit a core.
const LONGEST_ROW: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Ascending,
    Descending,
}

impl Choice for Order {
    const KIND: &str = "order";
    const ALL: &[(&str, Self)] = &[("asc", Self::Ascending), ("desc", Self::Descending)];
}

struct Argsort;

impl Op for Argsort {
    fn name(&self) -> &str {
        "ARGSORT"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let order: Order = node.choice("order")?;
        node.hsa.set_whole_op_params([order as usize]);
        let mut source = node.sources[0].clone();
        if source.ne[0] > LONGEST_ROW {
            return Err(Error::new(format_args!("ARGSORT of rows longer than {LONGEST_ROW} is not supported")));
        }
        let result = node.new_result(Element::I32, source.ne)?;
        if !Strides::DenseRows.are_those_of(&source) {
            source = node.copied(&source, source.element)?;
        }
        add_pass(node, vec![source, result.clone()], Cut::Whole, Kernel { descends: order == Order::Descending })?;
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.one_of(0, "order", &[(0, "asc"), (1, "desc")]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

#[derive(Deserialize, Serialize)]
struct Kernel {
    descends: bool,
}

impl Compute for Kernel {
    fn name(&self) -> String {
        "argsort_f32".into()
    }

    /// Comparing needs no arithmetic, and bf16 would make ties of different values.
    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        extents[0] * size_of::<u16>()
    }

    /// A heap sort compares each value twice on each level.
    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![(cost::F32_SELECT, value_count(extents) * 2 * (extents[0].ilog2() as usize + 1))]
    }

    fn run(&self, tile: &mut TileMemory) {
        let mut positions = Vec::new();
        for row in tile.floats(0).chunks(tile.extents[0]) {
            // Adding a zero makes -0 and +0 equal.
            let key = |at: usize| if self.descends { -row[at] + 0.0 } else { row[at] + 0.0 };
            let mut sorted = Vec::from_iter(0..row.len());
            sorted.sort_by(|&one, &other| key(one).total_cmp(&key(other)));
            positions.extend(sorted.into_iter().map(|position| position as i128));
        }
        tile.put_integers(positions);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), format!("argsort(tile, {})", self.descends)))
    }
}
