//! q5_1: a scale and an offset, and then five bits for each value. The fifth bits come first.

use super::field::{self, Field, read_f16};
use super::{BlockType, SHORT, Scaling, Size, uniform};

const LEVELS: [Field; 2] = [Field { at: 8, bits: 4, run: 16, above: 0 }, Field { at: 4, bits: 1, run: 1, above: 4 }];

pub(crate) struct Q5_1;

impl BlockType for Q5_1 {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 24, group: SHORT, has_offsets: true }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        scalings[0] = Scaling { scale: read_f16(block, 0), offset: read_f16(block, 2) };
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        field::write(LEVELS, &uniform::from_least(values, 31, block), block);
    }
}
