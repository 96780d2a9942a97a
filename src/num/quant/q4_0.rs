//! q4_0: a scale, and then four bits for each value, with 8 added. The low nibbles hold the first half of the block.

use super::{BlockType, scale};

const LEN: usize = 32;

pub(crate) struct Q4_0;

impl BlockType for Q4_0 {
    fn values(&self) -> usize {
        LEN
    }

    fn bytes(&self) -> usize {
        scale::BYTES + LEN / 2
    }

    fn dequantize(&self, block: &[u8], values: &mut Vec<f32>) {
        let scale = scale::read(block);
        let value = |nibble: u8| f32::from(nibble as i8 - 8) * scale;
        let pairs = &block[scale::BYTES..][..LEN / 2];
        values.extend(pairs.iter().map(|pair| value(pair & 15)));
        values.extend(pairs.iter().map(|pair| value(pair >> 4)));
    }

    /// The first value of the largest magnitude becomes -8.
    fn quantize(&self, values: &[f32], blocks: &mut Vec<u8>) {
        let further = |extreme: f32, &value: &f32| if value.abs() > extreme.abs() { value } else { extreme };
        let inverse = scale::write(values.iter().fold(0.0, further) / -8.0, blocks);
        let nibble = |value: &f32| ((value * inverse + 8.5) as u8).min(15);
        let (low, high) = values.split_at(LEN / 2);
        blocks.extend(low.iter().zip(high).map(|(low, high)| nibble(low) | nibble(high) << 4));
    }
}
