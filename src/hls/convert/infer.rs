//! What hls4ml 1.3.0 makes of `auto`. Each layer has its own rule.

use super::graph::Graph;
use super::unit::Unit;
use crate::error::Result;
use crate::hls::layer::precision::Precision;
use crate::hls::model::{Inference, settle};

/// Fills in the open types of a layer. Only a new result makes hls4ml start its passes again.
pub(super) fn infer(graph: &mut Graph, index: usize) -> Result<bool> {
    if graph.units[index].types.all_mut().all(|precision| *precision != Precision::Auto) {
        return Ok(false);
    }
    let unit = &graph.units[index];
    let result_was_open = unit.types.result == Precision::Auto;
    let maximum = graph.configuration.of_model("Precision.maximum");
    let inference = Inference {
        default: graph.configuration.default_precision()?,
        maximum: maximum.map(|entry| entry.parse(|text| Precision::parse(text)?.format())).transpose()?,
        inputs: unit.sources.iter().map(|&source| graph.units[source].types.result).collect(),
        input_len: graph.before(index).map_or(1, |(_, before)| before.len()),
    };
    settle_all(&mut graph.units[index], &inference).map_err(|error| graph.error(index, error))?;
    graph.mark_changed(index);
    Ok(result_was_open)
}

/// The weights come first, since the rules start from their types.
fn settle_all(unit: &mut Unit, inference: &Inference) -> Result<()> {
    let default = || Ok(inference.default);
    for variable in &mut unit.types.variables {
        settle(&mut variable.precision, default)?;
    }
    unit.layer.infer(&mut unit.types, inference)?;
    unit.types.all_mut().try_for_each(|precision| settle(precision, default))
}
