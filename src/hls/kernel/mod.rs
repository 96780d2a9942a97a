//! The arithmetic of each layer, bit for bit as hls4ml's C simulation does it.
//!
//! The scalar evaluation here is the definition. The `cycle` engine has it in 64 bits where those are
//! enough, and the `fast` engine derives its SIMD code from the same kernels.

mod activation;
mod builder;
mod datapath;
mod dense;
mod gather;
mod merge;
mod narrow;
mod normalize;
mod pooling;
mod product;
mod softmax;
mod table;

pub(crate) use datapath::{Datapath, Node, Op};
pub(crate) use dense::{Accumulation, Order};
pub(crate) use gather::Gather;
pub(crate) use narrow::Narrow;
pub(crate) use product::Multiplier;

use super::dialect::Quirk;
use super::network::{Convolution, Network, Operation, Softmax};
use crate::error::Result;

/// What one process computes from its inputs, which lie one after another: the wiring, the sums,
/// and then each datapath.
#[derive(Clone, Debug)]
pub(crate) struct Kernel {
    pub gather: Option<Gather>,
    pub sums: Option<Accumulation>,
    pub datapaths: Vec<Datapath>,
}

impl Kernel {
    /// `order` matters only to a layer with sums.
    pub fn of(network: &Network, layer: usize, order: Order) -> Result<Self> {
        Self::lower(network, layer, order).map_err(|error| network.layers[layer].error(error.cause()))
    }

    fn lower(network: &Network, layer: usize, order: Order) -> Result<Self> {
        let (inputs, layer) = (network.inputs_of(layer), &network.layers[layer]);
        let (input, result, dialect) = (inputs[0].format, layer.output.format, layer.dialect);
        let (mut gather, mut sums) = (None, None);
        let mut wired = |(wiring, datapath)| {
            gather = Some(wiring);
            datapath
        };
        let datapath = match &layer.operation {
            Operation::Dense(dense) => {
                sums = Some(Accumulation::new(dense, input, layer.output.len, order, dialect)?);
                dense::result(dense, input, inputs[0].len, result, dialect)?
            }
            Operation::Convolution(Convolution { window, depthwise, dense, declared_inputs }) => {
                let (n_in, filters) = dense.size();
                gather::check_size(layer.output.len, n_in)?;
                let (patches, outputs_of_a_patch) = match depthwise {
                    true => (Gather::new(window.patches_by_channel(), 0), 1),
                    false if dialect.has(Quirk::Im2colChannelMajor) => {
                        (Gather::new(window.patches_by_channel(), 0), filters)
                    }
                    false => (Gather::new(window.patches(), 0), filters),
                };
                sums = Some(Accumulation::new(dense, input, outputs_of_a_patch, order, dialect)?);
                wired((patches, dense::result(dense, input, *declared_inputs, result, dialect)?))
            }
            Operation::BatchNorm { scale, bias } => normalize::scale_and_shift(input, scale, bias, result, dialect)?,
            Operation::BinaryThreshold(threshold) => normalize::binary(input, threshold, result, dialect)?,
            Operation::TernaryThreshold { high, low } => normalize::ternary(input, high, low, result)?,
            Operation::Activation(function) => activation::lower(function, input, result, network.io, dialect)?,
            Operation::Softmax { function, len, stride } => {
                if matches!(function, Softmax::Legacy { .. }) {
                    // It has about 16 steps for each pair of elements.
                    gather::check_size(layer.output.len, len.saturating_mul(16))?;
                }
                softmax::lower(function, *len, *stride, input, result)?
            }
            Operation::Pooling(pooling) => {
                gather::check_size(layer.output.len, pooling.window.area().saturating_mul(16))?;
                wired(pooling::lower(pooling, input, result, dialect)?)
            }
            Operation::Padding(window) => wired((Gather::new(window.patches(), 0), merge::copy(input, result)?)),
            Operation::Merge(merge) => wired(merge::elementwise(*merge, inputs[0], inputs[1], layer)?),
            Operation::Concatenate(runs) => wired(merge::concatenate(*runs, inputs[0], inputs[1], result)?),
            Operation::Dot(accumulator) => merge::dot(*accumulator, inputs[0], inputs[1], result)?,
            Operation::Requantise(each) => merge::requantise(each, input, result)?,
            Operation::Reshape => merge::copy(input, result)?,
        };
        Ok(Self { gather, sums, datapaths: vec![datapath] })
    }

    /// The multiplications in its datapaths for a sample of `len` values.
    pub fn multiplications(&self, len: usize) -> usize {
        let count = |datapath: &Datapath| {
            let each = (0..datapath.nodes.len()).filter(|&node| datapath.needs_multiplier(node)).count();
            each * len / datapath.outputs.len()
        };
        self.datapaths.iter().map(count).sum()
    }

    /// The raw outputs for one sample.
    pub fn apply(&self, input: &[i128]) -> Vec<i128> {
        let wired = self.gather.as_ref().map_or_else(|| input.to_vec(), |gather| gather.apply(input, &gather.padding));
        match &self.sums {
            Some(sums) => self.finish(sums.totals(&wired)),
            None => self.finish(wired),
        }
    }

    fn finish(&self, values: Vec<i128>) -> Vec<i128> {
        self.datapaths.iter().fold(values, |values, datapath| datapath.apply(&values))
    }
}
