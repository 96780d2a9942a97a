//! SUM_ROWS and MEAN of each row, and SUM of all values.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::rows::{add_pass, per_row, row_count, total, value_count};
use crate::aie::op::{NodeBuilder, Op, Strides, register, revive_as};
use crate::aie::view::View;
use crate::error::{Error, Result};
use crate::num::Element;

register!(Sum("SUM_ROWS", Of::Rows), Sum("MEAN", Of::RowsByLength), Sum("SUM", Of::All));

const RECIPE: &str = "sum_rows";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Of {
    Rows,
    RowsByLength,
    All,
}

struct Sum(&'static str, Of);

impl Op for Sum {
    fn name(&self) -> &str {
        self.0
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let source = node.sources[0].clone();
        // GGML 0.12 reads such rows as if they were dense, so a program keeps what its own GGML gives.
        if self.1 == Of::All && node.target.is_some() && !Strides::DenseRows.are_those_of(&source) {
            return Err(Error::new("versions of GGML disagree on the SUM of rows that are not dense"));
        }
        let [len, rows, planes, blocks] = source.ne;
        let needs_total = self.1 == Of::All && [rows, planes, blocks] != [1; 3];
        let sums = if needs_total {
            per_row(node, Element::F32, &source)?
        } else {
            node.new_result(source.element, [1, rows, planes, blocks])?
        };
        let kernel = Kernel { divisor: if self.1 == Of::RowsByLength { len } else { 1 } };
        add_pass(node, vec![source.clone(), sums.clone()], Cut::Free, kernel)?;
        if needs_total { total(node, &sums, 1, source.element) } else { Ok(sums) }
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

#[derive(Deserialize, Serialize)]
struct Kernel {
    divisor: usize,
}

impl Compute for Kernel {
    fn name(&self) -> String {
        "sum_rows_f32".into()
    }

    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        row_count(extents) * size_of::<f64>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![
            (cost::F32_ADD, value_count(extents)),
            (cost::F32_DIVIDE, if self.divisor > 1 { row_count(extents) } else { 0 }),
        ]
    }

    /// As in GGML, the sum is an f64, and the division is of f32.
    fn run(&self, tile: &mut TileMemory) {
        let mut sums = tile.load_state(row_count(tile.extents), 0.0);
        for (sum, row) in sums.iter_mut().zip(tile.floats(0).chunks(tile.extents[0])) {
            *sum = row.iter().fold(*sum, |sum, &value| sum + f64::from(value));
        }
        if !tile.is_last() {
            return tile.store_state(&sums);
        }
        tile.put_floats(&sums.into_iter().map(|sum| sum as f32 / self.divisor as f32).collect::<Vec<_>>());
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), format!("sum_rows(tile, {})", self.divisor)))
    }
}
