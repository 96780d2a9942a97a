//! q4_K: the units of the scales and offsets, their six-bit factors for eight groups, and four bits for each value.

use super::field::{self, Field, read_f16};
use super::fit::{Offset, Search};
use super::{BlockType, LONG, Scaling, Size};

const LEVELS: [Field; 1] = [Field { at: 16, bits: 4, run: 32, above: 0 }];
pub(super) const SEARCH: Search =
    Search { group: 32, most: 15, most_factor: 63, first_excess: -1.0, steps: 20, squares: true };

pub(crate) struct Q4K;

impl BlockType for Q4K {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: LONG, bytes: 144, group: 32, has_offsets: true }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        read_scalings(block, scalings);
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let fitted = SEARCH.quantize(values, block, 0);
        write_factors(&fitted, block);
        field::write(LEVELS, &fitted.levels, block);
    }
}

/// The factors of the first four groups have a byte each. Those of the others have a nibble, and the spare bits of
/// those bytes.
#[inline(always)]
pub(super) fn read_scalings(block: &[u8], scalings: &mut [Scaling]) {
    let [scale_unit, offset_unit] = [0, 2].map(|at| read_f16(block, at));
    let scaling = |scale: u8, offset: u8| Scaling {
        scale: scale_unit * f32::from(scale),
        offset: -(offset_unit * f32::from(offset)),
    };
    for group in 0..4 {
        let [scale, offset, nibbles] = [4, 8, 12].map(|at| block[at + group]);
        scalings[group] = scaling(scale & 63, offset & 63);
        scalings[group + 4] = scaling(nibbles & 15 | scale >> 6 << 4, nibbles >> 4 | offset >> 6 << 4);
    }
}

pub(super) fn write_factors(Offset { scale_factors: scales, offset_factors: offsets, .. }: &Offset, block: &mut [u8]) {
    for group in 0..4 {
        block[4 + group] = scales[group] | scales[group + 4] >> 4 << 6;
        block[8 + group] = offsets[group] | offsets[group + 4] >> 4 << 6;
        block[12 + group] = scales[group + 4] & 15 | offsets[group + 4] << 4;
    }
}
