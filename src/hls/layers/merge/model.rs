//! The merges of Keras and ONNX.

use std::sync::Arc;

use super::Merge;
use crate::error::{Error, Result};
use crate::hls::float::Formula;
use crate::hls::layer::Operation;
use crate::hls::model::shapes::{product, repeats_in};
use crate::hls::model::{Converting, Inference, ModelLayer, Types, exactly, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::onnx::{OnnxNode, OnnxOperator, Operands, Values};
use crate::hls::read::register;

register!(
    KerasClass::of_two_inputs("Add", |layer| read_keras(layer, Merge::Add)),
    KerasClass::of_two_inputs("Subtract", |layer| read_keras(layer, Merge::Subtract)),
    KerasClass::of_two_inputs("Multiply", |layer| read_keras(layer, Merge::Multiply)),
    KerasClass::of_two_inputs("Average", |layer| read_keras(layer, Merge::Average)),
    KerasClass::of_two_inputs("Maximum", |layer| read_keras(layer, Merge::Maximum)),
    KerasClass::of_two_inputs("Minimum", |layer| read_keras(layer, Merge::Minimum)),
    OnnxOperator::new("Add", Operands::Two, |node| read_onnx(node, Merge::Add)),
    OnnxOperator::new("Sum", Operands::Two, |node| read_onnx(node, Merge::Add)),
    OnnxOperator::new("Sub", Operands::Two, |node| read_onnx(node, Merge::Subtract)),
    OnnxOperator::new("Mul", Operands::Two, |node| read_onnx(node, Merge::Multiply)),
    OnnxOperator::new("Mean", Operands::Two, |node| read_onnx(node, Merge::Average)),
    OnnxOperator::new("Max", Operands::Two, |node| read_onnx(node, Merge::Maximum)),
    OnnxOperator::new("Min", Operands::Two, |node| read_onnx(node, Merge::Minimum)),
);

fn read_keras(layer: &mut KerasLayer, merge: Merge) -> Result<()> {
    let shape = merged_shape(&layer.shape_of(0), &layer.shape_of(1))?;
    layer.push(merge, shape).map(drop)
}

fn read_onnx(node: &mut OnnxNode, merge: Merge) -> Result<Values> {
    node.push(merge, merged_shape(&node.values[0].shape, &node.values[1].shape)?)
}

fn merged_shape(first: &[usize], second: &[usize]) -> Result<Vec<usize>> {
    let (whole, part) = if product(second) > product(first) { (second, first) } else { (first, second) };
    if !repeats_in(part, whole) {
        let cause =
            format_args!("hls4ml broadcasts only along leading axes, so it cannot merge {first:?} and {second:?}");
        return Err(Error::new(cause));
    }
    Ok(whole.to_vec())
}

impl ModelLayer for Merge {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.formula(None))
    }

    fn streams(&self, converting: &Converting) -> bool {
        converting.inputs.iter().all(|input| input.shape == converting.shape)
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let inputs = [inference.inputs[0], inference.inputs[1]];
        settle(&mut types.result, || match self {
            Self::Add | Self::Average => inference.apply(inputs, |[x, y]| inference.limited(x.sum(y))),
            Self::Subtract => inference.apply(inputs, |[x, y]| inference.limited(x.difference(y))),
            Self::Multiply => inference.apply(inputs, |[x, y]| inference.limited(x.product(y))),
            Self::Maximum | Self::Minimum if inputs[0] == inputs[1] => Ok(inputs[0]),
            Self::Maximum | Self::Minimum => inference.apply(inputs, |[x, y]| exactly(x.union(y))),
        })
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(*self))
    }
}
