//! The f16 scale with which the simple block types start.

use half::f16;

pub(super) const BYTES: usize = 2;

pub(super) fn read(block: &[u8]) -> f32 {
    f16::from_le_bytes([block[0], block[1]]).into()
}

/// Appends the scale, and returns what the values are to be multiplied by.
pub(super) fn write(scale: f32, blocks: &mut Vec<u8>) -> f32 {
    blocks.extend(f16::from_f32(scale).to_le_bytes());
    if scale == 0.0 { 0.0 } else { 1.0 / scale }
}
