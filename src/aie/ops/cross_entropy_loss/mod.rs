//! CROSS_ENTROPY_LOSS: the mean over rows of minus the sum of `label * log(softmax(logit))`.

mod mean;

use std::ops::RangeInclusive;
use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::functions::ln;
use crate::aie::op::lanes::instructions::{LN, SUM_LANES, TIMES};
use crate::aie::op::rows::{Exponentials, add_pass, per_row, row_count, total, value_count};
use crate::aie::op::{NodeBuilder, Op, Strides, Unit, lanes, register, revive_as};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

register!(CrossEntropyLoss);

const RECIPE: &str = "cross_entropy";

struct CrossEntropyLoss;

impl Op for CrossEntropyLoss {
    fn name(&self) -> &str {
        "CROSS_ENTROPY_LOSS"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows; 2]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let logits = node.sources[0].clone();
        let labels = node.sources[1].clone();
        if logits.ne != labels.ne {
            return Err(node.misfit("they must be equal"));
        }
        let element = logits.element;
        let is_one_row = logits.len() == logits.ne[0];
        let by_row = if is_one_row { node.new_result(element, [1; 4])? } else { per_row(node, Element::F32, &logits)? };
        add_pass(node, vec![logits, labels, by_row.clone()], Cut::Free, Kernel(Some(Unit::Vector)))?;
        if is_one_row {
            return Ok(by_row);
        }
        let result = total(node, &by_row, by_row.len(), element)?;
        node.hsa.single_pass = mean::pass(node, &result);
        Ok(result)
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE).or_else(|| revive_as::<mean::Mean>(recipe, mean::RECIPE))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Row {
    exponentials: Exponentials,
    labels: f32,
    /// The sum of `label * (max - logit)`. Its terms have one sign, so nothing cancels.
    shortfall: f32,
}

impl Row {
    const EMPTY: Self = Self { exponentials: Exponentials::NONE, labels: 0.0, shortfall: 0.0 };

    fn and(self, unit: Unit, logits: &[f32], labels: &[f32]) -> Self {
        let exponentials = self.exponentials.and(unit, logits);
        let raised = if self.labels == 0.0 { 0.0 } else { self.labels * (exponentials.max - self.exponentials.max) };
        let gaps: Vec<_> = logits.iter().map(|logit| exponentials.max - logit).collect();
        let mut shortfalls = labels.to_vec();
        unit.multiply(&mut shortfalls, &gaps);
        Self {
            exponentials,
            labels: self.labels + unit.sum(0.0, labels) as f32,
            shortfall: self.shortfall + raised + unit.sum(0.0, &shortfalls) as f32,
        }
    }

    fn loss(&self, unit: Unit) -> f32 {
        let ln = if unit == Unit::Vector { lanes::ln } else { ln };
        self.shortfall + self.labels * ln(self.exponentials.sum)
    }
}

/// A stored design may name no unit.
#[derive(Deserialize, Serialize)]
struct Kernel(Option<Unit>);

impl Kernel {
    fn unit(&self) -> Unit {
        self.0.unwrap_or_default()
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        "cross_entropy_loss_f32".into()
    }

    fn is_vector(&self) -> bool {
        self.unit() == Unit::Vector
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        row_count(extents) * size_of::<Row>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let rows = row_count(extents);
        let values = value_count(extents);
        if !self.is_vector() {
            return vec![(cost::F32_SELECT, values), (cost::F32_FUNCTION, values + rows), (cost::F32_MAC, values)];
        }
        let each_vector = cost::per_vector(Exponentials::EACH_VECTOR + TIMES + 3);
        let each_row = cost::per_row(Exponentials::EACH_ROW + 2 * SUM_LANES + LN);
        [cost::over_rows(&[each_vector], extents[0], rows), vec![(each_row, rows), (cost::F32_MAC, 2 * rows)]].concat()
    }

    fn run(&self, tile: &mut TileMemory) {
        let [logits, labels] = [0, 1].map(|input| tile.floats(input));
        let len = tile.extents[0];
        let before = tile.load_state(row_count(tile.extents), Row::EMPTY);
        let rows: Vec<_> = before
            .into_iter()
            .zip(logits.chunks(len).zip(labels.chunks(len)))
            .map(|(row, (logits, labels))| row.and(self.unit(), logits, labels))
            .collect();
        if tile.is_last() {
            tile.put_floats(&rows.iter().map(|row| row.loss(self.unit())).collect::<Vec<_>>())
        } else {
            tile.store_state(&rows)
        }
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), format!("cross_entropy<{}>(tile)", self.unit().cpp())))
    }
}
