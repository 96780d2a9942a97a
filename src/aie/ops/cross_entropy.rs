//! CROSS_ENTROPY_LOSS: the mean over rows of minus the sum of `label * log(softmax(logit))`.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::NodeBuilder;
use super::Operator;
use super::Strides;
use super::functions::ln;
use super::rows::{Exponentials, add_pass, counts, is_float, per_row, total};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cut, TileMemory};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Row {
    exponentials: Exponentials,
    labels: f32,
    /// The sum of `label * (max - logit)`. Its terms have one sign, so nothing cancels.
    shortfall: f32,
}

impl Row {
    fn and(self, logits: &[f32], labels: &[f32]) -> Self {
        let exponentials = self.exponentials.and(logits);
        let raised = if self.labels == 0.0 { 0.0 } else { self.labels * (exponentials.max - self.exponentials.max) };
        let shortfall: f64 =
            logits.iter().zip(labels).map(|(logit, label)| f64::from(label * (exponentials.max - logit))).sum();
        let labels: f64 = labels.iter().copied().map(f64::from).sum();
        Self {
            exponentials,
            labels: self.labels + labels as f32,
            shortfall: self.shortfall + raised + shortfall as f32,
        }
    }

    fn loss(&self) -> f32 {
        self.shortfall + self.labels * ln(self.exponentials.sum)
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct CrossEntropy;

impl Compute for CrossEntropy {
    fn name(&self) -> String {
        "cross_entropy_loss_f32".into()
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        counts(extents).0 * size_of::<Row>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let (rows, values) = counts(extents);
        vec![(cost::F32_SELECT, values), (cost::F32_FUNCTION, values + rows), (cost::F32_MAC, values)]
    }

    fn run(&self, tile: &mut TileMemory) {
        let (logits, labels, len) = (tile.floats(0), tile.floats(1), tile.extents[0]);
        let before = tile
            .load_state(counts(tile.extents).0, Row { exponentials: Exponentials::NONE, labels: 0.0, shortfall: 0.0 });
        let rows: Vec<_> = before
            .into_iter()
            .zip(logits.chunks(len).zip(labels.chunks(len)))
            .map(|(row, (logits, labels))| row.and(logits, labels))
            .collect();
        if tile.is_last() {
            tile.put_floats(&rows.iter().map(Row::loss).collect::<Vec<_>>())
        } else {
            tile.store_state(&rows)
        }
    }

    fn recipe(&self) -> Value {
        json!({"cross_entropy": self})
    }

    fn cpp(&self) -> Option<String> {
        Some("cross_entropy(tile)".into())
    }
}

fn build(node: &mut NodeBuilder) -> Result<View> {
    node.require("floats", is_float)?;
    let (logits, labels) = (node.sources[0].clone(), node.sources[1].clone());
    if logits.ne != labels.ne {
        return Err(node.misfit("they must be equal"));
    }
    let (element, is_one_row) = (logits.element, logits.len() == logits.ne[0]);
    let by_row = if is_one_row { node.new_result(element, [1; 4])? } else { per_row(node, Element::F32, &logits)? };
    add_pass(node, vec![logits, labels, by_row.clone()], Cut::Free, CrossEntropy)?;
    if is_one_row { Ok(by_row) } else { total(node, &by_row, by_row.len(), element) }
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    vec![Operator::new("CROSS_ENTROPY_LOSS", 2, build).needing(&[Strides::DenseRows; 2])]
}
