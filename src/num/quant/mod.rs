//! GGML's block types, one in each file. A block holds a run of values as small integers with their scale.

mod q4_0;
mod q8_0;
mod scale;

pub(crate) use q4_0::Q4_0;
pub(crate) use q8_0::Q8_0;

pub(crate) trait BlockType {
    /// The values in a block.
    fn values(&self) -> usize;

    fn bytes(&self) -> usize;

    /// Appends the values of the block at the start of `block`.
    fn dequantize(&self, block: &[u8], values: &mut Vec<f32>);

    /// Appends the block for one block's `values`, as GGML's reference quantiser makes it.
    fn quantize(&self, values: &[f32], blocks: &mut Vec<u8>);

    /// Appends the blocks for any number of whole blocks' `values`.
    fn quantize_all(&self, values: &[f32], blocks: &mut Vec<u8>) {
        for block_values in values.chunks(self.values()) {
            self.quantize(block_values, blocks);
        }
    }
}
