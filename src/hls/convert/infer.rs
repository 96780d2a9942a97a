//! What hls4ml 1.3.0 makes of `auto`.

use super::graph::Graph;
use super::unit::{Kind, Unit};
use crate::error::Result;
use crate::hls::model::{Function, Op, Quantizer};
use crate::hls::network::{Merge, Pool};
use crate::hls::precision::Precision;
use crate::num::{Format, Overflow, Rounding, Shape, ceil_log2};

struct Inference {
    default: Precision,
    /// `Precision.maximum`.
    maximum: Option<Format>,
    /// The types that the layer reads. The second is the first again if there is no other.
    inputs: [Precision; 2],
}

/// Fills in the open types of a layer. Only a new result makes hls4ml start its passes again.
pub(super) fn infer(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let is_open = |precision: Precision| precision == Precision::Auto;
    let has_open_part = match &unit.kind {
        Kind::Matrix(product) => is_open(product.weights.precision) || is_open(product.bias.precision),
        Kind::Scale { scale, bias } => is_open(scale.precision) || is_open(bias.precision),
        Kind::Activation(_, parameter) => parameter.is_some_and(is_open),
        _ => false,
    };
    let result_was_open = is_open(unit.result);
    if !(result_was_open || has_open_part || unit.accumulator.is_some_and(is_open)) {
        return Ok(false);
    }
    let default = graph.default_precision()?;
    let maximum = graph
        .configuration
        .of_model("Precision.maximum")
        .map(|entry| entry.parse(|text| Precision::parse(text)?.format()));
    let inputs = [unit.sources.first(), unit.sources.last()]
        .map(|source| source.map_or(default, |&source| graph.units[source].result));
    let input_len = graph.before(index).map_or(1, |(_, before)| before.len());
    let inference = Inference { default, maximum: maximum.transpose()?, inputs };
    inference.fill(&mut graph.units[index], input_len).map_err(|error| graph.error(index, error))?;
    Ok(result_was_open)
}

fn settle(precision: &mut Precision, inferred: impl FnOnce() -> Result<Precision>) -> Result<()> {
    if *precision == Precision::Auto {
        *precision = inferred()?;
    }
    Ok(())
}

/// The shape of a sum of `terms` such values.
fn summed(shape: Shape, terms: usize) -> Shape {
    Shape { integer: shape.integer + ceil_log2(terms) as i32, ..shape }
}

fn exactly(shape: Shape) -> Result<Precision> {
    Ok(Precision::Number(Format::new(shape.signed, shape.width().max(0) as u32, shape.integer)?))
}

/// The narrowest type of at most eight bits and a sign for a constant.
fn of_constant(value: f64) -> Result<Precision> {
    if value == 0.0 {
        return exactly(Shape { signed: false, integer: 1, fraction: 0 });
    }
    let fraction = (-31..32).find(|&bits| (value * 2f64.powi(bits)).fract() == 0.0).unwrap_or(32);
    let (signed, magnitude) = (value < 0.0, (value + 2f64.powi(-fraction)).max(-value).log2().ceil() as i32);
    exactly(Shape { signed, integer: magnitude + i32::from(signed), fraction: fraction.min(8 - magnitude) })
}

impl Inference {
    /// hls4ml limits the width and the integer bits each on its own.
    fn limited(&self, shape: Shape) -> Result<Precision> {
        let Some(most) = self.maximum else { return exactly(shape) };
        let (width, integer) = (shape.width().min(most.width() as i32), shape.integer.min(most.integer()));
        exactly(Shape { signed: shape.signed, integer, fraction: width - integer })
    }

    /// `rule` on the types, if all are plain numbers.
    fn of<const N: usize>(
        &self,
        types: [Precision; N],
        rule: impl FnOnce([Shape; N]) -> Result<Precision>,
    ) -> Result<Precision> {
        let shapes: Vec<_> = types.iter().filter_map(|precision| precision.number().map(Shape::from)).collect();
        shapes.try_into().map_or(Ok(self.default), rule)
    }

    fn fill(&self, unit: &mut Unit, input_len: usize) -> Result<()> {
        let ([x, y], default) = (self.inputs, || Ok(self.default));
        let mut accumulator = None;
        let result = match &mut unit.kind {
            Kind::Matrix(product) => {
                settle(&mut product.weights.precision, default)?;
                settle(&mut product.bias.precision, default)?;
                let terms = product.weights.values.len() / product.original.outputs;
                let total = self.of([x, product.weights.precision, product.bias.precision], |[x, w, b]| {
                    self.limited(summed(x.product(w), terms).sum(b))
                });
                accumulator = Some(total.clone());
                total
            }
            Kind::Scale { scale, bias } => {
                settle(&mut scale.precision, default)?;
                settle(&mut bias.precision, default)?;
                self.of([x, scale.precision, bias.precision], |[x, s, b]| self.limited(x.product(s).sum(b)))
            }
            Kind::Activation(function, Some(parameter)) => {
                settle(parameter, || match *function {
                    Function::Elu { built: value, .. }
                    | Function::LeakyRelu(value)
                    | Function::Quantized(Quantizer::Relu { slope: value, .. }) => of_constant(value),
                    _ => Ok(x),
                })?;
                default()
            }
            &mut Kind::Plain(Op::Pooling { window, pool, global: false }) => {
                let extra = ceil_log2(window.area()) as i32;
                let widened =
                    |[x]: [Shape; 1]| exactly(Shape { integer: x.integer + extra, fraction: x.fraction + extra, ..x });
                accumulator = Some(if pool == Pool::Max { Ok(x) } else { self.of([x], widened) });
                Ok(x)
            }
            Kind::Plain(Op::Reshape | Op::Padding(_)) => Ok(x),
            Kind::Plain(Op::Merge(Merge::Maximum | Merge::Minimum) | Op::Concatenate(_)) if x == y => Ok(x),
            &mut Kind::Plain(Op::Merge(merge)) => self.of([x, y], |[x, y]| match merge {
                Merge::Add | Merge::Average => self.limited(x.sum(y)),
                Merge::Subtract => self.limited(x.difference(y)),
                Merge::Multiply => self.limited(x.product(y)),
                Merge::Maximum | Merge::Minimum => exactly(x.union(y)),
            }),
            Kind::Plain(Op::Concatenate(_)) => self.concatenation(),
            Kind::Plain(Op::Dot) => self.of([x, y], |[x, y]| self.limited(summed(x.product(y), input_len))),
            _ => default(),
        };
        unit.accumulator.iter_mut().try_for_each(|own| settle(own, || accumulator.clone().unwrap_or_else(default)))?;
        settle(&mut unit.result, || result)
    }

    /// It takes each mode from the first input that does not have the usual one.
    fn concatenation(&self) -> Result<Precision> {
        let [Some(x), Some(y)] = self.inputs.map(Precision::number) else { return Ok(self.default) };
        let both = [x, y].into_iter().filter(|format| !format.is_ap_int());
        let rounding =
            both.clone().map(|format| format.rounding()).find(|&mode| mode != Rounding::Trn).unwrap_or(Rounding::Trn);
        let overflow =
            both.clone().map(|format| format.overflow()).find(|&mode| mode != Overflow::Wrap).unwrap_or(Overflow::Wrap);
        let bits = both.map(|format| format.saturation_bits()).find(|&bits| bits != 0).unwrap_or(0);
        Ok(Precision::Number(
            self.limited(Shape::from(x).union(y.into()))?.format()?.with_modes(rounding, overflow, bits)?,
        ))
    }
}
