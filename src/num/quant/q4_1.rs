//! q4_1: a scale and an offset, and then four bits for each value.

use super::field::{self, Field, read_f16};
use super::{BlockType, SHORT, Scaling, Size, uniform};

const LEVELS: [Field; 1] = [Field { at: 4, bits: 4, run: 16, above: 0 }];

pub(crate) struct Q4_1;

impl BlockType for Q4_1 {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 20, group: SHORT, has_offsets: true }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        scalings[0] = Scaling { scale: read_f16(block, 0), offset: read_f16(block, 2) };
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        field::write(LEVELS, &uniform::from_least(values, 15, block), block);
    }
}
