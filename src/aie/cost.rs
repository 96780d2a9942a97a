//! What kernels cost. The rates that several kernels share are here; an operator's own are in its folder.
//!
//! *AMD CI* is a traced call of one of mlir-aie's own kernels on real silicon, from
//! `kernel-checks/npu1/latest.json` and `npu2/latest.json` of Xilinx/mlir-aie.

use super::device::Device;

/// The cycles of one call over `units` of work, on npu1 and npu2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    cycles: [u32; 2],
    units: u32,
    /// `None` for an estimate.
    pub source: Option<&'static str>,
}

/// AMD CI: compute_max, a kernel that does next to nothing.
pub(crate) const CALL_CYCLES: u64 = 11;

pub(crate) const fn measured(npu1: u32, npu2: u32, units: u32, source: &'static str) -> Rate {
    Rate { cycles: [npu1, npu2], units, source: Some(source) }
}

pub(crate) const fn estimated(cycles_each: u32) -> Rate {
    Rate { cycles: [cycles_each.saturating_add(CALL_CYCLES as u32); 2], units: 1, source: None }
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
pub(crate) const BF16_FUNCTION: Rate = measured(1751, 214, 1024, "AMD CI: gelu, bf16");
pub(crate) const BF16_SOFT_MAX: Rate = measured(1845, 993, 1024, "AMD CI: softmax, bf16");
pub(crate) const I16_ARITHMETIC: Rate = measured(78, 46, 1024, "AMD CI: scale, i16");
pub(crate) const I32_ARITHMETIC: Rate = measured(275, 338, 1024, "AMD CI: scale, i32");
pub(crate) const I32_REDUCE: Rate = measured(147, 215, 1024, "AMD CI: reduce_add, i32");

// Matrix products, by the multiply-add.
pub(crate) const BF16_MAC: Rate = measured(1881, 5465, 64 * 32 * 64, "AMD CI: mm, bf16");
pub(crate) const I8_MAC: Rate = measured(1449, 733, 64 * 32 * 64, "AMD CI: mm, i8");
pub(crate) const I16_MAC: Rate = measured(3213, 1977, 64 * 32 * 64, "AMD CI: mm, i16");

// Scalar code. The cores have no scalar FPU, so most f32 operations are library calls.
pub(crate) const F32_MAC: Rate =
    measured(541_662, 541_662, 4096, "vegah/Npu-Embeddings: scalar saxpy on npu2, also taken for npu1");
pub(crate) const INTEGER: Rate =
    measured(10_250, 10_250, 1024, "mlir-aie's programming guide: scalar i16 scale on npu1, also taken for npu2");
pub(crate) const F32_ADD: Rate = estimated(12);
pub(crate) const F32_MULTIPLY: Rate = estimated(120);
pub(crate) const F32_SELECT: Rate = estimated(30);
pub(crate) const F32_DIVIDE: Rate = estimated(300);
pub(crate) const F32_FUNCTION: Rate = estimated(1500);
/// The fields are moved in integer code. Narrowing also rounds, and tests for both ends of the range.
pub(crate) const F16_TO_F32: Rate = estimated(12);
pub(crate) const F32_TO_F16: Rate = estimated(20);
/// Moving one element that no vector load reaches.
pub(crate) const GATHER: Rate = estimated(9);

/// So many units of work at a rate.
pub(crate) type Work = (Rate, usize);

/// The multiply-adds that the vector unit spends on a product of `m` by `n` sums, each of `k` terms.
pub(crate) fn padded_product(k: usize, m: usize, n: usize) -> usize {
    // It multiplies whole blocks of about this shape. The rates were measured at a depth of 32, and with less the
    // loads and stores of the sums would not be hidden.
    k.next_multiple_of(8).max(32).saturating_mul(m.next_multiple_of(4) * n.next_multiple_of(4))
}

/// The cycles of one call that does all of `work`.
pub(crate) fn call_cycles(work: &[Work], device: Device) -> u64 {
    let cycles = |(rate, units): &Work| {
        let per_call = u64::from(rate.cycles[usize::from(device == Device::Npu2)]) - CALL_CYCLES;
        per_call.saturating_mul(*units as u64).div_ceil(rate.units.into())
    };
    CALL_CYCLES + work.iter().map(cycles).sum::<u64>()
}
