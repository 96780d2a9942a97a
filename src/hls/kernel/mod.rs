//! The arithmetic of each layer, bit for bit as hls4ml's C simulation does it.
//!
//! The scalar evaluation here is the definition. The `cycle` engine calls it, and the `fast`
//! engine derives its SIMD code from the same kernels.

mod activation;
mod builder;
mod datapath;
mod dense;
mod normalize;
mod product;
mod softmax;
mod table;

pub(crate) use datapath::{Datapath, Node, Op};
pub(crate) use dense::{Accumulation, Order};

use super::network::{IoType, Layer, Operation, Signal};
use crate::error::Result;

/// What one process computes: the sums of a Dense layer if it is one, and then each datapath.
#[derive(Clone, Debug)]
pub(crate) struct Kernel {
    pub sums: Option<Accumulation>,
    pub datapaths: Vec<Datapath>,
}

impl Kernel {
    /// `order` matters to a Dense layer only.
    pub fn of(layer: &Layer, input: &Signal, io: IoType, order: Order) -> Result<Self> {
        Self::lower(layer, input, io, order)
            .map_err(|error| layer.place.error(format_args!("layer `{}`: {}", layer.name, error.cause())))
    }

    fn lower(layer: &Layer, input: &Signal, io: IoType, order: Order) -> Result<Self> {
        let result = layer.output.format;
        let mut sums = None;
        let datapath = match &layer.operation {
            Operation::Dense(dense) => {
                sums = Some(Accumulation::new(dense, input, order)?);
                dense::result(dense, input, result)?
            }
            Operation::BatchNorm { scale, bias } => normalize::scale_and_shift(input.format, scale, bias, result)?,
            Operation::BinaryThreshold(threshold) => normalize::binary(input.format, threshold, result)?,
            Operation::TernaryThreshold { high, low } => normalize::ternary(input.format, high, low, result)?,
            Operation::Activation(function) => activation::lower(function, input.format, result, io)?,
            Operation::Softmax(implementation) => softmax::lower(implementation, input, result)?,
        };
        Ok(Self { sums, datapaths: vec![datapath] })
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
        match &self.sums {
            Some(sums) => self.finish(0, sums.totals(input)),
            None => self.finish(0, input.to_vec()),
        }
    }

    /// Takes the elements from `first` on through the datapaths.
    pub fn finish(&self, first: usize, values: Vec<i128>) -> Vec<i128> {
        self.datapaths.iter().fold(values, |values, datapath| datapath.apply(first, &values))
    }
}
