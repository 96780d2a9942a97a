//! `Format::quantize_f64` on vectors.
//!
//! A real is first cut to *quarters* of the type's step: two bits more than the type has, which
//! are the next bit, and one that tells whether any later bit is set. That rounds as the real does.

use fearless_simd::{Bytes, Select, Simd, SimdBase, SimdFloat, SimdMask};

use super::interval::Interval;
use super::lane::Lane;
use super::narrowing::Narrowing;
use crate::num::Format;

/// Adding this to a whole number below 2^51 leaves that number in the low bits.
const MAGIC: f64 = (3i64 << 51) as f64;

/// The halves of a step that a real may have in lanes of `T`.
fn limit<T: Lane>() -> i64 {
    1 << (T::SIZE - 4).min(50)
}

fn narrowing<T: Lane>(format: Format) -> Option<Narrowing<T>> {
    let most = 2 * i128::from(limit::<T>());
    // Scaling down could flush a tiny real to zero.
    (format.fraction() >= -1).then_some(())?;
    Some(Narrowing::new(Interval { low: -most, high: most + 1 }, 2, format)?.0)
}

pub(super) struct Quantizer {
    pub format: Format,
    narrow: Option<Narrowing<i32>>,
    wide: Option<Narrowing<i64>>,
}

impl Quantizer {
    pub fn new(format: Format) -> Self {
        Self { format, narrow: narrowing(format).filter(|_| format.width() < 28), wide: narrowing(format) }
    }

    /// The quarters plus `MAGIC`, and which of them are within the limit of `T`.
    #[inline(always)]
    fn quarters<T: Lane, S: Simd>(&self, simd: S, reals: &[f64], scale: f64) -> (S::i64s, S::mask64s) {
        let (zero, one) = (S::f64s::splat(simd, 0.0), S::f64s::splat(simd, 1.0));
        let mut real = S::f64s::from_slice(simd, reals);
        if self.format.is_ap_int() {
            real = (real.simd_lt(0.0) & real.simd_gt(-0.5)).select(one, real);
        }
        let halves = real * scale;
        let floor = halves.floor();
        let quarters = floor + floor + floor.simd_eq(halves).select(zero, one);
        ((quarters + MAGIC).bitcast(), halves.abs().simd_lt(limit::<T>() as f64))
    }

    /// Converts whole vectors of reals. False if some are too large for that, or not finite.
    #[inline(always)]
    pub fn convert_narrow<S: Simd>(&self, simd: S, reals: &[f64], raw: &mut [i32]) -> bool {
        let len = S::i32s::LEN;
        let is_whole = reals.len().is_multiple_of(len) && cfg!(target_endian = "little");
        let Some(narrowing) = self.narrow.filter(|_| is_whole) else { return false };
        let (scale, mut in_range) = (2.0 / self.format.step(), S::mask64s::splat(simd, true));
        for (reals, raw) in reals.chunks_exact(len).zip(raw.chunks_exact_mut(len)) {
            let (first, first_fits) = self.quarters::<i32, S>(simd, &reals[..len / 2], scale);
            let (second, second_fits) = self.quarters::<i32, S>(simd, &reals[len / 2..], scale);
            in_range &= first_fits & second_fits;
            let low_words = first.bitcast::<S::i32s>().unzip_low(second.bitcast::<S::i32s>());
            narrowing.apply(simd, low_words).store_slice(raw);
        }
        in_range.all_true()
    }

    /// The same, for larger reals and wider types.
    #[inline(always)]
    pub fn convert_wide<S: Simd>(&self, simd: S, reals: &[f64], raw: &mut [i64]) -> bool {
        let len = S::f64s::LEN;
        let Some(narrowing) = self.wide.filter(|_| reals.len().is_multiple_of(len)) else { return false };
        let (scale, mut in_range) = (2.0 / self.format.step(), S::mask64s::splat(simd, true));
        for (reals, raw) in reals.chunks_exact(len).zip(raw.chunks_exact_mut(len)) {
            let (quarters, fits) = self.quarters::<i64, S>(simd, reals, scale);
            in_range &= fits;
            narrowing.apply(simd, quarters - MAGIC.to_bits() as i64).store_slice(raw);
        }
        in_range.all_true()
    }
}
