//! The shapes of one sample.

use crate::error::{Error, Result};

pub(crate) fn product(shape: &[usize]) -> usize {
    shape.iter().copied().fold(1, usize::saturating_mul)
}

/// Whether repeating the values of `part` broadcasts it over `whole`, as hls4ml does it.
pub(crate) fn repeats_in(part: &[usize], whole: &[usize]) -> bool {
    whole.ends_with(&part[part.iter().take_while(|&&len| len == 1).count()..])
}

/// The shape of `len` values, where one size of `target` may be -1.
pub(crate) fn reshaped(target: &[i64], len: usize) -> Result<Vec<usize>> {
    let given: Vec<_> = target.iter().filter_map(|&size| usize::try_from(size).ok()).collect();
    let rest = len.checked_div(product(&given)).unwrap_or(0);
    let shape: Vec<_> = target.iter().map(|&size| usize::try_from(size).unwrap_or(rest)).collect();
    if product(&shape) == len {
        Ok(shape)
    } else {
        Err(Error::new(format_args!("{len} values do not make the shape {target:?}")))
    }
}

/// An axis of a sample, from one that counts the batch or counts from the end.
pub(crate) fn sample_axis(axis: i64, rank: usize) -> Result<usize> {
    let index = if axis < 0 { axis.saturating_add(rank as i64) } else { axis - 1 };
    usize::try_from(index)
        .ok()
        .filter(|&index| index < rank)
        .ok_or_else(|| Error::new(format_args!("axis {axis} is no axis of a sample")))
}
