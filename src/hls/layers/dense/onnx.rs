//! MatMul and Gemm with constant weights.

use super::model::FloatDense;
use crate::error::{Error, Result};
use crate::hls::layers::batch_norm::{Arithmetic, push_affine};
use crate::hls::model::{Array, Derived, FloatMatrix, Node, Parameter};
use crate::hls::read::onnx::{Constant, OnnxNode, OnnxOperator, Operands, Values};
use crate::hls::read::register;

register!(
    OnnxOperator::new("MatMul", Operands::One(1..=1), read_matmul),
    OnnxOperator::new("Gemm", Operands::One(1..=2), read_gemm),
);

fn read_matmul(node: &mut OnnxNode) -> Result<Values> {
    push_product(node, &node.proto.name, node.constants[0])
}

/// qonnx makes a MatMul, a Mul and an Add of it, which have no names yet.
fn read_gemm(node: &mut OnnxNode) -> Result<Values> {
    let is_set = |attribute| node.proto.integer(attribute).unwrap_or(0) != 0;
    if is_set("transA") {
        return Err(node.unsupported("transA"));
    }
    let weights = if is_set("transB") { &node.constants[0].transposed()? } else { node.constants[0] };
    let alpha = node.proto.float("alpha").unwrap_or(1.0);
    let beta = node.proto.float("beta").unwrap_or(1.0);

    let product = push_product(node, "", weights)?;
    let scaled = push_affine(node, "", product, Arithmetic::Mul, &Constant::vector(vec![alpha]))?;
    let Some(&bias) = node.constants.get(1) else { return Ok(scaled) };
    let bias = Constant { array: bias.array.times(&bias.array.number(beta)), ..bias.clone() };
    push_affine(node, "", scaled, Arithmetic::Add, &bias)
}

fn push_product(node: &mut OnnxNode, name: &str, weights: &Constant) -> Result<Values> {
    let (&[len], &[rows, outputs]) = (&node.shape()[..], &weights.shape[..]) else {
        return Err(Error::new("only the product of a vector and a matrix is supported; flatten the samples"));
    };
    if rows != len {
        let cause = format_args!("the weights do not fit: they are {rows} by {outputs}, and a sample has {len} values");
        return Err(Error::new(cause));
    }
    let kernel = Parameter::plain(weights.array.clone());
    let bias = Some(Parameter::plain(Array::full(0.0, outputs)));
    let layer = FloatDense(FloatMatrix { outputs, kernel, bias });
    let mut product = Node::new(name, "MatMul", layer, vec![node.values[0].node], vec![outputs]);
    product.derived = Some(Derived { from_class: "MatMul", prefix: "Dense_", suffix: "" });
    node.push_node(product)
}
