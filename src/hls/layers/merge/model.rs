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

pub(crate) struct FloatMerge {
    pub merge: Merge,
    len: usize,
    /// For an input of one channel that is broadcast over several, their number. Otherwise 1.
    runs: [usize; 2],
}

fn read_keras(layer: &mut KerasLayer, merge: Merge) -> Result<()> {
    let (merge, shape) = merging(merge, [&layer.shape_of(0), &layer.shape_of(1)])?;
    if !layer.is_keras_3 && layer.shape_of(0) != shape {
        return Err(Error::new(
            "in Keras 2, a merge that broadcasts its first input is not supported: hls4ml takes that input's shape for \
             the result; swap the inputs",
        ));
    }
    layer.push(merge, shape).map(drop)
}

fn read_onnx(node: &mut OnnxNode, merge: Merge) -> Result<Values> {
    let (merge, shape) = merging(merge, [&node.values[0].shape, &node.values[1].shape])?;
    node.push(merge, shape)
}

/// The layer that merges two shapes, and the shape of its output.
fn merging(merge: Merge, shapes @ [first, second]: [&[usize]; 2]) -> Result<(FloatMerge, Vec<usize>)> {
    let smaller = usize::from(product(second) <= product(first));
    let part = shapes[smaller];
    let whole = shapes[1 - smaller];
    let mut runs = [1, 1];
    match *whole {
        _ if repeats_in(part, whole) => {}
        [rows, columns, channels] if part == [rows, columns, 1] => runs[smaller] = channels,
        _ => {
            let cause =
                format_args!("hls4ml broadcasts only along leading axes, so it cannot merge {first:?} and {second:?}");
            return Err(Error::new(cause));
        }
    }
    Ok((FloatMerge { merge, len: product(whole), runs }, whole.to_vec()))
}

impl ModelLayer for FloatMerge {
    fn class(&self) -> &'static str {
        self.merge.class()
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.merge.formula(self.len, self.runs))
    }

    fn streams(&self, converting: &Converting) -> bool {
        converting.inputs.iter().all(|input| input.shape == converting.shape)
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let inputs = [inference.inputs[0], inference.inputs[1]];
        settle(&mut types.result, || match self.merge {
            Merge::Add | Merge::Average => inference.apply(inputs, |[x, y]| inference.limited(x.sum(y))),
            Merge::Subtract => inference.apply(inputs, |[x, y]| inference.limited(x.difference(y))),
            Merge::Multiply => inference.apply(inputs, |[x, y]| inference.limited(x.product(y))),
            Merge::Maximum | Merge::Minimum if inputs[0] == inputs[1] => Ok(inputs[0]),
            Merge::Maximum | Merge::Minimum => inference.apply(inputs, |[x, y]| exactly(x.union(y))),
        })
    }

    fn lower(&self, _: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        if converting.inputs.iter().any(|input| !repeats_in(input.shape, converting.shape)) {
            return Err(Error::new(
                "hls4ml broadcasts only along leading axes, except in io_stream under the Vivado backend",
            ));
        }
        Ok(Arc::new(self.merge))
    }
}
