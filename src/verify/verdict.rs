//! The findings with which a design fails a check.

use super::comparison::Mismatch;
use super::measures::{Floors, Measured, Measures};
use super::{Comparison, Tolerance};
use crate::finding::{Code, Finding};
use crate::hls::Timing;
use crate::hls::network::{Network, Source};
use crate::hls::plan::{Plan, Stage};

fn describe(mismatch: &Mismatch) -> String {
    let Mismatch { sample, element, actual, expected, lsb, raw, .. } = mismatch;
    let values = match raw {
        Some((actual, expected)) => format!("got {actual}, expected {expected}"),
        None => format!("got {actual:?}, expected {expected:?}"),
    };
    let distance = if lsb.fract() == 0.0 && *lsb < 1e15 { lsb.to_string() } else { format!("{:?}", *lsb as f32) };
    format!("sample {sample}, element {element}: {values}, {distance} LSB apart")
}

/// A layer, and those before it whose values it only gives another type or shape. The last one computes them.
pub(crate) fn score_layers(network: &Network, layer: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(layer), |&layer| match network.layers[layer].sources[0] {
        Source::Layer(before) if network.layers[layer].operation.is_identity() => Some(before),
        _ => None,
    })
}

/// Whether a layer's values are the scores of several classes.
fn gives_scores(network: &Network, layer: usize) -> bool {
    let classes = score_layers(network, layer).last().and_then(|first| network.layers[first].operation.classes());
    classes.is_some_and(|classes| classes > 1)
}

/// What the layers `outputs` must keep of their floating-point selves if the user does not say.
pub(crate) fn usual_tolerance(network: &Network, outputs: &[usize]) -> Tolerance {
    Tolerance::usual(outputs.iter().all(|&layer| gives_scores(network, layer)))
}

/// A design that ignores its input can still agree, if nearly all samples are of one class.
pub(crate) fn judge_variety(outputs: &[&Stage], comparison: &Comparison) -> Option<Finding> {
    let message = "its values are the same for every sample, although those in floating point differ";
    comparison.constant_port.map(|port| Finding::error(Code::Constant, &outputs[port].name, message))
}

/// `outputs` are the stages that were compared.
pub(crate) fn judge_values(outputs: &[&Stage], comparison: &Comparison, tolerance: Tolerance) -> Vec<Finding> {
    let mut findings = Vec::new();
    let port = comparison.first_mismatch.as_ref().map_or(outputs.len() - 1, |first| first.port);
    let stage = outputs[port];
    let mut fail = |code, message: String| findings.push(Finding::error(code, &stage.name, message));
    if let Some(first) = &comparison.first_mismatch {
        let verb = if tolerance.limits_each_value() { "are past the tolerance" } else { "differ" };
        let mut message =
            format!("{}; {} of {} values {verb}", describe(first), comparison.mismatches, comparison.values);
        if tolerance.demands_equal_bits() && comparison.max_error_lsb < 0.5 {
            let half = stage.output.format.step() / 2.0;
            message +=
                &format!(". All are within half an LSB; if the file was saved with few digits, use --atol {half:?}");
        }
        fail(Code::Mismatch, message);
    }
    if let Some(limit) = tolerance.nmse.filter(|&limit| comparison.nmse.is_none_or(|nmse| nmse > limit)) {
        fail(
            Code::Nmse,
            format!("the NMSE is {:.3e}, above the limit of {limit:e}", comparison.nmse.unwrap_or(f64::INFINITY)),
        );
    }
    if let Some((least, agreement)) =
        tolerance.min_agreement.zip(comparison.agreement).filter(|(least, agreement)| agreement < least)
    {
        let first = comparison.first_disagreement.unwrap_or_default();
        fail(
            Code::Agreement,
            format!(
                "the top class agrees on a share of {agreement:.4}, below {least}; it first differs at sample {first}"
            ),
        );
    }
    findings
}

pub(crate) fn judge_measures(output: &str, measured: &Measured, floors: Floors) -> Vec<Finding> {
    let failure = |(which, value, floor): (usize, f64, f64)| {
        let in_float = measured.float.and_then(|float| float.each()[which]);
        let in_float = in_float.map_or(String::new(), |value| format!("; in floating point it is {value:.4}"));
        let message = format!("the {} is {value:.4}, below {floor}{in_float}", Measures::NAMES[which]);
        Finding::error(Code::Measure, output, message)
    };
    floors.missed_by(measured.design).map(failure).collect()
}

pub(crate) fn judge_timing(
    plan: &Plan,
    timing: &Timing,
    max_latency: Option<u64>,
    max_interval: Option<u64>,
) -> Vec<Finding> {
    let slowest = &plan.stages[timing.slowest_stage()].name;
    let latency = judge_claim(Code::Latency, &plan.name, timing.latency, max_latency);
    latency.into_iter().chain(judge_claim(Code::Interval, slowest, timing.interval, max_interval)).collect()
}

/// `code` is `Latency` or `Interval`.
pub(crate) fn judge_claim(code: Code, subject: &str, cycles: u64, claim: Option<u64>) -> Option<Finding> {
    let claim = claim.filter(|&claim| cycles > claim)?;
    let figure = if code == Code::Latency { "latency" } else { "interval" };
    Some(Finding::error(code, subject, format!("the {figure} is {cycles} cycles, above the claimed {claim}")))
}
