//! RMS_NORM: each row, divided by the root of `eps` plus the mean of its squares.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::elementwise::float_arithmetic;
use crate::aie::op::functions::{literal, sqrt};
use crate::aie::op::lanes::instructions::{SCALE, SUM_LANES};
use crate::aie::op::rows::{add_pass, per_row, row_count, rows_fit_a_core, value_count};
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, Unit, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;

register!(RmsNorm);

const RECIPE: &str = "rms_norm";

struct RmsNorm;

impl Op for RmsNorm {
    fn name(&self) -> &str {
        "RMS_NORM"
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let eps = node.number("eps", None)?;
        if eps < 0.0 {
            return Err(Error::new("`eps` must not be negative"));
        }
        node.hsa.set_op_params(&[eps]);
        let result = node.result(node.sources[0].element, node.sources[0].ne)?;
        let source = node.sources[0].clone();
        let arithmetic = float_arithmetic(&node.sources, std::slice::from_ref(&result), node.f16);
        let kernel = |part| Kernel { part, eps, row_len: source.ne[0], arithmetic, unit: Unit::Vector };

        if rows_fit_a_core(node, &node.sources, &result, 0) {
            add_pass(node, vec![source.clone(), result.clone()], Cut::Whole, kernel(Part::All))?;
        } else {
            // GGML has no f64, so each sum travels as the bytes of an i64.
            let sums = per_row(node, Element::I64, &source)?;
            add_pass(node, vec![source.clone(), sums.clone()], Cut::Free, kernel(Part::Sums))?;
            add_pass(node, vec![source.clone(), sums, result.clone()], Cut::Free, kernel(Part::Scaling))?;
        }
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["eps"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

/// Rows that are too long for a core take two passes: `Sums`, and then `Scaling`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Part {
    All,
    Sums,
    Scaling,
}

#[derive(Deserialize, Serialize)]
struct Kernel {
    part: Part,
    eps: f32,
    /// The values in a whole row, of which a tile may have only some.
    row_len: usize,
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
    #[serde(default)]
    unit: Unit,
}

impl Kernel {
    fn add_squares(&self, sum: f64, row: &[f32]) -> f64 {
        self.unit.sum(sum, &self.unit.squares(row))
    }

    fn scale(&self, sum_of_squares: f64) -> f32 {
        let mean = (sum_of_squares / self.unit.round(self.row_len as f64)) as f32;
        1.0 / sqrt(mean + self.eps)
    }

    fn run_sums(&self, tile: &mut TileMemory) {
        let mut sums = tile.load_state(row_count(tile.extents), 0.0);
        for (sum, row) in sums.iter_mut().zip(tile.floats(0).chunks(tile.extents[0])) {
            *sum = self.add_squares(*sum, row);
        }
        if tile.is_last() { tile.put_bytes(bytemuck::cast_slice(&sums)) } else { tile.store_state(&sums) }
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        let part = match self.part {
            Part::All => "",
            Part::Sums => "_sums",
            Part::Scaling => "_scaling",
        };
        format!("rms_norm{part}_{}", self.arithmetic.name())
    }

    fn converts_f16(&self) -> bool {
        self.arithmetic == Element::Bf16
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        if self.part == Part::Sums { row_count(extents) * size_of::<f64>() } else { 0 }
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let rows = row_count(extents);
        let values = value_count(extents);
        let (sums, mut scaling) = if self.is_vector() {
            let each_vector = |instructions| cost::over_rows(&[cost::per_vector(instructions)], extents[0], rows);
            // The square of a bf16 is one multiplication.
            let square = if self.converts_f16() { 1 } else { SCALE };
            ([each_vector(square + 1), vec![(cost::per_row(SUM_LANES), rows)]].concat(), each_vector(SCALE))
        } else {
            (vec![(cost::F32_MAC, values)], vec![(cost::F32_MULTIPLY, values)])
        };
        // A row's scale takes two divisions and a root.
        scaling.push((cost::F32_DIVIDE, 3 * rows));
        match self.part {
            Part::All => [sums, scaling].concat(),
            Part::Sums => sums,
            Part::Scaling => scaling,
        }
    }

    fn run(&self, tile: &mut TileMemory) {
        if self.part == Part::Sums {
            return self.run_sums(tile);
        }
        let len = tile.extents[0];
        let mut values = tile.floats(0);
        let sums: Vec<f64> = if self.part == Part::All {
            values.chunks(len).map(|row| self.add_squares(0.0, row)).collect()
        } else {
            bytemuck::pod_collect_to_vec(&tile.bytes(1))
        };
        for (row, sum) in values.chunks_mut(len).zip(sums) {
            self.unit.scale(row, self.scale(sum));
        }
        tile.put_floats(&values);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let Self { part, eps, row_len, unit, .. } = *self;
        let statement = format!("rms_norm<{}>(tile, Part::{part:?}, {}, {row_len})", unit.cpp(), literal(eps));
        Some(Cpp::new(include_str!("kernel.h"), statement))
    }
}
