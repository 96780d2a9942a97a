//! `Format::quantize_f64` on vectors.
//!
//! A real is first cut to *quarters* of the type's step: two bits more than the type has, which
//! are the next bit, and one that tells whether any later bit is set. That rounds as the real does.

use fearless_simd::{Bytes, Simd, SimdBase, f32x8, i32x8};

use super::interval::Interval;
use super::lane::{BLOCK, Lane, Row, Slot};
use super::narrowing::{Narrowing, kinds, with_kind};
use super::strip::Strip;
use super::transpose::Rows;
use crate::num::simd::{Isa, ROUNDING_MAGIC as MAGIC, dispatch_floats, floors, transposed};
use crate::num::{Format, Rounding};

/// The samples, and the elements of each, that are turned into rows at once.
const SQUARE: usize = 8;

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

    /// Puts a whole block of samples into their rows, if their type suits it and no value is too large for 32 bits.
    pub fn load_block(&self, reals: &[f64], slots: &[Slot], rows: &mut Rows) -> bool {
        let Some(narrowing) = self.narrow else {
            return false;
        };
        if self.format.is_ap_int() || slots.len() < SQUARE || reals.len() < BLOCK * slots.len() {
            return false;
        }
        dispatch_floats!(simd => with_kind!(narrowing, |KIND| self.load_squares::<_, KIND>(simd, narrowing, reals, slots, rows)))
    }

    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "indices keep the square in registers")]
    fn load_squares<S: Simd, const KIND: u8>(
        &self,
        simd: S,
        narrowing: Narrowing<i32>,
        reals: &[f64],
        slots: &[Slot],
        rows: &mut Rows,
    ) -> bool {
        let len = slots.len();
        let scale = 2.0 / self.format.step();
        let needs_later_bits = !matches!(self.format.rounding(), Rounding::Trn | Rounding::Rnd);
        let mut all_fit = true;
        let mut columns = [Row([0; BLOCK]); SQUARE];
        for part in 0..len.div_ceil(SQUARE) {
            let first = (part * SQUARE).min(len - SQUARE);
            let mut excess = i32x8::splat(simd, 0);
            for lanes in (0..BLOCK / SQUARE).map(|square| square * SQUARE) {
                let mut square = [f32x8::splat(simd, 0.0); SQUARE];
                for sample in 0..SQUARE {
                    let reals = &reals[(lanes + sample) * len + first..][..SQUARE];
                    let halves = floors(simd, reals, scale, &mut excess);
                    // The floors of a real and of its negative add up to -1, unless it is whole.
                    let is_inexact = if needs_later_bits {
                        floors(simd, reals, -scale, &mut excess) + halves
                    } else {
                        i32x8::splat(simd, 0)
                    };
                    square[sample] = (halves + halves - is_inexact).bitcast();
                }
                let square = transposed(simd, square);
                for element in 0..SQUARE {
                    square[element].bitcast::<i32x8<S>>().store_slice(&mut columns[element].0[lanes..][..SQUARE]);
                }
            }
            all_fit &= <[i32; SQUARE]>::from(excess) == [0; SQUARE];
            for element in 0..SQUARE {
                let column = &mut columns[element];
                for strip in 0..Strip::<i32, S>::COUNT {
                    narrowing.apply::<S, KIND>(Strip::load(simd, &column.0, strip)).store(&mut column.0, strip);
                }
                rows.put(column, slots[first + element]);
            }
        }
        all_fit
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
            narrowing.apply::<I, { kinds::ANY }>(Strip::load(isa, room, strip)).store(room, strip);
        }
        (all_fit == 1).then_some(&room[..reals.len()])
    }
}
