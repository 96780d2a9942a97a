//! GGML's block types, one in each file. A block holds a run of values as small integers, their *levels*. Each group
//! of levels has a scale, and in some types an offset.
//!
//! `aie/emit/templates/blocks.h` and `quantise.h` restate them for the cores.

mod field;
mod fit;
mod iq4_nl;
mod mxfp4;
mod q2_k;
mod q3_k;
mod q4_0;
mod q4_1;
mod q4_k;
mod q5_0;
mod q5_1;
mod q5_k;
mod q6_k;
mod q8_0;
mod uniform;

use bytemuck::{Pod, Zeroable};
pub(crate) use iq4_nl::Iq4Nl;
pub(crate) use mxfp4::Mxfp4;
pub(crate) use q2_k::Q2K;
pub(crate) use q3_k::Q3K;
pub(crate) use q4_0::Q4_0;
pub(crate) use q4_1::Q4_1;
pub(crate) use q4_k::Q4K;
pub(crate) use q5_0::Q5_0;
pub(crate) use q5_1::Q5_1;
pub(crate) use q5_k::Q5K;
pub(crate) use q6_k::Q6K;
pub(crate) use q8_0::Q8_0;

/// The values in a block of the K types. All others have 32.
const LONG: usize = 256;
const SHORT: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub values: usize,
    pub bytes: usize,
    /// The values that share a [`Scaling`].
    pub group: usize,
    pub has_offsets: bool,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Scaling {
    pub scale: f32,
    pub offset: f32,
}

impl Scaling {
    /// Of all offsets, only -0 leaves every value as it is.
    #[inline(always)]
    fn plain(scale: f32) -> Self {
        Self { scale, offset: -0.0 }
    }

    #[inline(always)]
    pub fn value(self, level: i8) -> f32 {
        f32::from(level) * self.scale + self.offset
    }
}

pub(crate) trait BlockType: Sync {
    fn size(&self) -> Size;

    /// Sets the levels and the scalings of one block.
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]);

    /// Fills a block of zeros as GGML's reference quantiser does.
    fn quantize(&self, values: &[f32], block: &mut [u8]);

    /// The same as `unpack`, for as many blocks as there are and `levels` has room for.
    fn unpack_all(&self, blocks: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        let Size { values, bytes, group, .. } = self.size();
        let groups = values / group;
        for at in 0..(blocks.len() / bytes).min(levels.len() / values) {
            self.unpack(
                &blocks[at * bytes..][..bytes],
                &mut levels[at * values..][..values],
                &mut scalings[at * groups..][..groups],
            );
        }
    }

    fn dequantize_all(&self, blocks: &[u8], values: &mut [f32]) {
        let Size { values: len, bytes, group, .. } = self.size();
        let levels = &mut [0; LONG][..len];
        let scalings = &mut [Scaling::default(); 16][..len / group];
        for (block, values) in blocks.chunks_exact(bytes).zip(values.chunks_exact_mut(len)) {
            self.unpack(block, levels, scalings);
            for at in 0..len {
                values[at] = scalings[at / group].value(levels[at]);
            }
        }
    }

    /// The blocks for any number of whole blocks' `values`.
    fn quantize_all(&self, values: &[f32]) -> Vec<u8> {
        let Size { values: len, bytes, .. } = self.size();
        let mut blocks = vec![0; values.len() / len * bytes];
        for (values, block) in values.chunks_exact(len).zip(blocks.chunks_exact_mut(bytes)) {
            self.quantize(values, block);
        }
        blocks
    }
}
