//! The interpreter.

use super::formulas::Formula;

pub(crate) struct FloatNode {
    /// Earlier nodes. An input has none.
    pub sources: Vec<usize>,
    /// The values of one sample.
    pub len: usize,
    pub formula: Formula,
}

pub(crate) struct FloatGraph {
    pub nodes: Vec<FloatNode>,
    /// The nodes that are inputs, in the order of the ports.
    pub inputs: Vec<usize>,
}

impl FloatGraph {
    /// All samples of each of the `wanted` nodes, for all samples of each input. One node's formula can be `replaced`.
    pub fn evaluate(
        &self,
        wanted: &[usize],
        inputs: &[Vec<f64>],
        replaced: Option<(usize, &Formula)>,
    ) -> Vec<Vec<f64>> {
        let samples = inputs[0].len() / self.nodes[self.inputs[0]].len;
        let mut values = vec![Vec::new(); self.nodes.len()];
        let mut results = vec![Vec::new(); wanted.len()];
        for sample in 0..samples {
            for (&node, input) in self.inputs.iter().zip(inputs) {
                let len = self.nodes[node].len;
                values[node] = input[sample * len..][..len].to_vec();
            }
            for (index, node) in self.nodes.iter().enumerate().filter(|(_, node)| !node.sources.is_empty()) {
                let operands: Vec<&[f64]> = node.sources.iter().map(|&source| &values[source][..]).collect();
                let formula = match replaced {
                    Some((replaced, formula)) if replaced == index => formula,
                    _ => &node.formula,
                };
                values[index] = formula(&operands);
            }
            for (result, &node) in results.iter_mut().zip(wanted) {
                result.extend(&values[node]);
            }
        }
        results
    }
}
