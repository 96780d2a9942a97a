//! The order of hls4ml's passes, and those that only remove or replace a layer.

use std::sync::Arc;

use super::flow::{self, Pass};
use super::graph::Graph;
use super::{infer, quantized, scales, streams};
use crate::error::Result;
use crate::hls::build::settings::parse_flag;
use crate::hls::kernel::{Axis, Window};
use crate::hls::layer::precision::Precision;
use crate::hls::layer::{IoType, Reshape};
use crate::hls::layers::activation::Function;
use crate::hls::layers::batch_norm::FloatScale;
use crate::hls::layers::convolution::{FloatConvolution, Variant};
use crate::hls::layers::dense::FloatDense;
use crate::hls::layers::softmax::FloatSoftmax;
use crate::hls::layers::transpose::Transpose;
use crate::hls::model::{FloatMatrix, Parameter};

/// Each runs to its end before the next.
const FLOWS: [&[Pass]; 7] = [
    &[remove_single_channel_transpose, scales::move_past_sum, scales::move_past_product],
    &[
        quantized::factorise_alpha,
        quantized::extract_ternary_threshold,
        scales::merge_with_scale,
        scales::merge_into_weights,
        dense_to_convolution,
        remove_idle_linear,
        merge_linear,
        infer::infer,
    ],
    &[scales::remove_identity],
    &[streams::repack, streams::pad_before_convolution, streams::broadcast_before_merge],
    &[quantized::merge_thresholds, quantized::pool_bits],
    &[remove_final_reshape, reshape_in_place, skip_softmax],
    &[streams::clone_shared],
];

pub(super) fn run(graph: &mut Graph) -> Result<()> {
    for passes in FLOWS {
        flow::run(graph, passes)?;
    }
    graph.renumber();
    Ok(())
}

/// A Dense layer on several axes becomes a pointwise convolution, made anew from the model's weights.
fn dense_to_convolution(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let (Some(FloatDense(matrix)), [_, _, ..]) = (unit.layer.get(), &unit.shape[..]) else { return Ok(false) };
    if unit.is_factorised {
        return Err(graph.error(index, "hls4ml garbles a QDense with a scale on several axes; use alpha=1"));
    }
    let window = match graph.units[unit.sources[0]].shape[..] {
        [columns, channels] => Window { rows: None, columns: Axis::pixel_by_pixel(columns), channels },
        [rows, columns, channels] => {
            Window { rows: Some(Axis::pixel_by_pixel(rows)), columns: Axis::pixel_by_pixel(columns), channels }
        }
        _ => return Err(graph.error(index, "hls4ml has no Dense layer on more than three axes")),
    };
    let lost = if unit.types.variables[0].unquantized != matrix.kernel.array {
        Some("the batch normalisation that it had merged into it")
    } else if matrix.bias.iter().chain([&matrix.kernel]).any(|parameter| parameter.quantizer.is_some()) {
        Some("its quantisers")
    } else {
        None
    };
    let plain = |parameter: &Parameter| Parameter::plain(parameter.array.clone());
    let matrix =
        FloatMatrix { outputs: matrix.outputs, kernel: plain(&matrix.kernel), bias: matrix.bias.as_ref().map(plain) };
    let convolution = Arc::new(FloatConvolution { window, variant: Variant::Plain, matrix });
    let unit = graph.start(unit.name.clone(), convolution, unit.sources.clone(), unit.shape.clone())?;
    if let Some(lost) = lost {
        graph.departs(
            &unit.name,
            format_args!("hls4ml builds a Dense layer on several axes as a convolution, and loses {lost}"),
        );
    }
    graph.units[index] = unit;
    Ok(true)
}

/// hls4ml takes any transpose of an input whose first axis is 1 for the move of that axis to the end.
fn remove_single_channel_transpose(graph: &mut Graph, index: usize) -> Result<bool> {
    let Some(transpose) = graph.units[index].layer.get::<Transpose>() else { return Ok(false) };
    let source = graph.units[index].sources[0];
    if graph.io == IoType::Stream || !graph.inputs.contains(&source) || graph.units[source].shape[0] != 1 {
        return Ok(false);
    }
    if !transpose.moves_only_a_single_channel() || graph.is_shared(source) {
        return Err(
            graph.error(index, "hls4ml removes a transpose of an input whose first axis is 1, and garbles this one")
        );
    }
    graph.units[source].shape = graph.remove(index)?.shape;
    Ok(true)
}

fn remove_idle_linear(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    graph.remove_if(unit.is_linear() && graph.units[unit.sources[0]].types.result == unit.types.result, index)
}

/// A linear activation after a layer whose type is open disappears, and its own type with it.
fn merge_linear(graph: &mut Graph, index: usize) -> Result<bool> {
    if !graph.units[index].is_linear() {
        return Ok(false);
    }
    let before = &graph.units[graph.units[index].sources[0]];
    let absorbs = before.kernel().is_some()
        || before.is::<FloatScale>()
        || before.is::<Function>()
        || before.is::<FloatSoftmax>();
    if !absorbs || before.types.result != Precision::Auto {
        return Ok(false);
    }
    let before = before.name.clone();
    let unit = graph.remove(index)?;
    if let (Some(_), Some(format)) = (unit.quantizer(), unit.types.result.number()) {
        graph.departs(
            &unit.name,
            format_args!("hls4ml drops this quantiser, since the result of {before} is `auto`; set that to {format}"),
        );
    }
    Ok(true)
}

fn remove_final_reshape(graph: &mut Graph, index: usize) -> Result<bool> {
    graph.remove_if(graph.units[index].is::<Reshape>() && graph.readers(index) == 0, index)
}

/// Only now does a Reshape take the type of its input. Later layers were inferred from its own.
fn reshape_in_place(graph: &mut Graph, index: usize) -> Result<bool> {
    if graph.units[index].is::<Reshape>()
        && let Some((_, before)) = graph.before(index)
        && graph.units[index].types.result != before.types.result
    {
        graph.units[index].types.result = before.types.result;
        graph.mark_changed(index);
    }
    Ok(false)
}

fn skip_softmax(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    if !unit.is::<FloatSoftmax>() {
        return Ok(false);
    }
    let skip = graph.configuration.attribute(unit.selector(), "skip");
    graph.remove_if(skip.map_or(Ok(false), |entry| entry.parse(|value| parse_flag("Skip", value)))?, index)
}
