//! The passes that merge and move batch normalisations and other scales.

use super::graph::Graph;
use super::unit::Unit;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::layer::precision::Precision;
use crate::hls::layers::dense::FloatDense;
use crate::hls::layers::merge::{FloatMerge, Merge};
use crate::hls::model::{Array, Variable};

fn note_merge(graph: &mut Graph, gone: &str, into: usize) {
    let message = format!("hls4ml merges it into {}", graph.units[into].name);
    graph.findings.push(Finding::note(Code::Merged, gone, message));
}

/// The unit before the scale `index`, if it `takes` a scale, its type is open and nothing else reads it.
fn open_before<'a>(graph: &'a Graph, index: usize, takes: fn(&Unit) -> bool) -> Option<(usize, &'a Unit)> {
    graph.units[index].scale()?;
    let is_open = |unit: &Unit| takes(unit) && unit.types.result == Precision::Auto;
    graph.before(index).filter(|&(before, unit)| is_open(unit) && graph.readers(before) == 1)
}

/// hls4ml does not look whether the layer before is also an output of the model.
fn warn_if_output(graph: &mut Graph, before: usize, other: usize) {
    if graph.outputs.contains(&before) {
        let name = graph.units[before].name.clone();
        let other = &graph.units[other].name;
        graph.departs(&name, format!("hls4ml merges it with {other}, so this output is no longer the model's"));
    }
}

/// Two scales in a row become the second.
pub(super) fn merge_with_scale(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let open = open_before(graph, index, |unit| unit.scale().is_some());
    let (Some((scale, bias)), Some((before, earlier))) = (unit.scale(), open) else { return Ok(false) };
    let Some((earlier_scale, earlier_bias)) = earlier.scale() else { return Ok(false) };
    let clash = |a: &Variable, b: &Variable, neutral| {
        [a, b].iter().all(|variable| variable.quantizer.is_some() && !variable.unquantized.is_all(neutral))
    };
    if clash(scale, earlier_scale, 1.0) || clash(bias, earlier_bias, 0.0) {
        return Ok(false);
    }
    // hls4ml compares the biases with one here, too.
    let survivor =
        |first: &Variable, second: &Variable| match (first.unquantized.is_all(1.0), second.unquantized.is_all(1.0)) {
            (true, _) => second.quantizer,
            (_, true) => first.quantizer,
            _ => None,
        };
    let merged_scale = earlier_scale.unquantized.times(&scale.unquantized);
    let merged_bias = scale.unquantized.times(&earlier_bias.unquantized).plus(&bias.unquantized);
    let scale = graph.configuration.variable(unit.selector(), "scale", merged_scale, survivor(earlier_scale, scale))?;
    let bias = graph.configuration.variable(unit.selector(), "bias", merged_bias, survivor(earlier_bias, bias))?;
    graph.units[index].types.variables = vec![scale, bias];
    if graph.outputs.contains(&before) {
        return Err(graph.error(
            before,
            "hls4ml merges it with the next layer although it is an output; give its result a precision",
        ));
    }
    let gone = graph.remove(before)?;
    note_merge(graph, &gone.name, index);
    Ok(true)
}

/// A scale after a Dense layer or a convolution goes into its weights and biases.
pub(super) fn merge_into_weights(graph: &mut Graph, index: usize) -> Result<bool> {
    let open = open_before(graph, index, |unit| unit.kernel().is_some());
    let (Some((scale, shift)), Some((before, unit))) = (graph.units[index].scale(), open) else { return Ok(false) };
    let Some((kernel, bias)) = unit.kernel() else { return Ok(false) };
    let is_free = |variable: &Variable, neutral| variable.quantizer.is_none() && variable.unquantized.is_all(neutral);
    let agree = |a: &Variable, b: &Variable, neutral| {
        (a.quantizer.is_none() && b.quantizer.is_none()) || is_free(a, neutral) || is_free(b, neutral)
    };
    let is_plain = |variable: &&Variable| matches!(variable.precision, Precision::Auto | Precision::Number(_));
    if !(agree(kernel, scale, 1.0) && agree(bias, shift, 0.0) && [kernel, bias, scale, shift].iter().all(is_plain)) {
        return Ok(false);
    }
    let outputs = bias.values.len();
    let is_garbled = unit.is_depthwise() && outputs > 1;
    if scale.values.len() != outputs {
        return Err(graph.error(
            before,
            format_args!("hls4ml fails to merge {} into it; give its result a precision", graph.units[index].name),
        ));
    }
    let mut weights = kernel.values.clone();
    if is_garbled {
        // NumPy broadcasts the scales along the wrong axis, and the kernel reads the start of the result.
        weights.values = (0..weights.len()).map(|position| weights.values[position / outputs]).collect();
    }
    let shifted = scale.values.times(&bias.values).plus(&shift.values);
    let weights = graph.configuration.variable(
        unit.selector(),
        "weight",
        scale.values.times(&weights),
        scale.quantizer.or(kernel.quantizer),
    )?;
    let bias = graph.configuration.variable(unit.selector(), "bias", shifted, shift.quantizer.or(bias.quantizer))?;
    graph.units[before].types.variables = vec![weights, bias];
    warn_if_output(graph, before, index);
    let gone = graph.remove(index)?;
    if is_garbled {
        let name = graph.units[before].name.clone();
        graph.departs(
            &name,
            format_args!(
                "hls4ml garbles its weights as it merges {} into them; give its result a precision",
                gone.name
            ),
        );
    }
    note_merge(graph, &gone.name, before);
    Ok(true)
}

pub(super) fn remove_identity(graph: &mut Graph, index: usize) -> Result<bool> {
    let is_identity =
        |(scale, bias): (&Variable, &Variable)| scale.unquantized.is_all(1.0) && bias.unquantized.is_all(0.0);
    graph.remove_if(graph.units[index].scale().is_some_and(is_identity), index)
}

/// Takes an ONNX scale out from before `index`, to be put behind it.
fn take(graph: &mut Graph, scale: usize, index: usize) -> Result<Unit> {
    if graph.is_shared(scale) {
        let cause =
            format_args!("hls4ml moves it behind {}, and so takes it from its other readers", graph.units[index].name);
        return Err(graph.error(scale, cause));
    }
    graph.remove(scale)
}

fn with_values(variable: &Variable, values: Array) -> Variable {
    Variable { unquantized: values.clone(), values, ..*variable }
}

/// The sum of two equally scaled values becomes the scaled sum.
pub(super) fn move_past_sum(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let (Some(FloatMerge { merge: Merge::Add, .. }), &[first, second]) = (unit.layer.get(), &unit.sources[..]) else {
        return Ok(false);
    };
    if !graph.units[first].is_apply_alpha() || !graph.units[second].is_apply_alpha() {
        return Ok(false);
    }
    let (Some((scale, bias)), Some((other_scale, other_bias))) =
        (graph.units[first].scale(), graph.units[second].scale())
    else {
        return Ok(false);
    };
    if scale.values.values != other_scale.values.values {
        return Ok(false);
    }
    let mut moved = graph.units[first].clone();
    moved.types.variables[1] = with_values(bias, bias.values.plus(&other_bias.values));
    let mut operands = [first, second];
    operands.sort_by_key(|&operand| graph.topology.rank(operand));
    for operand in operands.into_iter().rev() {
        take(graph, operand, index)?;
    }
    graph.insert_after(index, None, moved).map(|()| true)
}

/// A scale with no bias before a MatMul goes behind it.
pub(super) fn move_past_product(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let Some((before, earlier)) = graph.before(index) else { return Ok(false) };
    if !unit.is::<FloatDense>() || !earlier.is_apply_alpha() {
        return Ok(false);
    }
    let Some((scale, bias)) = earlier.scale().filter(|(_, bias)| bias.values.is_all(0.0)) else { return Ok(false) };
    let is_uniform = scale.values.is_all(scale.values.at(0));
    if !is_uniform && scale.values.len() != unit.len() {
        return Ok(false);
    }
    let scales = Array { values: (0..unit.len()).map(|output| scale.values.at(output)).collect(), ..scale.values };
    let variables = vec![with_values(scale, scales), with_values(bias, Array::full(0.0, unit.len()))];
    let name = unit.name.clone();
    let mut moved = Unit { shape: unit.shape.clone(), ..take(graph, before, index)? };
    moved.types.variables = variables;
    if !is_uniform {
        graph.departs(&moved.name, format_args!("hls4ml scales the outputs of {name} with it, in place of the inputs"));
    }
    graph.insert_after(index, None, moved).map(|()| true)
}
