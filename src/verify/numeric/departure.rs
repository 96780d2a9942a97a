//! The layer at which a design stops being its model, whatever its types are.

use std::collections::HashMap;

use super::samples::nmse;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::model::{Model, Reference};
use crate::hls::network::ideal::Trace;
use crate::hls::network::{Network, Source};
use crate::words::number;

/// Enough to tell one function from another.
const SAMPLES: usize = 32;
/// A layer may end at a later node than its name says, since hls4ml merges those that follow into it.
const MERGED_NODES: usize = 4;
/// The weights of a project have few decimals.
const SAME_NMSE: f64 = 1e-3;

/// For each layer that has the name of a node, its least NMSE against that node and the next few.
/// Both traces count, since a quantiser of the model is a conversion of the design.
fn errors(network: &Network, model: &Model, traces: [&Trace; 2]) -> Result<Vec<Option<(usize, f64)>>> {
    let first_samples = |(values, input): (&Vec<f64>, usize)| values[..values.len().min(SAMPLES * input)].to_vec();
    let lens = network.inputs.iter().map(|input| input.len);
    let inputs: Vec<_> = traces[0].inputs.iter().zip(lens).map(first_samples).collect();
    let values = Reference::new(model)?.values_of(&Vec::from_iter(0..model.nodes.len()), &inputs)?;
    let nodes: HashMap<_, _> = model.nodes.iter().enumerate().map(|(index, node)| (&node.name, index)).collect();
    let error = |layer: usize| {
        let &named = nodes.get(&network.layers[layer].name)?;
        let near = (named..model.nodes.len()).take(MERGED_NODES);
        let as_long = near.filter(|&node| model.nodes[node].len() == network.layers[layer].output.len);
        let values = &values;
        let each = as_long.flat_map(|node| traces.map(|trace| nmse(trace.layers[layer].iter().zip(&values[node]))));
        Some((named, each.min_by(f64::total_cmp)?))
    };
    Ok((0..network.layers.len()).map(error).collect())
}

/// `traces` are those of the design in float64 and as it is.
pub(super) fn first(network: &Network, model: &Model, traces: [&Trace; 2]) -> Result<Option<Finding>> {
    let errors = errors(network, model, traces)?;
    // Where a later layer is the model's again, the earlier ones have only been scaled or merged.
    let mut is_right: Vec<_> = errors.iter().map(|error| error.is_some_and(|(_, nmse)| nmse <= SAME_NMSE)).collect();
    for layer in (0..network.layers.len()).rev() {
        for &source in &network.layers[layer].sources {
            if let Source::Layer(source) = source {
                is_right[source] |= is_right[layer];
            }
        }
    }
    let departure = |layer: usize| {
        if is_right[layer] {
            return None;
        }
        let (node, error) = errors[layer]?;
        let cause = model.nodes[node]
            .misconversion
            .unwrap_or("hls4ml converted it otherwise, or one of the two has changed since");
        let message = format!(
            "even in float64 this layer is not that of {}, against which it has an NMSE of {}: {cause}",
            model.path.display(),
            number(error)
        );
        Some(Finding::error(Code::Misconverted, &network.layers[layer].name, message))
    };
    Ok((0..network.layers.len()).find_map(departure))
}
