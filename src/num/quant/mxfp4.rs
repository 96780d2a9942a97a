//! mxfp4: an exponent, and then a float of four bits for each value.

use super::field::{self, Field};
use super::{BlockType, SHORT, Scaling, Size, uniform};

const LEVELS: [Field; 1] = [Field { at: 1, bits: 4, run: 16, above: 0 }];
/// Twice the values of the floats, which makes them whole.
const TABLE: [i8; 16] = [0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12];

/// 2^(exponent - 128), which is subnormal for the lowest two.
fn scale(exponent: u8) -> f32 {
    f32::from_bits(if exponent < 2 { 1 << (21 + exponent) } else { u32::from(exponent - 1) << 23 })
}

pub(crate) struct Mxfp4;

impl BlockType for Mxfp4 {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 17, group: SHORT, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        levels.iter_mut().for_each(|level| *level = TABLE[*level as usize % 16]);
        scalings[0] = Scaling::plain(scale(block[0]));
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let magnitude = uniform::extreme(values).abs();
        // The largest level is 6, whose own exponent is 2.
        block[0] = ((f64::from(magnitude).log2() as f32).floor() - 2.0 + 127.0) as u8;
        let scale = scale(block[0]);
        let nearest = |value: f32| {
            let error = |position: u8| (f32::from(TABLE[usize::from(position)]) * scale - value).abs();
            (1..16).fold(0, |best, position| if error(position) < error(best) { position } else { best })
        };
        field::write(LEVELS, &std::array::from_fn::<_, SHORT, _>(|at| nearest(values[at])), block);
    }
}
