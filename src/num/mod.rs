//! Fixed-point numbers as the `ap_fixed` family of C++ types defines them.
//!
//! A [`Format`] is a type, known at run time. A [`Fixed`] is an exact value: sums and products
//! never lose a bit. Bits are lost in one place only, [`Format::quantize`].
//!
//! ```
//! use bitbeat::num::{Fixed, Format};
//! use fixed::types::I6F10;
//!
//! let result: Format = "ap_fixed<8,3,AP_RND,AP_SAT>".parse()?;
//! let (x, weight) = (Fixed::from(I6F10::from_num(1.25)), Fixed::from(I6F10::from_num(-0.3)));
//!
//! let raw = result.quantize(&(&x * &weight));
//! assert_eq!(raw, -12);
//! assert_eq!(result.value(raw).to_f64(), -0.375);
//! assert_eq!(result.quantize(&Fixed::from(100)), 127);
//! # Ok::<(), bitbeat::num::FormatError>(())
//! ```

mod element;
mod exact;
mod float;
mod format;
mod halves;
pub(crate) mod modes;
mod packed;
pub(crate) mod quant;
mod quantize;
mod random;
mod shape;
pub(crate) mod simd;
mod spelling;
pub(crate) mod tensor;

pub use element::Element;
pub use exact::Fixed;
pub(crate) use float::Float;
pub use format::{Format, FormatError, Overflow, Rounding};
pub(crate) use packed::Packed;
pub(crate) use random::SplitMix;
pub(crate) use shape::{Cast, Shape};
pub(crate) use simd::SimdLevel;

/// The greatest common divisor.
pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The smallest `n` for which `2^n >= count`.
pub(crate) fn ceil_log2(count: usize) -> u32 {
    count.next_power_of_two().trailing_zeros()
}
