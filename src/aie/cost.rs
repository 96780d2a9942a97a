//! What kernels cost. The rates that several kernels share are here; an operator's own are in its folder.
//!
//! *AMD CI* is a traced call of one of mlir-aie's own kernels on real silicon, from
//! `kernel-checks/npu1/latest.json` and `npu2/latest.json` of Xilinx/mlir-aie. Where AMD has no like kernel, the vector
//! instructions of ours are counted, at a cycle each. Loads, stores and addresses run beside those, and do not count.

use std::fmt;

use super::device::Device;

/// The f32 in a vector.
pub(crate) const LANES: usize = 16;

/// What a rate rests on.
#[derive(Clone, Copy, Debug)]
enum Basis {
    Measured(&'static str),
    /// The instructions for so many of these.
    Counted(&'static str),
    Estimated(&'static str),
}

/// The cycles of one call over `units` of work, on npu1 and npu2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    cycles: [u32; 2],
    units: u32,
    basis: Basis,
}

/// AMD CI: compute_max, a kernel that does next to nothing.
pub(crate) const CALL_CYCLES: u64 = 11;

pub(crate) const fn measured(npu1: u32, npu2: u32, units: u32, source: &'static str) -> Rate {
    Rate { cycles: [npu1, npu2], units, basis: Basis::Measured(source) }
}

pub(crate) const fn counted(instructions: u32, units: u32, of: &'static str) -> Rate {
    Rate { cycles: [instructions + CALL_CYCLES as u32; 2], units, basis: Basis::Counted(of) }
}

pub(crate) const fn estimated(cycles_each: u32, reason: &'static str) -> Rate {
    Rate { cycles: [cycles_each.saturating_add(CALL_CYCLES as u32); 2], units: 1, basis: Basis::Estimated(reason) }
}

/// So many instructions for each vector of floats.
pub(crate) const fn per_vector(instructions: u32) -> Rate {
    counted(instructions, LANES as u32, "values")
}

pub(crate) const fn per_row(instructions: u32) -> Rate {
    counted(instructions, 1, "row")
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cycles = u64::from(self.cycles[0]) - CALL_CYCLES;
        match self.basis {
            Basis::Measured(source) => f.write_str(source),
            Basis::Counted(of) => write!(f, "counted: {cycles} instructions for {} {of}", self.units),
            Basis::Estimated(reason) => write!(f, "estimate: {reason}"),
        }
    }
}

impl Rate {
    /// The cycles of a unit on npu1, without the call.
    pub fn each(self) -> u64 {
        (u64::from(self.cycles[0]) - CALL_CYCLES) / u64::from(self.units)
    }
}

// Statements in a core's own program. These are estimates, by which a loop that loads, multiplies and
// stores takes the 10 cycles of `INTEGER`. A store and any other operation on integers take 1.
pub(crate) const LOAD_CYCLES: u64 = 6;
pub(crate) const BRANCH_CYCLES: u64 = 2;
pub(crate) const SCALAR_DIVIDE_CYCLES: u64 = 40;

// Vector code, by the element unless it says otherwise.
pub(crate) const COPY_BYTE: Rate = measured(264, 138, 8192, "AMD CI: passthrough");
pub(crate) const CONVERT: Rate = measured(144, 88, 1024, "AMD CI: convert_copy, f32 to bf16");
pub(crate) const BF16_ADD: Rate = measured(78, 150, 1024, "AMD CI: add, bf16");
pub(crate) const BF16_MULTIPLY: Rate = measured(78, 142, 1024, "AMD CI: mul, bf16");
pub(crate) const BF16_SELECT: Rate = measured(75, 42, 1024, "AMD CI: relu, bf16");
pub(crate) const F32_VECTOR_ADD: Rate = per_vector(2);
pub(crate) const F32_VECTOR_SELECT: Rate = measured(337, 275, 1024, "AMD CI: mm_activation_epilogue, relu of f32");
pub(crate) const F32_VECTOR_MULTIPLY: Rate = measured(14_489, 11_786, 3072, "AMD CI: affine_cast, f32");
/// The instructions of `lanes.h` that convert a vector from f16, to it from f32, and to it from bf16.
pub(crate) const FROM_HALVES: u32 = 17;
pub(crate) const TO_HALVES: u32 = 23;
pub(crate) const NARROW_TO_HALVES: u32 = 19;
/// It is loaded and stored through the stack, a word at a time.
const SHORT_VECTOR: Rate = counted(32, 1, "short vector");
pub(crate) const I16_ARITHMETIC: Rate = measured(78, 46, 1024, "AMD CI: scale, i16");
pub(crate) const I32_ARITHMETIC: Rate = measured(275, 338, 1024, "AMD CI: scale, i32");
pub(crate) const I32_REDUCE: Rate = measured(147, 215, 1024, "AMD CI: reduce_add, i32");

// Matrix products, by the multiply-add.
pub(crate) const BF16_MAC: Rate = measured(1881, 5465, 64 * 32 * 64, "AMD CI: mm, bf16");
pub(crate) const BFP16_MAC: Rate = measured(1469, 1469, 64 * 64 * 64, "AMD CI: mm, bf16 through BFP16 on npu2");
pub(crate) const I8_MAC: Rate = measured(1449, 733, 64 * 32 * 64, "AMD CI: mm, i8");
pub(crate) const I16_MAC: Rate = measured(3213, 1977, 64 * 32 * 64, "AMD CI: mm, i16");

// Scalar code. The cores have no scalar FPU, so most f32 operations are library calls.
pub(crate) const F32_MAC: Rate =
    measured(541_662, 541_662, 4096, "vegah/Npu-Embeddings: scalar saxpy on npu2, also taken for npu1");
pub(crate) const INTEGER: Rate =
    measured(10_250, 10_250, 1024, "mlir-aie's programming guide: scalar i16 scale on npu1, also taken for npu2");
pub(crate) const F32_ADD: Rate = estimated(12, "the scalar i16 loop's 10 cycles, and 2 for the adder");
pub(crate) const F32_MULTIPLY: Rate = estimated(120, "the scalar saxpy's 132 cycles, less an addition");
pub(crate) const F32_SELECT: Rate = estimated(30, "a library call of about 30 instructions");
pub(crate) const F32_DIVIDE: Rate = estimated(300, "a scalar multiplication, and 26 steps of 7 instructions");
pub(crate) const F32_FUNCTION: Rate = estimated(6000, "a series of about 50 library calls, each like a multiplication");
pub(crate) const F16_TO_F32: Rate = estimated(12, "about 12 integer instructions");
pub(crate) const F32_TO_F16: Rate = estimated(20, "about 20 integer instructions");
/// Moving one element that no vector load reaches.
pub(crate) const GATHER: Rate = estimated(9, "the scalar i16 loop's 10 cycles, less its multiplication");

/// So many units of work at a rate.
pub(crate) type Work = (Rate, usize);

/// Vector code at these rates, over rows of `len` values. The last vector of a row may be short.
pub(crate) fn over_rows(rates: &[Rate], len: usize, rows: usize) -> Vec<Work> {
    let values = len.next_multiple_of(LANES).saturating_mul(rows);
    let short = (!len.is_multiple_of(LANES)).then_some((SHORT_VECTOR, rows));
    rates.iter().map(|&rate| (rate, values)).chain(short).collect()
}

/// The cycles of one call that does all of `work`.
pub(crate) fn call_cycles(work: &[Work], device: Device) -> u64 {
    let cycles = |(rate, units): &Work| {
        let per_call = u64::from(rate.cycles[usize::from(device == Device::Npu2)]) - CALL_CYCLES;
        per_call.saturating_mul(*units as u64).div_ceil(rate.units.into())
    };
    CALL_CYCLES + work.iter().map(cycles).sum::<u64>()
}
