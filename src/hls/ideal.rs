//! A network in float64: its weights as they were written, no conversion, and true functions for tables.
//! It is what the design was meant to compute, and so has none of the faults of old headers.

use super::float::{concatenated, dot, gathered, merged, pooled, softmax};
use super::kernel::{Kernel, Multiplier, Order};
use super::model::reference::activate;
use super::model::{Array, Function};
use super::network::{Activation, Constants, IoType, Network, Operation, Product, Softmax, Source, Weights};
use crate::error::Result;
use crate::num::{Float, Format};

/// Each weight gives `x * factor + offset`.
struct Factors {
    factors: Vec<f64>,
    /// Empty unless the data are binary.
    offsets: Vec<f64>,
    biases: Vec<f64>,
}

enum Prepared {
    Sums(Factors, Box<Kernel>),
    Scale(Factors),
    Function(Function),
    Nothing,
}

pub(crate) struct Ideal<'a> {
    network: &'a Network,
    prepared: Vec<Prepared>,
}

/// The values of each input and of each layer, one sample after another.
#[derive(Clone)]
pub(crate) struct Trace {
    pub inputs: Vec<Vec<f64>>,
    pub layers: Vec<Vec<f64>>,
}

impl Trace {
    pub fn of(&self, source: Source) -> &[f64] {
        match source {
            Source::Input(input) => &self.inputs[input],
            Source::Layer(layer) => &self.layers[layer],
        }
    }
}

fn factors(weights: &Weights, bias: &Constants, multiplier: &Multiplier) -> Factors {
    let reals = |raw: &[i128]| raw.iter().map(|&raw| raw as f64 * 2f64.powi(-multiplier.fraction)).collect();
    let factors = if weights.product == Product::Mult { weights.values.reals() } else { reals(&multiplier.factors) };
    Factors { factors, offsets: reals(&multiplier.offsets), biases: bias.reals() }
}

/// `None` for those that no model has in this form.
fn function(activation: &Activation) -> Option<Function> {
    let first = |constants: &Constants| constants.reals()[0];
    Some(match activation {
        Activation::Linear => Function::Linear,
        Activation::Relu => Function::Relu,
        Activation::Sigmoid(_) => Function::Sigmoid,
        Activation::Tanh(_) => Function::Tanh,
        Activation::Softplus(_) => Function::Softplus,
        Activation::Softsign(_) => Function::Softsign,
        Activation::Selu(_) => Function::Selu,
        Activation::Elu(alpha, _) => {
            let alpha = alpha.as_ref().map_or(1.0, first);
            Function::Elu { alpha, built: alpha }
        }
        Activation::LeakyRelu(slope) => Function::LeakyRelu(first(slope)),
        Activation::ThresholdedRelu(threshold) => Function::ThresholdedRelu(first(threshold)),
        Activation::Prelu(slopes) => Function::Prelu(Array { values: slopes.reals(), float: Float::Double }),
        Activation::HardSigmoid(_) | Activation::HardTanh(_) | Activation::BinaryTanh | Activation::TernaryTanh => {
            return None;
        }
    })
}

fn rounded(x: f64, format: Format) -> f64 {
    format.real(format.quantize_f64(x).unwrap_or_default())
}

impl<'a> Ideal<'a> {
    pub fn new(network: &'a Network) -> Result<Self> {
        let prepare = |index: usize| {
            let (layer, input) = (&network.layers[index], network.inputs_of(index)[0].format);
            Ok(match &layer.operation {
                operation if let Some(dense) = operation.matrix() => {
                    let multiplier = Multiplier::new(input, &dense.weights, dense.accumulator, layer.dialect)?;
                    Prepared::Sums(
                        factors(&dense.weights, &dense.bias, &multiplier),
                        Box::new(Kernel::of(network, index, Order::Ascending)?),
                    )
                }
                Operation::BatchNorm { scale, bias } => Prepared::Scale(factors(
                    scale,
                    bias,
                    &Multiplier::new(input, scale, layer.output.format, layer.dialect)?,
                )),
                Operation::Activation(activation) => function(activation).map_or(Prepared::Nothing, Prepared::Function),
                _ => Prepared::Nothing,
            })
        };
        Ok(Self { network, prepared: (0..network.layers.len()).map(prepare).collect::<Result<_>>()? })
    }

    /// The layer `confined` sees its inputs held within its table.
    pub fn trace(&self, inputs: Vec<Vec<f64>>, confined: Option<usize>) -> Trace {
        let mut trace = Trace { inputs, layers: Vec::new() };
        for (index, layer) in self.network.layers.iter().enumerate() {
            let [x, y] = [0, layer.sources.len() - 1]
                .map(|at| trace.of(layer.sources[at]).chunks(self.network.signal(layer.sources[at]).len));
            let span = match &layer.operation {
                Operation::Activation(function) if confined == Some(index) => function.table().map(|(_, span)| span),
                _ => None,
            };
            let outputs = x.zip(y).flat_map(|(x, y)| match span {
                Some([low, high]) => self.sample(
                    index,
                    &x.iter().map(|&x| if high == 0.0 { x.max(low) } else { x.clamp(low, high) }).collect::<Vec<_>>(),
                    y,
                ),
                None => self.sample(index, x, y),
            });
            trace.layers.push(outputs.collect());
        }
        trace
    }

    pub fn outputs(&self, mut trace: Trace) -> Vec<Vec<f64>> {
        self.network.outputs.iter().map(|&layer| std::mem::take(&mut trace.layers[layer])).collect()
    }

    /// `y` is the second input, if there is one.
    fn sample(&self, index: usize, x: &[f64], y: &[f64]) -> Vec<f64> {
        let layer = &self.network.layers[index];
        let each =
            |function: &dyn Fn(usize, f64) -> f64| x.iter().enumerate().map(|(at, &x)| function(at, x)).collect();
        let repeated = |values: &[f64], at: usize| values.get(at % values.len().max(1)).copied().unwrap_or(0.0);
        let constant =
            |constants: &Constants, at: usize| constants.format.real(constants.raw[at % constants.raw.len()]);
        match (&self.prepared[index], &layer.operation) {
            (Prepared::Sums(factors, kernel), operation) => {
                let patches = kernel.gather.as_ref().map(|gather| gather.apply(x, &0.0));
                let (x, Some(sums)) = (patches.as_deref().unwrap_or(x), &kernel.sums) else { return Vec::new() };
                let counts_agreements =
                    operation.matrix().is_some_and(|dense| dense.weights.product == Product::BothBinary);
                let total = |output| {
                    let (start, row) = sums.patch_and_row(output);
                    let weights = row * sums.n_in..(row + 1) * sums.n_in;
                    let offset: f64 = factors.offsets.get(weights.clone()).map_or(0.0, |offsets| offsets.iter().sum());
                    let total = dot(&factors.factors[weights], &x[start..]) + offset + factors.biases[row];
                    if counts_agreements { 2.0 * total - sums.n_in as f64 } else { total }
                };
                (0..layer.output.len).map(total).collect()
            }
            (Prepared::Scale(it), _) => {
                each(&|at, x| x * repeated(&it.factors, at) + repeated(&it.offsets, at) + repeated(&it.biases, at))
            }
            (Prepared::Function(function), _) => each(&|at, x| activate(function, at, x)),
            (_, Operation::Activation(Activation::HardSigmoid(line))) => {
                each(&|_, x| (constant(&line.slope, 0) * x + constant(&line.shift, 0)).clamp(0.0, 1.0))
            }
            (_, Operation::Activation(Activation::HardTanh(line))) => {
                each(&|_, x| 2.0 * (constant(&line.slope, 0) * x + constant(&line.shift, 0)).clamp(0.0, 1.0) - 1.0)
            }
            (_, Operation::Activation(Activation::BinaryTanh)) => {
                each(&|_, x| if x >= 0.0 { 1.0 } else { f64::from(layer.output.format.is_binary()) - 1.0 })
            }
            (_, Operation::Activation(_)) => {
                let edge = if self.network.io == IoType::Stream { 1.0 } else { 0.5 };
                each(&|_, x| f64::from(x > edge) - f64::from(x <= -edge))
            }
            (_, Operation::BinaryThreshold(threshold)) => each(&|at, x| f64::from(x >= constant(threshold, at))),
            (_, Operation::TernaryThreshold { high, low }) => {
                each(&|at, x| if x > constant(high, at) { 1.0 } else { -f64::from(x <= constant(low, at)) })
            }
            (_, &Operation::Softmax { function: Softmax::Argmax, len, stride }) => {
                let slice = |at: usize| (at - at / stride % len * stride..).step_by(stride).take(len);
                each(&|at, own| f64::from(slice(at).all(|other| x[other] < own || (x[other] == own && other >= at))))
            }
            (_, Operation::Softmax { function, len, stride }) => {
                let scale = f64::from(function.normaliser().map_or(1.0, |it| it.exp_scale));
                softmax(&x.iter().map(|x| x * scale).collect::<Vec<_>>(), *len, *stride)
            }
            (_, Operation::Pooling(it)) => pooled(it.window, it.pool, x),
            (_, Operation::Padding(window)) => gathered(window.patches(), x),
            (_, &Operation::Merge(merge)) => {
                (0..layer.output.len).map(|at| merged(merge, repeated(x, at), repeated(y, at))).collect()
            }
            (_, &Operation::Concatenate(runs)) => concatenated(runs, x, y),
            (_, Operation::Dot(_)) => vec![dot(x, y)],
            // These quantisers are a part of the trained model.
            (_, Operation::Requantise(formats)) => {
                each(&|at, x| formats[at % formats.len()].map_or(0.0, |format| rounded(x, format)))
            }
            (_, Operation::Reshape | Operation::Dense(_) | Operation::Convolution(_) | Operation::BatchNorm { .. }) => {
                x.to_vec()
            }
        }
    }
}
