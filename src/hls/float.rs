//! Layers in float64, for the references of both a model and a network.

use super::network::{Merge, Pool};
use super::window::Window;

pub(crate) fn gathered(picks: impl Iterator<Item = Option<usize>>, x: &[f64]) -> Vec<f64> {
    picks.map(|pick| pick.map_or(0.0, |index| x[index])).collect()
}

/// Several sums side by side let the processor overlap them.
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, rest_of_a), (b, rest_of_b), mut sums) = (a.as_chunks::<8>(), b[..a.len()].as_chunks::<8>(), [0.0; 8]);
    a.iter().zip(b).for_each(|(a, b)| (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]));
    sums.iter().sum::<f64>() + rest_of_a.iter().zip(rest_of_b).map(|(a, b)| a * b).sum::<f64>()
}

/// Takes runs of so many values from each in turn.
pub(crate) fn concatenated([first, second]: [usize; 2], x: &[f64], y: &[f64]) -> Vec<f64> {
    x.chunks(first).zip(y.chunks(second)).flat_map(|(x, y)| [x, y].concat()).collect()
}

pub(crate) fn softmax(x: &[f64], len: usize, stride: usize) -> Vec<f64> {
    let mut y = vec![0.0; x.len()];
    for first in (0..x.len()).filter(|first| first % (len * stride) < stride) {
        let slice = || (first..).step_by(stride).take(len);
        let most = slice().map(|index| x[index]).fold(f64::MIN, f64::max);
        slice().for_each(|index| y[index] = (x[index] - most).exp());
        let sum: f64 = slice().map(|index| y[index]).sum();
        slice().for_each(|index| y[index] /= sum);
    }
    y
}

pub(crate) fn pooled(window: Window, pool: Pool, x: &[f64]) -> Vec<f64> {
    let of_output = |output: usize| {
        let pixels = || window.pixels(output / window.channels).flatten();
        let values = pixels().map(|pixel| x[pixel * window.channels + output % window.channels]);
        match pool {
            Pool::Max => values.fold(f64::MIN, f64::max),
            Pool::Average { counts_padding: true } => values.sum::<f64>() / window.area() as f64,
            Pool::Average { counts_padding: false } => values.sum::<f64>() / pixels().count() as f64,
        }
    };
    (0..window.positions() * window.channels).map(of_output).collect()
}

pub(crate) fn merged(merge: Merge, x: f64, y: f64) -> f64 {
    match merge {
        Merge::Add => x + y,
        Merge::Subtract => x - y,
        Merge::Multiply => x * y,
        Merge::Average => (x + y) / 2.0,
        Merge::Maximum => x.max(y),
        Merge::Minimum => x.min(y),
    }
}
