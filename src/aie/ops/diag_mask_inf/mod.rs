//! DIAG_MASK_INF, which puts minus infinity where a column is more than `n_past` beyond its row.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Axis, Compute, Cpp, Cut, Pass, TileMemory};
use crate::aie::op::rows::value_count;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, register, revive_as};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

register!(DiagMaskInf);

const RECIPE: &str = "diag_mask_inf";

struct DiagMaskInf;

impl Op for DiagMaskInf {
    fn name(&self) -> &str {
        "DIAG_MASK_INF"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let n_past = node.count("n_past", Some(0))?;
        node.hsa.set_whole_op_params([n_past]);
        let result = node.result(node.sources[0].element, node.sources[0].ne)?;
        node.refuse_blocks(&result)?;
        let source = node.sources[0].clone();
        let axis = |at: usize| Axis::new(source.ne[at], [Some(source.nb[at]), Some(result.nb[at])], Cut::Free);
        let operands = vec![source.clone(), result.clone()];
        node.passes.push(Pass::new(vec![axis(0), axis(1)], vec![axis(2), axis(3)], operands, Kernel { n_past }));
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.integers(0, &["n_past"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

/// The first two axes are the columns and the rows.
#[derive(Deserialize, Serialize)]
struct Kernel {
    n_past: usize,
}

impl Compute for Kernel {
    fn name(&self) -> String {
        RECIPE.into()
    }

    fn is_arithmetic(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![(cost::INTEGER, value_count(extents))]
    }

    fn run(&self, tile: &mut TileMemory) {
        let mut values = tile.floats(0);
        let rows = (tile.origin[1]..tile.origin[1] + tile.extents[1]).cycle();
        for (values, row) in values.chunks_mut(tile.extents[0]).zip(rows) {
            let kept = (self.n_past + row + 1).saturating_sub(tile.origin[0]).min(values.len());
            values[kept..].fill(f32::NEG_INFINITY);
        }
        tile.put_floats(&values);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), format!("diag_mask_inf(tile, {})", self.n_past)))
    }
}
