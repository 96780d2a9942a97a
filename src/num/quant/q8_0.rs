//! q8_0: a scale, and then a signed byte for each value.

use super::{BlockType, scale};

const LEN: usize = 32;

pub(crate) struct Q8_0;

impl BlockType for Q8_0 {
    fn values(&self) -> usize {
        LEN
    }

    fn bytes(&self) -> usize {
        scale::BYTES + LEN
    }

    fn dequantize(&self, block: &[u8], values: &mut Vec<f32>) {
        let scale = scale::read(block);
        values.extend(block[scale::BYTES..][..LEN].iter().map(|&byte| f32::from(byte as i8) * scale));
    }

    /// The largest magnitude becomes 127.
    fn quantize(&self, values: &[f32], blocks: &mut Vec<u8>) {
        let largest = values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        let inverse = scale::write(largest / 127.0, blocks);
        blocks.extend(values.iter().map(|value| (value * inverse).round() as i8 as u8));
    }
}
