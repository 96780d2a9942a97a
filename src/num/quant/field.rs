//! Where a block keeps its small integers and its scales.

use half::f16;

use crate::num::halves::from_usual_f16;

/// Some bits of each of many integers. The first `run` integers take the lowest `bits` of as many bytes, and the next
/// `run` take the bits above those. When those bytes are full, the next begin.
#[derive(Clone, Copy)]
pub(super) struct Field {
    /// Its first byte in the block.
    pub at: usize,
    pub bits: usize,
    pub run: usize,
    /// The bits of each integer that lie below these, in another field.
    pub above: usize,
}

impl Field {
    /// The first byte of a run, and the shift within each of its bytes.
    #[inline(always)]
    fn place(self, run: usize) -> (usize, usize) {
        let runs_in_a_byte = 8 / self.bits;
        (self.at + run / runs_in_a_byte * self.run, run % runs_in_a_byte * self.bits)
    }

    #[inline(always)]
    fn mask(self) -> u8 {
        (1 << self.bits) - 1
    }
}

/// The integers that `fields` hold together, each less `bias`.
#[inline(always)]
pub(super) fn read<const N: usize>(fields: [Field; N], bias: i8, block: &[u8], integers: &mut [i8]) {
    integers.fill(-bias);
    for &field in &fields {
        for run in 0..integers.len() / field.run {
            let (first, shift) = field.place(run);
            let bytes = &block[first..][..field.run];
            let integers = &mut integers[run * field.run..][..field.run];
            for at in 0..field.run {
                integers[at] += ((bytes[at] >> shift & field.mask()) << field.above) as i8;
            }
        }
    }
}

pub(super) fn write<const N: usize>(fields: [Field; N], integers: &[u8], block: &mut [u8]) {
    for field in fields {
        for (run, integers) in integers.chunks_exact(field.run).enumerate() {
            let (first, shift) = field.place(run);
            for (integer, byte) in integers.iter().zip(&mut block[first..]) {
                *byte |= (integer >> field.above & field.mask()) << shift;
            }
        }
    }
}

#[inline(always)]
pub(super) fn read_f16(block: &[u8], at: usize) -> f32 {
    from_usual_f16(u16::from_le_bytes([block[at], block[at + 1]]))
}

/// Returns the value as it is stored.
pub(super) fn write_f16(value: f32, block: &mut [u8], at: usize) -> f32 {
    block[at..][..2].copy_from_slice(&f16::from_f32(value).to_le_bytes());
    read_f16(block, at)
}
