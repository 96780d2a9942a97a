//! NORM and GROUP_NORM, which bring values to a mean of 0 and a variance of 1, and L2_NORM, which brings each row to a
//! length of 1.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::functions::{literal, sqrt};
use crate::aie::op::lanes::instructions::{SCALE, SUM_LANES};
use crate::aie::op::rows::{add_pass, per_row, row_count, rows_fit_a_core, value_count};
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, Unit, register, revive_as};
use crate::aie::view::View;
use crate::error::{Error, Result};
use crate::num::Element;

register!(RowNorm("NORM", Measure::Variance), RowNorm("L2_NORM", Measure::Length), GroupNorm);

const RECIPE: &str = "norm";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Measure {
    Variance,
    Length,
}

struct RowNorm(&'static str, Measure);

impl Op for RowNorm {
    fn name(&self) -> &str {
        self.0
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let (eps, result) = begin(node)?;
        node.hsa.set_op_params(&[eps]);
        normalise_rows(node, node.sources[0].clone(), result.clone(), self.1, eps)?;
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["eps"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

/// A group is a run of planes. The last one may be shorter than the others.
struct GroupNorm;

impl Op for GroupNorm {
    fn name(&self) -> &str {
        "GROUP_NORM"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let groups = node.positive("n_groups", None)?;
        let (eps, result) = begin(node)?;
        node.hsa.op_params = vec![groups as u32, eps.to_bits()];
        let mut source = node.sources[0].clone();
        if !source.is_contiguous() {
            source = node.copied(&source, source.element)?;
        }
        let dense = if result.is_contiguous() { result.clone() } else { node.temporary(result.element, result.ne)? };
        let [width, height, planes, images] = source.ne;
        let group = planes.div_ceil(groups).max(1);
        let in_whole_groups = planes / group * group;
        for (first, count, group) in [(0, planes / group, group), (in_whole_groups, 1, planes % group)] {
            let as_rows = |view: &View| {
                let plane = width * height * view.element.unit_bytes();
                let nb = [view.element.unit_bytes(), group * plane, planes * plane, 0];
                View {
                    ne: [width * height * group, count, images, 1],
                    nb,
                    start: view.start + first * plane,
                    ..view.clone()
                }
            };
            if !as_rows(&source).is_empty() {
                normalise_rows(node, as_rows(&source), as_rows(&dense), Measure::Variance, eps)?;
            }
        }
        if dense != result {
            node.copy(&dense, &result)?;
        }
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.integers(0, &["n_groups"]);
        node.reals(1, &["eps"]);
    }
}

/// Returns `eps` and the result.
fn begin(node: &mut NodeBuilder) -> Result<(f32, View)> {
    node.require("floats", Element::is_float)?;
    let eps = node.number("eps", None)?;
    if eps < 0.0 {
        return Err(Error::new("`eps` must not be negative"));
    }
    Ok((eps, node.result(node.sources[0].element, node.sources[0].ne)?))
}

fn normalise_rows(node: &mut NodeBuilder, source: View, result: View, measure: Measure, eps: f32) -> Result<()> {
    let row_len = source.ne[0];
    let kernel = |part| Kernel { part, measure, eps, row_len, unit: Unit::Vector };
    if rows_fit_a_core(node, std::slice::from_ref(&source), &result, 0) || source.is_empty() {
        return add_pass(node, vec![source, result], Cut::Whole, kernel(Part::All));
    }
    // Each row's `Affine` travels as the bytes of an i64.
    let affines = per_row(node, Element::I64, &source)?;
    add_pass(node, vec![source.clone(), affines.clone()], Cut::Free, kernel(Part::Sums))?;
    add_pass(node, vec![source, affines, result], Cut::Free, kernel(Part::Scaling))
}

/// Rows that are too long for a core take two passes: `Sums`, and then `Scaling`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Part {
    All,
    Sums,
    Scaling,
}

/// Sums of the values less a pivot, so that a large mean does not swamp the variance.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Moments {
    pivot: f64,
    sum: f64,
    squares: f64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Affine {
    mean: f32,
    scale: f32,
}

#[derive(Deserialize, Serialize)]
struct Kernel {
    part: Part,
    measure: Measure,
    eps: f32,
    /// The values in a whole row, of which a tile may have only some.
    row_len: usize,
    #[serde(default)]
    unit: Unit,
}

impl Kernel {
    /// With sums of f32, the pivot must be nearer to the mean than the first value may be.
    fn add_in_vectors(&self, mut moments: Moments, is_first: bool, row: &[f32]) -> Moments {
        let unit = Unit::Vector;
        if is_first && self.measure == Measure::Variance {
            moments.pivot = unit.round(unit.sum(0.0, row) / row.len() as f64);
        }
        let centred: Vec<_> = row.iter().map(|value| value - moments.pivot as f32).collect();
        moments.sum = unit.sum(moments.sum, &centred);
        moments.squares = unit.sum(moments.squares, &unit.squares(&centred));
        moments
    }

    fn add(&self, mut moments: Moments, is_first: bool, row: &[f32]) -> Moments {
        if self.is_vector() {
            return self.add_in_vectors(moments, is_first, row);
        }
        if is_first && self.measure == Measure::Variance {
            moments.pivot = row[0].into();
        }
        for &value in row {
            let value = f64::from(value) - moments.pivot;
            moments.sum += value;
            moments.squares += value * value;
        }
        moments
    }

    fn affine(&self, Moments { pivot, sum, squares }: Moments) -> Affine {
        if self.measure == Measure::Length {
            return Affine { mean: 0.0, scale: 1.0 / sqrt(squares as f32).max(self.eps) };
        }
        let round = |value: f64| self.unit.round(value);
        let [mean, mean_square] = [sum, squares].map(|total| round(total / round(self.row_len as f64)));
        let variance = (mean_square - round(mean * mean)).max(0.0);
        Affine { mean: (pivot + mean) as f32, scale: 1.0 / sqrt(variance as f32 + self.eps) }
    }

    fn run_sums(&self, tile: &mut TileMemory) {
        let mut moments = tile.load_state(row_count(tile.extents), Moments::zeroed());
        for (moments, row) in moments.iter_mut().zip(tile.floats(0).chunks(tile.extents[0])) {
            *moments = self.add(*moments, tile.is_first(), row);
        }
        if !tile.is_last() {
            return tile.store_state(&moments);
        }
        let affines: Vec<_> = moments.into_iter().map(|moments| self.affine(moments)).collect();
        tile.put_bytes(bytemuck::cast_slice(&affines));
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        let measure = if self.measure == Measure::Length { "l2_norm" } else { "norm" };
        match self.part {
            Part::All => format!("{measure}_f32"),
            Part::Sums => format!("{measure}_sums_f32"),
            Part::Scaling => format!("{measure}_scaling_f32"),
        }
    }

    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        if self.part == Part::Sums { row_count(extents) * size_of::<Moments>() } else { 0 }
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let rows = row_count(extents);
        let values = value_count(extents);
        let (mut sums, scaling) = if self.is_vector() {
            let each_vector = |instructions| cost::over_rows(&[cost::per_vector(instructions)], extents[0], rows);
            ([each_vector(SCALE + 5), vec![(cost::per_row(3 * SUM_LANES), rows)]].concat(), each_vector(1 + SCALE))
        } else {
            (vec![(cost::F32_MAC, values), (cost::F32_ADD, 2 * values)], vec![(cost::F32_MAC, values)])
        };
        // A row's scale takes four divisions and a root.
        sums.push((cost::F32_DIVIDE, 5 * rows));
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
        let affines: Vec<Affine> = if self.part == Part::All {
            values.chunks(len).map(|row| self.affine(self.add(Moments::zeroed(), true, row))).collect()
        } else {
            bytemuck::pod_collect_to_vec(&tile.bytes(1))
        };
        for (row, Affine { mean, scale }) in values.chunks_mut(len).zip(affines) {
            row.iter_mut().for_each(|value| *value -= mean);
            self.unit.scale(row, scale);
        }
        tile.put_floats(&values);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let Self { part, measure, eps, row_len, unit } = *self;
        let statement =
            format!("norm<{}>(tile, Part::{part:?}, Measure::{measure:?}, {}, {row_len})", unit.cpp(), literal(eps));
        Some(Cpp::new(include_str!("kernel.h"), statement))
    }
}
