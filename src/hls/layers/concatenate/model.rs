//! The concatenations of Keras and ONNX.

use std::sync::Arc;

use super::Concatenate;
use crate::error::{Error, Result};
use crate::hls::configuration::Heeds;
use crate::hls::float::Formula;
use crate::hls::layer::Operation;
use crate::hls::layer::precision::Precision;
use crate::hls::model::shapes::sample_axis;
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::onnx::{OnnxNode, OnnxOperator, Operands, Values};
use crate::hls::read::register;
use crate::num::{Overflow, Rounding, Shape};

register!(KerasClass::of_two_inputs("Concatenate", read_keras), OnnxOperator::new("Concat", Operands::Two, read_onnx));

fn read_keras(layer: &mut KerasLayer) -> Result<()> {
    let (concatenate, shape) = joining(layer.options.axis()?, &layer.shape_of(0), &layer.shape_of(1))?;
    layer.push(concatenate, shape).map(drop)
}

fn read_onnx(node: &mut OnnxNode) -> Result<Values> {
    let axis = node.proto.integer("axis").unwrap_or(1);
    let (concatenate, shape) = joining(axis, &node.values[0].shape, &node.values[1].shape)?;
    node.push(concatenate, shape)
}

/// The layer that joins two shapes along a framework's `axis`, and the shape of its output.
fn joining(axis: i64, first: &[usize], second: &[usize]) -> Result<(Concatenate, Vec<usize>)> {
    let axis = sample_axis(axis, first.len())?;
    let fits =
        first.len() == second.len() && (0..first.len()).all(|other| other == axis || first[other] == second[other]);
    if !fits || first.len() > 3 {
        return Err(Error::new(format_args!(
            "{first:?} and {second:?} cannot be concatenated; hls4ml takes up to three axes"
        )));
    }
    let mut shape = first.to_vec();
    shape[axis] += second[axis];
    Ok((Concatenate::along(axis, first, second), shape))
}

/// hls4ml takes each mode from the first input that does not have the usual one.
fn common_type(inference: &Inference) -> Result<Precision> {
    if inference.inputs[0] == inference.inputs[1] {
        return Ok(inference.inputs[0]);
    }
    let (Some(x), Some(y)) = (inference.inputs[0].number(), inference.inputs[1].number()) else {
        return Ok(inference.default);
    };
    let with_modes = || [x, y].into_iter().filter(|format| !format.is_ap_int());
    let rounding =
        with_modes().map(|format| format.rounding()).find(|&mode| mode != Rounding::Trn).unwrap_or(Rounding::Trn);
    let overflow =
        with_modes().map(|format| format.overflow()).find(|&mode| mode != Overflow::Wrap).unwrap_or(Overflow::Wrap);
    let saturation_bits = with_modes().map(|format| format.saturation_bits()).find(|&bits| bits != 0).unwrap_or(0);
    let holding_both = inference.limited(Shape::from(x).union(y.into()))?.format()?;
    Ok(Precision::Number(holding_both.with_modes(rounding, overflow, saturation_bits)?))
}

impl ModelLayer for Concatenate {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.formula())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        settle(&mut types.result, || common_type(inference))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(*self))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
