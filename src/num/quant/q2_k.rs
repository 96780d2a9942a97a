//! q2_K: 16 groups of two-bit levels. Each has four-bit factors of a scale and an offset, whose units come last.

use super::field::{self, Field, read_f16};
use super::fit::Search;
use super::{BlockType, LONG, Scaling, Size};

/// Those of the scales, and then those of the offsets.
const FACTORS: [Field; 1] = [Field { at: 0, bits: 4, run: 16, above: 0 }];
const LEVELS: [Field; 1] = [Field { at: 16, bits: 2, run: 32, above: 0 }];
const UNITS: usize = 80;
const SEARCH: Search = Search { group: 16, most: 3, most_factor: 15, first_excess: -0.5, steps: 15, squares: false };

pub(crate) struct Q2K;

impl BlockType for Q2K {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: LONG, bytes: 84, group: 16, has_offsets: true }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        let mut factors = [0; 32];
        field::read(FACTORS, 0, block, &mut factors);
        let [scale, offset] = [UNITS, UNITS + 2].map(|at| read_f16(block, at));
        for (group, scaling) in scalings.iter_mut().enumerate() {
            *scaling = Scaling {
                scale: scale * f32::from(factors[group]),
                offset: -(offset * f32::from(factors[16 + group])),
            };
        }
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let fitted = SEARCH.quantize(values, block, UNITS);
        field::write(FACTORS, [fitted.scale_factors, fitted.offset_factors].as_flattened(), block);
        field::write(LEVELS, &fitted.levels, block);
    }
}
