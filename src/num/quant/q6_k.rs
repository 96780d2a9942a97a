//! q6_K: 16 groups of six-bit levels, a byte as the factor of each group's scale, and the unit of those.

use super::field::{self, Field, read_f16};
use super::fit::{NEGLIGIBLE, Signed, signed_levels};
use super::uniform::extreme;
use super::{BlockType, LONG, Scaling, Size};

const LEVELS: [Field; 2] = [Field { at: 0, bits: 4, run: 64, above: 0 }, Field { at: 128, bits: 2, run: 32, above: 4 }];
const FACTORS: usize = 192;
const UNIT: usize = 208;
const BIAS: i32 = 32;

pub(crate) struct Q6K;

impl BlockType for Q6K {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: LONG, bytes: 210, group: 16, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, BIAS as i8, block, levels);
        let unit = read_f16(block, UNIT);
        for (scaling, &factor) in scalings.iter_mut().zip(&block[FACTORS..]) {
            *scaling = Scaling::plain(unit * f32::from(factor as i8));
        }
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let mut fitted = Signed::new(values, BIAS, fit);
        if extreme(&fitted.scales).abs() >= NEGLIGIBLE {
            let factors = fitted.store_scales(values, 128, block, UNIT);
            block[FACTORS..UNIT].copy_from_slice(&factors.map(|factor| factor as u8));
            field::write(LEVELS, &fitted.levels, block);
        }
    }
}

/// Tries the extreme value at the lowest level, and at each tenth of a level around it.
fn fit(values: &[f32], extreme: f32) -> ([i32; 16], f32) {
    let at_tenths = |tenths: i32| signed_levels(values, -(BIAS as f32 + 0.1 * tenths as f32) / extreme, BIAS);
    let mut best = at_tenths(0);
    for (levels, sums) in (-9..=9).filter(|&tenths| tenths != 0).map(at_tenths) {
        if sums.squares > 0.0 && sums.products * sums.products > best.1.scale() * best.1.products * sums.squares {
            best = (levels, sums);
        }
    }
    (best.0, best.1.scale())
}
