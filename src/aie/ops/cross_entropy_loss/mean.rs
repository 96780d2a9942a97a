//! The whole loss in one pass, for ggml-hsa, which has no buffer for the loss of each row. One core takes all rows.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Kernel, Row};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Axis, Compute, Cpp, Cut, Pass, TileMemory};
use crate::aie::op::rows::{row_count, rows_fit_a_core};
use crate::aie::op::{NodeBuilder, Unit};
use crate::aie::view::View;

pub(super) const RECIPE: &str = "mean_cross_entropy";

const EACH_ROW: Kernel = Kernel(Some(Unit::Vector));

/// `None` if the rows do not fit a core, since the kernel carries only the sum from tile to tile.
pub(super) fn pass(node: &NodeBuilder, result: &View) -> Option<Pass> {
    let logits = &node.sources[0];
    let labels = &node.sources[1];
    if !rows_fit_a_core(node, std::slice::from_ref(logits), labels, 0) {
        return None;
    }
    let axis = |dimension: usize, cut: Cut| {
        Axis::new(logits.ne[dimension], [Some(logits.nb[dimension]), Some(labels.nb[dimension]), None], cut)
    };
    let across_rows = (1..4).map(|dimension| axis(dimension, Cut::Free)).collect();
    let operands = vec![logits.clone(), labels.clone(), result.clone()];
    Some(Pass::new(vec![axis(0, Cut::Whole)], across_rows, operands, Mean { rows: row_count(&logits.ne) }))
}

#[derive(Deserialize, Serialize)]
pub(super) struct Mean {
    rows: usize,
}

impl Compute for Mean {
    fn name(&self) -> String {
        EACH_ROW.name()
    }

    fn is_vector(&self) -> bool {
        true
    }

    fn state_bytes(&self, _: &[usize]) -> usize {
        size_of::<f64>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        [EACH_ROW.work(extents), vec![(cost::F32_ADD, row_count(extents))]].concat()
    }

    fn run(&self, tile: &mut TileMemory) {
        let [logits, labels] = [0, 1].map(|input| tile.floats(input));
        let len = tile.extents[0];
        let mut sum = tile.load_state(1, 0.0)[0];
        for (logits, labels) in logits.chunks(len).zip(labels.chunks(len)) {
            sum += f64::from(Row::EMPTY.and(Unit::Vector, logits, labels).loss(Unit::Vector));
        }
        if tile.is_last() {
            tile.put_floats(&[(sum * (1.0 / self.rows as f64)) as f32])
        } else {
            tile.store_state(&[sum])
        }
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), format!("mean_cross_entropy(tile, {})", self.rows)))
    }
}
