//! What the layers' formulas are made of.

use crate::error::Result;
use crate::hls::kernel::{Dialect, Gather, Matrix, Product};
use crate::num::Format;

/// From one sample of each of a layer's inputs to its output.
pub(crate) type Formula = Box<dyn Fn(&[&[f64]]) -> Vec<f64> + Send + Sync>;

pub(crate) fn copy() -> Formula {
    Box::new(|inputs| inputs[0].to_vec())
}

/// `function` of each element's index and value.
pub(crate) fn each(function: impl Fn(usize, f64) -> f64 + Send + Sync + 'static) -> Formula {
    Box::new(move |inputs| inputs[0].iter().enumerate().map(|(index, &x)| function(index, x)).collect())
}

/// A window over all inputs, one after another. Padding is zero.
pub(crate) fn gathered(gather: &Gather) -> Formula {
    let gather = gather.tabulated();
    Box::new(move |inputs| gather.apply(&inputs.concat(), &0.0))
}

/// `formula` on each time step of its inputs.
pub(crate) fn at_each_time_step(formula: Formula, time_steps: usize) -> Formula {
    Box::new(move |inputs| {
        let at = |time_step| {
            let parts =
                inputs.iter().map(|input| &input[time_step * input.len() / time_steps..][..input.len() / time_steps]);
            formula(&parts.collect::<Vec<_>>())
        };
        (0..time_steps).flat_map(at).collect()
    })
}

/// Several sums side by side let the processor overlap them.
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    const LANES: usize = 8;
    let (a_chunks, a_rest) = a.as_chunks::<LANES>();
    let (b_chunks, b_rest) = b.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        (0..LANES).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

/// As the step `Contraction` after any window. `factors` has a row for each of `biases`, and the outputs take the
/// rows in turn.
pub(crate) fn contraction(
    window: Option<&Gather>,
    outputs_of_a_patch: usize,
    factors: Vec<f64>,
    biases: Vec<f64>,
) -> Formula {
    let n_in = factors.len() / biases.len();
    let patches = window.map_or_else(copy, gathered);
    Box::new(move |inputs| {
        let mut rows = factors.chunks(n_in).zip(&biases).cycle();
        let mut totals = Vec::new();
        for patch in patches(inputs).chunks(n_in) {
            totals.extend(rows.by_ref().take(outputs_of_a_patch).map(|(row, bias)| dot(row, patch) + bias));
        }
        totals
    })
}

/// The same with the weights of `matrix` as they were written.
pub(crate) fn matrix(
    window: Option<&Gather>,
    outputs_of_a_patch: usize,
    matrix: &Matrix,
    data: Format,
    dialect: Dialect,
) -> Result<Formula> {
    let (n_in, _) = matrix.size();
    let (mut factors, offsets) = matrix.weights.as_written(data, matrix.accumulator, dialect)?;
    let mut biases = matrix.bias.reals();
    for (bias, row) in biases.iter_mut().zip(offsets.chunks(n_in)) {
        *bias += row.iter().sum::<f64>();
    }
    if matrix.weights.product == Product::BothBinary {
        // The total counts agreements, and each disagreement is worth -1.
        factors.iter_mut().for_each(|factor| *factor *= 2.0);
        biases.iter_mut().for_each(|bias| *bias = 2.0 * *bias - n_in as f64);
    }
    Ok(contraction(window, outputs_of_a_patch, factors, biases))
}
