//! A network in float64: its weights as they were written, no conversion, and true functions for tables.
//! It is what the design was meant to compute, and so has none of the faults of old headers.

use super::site::Site;
use super::{Network, Source};
use crate::error::Result;
use crate::hls::float::{self, FloatGraph, FloatNode, Formula};
use crate::hls::layer::Indexing;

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

    fn evaluate(&self, inputs: &[Vec<f64>], replaced: Option<(usize, &Formula)>) -> Vec<Vec<f64>> {
        let first_layer = self.network.inputs.len();
        let outputs: Vec<_> = self.network.outputs.iter().map(|layer| first_layer + layer).collect();
        self.graph.evaluate(&outputs, inputs, replaced.map(|(layer, formula)| (first_layer + layer, formula)))
    }

    /// The samples of each output.
    pub fn outputs(&self, inputs: &[Vec<f64>]) -> Vec<Vec<f64>> {
        self.evaluate(inputs, None)
    }

    /// The same if the tables of `site` take arguments only within their span. `None` if a setting can widen that.
    pub fn confined_outputs(&self, site: &Site, inputs: &[Vec<f64>]) -> Option<Vec<Vec<f64>>> {
        let Source::Layer(layer) = site.source else { return None };
        let (tables, _) = site.tables(self.network)?;
        let formula: Formula = match tables.indexing() {
            Indexing::Clamped([low, high]) => {
                let function = self.network.layers[layer].operation.float(&self.network.context(layer)).ok()?;
                Box::new(move |inputs| function(&[&Vec::from_iter(inputs[0].iter().map(|x| x.clamp(low, high)))]))
            }
            Indexing::Inner => {
                let time_loop = self.network.layers[layer].operation.time_loop();
                float::at_each_time_step(tables.confined()?, time_loop.map_or(1, |time_loop| time_loop.time_steps))
            }
            Indexing::TopBits | Indexing::TopBitsOfInput => return None,
        };
        Some(self.evaluate(inputs, Some((layer, &formula))))
    }
}
