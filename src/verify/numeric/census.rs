//! What each conversion does to the values of a run.
//!
//! The kernels have no counters. A layer is run again with a wider type, and the two are compared.

use super::count::{Count, widened};
use super::samples::Table;
use super::tables;
use super::trial::Trial;
use crate::error::Result;
use crate::hls::layer::{Role, Signal};
use crate::hls::network::Source;
use crate::hls::network::ideal::Trace;
use crate::hls::network::site::Site;
use crate::num::Format;

/// What the design gives at each layer, before any folding.
pub(super) fn trace(trial: &Trial) -> Result<Trace> {
    let mut trace = trace_of_inputs(trial);
    extend_trace(trial, &mut trace, trial.network.layers.len())?;
    Ok(trace)
}

/// A trace with no layers yet.
pub(crate) fn trace_of_inputs(trial: &Trial) -> Trace {
    let convert = |(values, input): (&Vec<f64>, &Signal)| {
        values.iter().map(|&value| input.format.real(input.format.quantize_f64(value).unwrap_or_default())).collect()
    };
    Trace { inputs: trial.samples.inputs.iter().zip(&trial.network.inputs).map(convert).collect(), layers: Vec::new() }
}

/// Adds the layers before `end` that `trace` lacks.
pub(crate) fn extend_trace(trial: &Trial, trace: &mut Trace, end: usize) -> Result<()> {
    for index in trace.layers.len()..end {
        let mut inputs = inputs_of(trial, trace, index);
        trace.layers.push(if trial.network.layers[index].is_alias() {
            inputs.remove(0)
        } else {
            trial.layer(index, trial.builds.layers[index], &[], &inputs)?
        });
    }
    Ok(())
}

pub(super) fn inputs_of(trial: &Trial, trace: &Trace, layer: usize) -> Table {
    trial.network.layers[layer].sources.iter().map(|&source| trace.of(source).to_vec()).collect()
}

/// The fraction bits that are enough for what a layer computes before its result.
pub(super) fn exact_fraction(trial: &Trial, layer: usize) -> i32 {
    let inputs = trial.network.inputs_of(layer);
    let finest = inputs.iter().map(|input| input.format.fraction()).max().unwrap_or(0);
    match trial.network.layers[layer].operation.matrix() {
        Some(dense) if dense.weights.negative.is_empty() => {
            (finest + dense.weights.values.format.fraction()).max(dense.bias.format.fraction())
        }
        _ => finest + 16,
    }
}

/// `sites` are all of the network, in their order.
pub(super) fn count(trial: &Trial, actual: &Trace, sites: &[Site], site: &Site) -> Result<Count> {
    const SPARE: i32 = 12;
    let (format, layer) = match (site.source, site.constants(trial.network)) {
        (_, Some(constants)) => return Count::of(&constants.reals(), site.format),
        (Source::Input(input), _) => return Count::of(&trial.samples.inputs[input], site.format),
        (Source::Layer(layer), _) => (site.format, layer),
    };
    let inputs = inputs_of(trial, actual, layer);
    let inner_values = site.inner_values(trial.network, |source| actual.of(source));
    if let Some((tables, input)) = site.tables(trial.network) {
        return Ok(tables::count(&*tables, input, inner_values.as_ref().unwrap_or(&inputs[0])));
    }
    if let Some(values) = inner_values {
        return Count::of(&values, format);
    }
    let from_this_layer = &sites[sites.partition_point(|other| other.source < site.source)..];
    let siblings = || from_this_layer.iter().take_while(|other| other.source == site.source);
    let sibling = |role| siblings().find(|other| other.role == role);
    let run = |changes: &[_]| trial.layer(layer, trial.builds.layers[layer], changes, &inputs);
    let spare = SPARE + (SPARE - format.integer()).max(0);
    let finer = |fraction: i32| (fraction - format.fraction()).min(24);
    match (site.role, sibling(Role::Result)) {
        (Role::Accumulator, Some(result)) => {
            let totals = |of: Format| run(&[site.given(of), result.given(widened(of, 2, 0)?)]);
            let held = totals(format)?;
            let unlimited = totals(widened(format, spare, 0)?)?;
            let more = finer(exact_fraction(trial, layer));
            let exact = if more > 0 { totals(widened(format, spare, more)?)? } else { unlimited.clone() };
            let sums: Vec<_> = unlimited.iter().map(|total| total * site.accumulator_scale(trial.network)).collect();
            Ok(Count {
                rounded_to_zero: exact
                    .iter()
                    .zip(&unlimited)
                    .filter(|&(&exact, &total)| exact != 0.0 && total == 0.0)
                    .count(),
                is_lossy: held != exact,
                ..Count::for_type(
                    &sums,
                    format,
                    held.iter().zip(&unlimited).filter(|(held, total)| held != total).count(),
                )
            })
        }
        _ => {
            let fraction = match sibling(Role::Accumulator) {
                Some(accumulator) if site.role == Role::Result => accumulator.format.fraction(),
                _ => exact_fraction(trial, layer).max(24),
            };
            Count::of(&run(&[site.given(widened(format, spare, finer(fraction))?)])?, format)
        }
    }
}
