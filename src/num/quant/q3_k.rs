//! q3_K: 16 groups of three-bit levels, a six-bit factor of each group's scale, and the unit of those.

use super::field::{self, Field, read_f16};
use super::fit::{Signed, Sums, nearest, signed_levels};
use super::{BlockType, LONG, Scaling, Size};

const LEVELS: [Field; 2] = [Field { at: 32, bits: 2, run: 32, above: 0 }, Field { at: 0, bits: 1, run: 32, above: 2 }];
const FACTORS: [Field; 2] = [Field { at: 96, bits: 4, run: 8, above: 0 }, Field { at: 104, bits: 2, run: 4, above: 4 }];
const UNIT: usize = 108;
const BIAS: i32 = 4;
const FACTOR_BIAS: i32 = 32;

pub(crate) struct Q3K;

impl BlockType for Q3K {
    #[inline(always)]
    fn size(&self) -> Size {
        Size { values: LONG, bytes: 110, group: 16, has_offsets: false }
    }

    #[inline(always)]
    fn unpack(&self, block: &[u8], levels: &mut [i8], scalings: &mut [Scaling]) {
        field::read(LEVELS, BIAS as i8, block, levels);
        let mut factors = [0; 16];
        field::read(FACTORS, FACTOR_BIAS as i8, block, &mut factors);
        let unit = read_f16(block, UNIT);
        scalings.copy_from_slice(&factors.map(|factor| Scaling::plain(unit * f32::from(factor))));
    }

    fn quantize(&self, values: &[f32], block: &mut [u8]) {
        let mut fitted = Signed::new(values, BIAS, fit);
        if fitted.scales != [0.0; 16] {
            let factors = fitted.store_scales(values, FACTOR_BIAS, block, UNIT);
            field::write(FACTORS, &factors.map(|factor| (factor + FACTOR_BIAS) as u8), block);
        }
        field::write(LEVELS, &fitted.levels, block);
    }
}

/// Moves one level at a time to where the scale of the others would put it, if that fits better.
fn fit(values: &[f32], extreme: f32) -> ([i32; 16], f32) {
    const ROUNDS: usize = 5;
    let (mut levels, mut sums) = signed_levels(values, -BIAS as f32 / extreme, BIAS);
    for _ in 0..ROUNDS {
        for (&value, level) in values.iter().zip(&mut levels) {
            let others = sums.minus(Sums::of(value, *level));
            let moved = nearest(value * others.squares / others.products, -BIAS, BIAS - 1);
            let tried = others.plus(Sums::of(value, moved));
            let is_better =
                tried.products * tried.products * sums.squares > sums.products * sums.products * tried.squares;
            if others.products > 0.0 && moved != *level && tried.squares > 0.0 && is_better {
                *level = moved;
                sums = tried;
            }
        }
    }
    (levels, sums.scale())
}
