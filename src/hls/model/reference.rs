//! The model as its own framework computes it, but in float64. A QKeras model keeps its quantisers.

use super::graph::Model;
use crate::error::Result;
use crate::hls::float::{FloatGraph, FloatNode, at_each_time_step};

pub(crate) struct Reference<'a> {
    model: &'a Model,
    graph: FloatGraph,
}

impl<'a> Reference<'a> {
    pub fn new(model: &'a Model) -> Result<Self> {
        let mut nodes = Vec::new();
        for node in &model.nodes {
            let formula = node.layer.float().map_err(|error| model.error(&node.name, error))?;
            let formula = if node.time_steps > 1 { at_each_time_step(formula, node.time_steps) } else { formula };
            nodes.push(FloatNode { sources: node.sources.clone(), len: node.len(), formula });
        }
        Ok(Self { model, graph: FloatGraph { nodes, inputs: model.inputs.clone() } })
    }

    /// The samples of each output, for those of each input.
    pub fn predict(&self, inputs: &[Vec<f64>]) -> Result<Vec<Vec<f64>>> {
        self.values_of(&self.model.outputs, inputs)
    }

    /// The samples of each of the `wanted` nodes.
    pub fn values_of(&self, wanted: &[usize], inputs: &[Vec<f64>]) -> Result<Vec<Vec<f64>>> {
        let results = self.graph.evaluate(wanted, inputs, None);
        match results.iter().position(|values| values.iter().any(|value| !value.is_finite())) {
            Some(position) => {
                let name = &self.model.nodes[wanted[position]].name;
                Err(self.model.error(name, "the floating-point model gives a value that is not finite"))
            }
            None => Ok(results),
        }
    }
}
