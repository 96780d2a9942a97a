//! SOFT_MAX over each row of `x * scale + mask`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::NodeBuilder;
use super::elementwise::float_arithmetic;
use super::functions::{exp, literal};
use super::rows::{Exponentials, add_pass, counts, is_float, per_row};
use super::{Operator, Strides};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cut, TileMemory};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;

/// The memory in which one row of every operand must fit for a single pass.
const ROW_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Part {
    /// On whole rows.
    All,
    /// Longer rows take two passes. The first leaves each row's `Exponentials` in 8 bytes.
    Sums,
    Shares,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct SoftMax {
    part: Part,
    scale: f32,
    has_mask: bool,
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
}

impl Compute for SoftMax {
    fn name(&self) -> String {
        let part = match self.part {
            Part::All => "",
            Part::Sums => "_sums",
            Part::Shares => "_shares",
        };
        format!("soft_max{part}_{}", self.arithmetic.name())
    }

    /// Scalar code reads f16 as it is.
    fn converts_f16(&self) -> bool {
        self.is_vector()
    }

    fn is_vector(&self) -> bool {
        self.arithmetic == Element::Bf16
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        if self.part == Part::Sums { counts(extents).0 * size_of::<Exponentials>() } else { 0 }
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let (rows, values) = counts(extents);
        match self.arithmetic {
            Element::Bf16 => vec![(cost::BF16_SOFT_MAX, values), (cost::F32_DIVIDE, rows)],
            _ => vec![
                (cost::F32_SELECT, values),
                (cost::F32_FUNCTION, values),
                (cost::F32_MAC, values),
                (cost::F32_DIVIDE, rows),
            ],
        }
    }

    fn run(&self, tile: &mut TileMemory) {
        let (len, rows) = (tile.extents[0], counts(tile.extents).0);
        let mut values = tile.floats(0);
        values.iter_mut().for_each(|value| *value *= self.scale);
        if self.has_mask {
            let mask = tile.floats(1);
            values.iter_mut().zip(tile.broadcast(1, mask)).for_each(|(value, mask)| *value += mask);
        }
        let sums: Vec<Exponentials> = match self.part {
            Part::All => values.chunks(len).map(|row| Exponentials::NONE.and(row)).collect(),
            Part::Sums => tile
                .load_state(rows, Exponentials::NONE)
                .into_iter()
                .zip(values.chunks(len))
                .map(|(sums, row)| sums.and(row))
                .collect(),
            Part::Shares => bytemuck::pod_collect_to_vec(&tile.bytes(tile.input_count() - 1)),
        };
        if self.part == Part::Sums {
            return if tile.is_last() { tile.put_bytes(bytemuck::cast_slice(&sums)) } else { tile.store_state(&sums) };
        }
        for (row, Exponentials { max, sum }) in values.chunks_mut(len).zip(sums) {
            row.iter_mut().for_each(|value| *value = exp(*value - max) * (1.0 / sum));
        }
        tile.put_floats(&values);
    }

    fn recipe(&self) -> Value {
        json!({"soft_max": self})
    }

    fn cpp(&self) -> Option<String> {
        Some(format!("soft_max(tile, Part::{:?}, {}, {})", self.part, literal(self.scale), self.has_mask))
    }
}

fn build(node: &mut NodeBuilder) -> Result<View> {
    node.require("floats", is_float)?;
    let scale = node.number("scale", Some(1.0))?;
    if node.number("max_bias", Some(0.0))? != 0.0 {
        return Err(Error::new("a `max_bias` other than 0 is not supported"));
    }
    let (element, ne) = (node.sources[0].element, node.sources[0].ne);
    if node.sources.get(1).is_some_and(|mask| {
        mask.ne[0] != ne[0] || mask.ne[1] < ne[1] || (2..4).any(|plane| !ne[plane].is_multiple_of(mask.ne[plane]))
    }) {
        return Err(
            node.misfit("the mask needs rows as long, at least as many, and planes that divide those of the values")
        );
    }
    let result = node.result(element, ne)?;
    let mut inputs = node.sources.clone();
    inputs.iter_mut().for_each(|input| input.ne[1] = ne[1]);
    let arithmetic = float_arithmetic(&inputs[..1], &[&inputs[1..], std::slice::from_ref(&result)].concat(), node.f16);
    let kernel = SoftMax { part: Part::All, scale, has_mask: inputs.len() == 2, arithmetic };
    let with = |more: &[&View]| inputs.iter().chain(more.iter().copied()).cloned().collect();

    // An element on its own can take three words.
    let row_bytes = |view: &View| ne[0].saturating_mul(view.nb[0].clamp(view.element.unit_bytes(), 12));
    if inputs.iter().chain([&result, &result]).map(row_bytes).sum::<usize>() <= ROW_BYTES {
        add_pass(node, with(&[&result]), Cut::Whole, kernel)?;
    } else {
        let sums = per_row(node, Element::I64, &result)?;
        add_pass(node, with(&[&sums]), Cut::Free, SoftMax { part: Part::Sums, ..kernel })?;
        add_pass(node, with(&[&sums, &result]), Cut::Free, SoftMax { part: Part::Shares, ..kernel })?;
    }
    Ok(result)
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    vec![Operator { sources: 1..=2, ..Operator::new("SOFT_MAX", 1, build).needing(&[Strides::Contiguous; 2]) }]
}
