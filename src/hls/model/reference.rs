//! The model as its own framework computes it, but in float64. A QKeras model keeps its quantisers.

use super::{Alpha, Array, Function, Layout, Matrix, Model, Node, Op, Parameter};
use crate::error::Result;
use crate::hls::float::{concatenated, dot, gathered, merged, pooled, softmax};
use crate::hls::network::{SELU_ALPHA, SELU_SCALE};

pub(crate) struct Reference<'a> {
    model: &'a Model,
    /// For each node that has them, its factors and its biases as the model uses them.
    weights: Vec<Option<(Array, Array)>>,
}

impl<'a> Reference<'a> {
    pub fn new(model: &'a Model) -> Result<Self> {
        let weights = |node: &Node| {
            Ok(match &node.op {
                Op::Matrix(Matrix { kernel, bias, outputs, .. }) => Some((
                    kernel.quantized(),
                    bias.as_ref().map_or_else(|| Array::full(0.0, *outputs), Parameter::quantized),
                )),
                Op::BatchNorm(norm) => Some(norm.affine(Parameter::quantized)),
                Op::Affine { scale, bias, .. } => Some((scale.clone(), bias.clone())),
                Op::Activation(Function::Quantized(quantizer)) if matches!(quantizer.alpha(), Alpha::Auto { .. }) => {
                    return Err(model
                        .error(&node.name, "its scale depends on the batch, so there is no reference; give --expect"));
                }
                _ => None,
            })
        };
        Ok(Self { model, weights: model.nodes.iter().map(weights).collect::<Result<_>>()? })
    }

    /// The samples of each output, for those of each input.
    pub fn predict(&self, inputs: Vec<Vec<f64>>) -> Result<Vec<Vec<f64>>> {
        self.values_of(&self.model.outputs, &inputs)
    }

    /// The samples of each of the nodes `wanted`.
    pub fn values_of(&self, wanted: &[usize], inputs: &[Vec<f64>]) -> Result<Vec<Vec<f64>>> {
        let nodes = &self.model.nodes;
        let samples = inputs[0].len() / nodes[self.model.inputs[0]].len();
        let (mut values, mut results) = (vec![Vec::new(); nodes.len()], vec![Vec::new(); wanted.len()]);
        for sample in 0..samples {
            for (&node, input) in self.model.inputs.iter().zip(inputs) {
                values[node] = input[sample * nodes[node].len()..][..nodes[node].len()].to_vec();
            }
            for (index, node) in nodes.iter().enumerate().filter(|(_, node)| !node.sources.is_empty()) {
                let (x, y) = (&values[node.sources[0]], &values[node.sources[node.sources.len() - 1]]);
                values[index] = evaluate(node, self.weights[index].as_ref(), x, y);
            }
            for (result, &output) in results.iter_mut().zip(wanted) {
                if values[output].iter().any(|value| !value.is_finite()) {
                    return Err(self
                        .model
                        .error(&nodes[output].name, "the floating-point model gives a value that is not finite"));
                }
                result.extend(&values[output]);
            }
        }
        Ok(results)
    }
}

/// `y` is the second input, if there is one.
fn evaluate(node: &Node, weights: Option<&(Array, Array)>, x: &[f64], y: &[f64]) -> Vec<f64> {
    let each = x.iter().copied().enumerate();
    match (&node.op, weights) {
        (Op::Matrix(matrix), Some((kernel, bias))) => multiply(matrix.layout, &kernel.values, &bias.values, x),
        (_, Some((scale, bias))) => each.map(|(index, x)| x * scale.at(index) + bias.at(index)).collect(),
        (Op::Activation(function), _) => each.map(|(index, x)| activate(function, index, x)).collect(),
        (&Op::Softmax { len, stride, .. }, _) => softmax(x, len, stride),
        (&Op::Pooling { window, pool, .. }, _) => pooled(window, pool, x),
        (Op::Padding(window), _) => gathered(window.patches(), x),
        (&Op::Merge(merge), _) => {
            (0..node.len()).map(|index| merged(merge, x[index % x.len()], y[index % y.len()])).collect()
        }
        (Op::Dot, _) => vec![dot(x, y)],
        (&Op::Concatenate(runs), _) => concatenated(runs, x, y),
        (Op::Input | Op::Reshape | Op::Matrix(_) | Op::BatchNorm(_) | Op::Affine { .. }, _) => x.to_vec(),
    }
}

fn multiply(layout: Layout, kernel: &[f64], bias: &[f64], x: &[f64]) -> Vec<f64> {
    let (patches, patch_len) = match layout {
        Layout::Dense => (x.to_vec(), kernel.len() / bias.len()),
        Layout::Convolution(window) | Layout::Depthwise(window) => {
            (gathered(window.patches(), x), window.area() * window.channels)
        }
    };
    let mut y = bias.repeat(patches.len() / patch_len);
    for (patch, sums) in patches.chunks(patch_len).zip(y.chunks_mut(bias.len())) {
        for (row, weights) in kernel.chunks(bias.len()).enumerate() {
            let terms = sums.iter_mut().zip(weights);
            match layout {
                Layout::Depthwise(_) => {
                    terms.zip(&patch[row * bias.len()..]).for_each(|((sum, weight), x)| *sum += weight * x)
                }
                _ => terms.for_each(|(sum, weight)| *sum += weight * patch[row]),
            }
        }
    }
    y
}

pub(crate) fn activate(function: &Function, index: usize, x: f64) -> f64 {
    let unless_positive = |otherwise: f64| if x > 0.0 { x } else { otherwise };
    match *function {
        Function::Linear => x,
        Function::Relu => unless_positive(0.0),
        Function::Sigmoid => 1.0 / (1.0 + (-x).exp()),
        Function::Tanh => x.tanh(),
        Function::Softplus => x.max(0.0) + (-x.abs()).exp().ln_1p(),
        Function::Softsign => x / (1.0 + x.abs()),
        Function::Selu => SELU_SCALE * unless_positive(SELU_ALPHA * x.exp_m1()),
        Function::Elu { alpha, .. } => unless_positive(alpha * x.exp_m1()),
        Function::LeakyRelu(slope) => unless_positive(slope * x),
        Function::ThresholdedRelu(threshold) => {
            if x > threshold {
                x
            } else {
                0.0
            }
        }
        Function::Prelu(ref slopes) => unless_positive(slopes.at(index) * x),
        Function::HardSigmoid { slope } => (slope * x + 0.5).clamp(0.0, 1.0),
        Function::Quantized(quantizer) => quantizer.of(x as f32).into(),
    }
}
