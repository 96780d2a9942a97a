//! q8_0: a scale, and then a signed byte for each value.

use super::field::read_f16;
use super::{BlockType, SHORT, Scaling, Size, uniform};

pub(crate) struct Q8_0;

impl BlockType for Q8_0 {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 2 + SHORT, group: SHORT, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        for at in 0..SHORT {
            levels[at] = block[2 + at] as i8;
        }
        scalings[0] = Scaling::plain(read_f16(block, 0));
    }

    /// The largest magnitude becomes 127.
    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let inverse = uniform::write_scale(uniform::extreme(values).abs() / 127.0, block);
        // Adding the float just below a half rounds ties away from zero, with no call of a library.
        let level = |value: f32| (value + 0.5f32.next_down().copysign(value)) as i8;
        for at in 0..SHORT {
            block[2 + at] = level(values[at] * inverse) as u8;
        }
    }
}
