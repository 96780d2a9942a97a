//! q5_0: a scale, and then five bits for each value, with 16 added. The fifth bits come first.

use super::field::{self, Field, read_f16};
use super::{BlockType, SHORT, Scaling, Size, uniform};

const LEVELS: [Field; 2] = [Field { at: 6, bits: 4, run: 16, above: 0 }, Field { at: 2, bits: 1, run: 1, above: 4 }];

pub(crate) struct Q5_0;

impl BlockType for Q5_0 {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 22, group: SHORT, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 16, block, levels);
        scalings[0] = Scaling::plain(read_f16(block, 0));
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        field::write(LEVELS, &uniform::around_zero(values, 16, block), block);
    }
}
