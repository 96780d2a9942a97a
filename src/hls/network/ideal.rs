//! A network in float64: its weights as they were written, no conversion, and true functions for tables.
//! It is what the design was meant to compute, and so has none of the faults of old headers.

use super::{Network, Source};
use crate::error::Result;
use crate::hls::float::{self, Clamp, FloatGraph, FloatNode};

/// Its nodes are the network's inputs, and then its layers.
pub(crate) struct Ideal<'a> {
    network: &'a Network,
    graph: FloatGraph,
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

impl<'a> Ideal<'a> {
    pub fn new(network: &'a Network) -> Result<Self> {
        let node_of = |&source: &Source| match source {
            Source::Input(input) => input,
            Source::Layer(layer) => network.inputs.len() + layer,
        };
        let mut nodes = Vec::new();
        for input in &network.inputs {
            nodes.push(FloatNode { sources: Vec::new(), len: input.len, formula: float::copy() });
        }
        for (index, layer) in network.layers.iter().enumerate() {
            let formula = layer.operation.float(&network.context(index)).map_err(|error| layer.error(error.cause()))?;
            nodes.push(FloatNode {
                sources: layer.sources.iter().map(node_of).collect(),
                len: layer.output.len,
                formula,
            });
        }
        Ok(Self { network, graph: FloatGraph { nodes, inputs: (0..network.inputs.len()).collect() } })
    }

    pub fn trace(&self, inputs: Vec<Vec<f64>>) -> Trace {
        let layers: Vec<_> = (self.network.inputs.len()..self.graph.nodes.len()).collect();
        Trace { layers: self.graph.evaluate(&layers, &inputs, None), inputs }
    }

    /// The samples of each output. With `confined`, that layer sees its inputs held within that range.
    pub fn outputs(&self, inputs: &[Vec<f64>], confined: Option<(usize, [f64; 2])>) -> Vec<Vec<f64>> {
        let first_layer = self.network.inputs.len();
        let outputs: Vec<_> = self.network.outputs.iter().map(|layer| first_layer + layer).collect();
        let clamp = confined.map(|(layer, range)| Clamp { node: first_layer + layer, range });
        self.graph.evaluate(&outputs, inputs, clamp)
    }
}
