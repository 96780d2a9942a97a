//! `Format::quantize_f64` on vectors.
//!
//! A real is first cut to *quarters* of the type's step: two bits more than the type has, which
//! are the next bit, and one that tells whether any later bit is set. That rounds as the real does.

use super::interval::Interval;
use super::lane::Lane;
use super::narrowing::Narrowing;
use super::strip::Strip;
use crate::num::Format;
use crate::num::simd::Isa;

/// Adding this to a real below 2^51 leaves the nearest whole number in the low bits.
const MAGIC: f64 = (3i64 << 51) as f64;

/// The halves of a step that a real may have in lanes of `T`.
const fn limit<T: Lane>() -> i64 {
    1 << if T::SIZE > 54 { 50 } else { T::SIZE - 4 }
}

fn narrowing<T: Lane>(format: Format) -> Option<Narrowing<T>> {
    let most = 2 * i128::from(limit::<T>());
    // Scaling down could flush a tiny real to zero.
    if format.fraction() < -1 {
        return None;
    }
    Some(Narrowing::new(Interval { low: -most, high: most + 1 }, 2, format)?.0)
}

pub(super) struct Quantizer {
    pub format: Format,
    pub narrow: Option<Narrowing<i32>>,
    pub wide: Option<Narrowing<i64>>,
}

impl Quantizer {
    pub fn new(format: Format) -> Self {
        Self { format, narrow: if format.width() < 28 { narrowing(format) } else { None }, wide: narrowing(format) }
    }

    /// The raw values in the order of `reals`, with `room` for them, unless some are too large for lanes of `T`.
    #[inline(always)]
    pub fn convert<'a, T: Lane, I: Isa>(
        &self,
        isa: I,
        narrowing: Option<&Narrowing<T>>,
        reals: &[f64],
        room: &'a mut [i64],
    ) -> Option<&'a [T]> {
        let narrowing = narrowing?;
        let room: &mut [T] = bytemuck::cast_slice_mut(room);
        let scale = 2.0 / self.format.step();
        let limit = const { limit::<T>() as f64 };
        let mut all_fit = 1;
        // An `ap_int` takes these for 1.
        let below = if self.format.is_ap_int() { -0.5 } else { 0.0 };
        let quarters = &mut room[..reals.len()];
        // The compiler makes vector code of this, as long as it has no early exit.
        for at in 0..reals.len() {
            let halves = scale * if (reals[at] < 0.0) & (reals[at] > below) { 1.0 } else { reals[at] };
            let bits = (halves + MAGIC).to_bits() as i64;
            let nearest = halves + MAGIC - MAGIC;
            let twice = bits.wrapping_sub(MAGIC.to_bits() as i64) << 1;
            let rest = i64::from(halves > nearest) - i64::from(halves < nearest);
            quarters[at] = T::wrapping(twice.wrapping_add(rest).into());
            all_fit &= i64::from(halves.abs() < limit);
        }
        for strip in 0..reals.len().div_ceil(Strip::<T, I>::LEN) {
            narrowing.apply(Strip::load(isa, room, strip)).store(room, strip);
        }
        (all_fit == 1).then_some(&room[..reals.len()])
    }
}
