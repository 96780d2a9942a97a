//! SOFT_MAX over each row of `x * scale + mask * slope`. A head's sink is one more value in each of its rows, whose own
//! share is dropped.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::alibi::Alibi;
use crate::aie::op::elementwise::float_arithmetic;
use crate::aie::op::functions::literal;
use crate::aie::op::lanes::instructions::{CHOOSE, EXP, MAX_LANES, SCALE, SUM_LANES};
use crate::aie::op::products::ALIGNMENT;
use crate::aie::op::rows::{Exponentials, add_pass_by, largest, per_row, row_count, rows_fit_a_core, value_count};
use crate::aie::op::{GgmlNode, Kind, NodeBuilder, Op, Strides, Unit, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;

register!(SoftMax);

const RECIPE: &str = "soft_max";

struct SoftMax;

impl Op for SoftMax {
    fn name(&self) -> &str {
        "SOFT_MAX"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        1..=3
    }

    fn kind(&self) -> Kind {
        Kind::Scores
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::Contiguous; 2]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let scale = node.number("scale", Some(1.0))?;
        let max_bias = node.number("max_bias", Some(0.0))?;
        node.hsa.set_op_params(&[scale, max_bias]);
        let (has_mask, has_sinks) = node.has_mask_and_sinks(1)?;
        if has_sinks && !has_mask {
            node.hsa.objection = Some("ggml-hsa refuses sinks without a mask");
        }
        let View { element, ne, .. } = node.sources[0];
        if has_mask && !covers(&node.sources[1], ne) {
            let rule = "the mask needs rows as long, at least as many, and planes that divide those of the values";
            return Err(node.misfit(rule));
        }
        let alibi = Alibi::new(max_bias, ne[2], has_mask)?;
        let result = node.result(element, ne)?;
        let mut inputs = node.sources[..1 + usize::from(has_mask)].to_vec();
        inputs.iter_mut().for_each(|input| input.ne[1] = ne[1]);
        if alibi.is_some() {
            inputs[1] = node.mask_for([ne[2], ne[3]], &inputs[1])?;
        }
        if has_sinks {
            let sinks = node.sinks(ne[2])?;
            inputs.push(View { ne: [1, 1, ne[2], 1], nb: [sinks.nb[0]; 4], ..sinks });
        }
        let arithmetic =
            float_arithmetic(&inputs[..1], &[&inputs[1..], std::slice::from_ref(&result)].concat(), node.f16);
        let kernel = Kernel { part: Part::All, scale, has_mask, has_sinks, alibi, arithmetic, unit: Unit::Vector };
        let heads = alibi.and(Some(2));
        let with = |more: &[&View]| inputs.iter().chain(more.iter().copied()).cloned().collect();

        if rows_fit_a_core(node, &inputs, &result, 1) {
            add_pass_by(node, with(&[&result]), Cut::Whole, heads, kernel)?;
        } else {
            let sums = per_row(node, Element::I64, &result)?;
            add_pass_by(node, with(&[&sums]), Cut::Free, heads, Kernel { part: Part::Sums, ..kernel })?;
            add_pass_by(node, with(&[&sums, &result]), Cut::Free, heads, Kernel { part: Part::Shares, ..kernel })?;
        }
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["scale", "max_bias"]);
        node.set("sinks", node.has_source[2]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

fn covers(mask: &View, ne: [usize; 4]) -> bool {
    mask.ne[0] == ne[0] && mask.ne[1] >= ne[1] && (2..4).all(|plane| ne[plane].is_multiple_of(mask.ne[plane]))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Part {
    /// On whole rows.
    All,
    /// Longer rows take two passes. The first leaves each row's `Exponentials` in 8 bytes.
    Sums,
    Shares,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
struct Kernel {
    part: Part,
    scale: f32,
    has_mask: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_sinks: bool,
    /// With it, the second axis runs along the heads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    alibi: Option<Alibi>,
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
    #[serde(default)]
    unit: Unit,
}

impl Kernel {
    /// Whether it keeps a row in its own memory, and so finds each value and each exponential only once.
    fn keeps_a_row(&self) -> bool {
        self.is_vector() && self.part == Part::All && !self.has_sinks
    }

    fn vector_work(&self, len: usize, rows: usize) -> Vec<Work> {
        let value = SCALE + if self.has_mask { SCALE + 1 } else { 0 };
        let sums = 2 * value + Exponentials::EACH_VECTOR;
        let shares = value + 1 + EXP + SCALE;
        let (each_vector, each_row) = match self.part {
            _ if self.keeps_a_row() => (CHOOSE + 1 + shares, MAX_LANES + SUM_LANES),
            Part::All => (sums + shares, 2 * Exponentials::EACH_ROW + EXP),
            Part::Sums => (sums, Exponentials::EACH_ROW),
            Part::Shares => (shares, if self.has_sinks { Exponentials::EACH_ROW + EXP } else { 1 }),
        };
        let scalar = if self.part == Part::Sums { cost::F32_MAC } else { cost::F32_DIVIDE };
        let of_rows = vec![(cost::per_row(each_row), rows), (scalar, rows)];
        [cost::over_rows(&[cost::per_vector(each_vector)], len, rows), of_rows].concat()
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        let part = match self.part {
            Part::All => "",
            Part::Sums => "_sums",
            Part::Shares => "_shares",
        };
        format!("soft_max{part}_{}", self.arithmetic.name())
    }

    fn converts_f16(&self) -> bool {
        self.arithmetic == Element::Bf16
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        match self.part {
            Part::Sums => row_count(extents) * size_of::<Exponentials>(),
            _ if self.keeps_a_row() => extents[0].next_multiple_of(cost::LANES) * size_of::<f32>() + ALIGNMENT,
            _ => 0,
        }
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let rows = row_count(extents);
        let values = value_count(extents);
        if self.is_vector() {
            return self.vector_work(extents[0], rows);
        }
        let functions = if self.part == Part::All { 2 * values } else { values };
        vec![
            (cost::F32_SELECT, values),
            (cost::F32_FUNCTION, functions),
            (cost::F32_MAC, values),
            (cost::F32_DIVIDE, rows),
        ]
    }

    fn run(&self, tile: &mut TileMemory) {
        let len = tile.extents[0];
        let rows = row_count(tile.extents);
        let unit = self.unit;
        let mut values = tile.floats(0);
        unit.scale(&mut values, self.scale);
        if self.has_mask {
            let mut mask = tile.floats(1);
            unit.scale(&mut mask, Alibi::slope(self.alibi, tile.origin.get(1).copied().unwrap_or(0)));
            values.iter_mut().zip(tile.broadcast(1, mask)).for_each(|(value, bias)| *value += bias);
        }
        if self.keeps_a_row() {
            for row in values.chunks_mut(len) {
                unit.exp(row, largest(f32::NEG_INFINITY, row));
                unit.scale(row, 1.0 / unit.sum(0.0, row) as f32);
            }
            return tile.put_floats(&values);
        }
        let mut sums: Vec<Exponentials> = match self.part {
            Part::All => values.chunks(len).map(|row| Exponentials::NONE.and(unit, row)).collect(),
            Part::Sums => tile
                .load_state(rows, Exponentials::NONE)
                .into_iter()
                .zip(values.chunks(len))
                .map(|(sums, row)| sums.and(unit, row))
                .collect(),
            Part::Shares => bytemuck::pod_collect_to_vec(&tile.bytes(tile.input_count() - 1)),
        };
        if self.part == Part::Sums {
            return if tile.is_last() { tile.put_bytes(bytemuck::cast_slice(&sums)) } else { tile.store_state(&sums) };
        }
        if self.has_sinks {
            let input = 1 + usize::from(self.has_mask);
            let sinks = tile.floats(input);
            for (sums, &sink) in sums.iter_mut().zip(tile.broadcast(input, sinks).iter().step_by(len)) {
                *sums = sums.and(unit, &[sink]);
            }
        }
        for (row, Exponentials { max, sum }) in values.chunks_mut(len).zip(sums) {
            unit.exp(row, max);
            unit.scale(row, 1.0 / sum);
        }
        tile.put_floats(&values);
    }

    fn for_threads(&self) -> Option<&(dyn Compute + Sync)> {
        Some(self)
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let Self { part, scale, has_mask, has_sinks, alibi, .. } = *self;
        let statement = format!(
            "soft_max<{}>(tile, Part::{part:?}, {}, {has_mask}, {has_sinks}, {})",
            self.unit.cpp(),
            literal(scale),
            Alibi::cpp(alibi)
        );
        Some(Cpp::new(include_str!("kernel.h"), statement))
    }
}
