//! BatchNormalization, and arithmetic with a constant operand.

use super::model::{FloatScale, Statistics};
use crate::error::{Error, Result};
use crate::hls::model::{Array, Derived, Node, Parameter};
use crate::hls::read::onnx::{Constant, OnnxNode, OnnxOperator, Operands, Values};
use crate::hls::read::register;

register!(
    OnnxOperator::new("BatchNormalization", Operands::One(4..=4), read_normalization).ignoring_unit_axes(),
    OnnxOperator::new("Add", Operands::OneAndAConstant, |node| read_affine(node, Arithmetic::Add)),
    OnnxOperator::new("Sub", Operands::OneAndAConstant, |node| read_affine(node, Arithmetic::Sub)),
    OnnxOperator::new("Mul", Operands::OneAndAConstant, |node| read_affine(node, Arithmetic::Mul)),
    OnnxOperator::new("Div", Operands::OneAndAConstant, |node| read_affine(node, Arithmetic::Div)),
);

/// The names are those of ONNX.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Arithmetic {
    Add,
    Sub,
    Mul,
    Div,
}

fn read_normalization(node: &mut OnnxNode) -> Result<Values> {
    let shape = node.shape();
    if shape.len() != 1 || node.constants.iter().any(|constant| constant.shape != shape) {
        return Err(Error::new("only a batch normalisation of vectors, with a weight for each value, is supported"));
    }
    let [gamma, beta, mean, variance] =
        [0, 1, 2, 3].map(|operand| Parameter::plain(node.constants[operand].array.clone()));
    let epsilon = node.proto.float("epsilon").unwrap_or(1e-5);
    let statistics = Statistics { gamma: Some(gamma), beta: Some(beta), mean, variance, epsilon };
    node.push(FloatScale::Normalization(Box::new(statistics)), shape)
}

fn read_affine(node: &mut OnnxNode, arithmetic: Arithmetic) -> Result<Values> {
    push_affine(node, &node.proto.name, node.values[0].clone(), arithmetic, node.constants[0])
}

/// Adds a node that applies `constant` to `x`, unless qonnx would remove it.
pub(crate) fn push_affine(
    node: &mut OnnxNode,
    name: &str,
    x: Values,
    arithmetic: Arithmetic,
    constant: &Constant,
) -> Result<Values> {
    let array = constant.broadcast(&x.shape)?;
    let multiplies = matches!(arithmetic, Arithmetic::Mul | Arithmetic::Div);
    // NumPy's `isclose`, with qonnx's limits.
    let (neutral, limit) = if multiplies { (1.0, 2e-5) } else { (0.0, 1e-5) };
    let is_neutral = array.values.iter().all(|value| (value - neutral).abs() <= limit);
    if is_neutral && node.drops_identities && !node.is_constant_first {
        return Ok(x);
    }

    let len = array.len();
    let all = |value| Array::full(value, len);
    let (scale, bias) = match arithmetic {
        Arithmetic::Add => (all(1.0), array),
        Arithmetic::Sub if node.is_constant_first => (all(-1.0), array),
        Arithmetic::Sub => (all(1.0), array.map(|value| -value)),
        Arithmetic::Mul => (array, all(0.0)),
        Arithmetic::Div if node.is_constant_first => {
            return Err(Error::new("a division by a computed operand is not supported"));
        }
        Arithmetic::Div => (array.map(f64::recip), all(0.0)),
    };
    let layer = FloatScale::Affine { scale, bias, multiplies };
    let mut affine = Node::new(name, format!("{arithmetic:?}"), layer, vec![x.node], x.shape);
    affine.derived = Some(Derived { from_class: "Merge", prefix: "bn_", suffix: "" });
    node.push_node(affine)
}
