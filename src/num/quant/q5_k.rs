//! q5_K: as q4_K, with a fifth bit for each value before the other four.

use super::field::{self, Field};
use super::fit::Search;
use super::{BlockType, LONG, Scaling, Size, q4_k};

const LEVELS: [Field; 2] = [Field { at: 48, bits: 4, run: 32, above: 0 }, Field { at: 16, bits: 1, run: 32, above: 4 }];
const SEARCH: Search = Search { most: 31, first_excess: -0.5, steps: 15, ..q4_k::SEARCH };

pub(crate) struct Q5K;

impl BlockType for Q5K {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: LONG, bytes: 176, group: 32, has_offsets: true }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, 0, block, levels);
        q4_k::read_scalings(block, scalings);
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let fitted = SEARCH.quantize(values, block, 0);
        q4_k::write_factors(&fitted, block);
        field::write(LEVELS, &fitted.levels, block);
    }
}
