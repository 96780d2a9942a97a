//! What operators over rows share. A row may be longer than a core's memory, so they carry a state
//! for each row from one tile to the next.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::builder::NodeBuilder;
use super::elementwise::broadcast_axes;
use super::lanes::instructions::{CHOOSE, EXP, MAX_LANES, SUM_LANES};
use super::unit::Unit;
use crate::aie::cost::{self, Work};
use crate::aie::device::{Device, WORD};
use crate::aie::lower::{Axis, Compute, Cpp, Cut, Pass, TileMemory};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

/// The rows in a tile with these extents.
pub(crate) fn row_count(extents: &[usize]) -> usize {
    extents[1..].iter().product()
}

/// The values in all of them.
pub(crate) fn value_count(extents: &[usize]) -> usize {
    extents.iter().product()
}

/// Whether whole rows of `inputs` and of `result` fit a core, beside `own_rows` of f32 that the kernel keeps.
pub(crate) fn rows_fit_a_core(node: &NodeBuilder, inputs: &[View], result: &View, own_rows: usize) -> bool {
    // For what lies between the parts of a core's memory, and after the last word of a row.
    const SPARE_BYTES: usize = 512;
    let len = result.ne[0];
    // An element on its own can take three words.
    let row_bytes = |view: &View| len.saturating_mul(view.nb[0].min(12).max(view.element.unit_bytes()));
    // The old words of the result arrive too, if it shares them with other bytes.
    let fills_words =
        result.is_contiguous() && result.start.is_multiple_of(WORD) && row_bytes(result).is_multiple_of(WORD);
    let operands = inputs.iter().chain([result]).chain((!fills_words).then_some(result));
    let buffers = node.limits.depth().min(result.len() / len.max(1));
    let bytes = operands.map(row_bytes).sum::<usize>().saturating_mul(buffers) + own_rows * len * size_of::<f32>();
    bytes.saturating_add(Device::LOWERED_STACK_BYTES + SPARE_BYTES) <= node.limits.core_bytes()
}

/// Adds a pass whose first axis runs along the rows. An operand whose first size is 1 has one value
/// for each row.
pub(crate) fn add_pass(
    node: &mut NodeBuilder,
    operands: Vec<View>,
    cut: Cut,
    compute: impl Compute + 'static,
) -> Result<()> {
    add_pass_by(node, operands, cut, None, compute)
}

/// The same. With `single`, the second axis runs along that dimension, and a tile has one index of it. No operand may
/// repeat a part of that dimension.
pub(crate) fn add_pass_by(
    node: &mut NodeBuilder,
    operands: Vec<View>,
    cut: Cut,
    single: Option<usize>,
    compute: impl Compute + 'static,
) -> Result<()> {
    let size = operands[0].ne[0];
    let strides = operands.iter().map(|view| (view.ne[0] == size).then_some(view.nb[0])).collect();
    node.refuse_blocks(&operands[operands.len() - 1])?;
    let mut fixed = vec![Axis { size, strides, cut }];
    let mut others = Vec::new();
    for dimension in 1..4 {
        let axes = broadcast_axes(&operands, dimension..dimension + 1)
            .ok_or_else(|| node.misfit("the sizes of the second must divide those of the first"))?;
        if single == Some(dimension) {
            fixed.extend(axes.into_iter().map(|axis| Axis { cut: Cut::Single, ..axis }));
        } else {
            others.extend(axes);
        }
    }
    node.passes.push(Pass::new(fixed, others, operands, compute));
    Ok(())
}

/// A tensor with one value for each row of `of`.
pub(crate) fn per_row(node: &mut NodeBuilder, element: Element, of: &View) -> Result<View> {
    node.temporary(element, [1, of.ne[1], of.ne[2], of.ne[3]])
}

/// The largest of the values so far, and the sum of their exponentials relative to it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Exponentials {
    pub max: f32,
    pub sum: f32,
}

impl Exponentials {
    pub const NONE: Self = Self { max: f32::NEG_INFINITY, sum: 0.0 };

    /// The vector instructions of `and`, for each vector and for each row. A row takes a scalar multiply-add too.
    pub const EACH_VECTOR: u32 = 2 * CHOOSE + EXP + 2;
    pub const EACH_ROW: u32 = MAX_LANES + SUM_LANES + CHOOSE + EXP + 1;

    pub fn and(self, unit: Unit, values: &[f32]) -> Self {
        let max = largest(self.max, values);
        let added = unit.sum(0.0, &unit.relative_exp(values, max));
        let fade = unit.relative_exp(&[self.max], max)[0];
        Self { max, sum: (unit.round(f64::from(self.sum) * f64::from(fade)) + added) as f32 }
    }
}

/// A NaN among the values is passed over.
pub(crate) fn largest(start: f32, values: &[f32]) -> f32 {
    values.iter().fold(start, |largest, &value| if value > largest { value } else { largest })
}

pub(super) const TOTAL_RECIPE: &str = "total";

/// The sum of all of a tensor, over `divisor` if it holds floats.
#[derive(Deserialize, Serialize)]
pub(crate) struct Total {
    of_integers: bool,
    divisor: usize,
}

impl Compute for Total {
    fn name(&self) -> String {
        if self.of_integers { "sum_i64" } else { "sum_f32" }.into()
    }

    fn is_helper(&self) -> bool {
        true
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, _: &[usize]) -> usize {
        size_of::<f64>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![(if self.of_integers { cost::INTEGER } else { cost::F32_ADD }, value_count(extents))]
    }

    fn run(&self, tile: &mut TileMemory) {
        // Counts stay far below 2^53, so an f64 holds both kinds.
        let part: f64 = if self.of_integers {
            tile.integers(0).into_iter().sum::<i64>() as f64
        } else {
            tile.floats(0).into_iter().map(f64::from).sum()
        };
        let sum = tile.load_state(1, 0.0)[0] + part;
        match (tile.is_last(), self.of_integers) {
            (false, _) => tile.store_state(&[sum]),
            (true, true) => tile.put_integers([sum as i128]),
            (true, false) => tile.put_floats(&[(sum * (1.0 / self.divisor as f64)) as f32]),
        }
    }

    fn recipe(&self) -> Value {
        json!({TOTAL_RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new("#include \"rows.h\"\n", format!("total(tile, {})", self.divisor)))
    }
}

/// Adds up the contiguous `parts`, which all cores have made, on one core.
pub(crate) fn total(node: &mut NodeBuilder, parts: &View, divisor: usize, element: Element) -> Result<View> {
    let result = node.new_result(element, [1; 4])?;
    let flat = View { ne: [parts.len(), 1, 1, 1], ..parts.clone() };
    add_pass(node, vec![flat, result.clone()], Cut::Free, Total { of_integers: parts.element.is_integer(), divisor })?;
    Ok(result)
}
