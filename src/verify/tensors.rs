//! A graph's outputs against expected tensors.

use std::collections::HashSet;
use std::path::Path;

use serde::Serialize;

use super::Tolerance;
use super::measures::top_class;
use crate::aie::graph::Graph;
use crate::aie::op::Kind;
use crate::choice::Choice;
use crate::error::{Error, Result, suggestion};
use crate::finding::{Code, Finding};
use crate::io::gguf::TensorReader;
use crate::num::tensor::{Tensor, trimmed};

/// The limits on the NMSE that GGML's own tests set: on a matrix product, and on any other operator.
const PRODUCT_NMSE: f64 = 5e-4;
pub(crate) const OPERATOR_NMSE: f64 = 1e-7;

/// How one output of a graph or of an MLIR design compares with its expected values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TensorComparison {
    /// The name of the output.
    pub name: String,
    /// Whether both have the same type and the same bytes.
    pub equal_bits: bool,
    /// The largest difference of a value. `None` if it is infinite.
    pub max_error: Option<f64>,
    /// The sum of the squared errors over that of the squared expected values. `None` if it is infinite.
    pub nmse: Option<f64>,
    /// The share of integers that are equal, or of rows of floats that have the same top class.
    pub agreement: Option<f64>,
}

/// The outputs that a check compares: those that the user has `named`, or else all.
pub(crate) fn compared_outputs(outputs: &[String], named: &[String]) -> Result<Vec<usize>> {
    if let Some(unknown) = named.iter().find(|name| !outputs.contains(name)) {
        let advice = suggestion(unknown, outputs.iter().map(String::as_str));
        return Err(Error::new(format_args!("--compare: the design has no output `{unknown}`{advice}")));
    }
    Ok((0..outputs.len()).filter(|&output| named.is_empty() || named.contains(&outputs[output])).collect())
}

/// The refusal of expected values that lack an output. `stray` is a tensor that they have in its place.
pub(crate) fn lacks_output(file: &Path, output: &str, stray: Option<&str>) -> Error {
    let stray = stray.map_or(String::new(), |stray| format!(", and has a tensor `{stray}` that is not compared"));
    let cause =
        format_args!("lacks the output `{output}`{stray}; to check only some outputs, name each with --compare");
    Error::in_file(file, cause)
}

/// The tensor of `file` for each of `outputs`.
pub(crate) fn read_expected(file: &mut TensorReader, outputs: &[&str]) -> Result<Vec<Tensor>> {
    let read = |name: &&str| match file.read(name)? {
        Some(tensor) => Ok(tensor),
        None => Err(lacks_output(file.path, name, file.names().into_iter().find(|name| !outputs.contains(name)))),
    };
    outputs.iter().map(read).collect()
}

/// For each output of `graph`, GGML's limit on the NMSE of the operators that lead to it.
pub(crate) fn ggml_limits(graph: &Graph) -> Vec<f64> {
    // A tensor's memory stands for all its views.
    let mut after_a_product = HashSet::new();
    for node in &graph.nodes {
        if node.kind == Kind::Product || node.sources.iter().any(|source| after_a_product.contains(&source.owner)) {
            after_a_product.insert(&node.result.owner);
        }
    }
    let limit = |owner| if after_a_product.contains(owner) { PRODUCT_NMSE } else { OPERATOR_NMSE };
    graph.outputs.iter().map(|(_, view)| limit(&view.owner)).collect()
}

/// What an output of `graph` must keep of the run in f32, if the user gives no tolerance.
pub(crate) fn tolerance_against_f32(graph: &Graph, output: usize) -> Tolerance {
    let view = &graph.outputs[output].1;
    let writer = graph.nodes.iter().rfind(|node| !node.passes.is_empty() && node.result.owner == view.owner);
    let has_classes =
        writer.is_some_and(|node| node.kind == Kind::Class || (node.kind == Kind::Scores && view.ne[0] > 1));
    if view.element.is_integer() && !has_classes {
        // A count or a truncated value may be one off, and otherwise as far as the usual NMSE allows.
        return Tolerance { absolute: Some(1.0), relative: Some(Tolerance::USUAL_NMSE.sqrt()), ..Tolerance::default() };
    }
    Tolerance::usual(has_classes)
}

/// With no tolerance that applies, integers must be equal and floats within `default_nmse`.
pub(crate) fn compare_tensor(
    actual: &Tensor,
    expected: &Tensor,
    tolerance: Tolerance,
    default_nmse: f64,
) -> Result<(TensorComparison, Vec<Finding>)> {
    let name = actual.name();
    let element = actual.element();
    let shape = actual.shape();
    if shape != expected.shape() || element.is_integer() != expected.element().is_integer() {
        let [actual, expected] =
            [actual, expected].map(|tensor| format!("{} {:?}", tensor.element().name(), trimmed(&tensor.shape())));
        return Err(Error::new(format_args!("the output `{name}` is {actual}, but the expected tensor is {expected}")));
    }
    let got = actual.values();
    let wanted = expected.values();
    let errors: Vec<f64> = if element.is_integer() {
        integers(actual).zip(integers(expected)).map(|(a, b)| a.abs_diff(b) as f64).collect()
    } else {
        got.iter().zip(&wanted).map(|(&a, &b)| distance(a, b)).collect()
    };
    let max_error = errors.iter().copied().fold(0.0, f64::max);
    let squares = |values: &[f64], finite_only: bool| {
        values
            .iter()
            .filter(|value| !finite_only || value.is_finite())
            .map(|value| value * value)
            .fold(0.0, |sum, square| sum + square)
    };
    let nmse = if max_error == 0.0 { 0.0 } else { squares(&errors, false) / squares(&wanted, true) };
    let share = |agreeing: usize, of: usize| agreeing as f64 / of as f64;
    let agreement = match element.is_integer() {
        true => Some(share(errors.iter().filter(|&&error| error == 0.0).count(), errors.len())),
        false if shape[0] == 1 => None,
        false => {
            let rows = got.chunks(shape[0]).zip(wanted.chunks(shape[0])).zip(errors.chunks(shape[0]));
            let agreeing = rows.filter(|((a, b), errors)| {
                top_class(a) == top_class(b) && errors.iter().all(|error| error.is_finite())
            });
            Some(share(agreeing.count(), got.len() / shape[0]))
        }
    };

    let describe = |index: usize| {
        let position: [usize; 4] =
            std::array::from_fn(|axis| index / shape[..axis].iter().product::<usize>() % shape[axis]);
        format!("at {:?}: got {:?}, expected {:?}", &position[..trimmed(&shape).len()], got[index], wanted[index])
    };
    let mut findings = Vec::new();
    let not_finite: Vec<_> =
        (0..got.len()).filter(|&index| wanted[index].is_finite() && !got[index].is_finite()).collect();
    if let Some(&first) = not_finite.first() {
        let message = format!("{}; {} of {} values are not finite", describe(first), not_finite.len(), got.len());
        findings.push(Finding::error(Code::NotFinite, name, message));
    }
    // A limit on the NMSE of the floats does not let a prediction change.
    if tolerance.limits_each_value() || (element.is_integer() && tolerance.min_agreement.is_none()) {
        let past: Vec<_> = (0..errors.len()).filter(|&index| !tolerance.allows(errors[index], wanted[index])).collect();
        let message = past
            .first()
            .map(|&first| format!("{}; {} of {} values differ by too much", describe(first), past.len(), errors.len()));
        findings.extend(message.map(|message| Finding::error(Code::Mismatch, name, message)));
    }
    let has_other_limit = tolerance.limits_each_value() || tolerance.min_agreement.and(agreement).is_some();
    let limit =
        if !element.is_integer() { tolerance.nmse.or((!has_other_limit).then_some(default_nmse)) } else { None };
    if let Some(limit) = limit.filter(|&limit| nmse > limit) {
        let worst = errors.iter().position(|&error| error == max_error).unwrap_or(0);
        findings.push(Finding::error(
            Code::Nmse,
            name,
            format!("the NMSE is {nmse:.3e}, above the limit of {limit:e}; the largest error is {}", describe(worst)),
        ));
    }
    if let Some((least, agreement)) =
        tolerance.min_agreement.zip(agreement).filter(|(least, agreement)| agreement < least)
    {
        findings.push(Finding::error(Code::Agreement, name, format!("the agreement is {agreement:.4}, below {least}")));
    }
    let finite = |value: f64| Some(value).filter(|value| value.is_finite());
    let equal_bits = element == expected.element() && actual.bytes() == expected.bytes();
    Ok((
        TensorComparison { name: name.into(), equal_bits, max_error: finite(max_error), nmse: finite(nmse), agreement },
        findings,
    ))
}

fn integers(tensor: &Tensor) -> impl Iterator<Item = i64> {
    tensor.bytes().chunks(tensor.element().unit_bytes()).map(|unit| tensor.element().integer(unit))
}

/// NaN and the infinities match only themselves.
fn distance(a: f64, b: f64) -> f64 {
    match (a - b).abs() {
        _ if a == b || (a.is_nan() && b.is_nan()) => 0.0,
        distance if distance.is_nan() => f64::INFINITY,
        distance => distance,
    }
}
