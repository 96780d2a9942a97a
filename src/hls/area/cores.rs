//! The vendor's own cores. The figures are those that public HLS reports list for single instances.

use super::inventory::Inventory;
use crate::hls::build::target::Binding;
use crate::hls::plan::pace::schedule::{Fabric, Operator};
use crate::hls::plan::pace::work::signed_digits;

/// The words and the bits of a block RAM of 18 Kib, in each of its shapes.
const BRAM_SHAPES: [(usize, usize); 6] = [(512, 36), (1024, 18), (2048, 9), (4096, 4), (8192, 2), (16384, 1)];

fn in_logic(luts: f64, ffs: f64) -> Inventory {
    Inventory { luts_of_cores: luts, ffs_of_cores: ffs, ..Inventory::default() }
}

fn in_brams(words: usize, bits: usize, shapes: &[(usize, usize)]) -> Inventory {
    let blocks = shapes.iter().map(|&(depth, width)| words.div_ceil(depth) * bits.div_ceil(width)).min();
    Inventory { brams: blocks.unwrap_or(0) as f64, ..Inventory::default() }
}

/// The bits of a constant as a signed number.
pub(super) fn bits_of(raw: i128) -> usize {
    129 - (if raw < 0 { !raw } else { raw }).leading_zeros() as usize
}

impl Fabric {
    /// A product of two signals of so many bits.
    pub(super) fn product(&self, a: usize, b: usize) -> Inventory {
        self.product_logic(a, b) + self.product_registers(a, b, true)
    }

    /// A multiplier that takes several cycles holds its factors and two copies of its product, unless a DSP does that.
    fn product_registers(&self, a: usize, b: usize, of_signals: bool) -> Inventory {
        let (a, b) = (a as i32, b as i32);
        let (stages, _) = self.stages(if of_signals { Operator::Multiply(a, b) } else { Operator::Scale(a, b) });
        let has_registers = stages > 1 && a.min(b) > 2 && !self.is_dsp_core(a, b, of_signals);
        in_logic(0.0, if has_registers { 3.0 * f64::from(a + b) } else { 0.0 })
    }

    fn product_logic(&self, a: usize, b: usize) -> Inventory {
        let (narrow, wide) = (a.min(b), a.max(b));
        match (self.binding, narrow, wide) {
            (_, ..=2, _) => Inventory::choice(wide as f64),
            (Binding::Dsp, ..) | (Binding::ByWidth, 5.., 11..) => {
                // A wider factor is cut into unsigned pieces.
                let dsps = ((narrow - 1).div_ceil(17) * (wide - 1).div_ceil(26)) as f64;
                Inventory { dsps, ..in_logic(5.0 * dsps, 0.0) }
            }
            (_, _, ..=10) => in_logic(0.62 * (wide * wide) as f64, 0.0),
            (_, ..=4, _) => Inventory::adder(wide as f64),
            _ => in_logic(1.13 * (narrow * wide) as f64, 0.0),
        }
    }

    /// The same where the product goes straight into a sum. Vitis then takes a DSP for narrower factors too.
    pub(super) fn accumulated_product(&self, a: usize, b: usize) -> Inventory {
        let adds_in_the_dsp = self.is_vitis && a.min(b) >= 5 && a.max(b) >= 8 && self.binding == Binding::ByWidth;
        let counted_bits = a.max(b).max(if adds_in_the_dsp { 11 } else { 0 });
        self.product_logic(a.min(b), counted_bits) + self.product_registers(a, b, true)
    }

    /// The same where one factor is a constant. Up to two signed digits are shifts and an adder.
    pub(super) fn times_constant(&self, bits: usize, factor: i128) -> Inventory {
        match signed_digits(factor).take(3).count() {
            1 if factor < 0 => Inventory::adder(bits as f64),
            0 | 1 => Inventory::default(),
            2 => Inventory::adder((bits + bits_of(factor)) as f64),
            _ => self.product_logic(bits, bits_of(factor)) + self.product_registers(bits, bits_of(factor), false),
        }
    }

    /// A ROM from which so many `readers` read in one cycle.
    pub(super) fn rom(&self, words: usize, bits: usize, readers: usize) -> Inventory {
        const LEAST_BITS_OF_A_BRAM: usize = 1024;
        if words * bits < LEAST_BITS_OF_A_BRAM {
            return in_logic((words * bits).div_ceil(64) as f64, bits as f64) * readers as f64;
        }
        // A block has two ports, and is then at most 18 bits wide. Vitis uses both only in the first copy.
        let copies = if self.is_vitis { readers.max(2) - 1 } else { readers.div_ceil(2) };
        in_brams(words, bits, &BRAM_SHAPES[usize::from(readers > 1)..]) * copies as f64
    }

    /// The FIFO of a stream whose words have `values` of so many `bits`. Vivado HLS has one for each value.
    pub(super) fn fifo(&self, depth: usize, values: usize, bits: usize) -> Inventory {
        let word = values * bits;
        let in_blocks = |bits| in_brams(depth, bits, &BRAM_SHAPES[1..]);
        match (self.is_vitis, depth > 8) {
            (true, true) if depth * word > 3072 => in_blocks(word) + in_logic(90.0, 160.0),
            (true, _) => in_logic(68.0f64.max(word as f64), 99.0f64.max(2.0 * word as f64)),
            (false, true) if depth * bits > 512 => (in_blocks(bits) + in_logic(60.0, 45.0)) * values as f64,
            (false, _) => in_logic(12.0 + bits as f64, 6.0) * values as f64,
        }
    }
}

/// Reads one of so many registers by an index. A LUT chooses among four, and the tool pads them to a power of two.
pub(super) fn selector(registers: usize, bits: usize) -> Inventory {
    in_logic(((registers.next_power_of_two() - 1).div_ceil(3) * bits) as f64, 0.0)
}

/// One channel of one row of a line buffer.
pub(super) fn shift_register() -> Inventory {
    in_logic(32.0, 64.0)
}
