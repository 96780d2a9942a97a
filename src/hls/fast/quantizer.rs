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
    pub narrow: Option<Narrowing<i32>>,
    pub wide: Option<Narrowing<i64>>,
}

impl Quantizer {
    pub fn new(format: Format) -> Self {
        Self { format, narrow: narrowing(format).filter(|_| format.width() < 28), wide: narrowing(format) }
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
        let (narrowing, room) =
            (narrowing?, &mut bytemuck::cast_slice_mut(room)[..reals.len().next_multiple_of(Strip::<T, I>::LEN)]);
        let (scale, is_ap_int, mut all_fit) = (2.0 / self.format.step(), self.format.is_ap_int(), 1);
        // The compiler makes vector code of this, as long as it has no early exit.
        for (&real, quarters) in reals.iter().zip(&mut *room) {
            let halves = scale * if is_ap_int & (real < 0.0) & (real > -0.5) { 1.0 } else { real };
            let (bits, nearest) = ((halves + MAGIC).to_bits() as i64, halves + MAGIC - MAGIC);
            let twice = bits.wrapping_sub(MAGIC.to_bits() as i64) << 1;
            *quarters =
                T::wrapping(twice.wrapping_add(i64::from(halves > nearest) - i64::from(halves < nearest)).into());
            all_fit &= i64::from(halves.abs() < limit::<T>() as f64);
        }
        for lanes in room.chunks_exact_mut(Strip::<T, I>::LEN) {
            narrowing.apply(Strip::load(isa, lanes, 0)).store(lanes, 0);
        }
        (all_fit == 1).then_some(&room[..reals.len()])
    }
}
