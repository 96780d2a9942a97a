//! What a matrix product takes in the vector unit, as `products.h` lays it out.

use crate::aie::cost::{self, LANES, Rate, Work};
use crate::num::Element;

/// The values of k that are laid out at once, and the rows of `a` in a block.
pub(crate) const STRETCH: usize = 128;
pub(crate) const STRIP: usize = 8;
/// Each part of a kernel's memory may start so many bytes late.
pub(crate) const ALIGNMENT: usize = 64;

/// Shuffles bring rows into blocks. Those of `a` are also turned.
const LAY_OUT_A: Rate = cost::counted(3, 64, "bytes of the first source");
const LAY_OUT_B: Rate = cost::counted(2, 64, "bytes of the second source");

/// `m` by `n` sums, each of `k` terms of `element`.
#[derive(Clone, Copy)]
pub(crate) struct Product {
    pub element: Element,
    pub k: usize,
    pub m: usize,
    pub n: usize,
}

impl Product {
    /// The rows of `b`, in whole blocks.
    pub fn padded_n(self) -> usize {
        self.n.next_multiple_of(if self.element.is_integer() { 4 } else { 8 })
    }

    pub fn padded_m(self) -> usize {
        self.m.next_multiple_of(STRIP)
    }

    pub fn sums_bytes(self) -> usize {
        let sum_bytes = if self.element == Element::I16 { 8 } else { 4 };
        self.padded_n().saturating_mul(self.m.next_multiple_of(LANES) * sum_bytes) + ALIGNMENT
    }

    pub fn panels_bytes(self) -> usize {
        let depth = self.k.next_multiple_of(32).min(STRETCH);
        (STRIP + self.padded_n()) * depth * self.element.unit_bytes() + 2 * ALIGNMENT
    }

    pub fn lay_out(self) -> Vec<Work> {
        let row_bytes = (self.k * self.element.unit_bytes()).next_multiple_of(32);
        vec![(LAY_OUT_A, row_bytes * self.padded_m()), (LAY_OUT_B, row_bytes * self.padded_n())]
    }

    /// The rates were measured at a depth of 32 or more. With less, the loads and stores of the sums are not hidden.
    pub fn multiply_adds(self) -> usize {
        self.k.next_multiple_of(8).max(32).saturating_mul(self.padded_m() * self.padded_n())
    }
}
