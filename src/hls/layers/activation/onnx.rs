//! The activations of ONNX.

use super::function::{Function, SELU_ALPHA, SELU_SCALE};
use crate::error::Result;
use crate::hls::read::onnx::{OnnxNode, OnnxOperator, Operands, Values};
use crate::hls::read::register;

const fn elementwise(name: &'static str, read: fn(&mut OnnxNode) -> Result<Values>) -> OnnxOperator {
    OnnxOperator::unary(name, read).ignoring_unit_axes()
}

register!(
    elementwise("Relu", |node| push(node, Function::Relu)),
    elementwise("Sigmoid", |node| push(node, Function::Sigmoid)),
    elementwise("Tanh", |node| push(node, Function::Tanh)),
    elementwise("Softplus", |node| push(node, Function::Softplus)),
    elementwise("Softsign", |node| push(node, Function::Softsign)),
    elementwise("LeakyRelu", |node| push(node, Function::LeakyRelu(node.proto.float("alpha").unwrap_or(0.01)))),
    elementwise("Selu", read_selu),
    elementwise("Elu", read_elu),
    elementwise("ThresholdedRelu", read_thresholded_relu),
    OnnxOperator::new("PRelu", Operands::One(1..=1), read_prelu),
);

fn push(node: &mut OnnxNode, function: Function) -> Result<Values> {
    node.push(function, node.shape())
}

fn read_selu(node: &mut OnnxNode) -> Result<Values> {
    for (attribute, usual) in [("alpha", SELU_ALPHA), ("gamma", SELU_SCALE)] {
        if !node.proto.float(attribute).is_none_or(|value| (value - usual).abs() < 1e-4) {
            return Err(node.unsupported(attribute));
        }
    }
    push(node, Function::Selu)
}

fn read_elu(node: &mut OnnxNode) -> Result<Values> {
    let alpha = node.proto.float("alpha");
    push(node, Function::Elu { alpha: alpha.unwrap_or(1.0), built: alpha.unwrap_or(0.01) })
}

fn read_thresholded_relu(node: &mut OnnxNode) -> Result<Values> {
    let threshold = node.proto.float("alpha").ok_or_else(|| node.unsupported("alpha"))?;
    push(node, Function::ThresholdedRelu(threshold))
}

fn read_prelu(node: &mut OnnxNode) -> Result<Values> {
    push(node, Function::Prelu(node.constants[0].broadcast(&node.shape())?))
}
