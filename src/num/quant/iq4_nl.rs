//! iq4_nl: a scale, and then four bits for each value, which pick one of 16 uneven levels.

use super::field::{self, Field, read_f16, write_f16};
use super::{BlockType, SHORT, Scaling, Size, fit, uniform};

const LEVELS: [Field; 1] = [Field { at: 2, bits: 4, run: 16, above: 0 }];
const TABLE: [i8; 16] = [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113];

/// The position of the nearest level, and at a tie of the higher one.
fn nearest(value: f32) -> u8 {
    let is_passed = |&&[low, high]: &&[i8; 2]| value - f32::from(low) >= f32::from(high) - value;
    TABLE.array_windows().filter(is_passed).count() as u8
}

pub(crate) struct Iq4Nl;

impl BlockType for Iq4Nl {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: SHORT, bytes: 18, group: SHORT, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        levels.iter_mut().for_each(|level| *level = TABLE[*level as usize % 16]);
        scalings[0] = Scaling::plain(read_f16(block, 0));
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let extreme = uniform::extreme(values);
        if extreme.abs() < fit::NEGLIGIBLE {
            return;
        }
        let lowest = f32::from(TABLE[0]);
        let inverse = 1.0 / (extreme / lowest);
        let positions: [u8; SHORT] = std::array::from_fn(|at| nearest(inverse * values[at]));
        let mut sums = fit::Sums::default();
        for (&value, position) in values.iter().zip(positions) {
            let level = f32::from(TABLE[usize::from(position)]);
            sums.products += value * value * level * value;
            sums.squares += value * value * level * level;
        }
        write_f16(sums.scale(), block, 0);
        field::write(LEVELS, &positions, block);
    }
}
