//! The converted layers as a network: what hls4ml's templates and its writer make of them.

use super::graph::Graph;
use super::unit::{self, Kind, Unit, Variable};
use crate::error::{Error, Place, Result};
use crate::hls::dialect::Dialect;
use crate::hls::model::{Array, Layout, Op};
use crate::hls::network::{
    Constants, Convolution, Dense, IoType, Layer, Network, Operation, Pooling, Product, Signal, Source, Weights,
};
use crate::hls::precision::{Precision, written};
use crate::hls::wrapper::Wrapper;
use crate::num::Format;

pub(super) fn constants(array: &Array, format: Format) -> Result<Constants> {
    let raw = array.values.iter().map(|&value| written(value, format)).collect::<Result<_>>()?;
    Ok(Constants { format, raw, written: array.values.clone() })
}

fn biases(variable: &Variable) -> Result<Constants> {
    if let Precision::Exponent(_) = variable.precision {
        return Err(Error::new("hls4ml writes a power-of-two bias that its own kernels cannot read"));
    }
    constants(&variable.values, variable.precision.format()?)
}

fn weights(variable: &Variable, data: Precision) -> Result<Weights> {
    let (format, values) = (variable.precision.format()?, &variable.values);
    let product = match (variable.precision, data) {
        (Precision::Exponent(_), _) => {
            let exponents = values.map(|value| value.abs().log2()).map(f64::trunc);
            let negative = values.values.iter().map(|&value| value < 0.0).collect();
            return Ok(Weights {
                product: Product::WeightExponential,
                values: constants(&exponents, format)?,
                negative,
            });
        }
        (Precision::Xnor, Precision::Xnor) => Product::BothBinary,
        (Precision::Xnor, _) => Product::WeightBinary,
        (_, Precision::Xnor) => Product::DataBinary,
        _ if format == Format::int(2)? => Product::WeightTernary,
        _ => Product::Mult,
    };
    Ok(Weights { product, values: constants(values, format)?, negative: Vec::new() })
}

fn accumulator(unit: &Unit) -> Result<Format> {
    unit.accumulator.unwrap_or(Precision::Auto).format()
}

fn matrix(unit: &Unit, product: &unit::Product, data: Precision) -> Result<Operation> {
    let outputs = product.original.outputs;
    let mut weights = weights(&product.weights, data)?;
    weights.order_by_output(outputs);
    let zeros = product.weights.values.values.iter().filter(|&&value| value == 0.0).count();
    let dense = Dense { weights, bias: biases(&product.bias)?, accumulator: accumulator(unit)?, zeros };
    Ok(match product.original.layout {
        Layout::Dense => Operation::Dense(dense),
        Layout::Convolution(window) | Layout::Depthwise(window) => {
            let declared_inputs = window.area() * window.channels;
            Operation::Convolution(Convolution { window, depthwise: unit.is_depthwise(), dense, declared_inputs })
        }
    })
}

impl Graph<'_> {
    fn operation(&mut self, index: usize, io: IoType) -> Result<Operation> {
        let unit = &self.units[index];
        let data = self.units[unit.sources[0]].result;
        let is_vector = |&source: &usize| self.units[source].shape.len() == 1;
        let streams = match &unit.kind {
            Kind::Matrix(_) => unit.class == "Dense",
            Kind::Plain(Op::Pooling { .. } | Op::Padding(_) | Op::Dot) => false,
            Kind::Plain(Op::Reshape) => unit.shape.len() == 1,
            Kind::Plain(Op::Concatenate(_)) => unit.sources.iter().all(is_vector),
            Kind::Plain(Op::Merge(_)) => unit.sources.iter().all(|&source| self.units[source].shape == unit.shape),
            _ => true,
        };
        if io == IoType::Stream && !streams {
            return Err(Error::new(format_args!(
                "this {} is not supported in io_stream; `--set IOType=io_parallel` builds it",
                unit.class
            )));
        }
        Ok(match &unit.kind {
            Kind::Matrix(product) => matrix(unit, product, data)?,
            Kind::Scale { scale, bias } => Operation::BatchNorm { scale: weights(scale, data)?, bias: biases(bias)? },
            Kind::Thresholds(each) => {
                match &each.iter().map(|array| constants(array, data.format()?)).collect::<Result<Vec<_>>>()?[..] {
                    [high, low] => Operation::TernaryThreshold { high: high.clone(), low: low.clone() },
                    only => Operation::BinaryThreshold(only[0].clone()),
                }
            }
            Kind::Activation(..) => Operation::Activation(self.activation(index)?),
            &Kind::Plain(Op::Softmax { len, stride, is_sliced }) => {
                self.softmax(index, (len, stride), is_sliced, io)?
            }
            &Kind::Plain(Op::Pooling { window, pool, global }) => {
                Operation::Pooling(Pooling { window, pool, global, accumulator: accumulator(unit)? })
            }
            &Kind::Plain(Op::Padding(window)) => Operation::Padding(window),
            &Kind::Plain(Op::Merge(merge)) => Operation::Merge(merge),
            &Kind::Plain(Op::Concatenate(runs)) => Operation::Concatenate(runs),
            Kind::Plain(Op::Dot)
                if unit
                    .sources
                    .iter()
                    .any(|&source| self.units[source].result.format().is_ok_and(|it| it.width() <= 2)) =>
            {
                return Err(Error::new("a dot product of binary or ternary values is not supported"));
            }
            Kind::Plain(Op::Dot) => Operation::Dot(accumulator(unit)?),
            Kind::Plain(_) => Operation::Reshape,
        })
    }

    /// Its layers are the units that are no inputs.
    pub fn network(&mut self, name: String, io: IoType) -> Result<Network> {
        let (inputs, layers, outputs) = Default::default();
        let mut network = Network { name, io, wrapper: Wrapper::default(), inputs, layers, outputs };
        let signal = |unit: &Unit, name: String| -> Result<Signal> {
            let words = if io == IoType::Stream { unit.len() / unit.shape[unit.shape.len() - 1] } else { 1 };
            let depth = (io == IoType::Stream).then_some(words);
            Ok(Signal { words, depth, ..Signal::new(name, unit.result.format()?, unit.len()) })
        };
        network.inputs = self
            .inputs
            .iter()
            .map(|&unit| signal(&self.units[unit], self.units[unit].name.clone()))
            .collect::<Result<_>>()?;
        let mut found = Vec::new();
        for index in 0..self.units.len() {
            if let Some(input) = self.inputs.iter().position(|&unit| unit == index) {
                found.push(Source::Input(input));
                continue;
            }
            let operation = self
                .operation(index, io)
                .map_err(|error| if error.place().is_some() { error } else { self.error(index, error) })?;
            let unit = &self.units[index];
            let sources: Vec<_> = unit.sources.iter().map(|&source| found[source]).collect();
            let output = match operation {
                Operation::Reshape => network.signal(sources[0]).clone(),
                _ => signal(unit, format!("{}_out", unit.name))?,
            };
            found.push(Source::Layer(network.layers.len()));
            let place = Place::file(&self.model.path);
            network.layers.push(Layer {
                name: unit.name.clone(),
                operation,
                dialect: Dialect::default(),
                sources,
                output,
                place,
            });
        }
        for &output in &self.outputs {
            match found[output] {
                Source::Layer(layer) if !network.outputs.contains(&layer) => network.outputs.push(layer),
                _ => {
                    return Err(
                        self.error(output, "hls4ml cannot build an output that is an input or another output again")
                    );
                }
            }
        }
        Ok(network)
    }
}
