//! The order of hls4ml's passes, and those that only remove or replace a layer.

use super::graph::Graph;
use super::unit::Kind;
use super::{infer, quantized, scales};
use crate::error::Result;
use crate::hls::model::{Function, Layout, Matrix, Op, Parameter};
use crate::hls::plan::settings::parse_flag;
use crate::hls::precision::Precision;
use crate::hls::window::{Axis, Window};

/// Tries to rewrite the graph at a unit, and tells whether it did.
type Pass = fn(&mut Graph, usize) -> Result<bool>;

/// Each runs to its end before the next.
const FLOWS: [&[Pass]; 5] = [
    &[scales::move_past_sum, scales::move_past_product],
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
    &[quantized::merge_thresholds, quantized::pool_bits],
    &[remove_final_reshape, reshape_in_place, skip_softmax],
];

/// After each change hls4ml starts again with the first pass of the flow, and the bits depend on that.
pub(super) fn run(graph: &mut Graph) -> Result<()> {
    for flow in FLOWS {
        'again: loop {
            for pass in flow {
                for unit in 0..graph.units.len() {
                    if pass(graph, unit)? {
                        continue 'again;
                    }
                }
            }
            break;
        }
    }
    Ok(())
}

/// A Dense layer on several axes becomes a pointwise convolution, made anew from the model's weights.
fn dense_to_convolution(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let Some(product) = unit.product().filter(|_| unit.class == "Dense" && unit.shape.len() > 1) else {
        return Ok(false);
    };
    let window = match graph.units[unit.sources[0]].shape[..] {
        _ if product.is_factorised => {
            return Err(graph.error(index, "hls4ml garbles a QDense with a scale on several axes; use alpha=1"));
        }
        [columns, channels] => Window { rows: None, columns: Axis::pixel_by_pixel(columns), channels },
        [rows, columns, channels] => {
            Window { rows: Some(Axis::pixel_by_pixel(rows)), columns: Axis::pixel_by_pixel(columns), channels }
        }
        _ => return Err(graph.error(index, "hls4ml has no Dense layer on more than three axes")),
    };
    let Matrix { kernel, bias, .. } = &product.original;
    let loses = match product.weights.unquantized == kernel.array {
        false => Some("the batch normalisation that it had merged into it"),
        true => {
            (kernel.quantizer.is_some() || bias.iter().any(|bias| bias.quantizer.is_some())).then_some("its quantisers")
        }
    };
    let plain = |parameter: &Parameter| Parameter::plain(parameter.array.clone());
    let matrix = Matrix {
        layout: Layout::Convolution(window),
        kernel: plain(kernel),
        bias: bias.as_ref().map(plain),
        outputs: product.original.outputs,
        unfolded_bias: None,
    };
    let unit = graph.unit(unit.name.clone(), Op::Matrix(matrix), unit.sources.clone(), unit.shape.clone())?;
    if let Some(lost) = loses {
        graph.departs(
            &unit.name,
            format_args!("hls4ml builds a Dense layer on several axes as a convolution, and loses {lost}"),
        );
    }
    graph.known.push((unit.name.clone(), unit.class));
    graph.units[index] = unit;
    Ok(true)
}

fn remove_idle_linear(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let is_idle = unit.is_linear() && graph.units[unit.sources[0]].result == unit.result;
    if is_idle { graph.remove(index).map(|_| true) } else { Ok(false) }
}

/// A linear activation after a layer whose type is open disappears, and its own type with it.
fn merge_linear(graph: &mut Graph, index: usize) -> Result<bool> {
    let absorbs = |kind: &Kind| !matches!(kind, Kind::Plain(_)) || matches!(kind, Kind::Plain(Op::Softmax { .. }));
    if !graph.units[index].is_linear()
        || !graph.before(index).is_some_and(|(_, before)| before.result == Precision::Auto && absorbs(&before.kind))
    {
        return Ok(false);
    }
    let before = graph.units[graph.units[index].sources[0]].name.clone();
    let unit = graph.remove(index)?;
    if let (Kind::Activation(Function::Quantized(_), _), Some(format)) = (&unit.kind, unit.result.number()) {
        graph.departs(
            &unit.name,
            format_args!("hls4ml drops this quantiser, since the result of {before} is `auto`; set that to {format}"),
        );
    }
    Ok(true)
}

fn remove_final_reshape(graph: &mut Graph, index: usize) -> Result<bool> {
    let is_final = matches!(graph.units[index].kind, Kind::Plain(Op::Reshape)) && graph.readers(index) == 0;
    if is_final { graph.remove(index).map(|_| true) } else { Ok(false) }
}

/// Only now does a Reshape take the type of its input. Later layers were inferred from its own.
fn reshape_in_place(graph: &mut Graph, index: usize) -> Result<bool> {
    if let (Kind::Plain(Op::Reshape), Some((_, before))) = (&graph.units[index].kind, graph.before(index)) {
        graph.units[index].result = before.result;
    }
    Ok(false)
}

fn skip_softmax(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let entry = graph.configuration.attribute(unit.selector(), "skip").filter(|_| unit.class == "Softmax");
    let skips = entry.map_or(Ok(false), |entry| entry.parse(|value| parse_flag("Skip", value)))?;
    if skips { graph.remove(index).map(|_| true) } else { Ok(false) }
}
