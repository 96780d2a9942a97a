//! Products with blocks on the scalar unit, as stored designs may have them. `scalar.h` restates them.

use crate::num::quant::{BlockType, Q8_0, Scaling};

fn unpacked(block_type: &dyn BlockType, blocks: &[u8]) -> (Vec<i8>, Vec<Scaling>) {
    let size = block_type.size();
    let values = blocks.len() / size.bytes * size.values;
    let mut levels = vec![0; values];
    let mut scalings = vec![Scaling::default(); values / size.group];
    block_type.unpack_all(blocks, &mut levels, &mut scalings);
    (levels, scalings)
}

/// As in GGML, `b` is quantised to q8_0. The levels of a group are multiplied and added exactly, and scaled in f32.
pub(super) fn accumulate_by_groups(a: &[u8], block_type: &dyn BlockType, b: &[f32], k: usize, sums: &mut [f32]) {
    let size = block_type.size();
    let (a_levels, a_scalings) = unpacked(block_type, a);
    let (b_levels, b_scalings) = unpacked(&Q8_0, &Q8_0.quantize_all(b));
    let m = a_levels.len() / k;
    for (index, sum) in sums.iter_mut().enumerate() {
        for first in (0..k).step_by(size.group) {
            let [in_a, in_b] = [index % m, index / m].map(|row| row * k + first);
            let factors = b_levels[in_b..][..size.group].iter().map(|&level| i32::from(level));
            let total: i32 = factors.clone().zip(&a_levels[in_a..]).map(|(b, &a)| b * i32::from(a)).sum();
            let Scaling { scale, offset } = a_scalings[in_a / size.group];
            let step = b_scalings[in_b / Q8_0.size().group].scale;
            *sum += scale * step * total as f32;
            if size.has_offsets {
                *sum += offset * (step * factors.sum::<i32>() as f32);
            }
        }
    }
}
