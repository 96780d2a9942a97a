//! Evenly spaced levels that span a short block's values.

use super::SHORT;
use super::field::write_f16;

/// The first value of the largest magnitude.
pub(super) fn extreme(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |extreme: f32, &value| if value.abs() > extreme.abs() { value } else { extreme })
}

/// Stores the scale at the block's start, and returns what the values are to be multiplied by.
pub(super) fn write_scale(scale: f32, block: &mut [u8]) -> f32 {
    write_f16(scale, block, 0);
    if scale == 0.0 { 0.0 } else { 1.0 / scale }
}

/// Levels with `bias` added, such that the extreme value gets 0.
pub(super) fn around_zero(values: &[f32], bias: u8, block: &mut [u8]) -> [u8; SHORT] {
    let inverse = write_scale(extreme(values) / -f32::from(bias), block);
    std::array::from_fn(|at| ((values[at] * inverse + (f32::from(bias) + 0.5)) as u8).min(2 * bias - 1))
}

/// Levels from 0 for the least value, which is stored after the scale, to `most` for the largest.
pub(super) fn from_least(values: &[f32], most: u8, block: &mut [u8]) -> [u8; SHORT] {
    let least = values.iter().fold(f32::MAX, |least, &value| if value < least { value } else { least });
    let largest = values.iter().fold(f32::MIN, |largest, &value| if value > largest { value } else { largest });
    let inverse = write_scale((largest - least) / f32::from(most), block);
    write_f16(least, block, 2);
    std::array::from_fn(|at| (((values[at] - least) * inverse + 0.5) as u8).min(most))
}
