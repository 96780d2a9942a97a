//! GGML's block quantisation: an f16 scale, and then 32 small integers.

use half::f16;

pub(crate) const LEN: usize = 32;

fn scale_of(block: &[u8]) -> f32 {
    f16::from_le_bytes([block[0], block[1]]).into()
}

/// Writes the scale, and returns what the values are to be multiplied by.
fn push_scale(scale: f32, blocks: &mut Vec<u8>) -> f32 {
    blocks.extend(f16::from_f32(scale).to_le_bytes());
    if scale == 0.0 { 0.0 } else { 1.0 / scale }
}

pub(crate) fn dequantize_q8(block: &[u8]) -> [f32; LEN] {
    let scale = scale_of(block);
    std::array::from_fn(|index| f32::from(block[2 + index] as i8) * scale)
}

/// The low nibbles hold the first half of the block, each with 8 added.
pub(crate) fn dequantize_q4(block: &[u8]) -> [f32; LEN] {
    let scale = scale_of(block);
    let nibble = |index: usize| (block[2 + index % (LEN / 2)] >> (4 * (index / (LEN / 2)))) & 15;
    std::array::from_fn(|index| f32::from(nibble(index) as i8 - 8) * scale)
}

/// Appends one block, in which the largest magnitude becomes 127.
pub(crate) fn quantize_q8(values: &[f32], blocks: &mut Vec<u8>) {
    let inverse = push_scale(values.iter().fold(0.0, |largest, value| value.abs().max(largest)) / 127.0, blocks);
    blocks.extend(values.iter().map(|value| (value * inverse).round() as i8 as u8));
}

/// Appends one block, in which the first value of the largest magnitude becomes -8.
pub(crate) fn quantize_q4(values: &[f32], blocks: &mut Vec<u8>) {
    let extreme =
        values.iter().fold(0.0, |extreme: f32, &value| if value.abs() > extreme.abs() { value } else { extreme });
    let inverse = push_scale(extreme / -8.0, blocks);
    let nibble = |value: &f32| ((value * inverse + 8.5) as u8).min(15);
    let (low, high) = values.split_at(LEN / 2);
    blocks.extend(low.iter().zip(high).map(|(low, high)| nibble(low) | nibble(high) << 4));
}
