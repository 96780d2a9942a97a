//! BFP16, through which npu2 multiplies bf16 fastest. Eight neighbouring values along k share the exponent of the largest,
//! and keep 8 bits each. The rules are those that MicroPerceptron/virtio-accel measured on silicon, in its issue 146.

use crate::num::modes::CoreRounding;

pub(super) const BLOCK: usize = 8;

fn round_block(block: &mut [f32], rounding: CoreRounding) {
    let exponent = block.iter().map(|value| value.to_bits() >> 23 & 0xff).max().unwrap_or(0);
    if exponent == 0xff {
        return;
    }
    // In f64, no step is a denormal.
    let level = |value: f32, step: f64| {
        let exact = if value.is_normal() { f64::from(value) / step } else { 0.0 };
        // A value that is far below the step still rounds away from 0 in some modes.
        let least = f64::from(f32::MIN_POSITIVE).copysign(exact);
        rounding.to_integer(if exact != 0.0 && exact.abs() < least.abs() { least } else { exact } as f32) as i32
    };
    let mut step = f64::from_bits(u64::from(1023 - 133 + exponent) << 52);
    if block.iter().any(|&value| level(value, step) > 127) {
        step *= 2.0;
    }
    block.iter_mut().for_each(|value| *value = (f64::from(level(*value, step)) * step) as f32);
}

/// Replaces rows of `k` values by what BFP16 holds of them.
pub(super) fn round_rows(values: &mut [f32], k: usize, rounding: CoreRounding) {
    values.chunks_mut(k).flat_map(|row| row.chunks_mut(BLOCK)).for_each(|block| round_block(block, rounding));
}

#[test]
fn the_blocks_that_were_measured_on_silicon_come_out_the_same() {
    let rounded = |mut block: [f32; 3], rounding| {
        round_block(&mut block, rounding);
        block.map(|value| 64.0 * value)
    };
    let floor = CoreRounding::Floor;
    assert_eq!(rounded([-2.0, 127.0 / 64.0, -0.5], floor), [-128.0, 126.0, -32.0]);
    assert_eq!(rounded([65.0 / 64.0, 1.0 / 128.0, 1.5 / 64.0], floor), [65.0, 0.0, 1.0]);
    assert_eq!(rounded([-127.5 / 64.0, 127.5 / 64.0, -1e-30], floor), [-128.0, 127.0, -1.0]);
    // A level of 128 raises the exponent, and the others lose a bit.
    assert_eq!(rounded([127.5 / 64.0, 3.0 / 64.0, 1e-40], CoreRounding::TiesEven), [128.0, 4.0, 0.0]);
}
