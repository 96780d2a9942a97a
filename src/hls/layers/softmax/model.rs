//! The softmax of a model, and the tables that hls4ml gives it.

use std::sync::Arc;

use super::{Implementation, Normaliser, Slices, Softmax, distance_type, unknown_implementation};
use crate::error::{Error, Result};
use crate::hls::float::Formula;
use crate::hls::kernel::table::Table;
use crate::hls::layer::{IoType, Operation};
use crate::hls::model::shapes::{product, sample_axis};
use crate::hls::model::{Converting, ModelLayer, Types};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::onnx::{OnnxNode, OnnxOperator, Values};
use crate::hls::read::register;
use crate::num::{Format, Overflow, Rounding};

register!(KerasClass::new("Softmax", read_keras), OnnxOperator::unary("Softmax", read_onnx));

pub(crate) struct FloatSoftmax {
    slices: Slices,
    /// Whether hls4ml heeds the slices in `io_parallel`. It does so only for the Softmax layer of Keras 3.
    is_sliced: bool,
}

impl FloatSoftmax {
    /// Along a framework's `axis` of samples of this shape.
    pub fn along(axis: i64, shape: &[usize], is_sliced: bool) -> Result<Self> {
        let axis = sample_axis(axis, shape.len())?;
        Ok(Self { slices: Slices { len: shape[axis], stride: product(&shape[axis + 1..]) }, is_sliced })
    }
}

fn read_keras(layer: &mut KerasLayer) -> Result<()> {
    let softmax = FloatSoftmax::along(layer.options.axis()?, &layer.shape(), layer.is_keras_3)?;
    layer.push(softmax, layer.shape()).map(drop)
}

fn read_onnx(node: &mut OnnxNode) -> Result<Values> {
    // Before opset 13 it spans all axes from the given one on.
    let flattens = node.opset < 13;
    let axis = node.proto.integer("axis").unwrap_or(if flattens { 1 } else { -1 });
    let mut softmax = FloatSoftmax::along(axis, &node.shape(), false)?;
    if flattens {
        softmax.slices = Slices { len: softmax.slices.len * softmax.slices.stride, stride: 1 };
    }
    node.push(softmax, node.shape())
}

/// The most entries that an index of so many bits can tell apart.
fn reach(bits: u32) -> usize {
    1 << bits.min(31)
}

fn parse_exp_scale(text: &str) -> Result<f32> {
    let scale = text.parse().ok().filter(|scale: &f32| scale.is_normal());
    scale.ok_or_else(|| Error::new(format_args!("exp_scale cannot be `{text}`")))
}

fn normaliser(types: &Types, converting: &Converting) -> Result<Normaliser> {
    let usual = Format::fixed(18, 8)?.with_modes(Rounding::Rnd, Overflow::Sat, 0)?;
    let format = |name| converting.table_type(name).map(|given| given.unwrap_or(usual));
    let invert_format = format("inv_table_t")?;
    let invert_size = converting.table_size("inv_table_size")?;
    let mut size = converting.table_size("table_size")?.unwrap_or(Table::DEFAULT_SIZE);
    if invert_size.is_none() {
        size = size.min(reach(converting.input().format()?.width().min(invert_format.width())));
    }
    Ok(Normaliser {
        exp: Table { format: format("exp_table_t")?, size: converting.table_size("exp_table_size")?.unwrap_or(size) },
        exp_scale: converting.attribute("exp_scale").map_or(Ok(1.0), |entry| entry.parse(parse_exp_scale))?,
        accumulator: types.accumulator_format()?,
        invert_input: format("inv_inp_t")?,
        invert: Table { format: invert_format, size: invert_size.unwrap_or(size) },
    })
}

fn stable(mut normaliser: Normaliser, converting: &Converting) -> Result<Implementation> {
    if let Some(distance) = converting.table_type("inp_norm_t")? {
        return Ok(Implementation::Stable(normaliser, distance));
    }
    let input = converting.input().format()?;
    if input.is_signed() {
        normaliser.exp.size = normaliser.invert.size.min(reach(input.width() - 1));
    }
    Ok(Implementation::Stable(normaliser, distance_type(input)?))
}

fn legacy(normaliser: &Normaliser, io: IoType) -> Result<Implementation> {
    let format = Format::fixed(18, 8)?;
    let table = |configured: Table| Table {
        format,
        size: if io == IoType::Stream { Table::DEFAULT_SIZE } else { configured.size },
    };
    Ok(Implementation::Legacy { exp: table(normaliser.exp), invert: table(normaliser.invert) })
}

fn implementation(types: &Types, converting: &Converting) -> Result<Implementation> {
    let normaliser = normaliser(types, converting)?;
    let Some(entry) = converting.attribute("implementation") else { return stable(normaliser, converting) };
    match entry.value.as_str() {
        "stable" => stable(normaliser, converting),
        "latency" => Ok(Implementation::Latency(normaliser)),
        "legacy" => legacy(&normaliser, converting.io),
        "argmax" => Ok(Implementation::Argmax),
        other => Err(entry.place.error(unknown_implementation(other))),
    }
}

impl ModelLayer for FloatSoftmax {
    fn class(&self) -> &'static str {
        "Softmax"
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.slices.softmax(1.0))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let shape = converting.shape;
        let slices = match converting.io {
            IoType::Stream => Slices { len: shape[shape.len() - 1], stride: 1 },
            IoType::Parallel if self.is_sliced => self.slices,
            IoType::Parallel => Slices { len: product(shape), stride: 1 },
        };
        if slices != self.slices {
            converting.departs(format_args!(
                "hls4ml normalises over {} values here, and not along the model's axis of {}",
                slices.len, self.slices.len
            ));
        }
        Ok(Arc::new(Softmax { implementation: implementation(types, converting)?, slices }))
    }
}
