//! One ONNX node as nodes of the model.

use super::constant::Constant;
use super::{Reader, Tensor, proto};
use crate::error::{Error, Result};
use crate::hls::model::{
    Array, BatchNorm, Derived, Function, Layout, Matrix, Node, Op, Parameter, product, repeats_in, reshaped,
    sample_axis,
};
use crate::hls::network::{Merge, SELU_ALPHA, SELU_SCALE};

/// A node's values, and their shape.
type Values<'a> = (usize, &'a [usize]);

fn unsupported(node: &proto::Node, attribute: &str) -> Error {
    Error::new(format_args!("`{}` with this `{attribute}` is not supported", node.op))
}

fn activation(node: &proto::Node) -> Result<Option<Function>> {
    let is_usual = |name, usual: f64| node.float(name).is_none_or(|value| (value - usual).abs() < 1e-4);
    let alpha = node.float("alpha");
    Ok(Some(match node.op.as_str() {
        "Relu" => Function::Relu,
        "Sigmoid" => Function::Sigmoid,
        "Tanh" => Function::Tanh,
        "Softplus" => Function::Softplus,
        "Softsign" => Function::Softsign,
        "Selu" if is_usual("alpha", SELU_ALPHA) && is_usual("gamma", SELU_SCALE) => Function::Selu,
        "Selu" => return Err(unsupported(node, "alpha` or `gamma")),
        "Elu" => Function::Elu { alpha: alpha.unwrap_or(1.0), built: alpha.unwrap_or(0.01) },
        "LeakyRelu" => Function::LeakyRelu(alpha.unwrap_or(0.01)),
        "ThresholdedRelu" => Function::ThresholdedRelu(alpha.ok_or_else(|| unsupported(node, "alpha"))?),
        _ => return Ok(None),
    }))
}

/// The values of a constant for each element of a sample.
fn broadcast(constant: &Constant, shape: &[usize]) -> Result<Array> {
    if constant.array.len() == 0 || !repeats_in(&constant.shape, shape) {
        return Err(Error::new(format_args!(
            "a constant of the shape {:?} does not fit samples of {shape:?}",
            constant.shape
        )));
    }
    Ok(Array { values: (0..product(shape)).map(|index| constant.array.at(index)).collect(), ..constant.array })
}

impl Reader<'_> {
    fn push(&mut self, name: &str, class: &str, op: Op, sources: Vec<usize>, shape: Vec<usize>) -> Result<Tensor> {
        let derived = match op {
            Op::Matrix(_) => Some(Derived { from_class: "MatMul", prefix: "Dense_", suffix: "" }),
            Op::Affine { .. } => Some(Derived { from_class: "Merge", prefix: "bn_", suffix: "" }),
            _ => None,
        };
        let node = self.model.push(Node { derived, ..Node::new(name, class, op, sources, shape.clone()) })?;
        Ok(Tensor::Values { node, shape })
    }

    pub(super) fn operator(&mut self, node: &proto::Node) -> Result<Tensor> {
        let operand = |name: &String| {
            self.tensors
                .get(name.as_str())
                .cloned()
                .ok_or_else(|| Error::new(format_args!("no node before it gives `{name}`")))
        };
        let operands = node.inputs.iter().filter(|name| !name.is_empty()).map(operand).collect::<Result<Vec<_>>>()?;
        let (mut values, mut constants) = (Vec::new(), Vec::new());
        for operand in &operands {
            match operand {
                Tensor::Values { node, shape } => values.push((*node, &shape[..])),
                Tensor::Constant(constant) => constants.push(constant),
            }
        }
        if !values.is_empty() {
            self.follow_hidden_axes(node)?;
        }
        let is_constant_first = matches!(operands.first(), Some(Tensor::Constant(_)));
        match (node.op.as_str(), &values[..], &constants[..]) {
            (_, [], _) => Constant::fold(node, &constants).map(Tensor::Constant),
            (op @ ("Add" | "Sub" | "Mul" | "Div"), &[x], [constant]) => {
                self.affine(&node.name, op, x, constant, is_constant_first)
            }
            (_, &[x], _) if !is_constant_first => self.of_one(node, x, &constants),
            (_, &[first, second], []) => self.of_two(node, first, second),
            _ => Err(Error::new(format_args!("the operator `{}` is not supported with these operands", node.op))),
        }
    }

    /// Between an Unsqueeze and its undoing, only what does not depend on axes can stand.
    fn follow_hidden_axes(&mut self, node: &proto::Node) -> Result<()> {
        let has_some = node.inputs.iter().any(|name| self.unsqueezed.contains(name));
        match node.op.as_str() {
            "Squeeze" | "Flatten" | "Reshape" => {}
            op if op != "Unsqueeze" && !has_some => {}
            op if ["Unsqueeze", "BatchNormalization", "Identity", "Dropout", "Cast"].contains(&op)
                || activation(node)?.is_some() =>
            {
                self.unsqueezed.extend(node.outputs.iter().cloned())
            }
            op => return Err(Error::new(format_args!("the operator `{op}` is not supported after an Unsqueeze"))),
        }
        Ok(())
    }

    fn of_one(&mut self, node: &proto::Node, (x, shape): Values, constants: &[&Constant]) -> Result<Tensor> {
        let renamed = |shape: Vec<usize>| Ok(Tensor::Values { node: x, shape });
        let (op, shape) = match (node.op.as_str(), constants) {
            ("Identity" | "Dropout", _) => return renamed(shape.to_vec()),
            ("Cast", []) if node.integer("to") == Some(1) => return renamed(shape.to_vec()),
            // Old PyTorch puts these around a batch normalisation.
            ("Unsqueeze" | "Squeeze", _) => return renamed(self.model.nodes[x].shape.clone()),
            ("Shape", []) if node.attributes.is_empty() => {
                return Ok(Tensor::Constant(Constant::vector(
                    [1].iter().chain(shape).map(|&len| len as f64).collect(),
                )));
            }
            ("MatMul", [weights]) => return self.matrix(&node.name, (x, shape), weights),
            ("Gemm", [weights, bias @ ..]) => return self.gemm(node, (x, shape), weights, bias.first().copied()),
            ("BatchNormalization", &[gamma, beta, mean, variance]) => {
                if shape.len() != 1 || constants.iter().any(|constant| constant.shape != shape) {
                    return Err(Error::new(
                        "only a batch normalisation of vectors, with a weight for each value, is supported",
                    ));
                }
                let [gamma, beta, mean, variance] =
                    [gamma, beta, mean, variance].map(|constant| Parameter::plain(constant.array.clone()));
                let epsilon = node.float("epsilon").unwrap_or(1e-5);
                (
                    Op::BatchNorm(Box::new(BatchNorm {
                        gamma: Some(gamma),
                        beta: Some(beta),
                        mean,
                        variance,
                        epsilon,
                    })),
                    shape.to_vec(),
                )
            }
            ("PRelu", [slopes]) => (Op::Activation(Function::Prelu(broadcast(slopes, shape)?)), shape.to_vec()),
            ("Softmax", []) => {
                let axis =
                    sample_axis(node.integer("axis").unwrap_or(if self.opset < 13 { 1 } else { -1 }), shape.len())?;
                // Before opset 13 it spans all axes from that one on.
                let end = if self.opset < 13 { shape.len() } else { axis + 1 };
                (
                    Op::Softmax { len: product(&shape[axis..end]), stride: product(&shape[end..]), is_sliced: false },
                    shape.to_vec(),
                )
            }
            ("Flatten", []) if node.integer("axis").unwrap_or(1) == 1 => (Op::Reshape, vec![product(shape)]),
            ("Reshape", [target]) => {
                (Op::Reshape, reshaped(target.integers().get(1..).unwrap_or_default(), product(shape))?)
            }
            (_, []) if let Some(function) = activation(node)? => (Op::Activation(function), shape.to_vec()),
            (op, _) => return Err(Error::new(format_args!("the operator `{op}` is not supported"))),
        };
        self.push(&node.name, &node.op, op, vec![x], shape)
    }

    fn of_two(&mut self, node: &proto::Node, (x, first): Values, (y, second): Values) -> Result<Tensor> {
        let (op, shape) = match node.op.as_str() {
            "Add" | "Sum" => Op::merge(Merge::Add, first, second)?,
            "Sub" => Op::merge(Merge::Subtract, first, second)?,
            "Mul" => Op::merge(Merge::Multiply, first, second)?,
            "Mean" => Op::merge(Merge::Average, first, second)?,
            "Max" => Op::merge(Merge::Maximum, first, second)?,
            "Min" => Op::merge(Merge::Minimum, first, second)?,
            "Concat" => Op::concatenate(sample_axis(node.integer("axis").unwrap_or(1), first.len())?, first, second)?,
            op => {
                return Err(Error::new(format_args!("the operator `{op}` is not supported on two computed operands")));
            }
        };
        self.push(&node.name, &node.op, op, vec![x, y], shape)
    }

    fn matrix(&mut self, name: &str, (x, shape): Values, weights: &Constant) -> Result<Tensor> {
        let (&[len], &[rows, outputs]) = (shape, &weights.shape[..]) else {
            return Err(Error::new("only the product of a vector and a matrix is supported; flatten the samples"));
        };
        if rows != len {
            return Err(Error::new(format_args!(
                "the weights do not fit: they are {rows} by {outputs}, and a sample has {len} values"
            )));
        }
        let (kernel, bias) =
            (Parameter::plain(weights.array.clone()), Some(Parameter::plain(Array::full(0.0, outputs))));
        self.push(
            name,
            "MatMul",
            Op::Matrix(Matrix { layout: Layout::Dense, outputs, kernel, bias, unfolded_bias: None }),
            vec![x],
            vec![outputs],
        )
    }

    fn gemm(&mut self, node: &proto::Node, x: Values, weights: &Constant, bias: Option<&Constant>) -> Result<Tensor> {
        if node.integer("transA").unwrap_or(0) != 0 {
            return Err(unsupported(node, "transA"));
        }
        let weights = if node.integer("transB").unwrap_or(0) != 0 { &weights.transposed()? } else { weights };
        let [alpha, beta] = ["alpha", "beta"].map(|name| node.float(name).unwrap_or(1.0));
        bias.map(|bias| broadcast(bias, weights.shape.get(1..).unwrap_or_default())).transpose()?;
        let bias = bias.map(|bias| Constant { array: bias.array.times(&bias.array.number(beta)), ..bias.clone() });
        let mut tensor = self.matrix("", x, weights)?;
        for (op, constant) in [("Mul", Constant::vector(vec![alpha]))].into_iter().chain(bias.map(|bias| ("Add", bias)))
        {
            if let Tensor::Values { node, shape } = &tensor {
                tensor = self.affine("", op, (*node, shape), &constant, false)?;
            }
        }
        Ok(tensor)
    }

    fn affine(
        &mut self,
        name: &str,
        op: &str,
        (x, shape): Values,
        constant: &Constant,
        is_constant_first: bool,
    ) -> Result<Tensor> {
        let (array, multiplies) = (broadcast(constant, shape)?, matches!(op, "Mul" | "Div"));
        // NumPy's `isclose`, with qonnx's limits.
        let (neutral, limit) = if multiplies { (1.0, 2e-5) } else { (0.0, 1e-5) };
        if self.drops_identities
            && !is_constant_first
            && array.values.iter().all(|value| (value - neutral).abs() <= limit)
        {
            return Ok(Tensor::Values { node: x, shape: shape.to_vec() });
        }
        let all = |value| Array::full(value, product(shape));
        let (scale, bias) = match (op, is_constant_first) {
            ("Add", _) => (all(1.0), array),
            ("Sub", false) => (all(1.0), array.map(|value| -value)),
            ("Sub", true) => (all(-1.0), array),
            ("Mul", _) => (array, all(0.0)),
            (_, false) => (array.map(f64::recip), all(0.0)),
            (_, true) => return Err(Error::new("a division by a computed operand is not supported")),
        };
        self.push(name, op, Op::Affine { scale, bias, multiplies }, vec![x], shape.to_vec())
    }
}

#[test]
fn an_empty_constant_fits_no_shape() {
    assert!(broadcast(&Constant::vector(vec![1.0]), &[3]).is_ok());
    assert!(broadcast(&Constant::vector(Vec::new()), &[0]).is_err());
}
