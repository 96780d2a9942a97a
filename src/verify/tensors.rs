//! A graph's outputs against expected tensors.

use std::collections::HashSet;

use serde::Serialize;

use super::Tolerance;
use super::comparison::top_class;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::io::gguf::GgufFile;
use crate::num::tensor::{Tensor, trimmed};

/// The limit that GGML's own tests set on an f32 operator.
const DEFAULT_NMSE: f64 = 1e-7;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct TensorComparison {
    pub name: String,
    pub equal_bits: bool,
    /// `None` if infinite.
    pub max_error: Option<f64>,
    pub nmse: Option<f64>,
    /// The share of integers that are equal, or of rows of floats that have the same top class.
    pub agreement: Option<f64>,
}

/// The tensors of `file` that have the name of an output.
pub(crate) fn read_expected(file: &mut GgufFile, outputs: &[String]) -> Result<Vec<Tensor>> {
    let expected = outputs.iter().filter_map(|name| file.read(name).transpose()).collect::<Result<Vec<_>>>()?;
    let (wanted, present): (HashSet<_>, HashSet<_>) =
        (outputs.iter().map(String::as_str).collect(), expected.iter().map(Tensor::name).collect());
    let stray = file.names().into_iter().find(|name| !wanted.contains(name));
    let lacking = outputs.iter().find(|output| !present.contains(output.as_str()));
    // A file with only some outputs is a choice. One that has others in their place is a mistake.
    if let Some((lacking, stray)) = lacking.zip(stray) {
        return Err(Error::in_file(
            &file.path,
            format_args!("lacks the output `{lacking}`, and has a tensor `{stray}` that is no output"),
        ));
    }
    if expected.is_empty() {
        return Err(Error::in_file(
            &file.path,
            format_args!("has none of the graph's outputs, which are {}", outputs.join(", ")),
        ));
    }
    Ok(expected)
}

/// With no tolerance that applies, integers must be equal and floats within `DEFAULT_NMSE`.
pub(crate) fn compare_tensor(
    actual: &Tensor,
    expected: &Tensor,
    tolerance: Tolerance,
) -> Result<(TensorComparison, Vec<Finding>)> {
    let (name, element, shape) = (actual.name(), actual.element(), actual.shape());
    if shape != expected.shape() || element.is_integer() != expected.element().is_integer() {
        let [actual, expected] =
            [actual, expected].map(|tensor| format!("{} {:?}", tensor.element().name(), trimmed(&tensor.shape())));
        return Err(Error::new(format_args!("the output `{name}` is {actual}, but the expected tensor is {expected}")));
    }
    let (got, wanted) = (actual.values(), expected.values());
    let errors: Vec<f64> = match element.is_integer() {
        true => integers(actual).zip(integers(expected)).map(|(a, b)| a.abs_diff(b) as f64).collect(),
        false => got.iter().zip(&wanted).map(|(&a, &b)| distance(a, b)).collect(),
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
    // A limit on the NMSE of the floats does not let a prediction change.
    if tolerance.limits_each_value() || (element.is_integer() && tolerance.min_agreement.is_none()) {
        let past: Vec<_> = (0..errors.len()).filter(|&index| !tolerance.allows(errors[index], wanted[index])).collect();
        let message = past
            .first()
            .map(|&first| format!("{}; {} of {} values differ by too much", describe(first), past.len(), errors.len()));
        findings.extend(message.map(|message| Finding::error("mismatch", name, message)));
    }
    let has_other_limit = tolerance.limits_each_value() || tolerance.min_agreement.and(agreement).is_some();
    let limit = tolerance.nmse.or((!has_other_limit).then_some(DEFAULT_NMSE)).filter(|_| !element.is_integer());
    if let Some(limit) = limit.filter(|&limit| nmse > limit) {
        let worst = errors.iter().position(|&error| error == max_error).unwrap_or(0);
        findings.push(Finding::error(
            "nmse",
            name,
            format!("the NMSE is {nmse:.3e}, above the limit of {limit:e}; the largest error is {}", describe(worst)),
        ));
    }
    if let Some((least, agreement)) =
        tolerance.min_agreement.zip(agreement).filter(|(least, agreement)| agreement < least)
    {
        findings.push(Finding::error("agreement", name, format!("the agreement is {agreement:.4}, below {least}")));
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
