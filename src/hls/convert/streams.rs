//! The passes that add layers between streams.

use std::sync::Arc;

use super::graph::Graph;
use super::unit::Unit;
use crate::error::Result;
use crate::hls::build::settings::Backend;
use crate::hls::configuration::Selector;
use crate::hls::kernel::Axis;
use crate::hls::layer::precision::Precision;
use crate::hls::layer::{CloneStream, IoType, Repack, Reshape};
use crate::hls::layers::broadcast::Broadcast;
use crate::hls::layers::convolution::FloatConvolution;
use crate::hls::layers::merge::FloatMerge;
use crate::hls::layers::padding::Padding;
use crate::hls::model::{ModelLayer, Types};

/// hls4ml has `clone_stream` for no more.
const MOST_COPIES: usize = 7;

/// A layer with the type and the shape of `source`, which it reads.
fn like(graph: &Graph, source: usize, name: String, layer: impl ModelLayer) -> Unit {
    let Unit { shape, types, .. } = &graph.units[source];
    let types = Types::of_result(types.result);
    Unit { name, layer: Arc::new(layer), sources: vec![source], shape: shape.clone(), types, is_factorised: false }
}

/// Only a Flatten that feeds a layer leaves the words as they are.
pub(super) fn repack(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    if graph.io != IoType::Stream || !unit.is::<Reshape>() || (unit.shape.len() == 1 && !graph.outputs.contains(&index))
    {
        return Ok(false);
    }
    let repack = Unit { name: format!("repack_{}", unit.name), layer: Arc::new(Repack), ..unit.clone() };
    graph.remember(&repack);
    graph.units[index] = repack;
    Ok(true)
}

/// A streaming convolution does not pad, so a layer `zp2d_NAME` does it.
pub(super) fn pad_before_convolution(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let Some(convolution) = unit.layer.get::<FloatConvolution>() else { return Ok(false) };
    let window = convolution.window;
    if graph.io != IoType::Stream || !window.is_padded() {
        return Ok(false);
    }
    let padding = window.map_axes(|axis| Axis { size: 1, stride: 1, ..axis });
    let valid = window.map_axes(|axis| Axis { len: axis.before + axis.len + axis.after, before: 0, after: 0, ..axis });
    let name = format!("{}_{}", window.named("zp1d", "zp2d"), unit.name);
    let padded = Unit { shape: valid.input_shape(), ..like(graph, unit.sources[0], name, Padding(padding)) };
    graph.units[index].layer = Arc::new(FloatConvolution { window: valid, ..convolution.clone() });
    graph.insert_before(index, 0, padded);
    Ok(true)
}

/// The broadcast has the type that the configuration gives to its name, and not that of its input.
pub(super) fn broadcast_before_merge(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    if graph.io != IoType::Stream || graph.backend != Backend::Vivado || !unit.is::<FloatMerge>() {
        return Ok(false);
    }
    let Some(operand) = unit.sources.iter().position(|&source| graph.units[source].shape != unit.shape) else {
        return Ok(false);
    };
    let source = unit.sources[operand];
    let Some(broadcast) = Broadcast::new(&graph.units[source].shape, &unit.shape) else { return Ok(false) };
    let name = format!("broadcast_{}", graph.units[source].name);
    let mut broadcast = graph.start(name, Arc::new(broadcast), vec![source], unit.shape.clone())?;
    if broadcast.types.result == Precision::Auto {
        broadcast.types.result = graph.configuration.default_precision()?;
    }
    graph.insert_before(index, operand, broadcast);
    Ok(true)
}

/// A repacking has the type of its Reshape, but its copies have the one that the configuration gives to its name.
fn type_of_copies(graph: &mut Graph, index: usize) -> Result<Precision> {
    let unit = &graph.units[index];
    if !unit.is::<Repack>() {
        return Ok(unit.types.result);
    }
    match graph.configuration.precision(Selector { name: &unit.name, class: unit.layer.class() }, "result")? {
        Precision::Auto => graph.configuration.default_precision(),
        configured => Ok(configured),
    }
}

/// A stream has one reader, so a layer `clone_NAME` copies it for several.
pub(super) fn clone_shared(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    if graph.io != IoType::Stream || unit.is::<CloneStream>() || !graph.is_shared(index) {
        return Ok(false);
    }
    if graph.topology.readers(index).iter().any(|&reader| graph.units[reader].is::<CloneStream>()) {
        return Ok(false);
    }
    if graph.readers(index) + usize::from(graph.outputs.contains(&index)) > MOST_COPIES {
        return Err(
            graph.error(index, format_args!("hls4ml cannot clone a stream for more than {MOST_COPIES} readers"))
        );
    }
    let result = type_of_copies(graph, index)?;
    let unit = &graph.units[index];
    let converts = result != unit.types.result;
    let clone = like(graph, index, format!("clone_{}", unit.name), CloneStream { converts });
    let clone = Unit { types: Types::of_result(result), ..clone };
    let clone = graph.insert(Some(index), clone);
    graph.move_readers(index, clone);
    if converts && let Some(output) = graph.outputs.iter_mut().find(|output| **output == index) {
        *output = clone;
    }
    Ok(true)
}
