//! q4_0: a scale, and then four bits for each value, with 8 added.

use super::field::{self, Field, read_f16};
use super::{BlockType, SHORT, Scaling, Size, uniform};

const LEVELS: [Field; 1] = [Field { at: 2, bits: 4, run: 16, above: 0 }];

pub(crate) struct Q4_0;

impl BlockType for Q4_0 {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 18, group: SHORT, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 8, block, levels);
        scalings[0] = Scaling::plain(read_f16(block, 0));
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        field::write(LEVELS, &uniform::around_zero(values, 8, block), block);
    }
}
