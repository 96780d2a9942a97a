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
use crate::num::simd::{
    FLOOR_LIMIT, Isa, ROUNDING_MAGIC as MAGIC, SimdLevel, baseline, dispatch_floats, floors, lie_within, transposed,
};
use crate::num::{Format, Rounding};

/// The samples, and the elements of each, that are turned into rows at once.
const SQUARE: usize = 8;

/// The halves of a step that a real may have in lanes of `T`.
const fn limit<T: Lane>() -> i64 {
    if T::SIZE > 54 { 1 << 50 } else { FLOOR_LIMIT as i64 }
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
    format: Format,
    narrow: Option<Narrowing<i32>>,
    wide: Option<Narrowing<i64>>,
}

impl Quantizer {
    pub fn new(format: Format) -> Self {
        Self { format, narrow: if format.width() < 28 { narrowing(format) } else { None }, wide: narrowing(format) }
    }

    /// Puts up to a block of samples into their rows, through the narrowest lanes that hold these values.
    pub fn load(&self, level: SimdLevel, reals: &[f64], room: &mut Vec<f64>, slots: &[Slot], rows: &mut Rows) {
        let block = self.as_whole_block(reals, slots.len(), room);
        if self.load_narrow(level, block, slots, rows) {
            return;
        }
        if let Some(raw) = self.wide_values(baseline(), &block[..BLOCK * slots.len()]) {
            return rows.scatter(&raw, slots);
        }
        let quantized = |&real: &f64| self.format.quantize_f64(real).unwrap_or_default();
        rows.scatter(&Vec::from_iter(reals.iter().map(quantized)), slots);
    }

    /// The samples, with zeros up to a block, and a square's worth of values from the start of the last one.
    fn as_whole_block<'a>(&self, reals: &'a [f64], sample_len: usize, room: &'a mut Vec<f64>) -> &'a [f64] {
        let len = (BLOCK - 1) * sample_len + sample_len.max(SQUARE);
        if reals.len() == len && !self.format.is_ap_int() {
            return reals;
        }
        // An `ap_int` takes the reals between this and 0 for 1.
        let below = if self.format.is_ap_int() { -0.5 } else { 0.0 };
        room.clear();
        room.extend(reals.iter().map(|&real| if (real < 0.0) & (real > below) { 1.0 } else { real }));
        room.resize(len, 0.0);
        room
    }

    /// Tells whether the type suits lanes of 32 bits, and no value is too large for them.
    fn load_narrow(&self, level: SimdLevel, block: &[f64], slots: &[Slot], rows: &mut Rows) -> bool {
        let Some(narrowing) = self.narrow else { return false };
        let scale = 2.0 / self.format.step();
        let needs_later_bits = !matches!(self.format.rounding(), Rounding::Trn | Rounding::Rnd);
        let mut columns = [Row([0; BLOCK]); SQUARE];
        let len = slots.len();
        for part in 0..len.div_ceil(SQUARE) {
            let first = (part * SQUARE).min(len.saturating_sub(SQUARE));
            let all_fit = dispatch_floats!(level.for_floats(), simd => match needs_later_bits {
                true => quarters::<_, true>(simd, &block[first..], len, scale, &mut columns),
                false => quarters::<_, false>(simd, &block[first..], len, scale, &mut columns),
            });
            if !all_fit {
                return false;
            }
            let slots = &slots[first..len.min(first + SQUARE)];
            dispatch_floats!(level.for_floats(), simd => narrow(simd, narrowing, &mut columns, slots, rows));
        }
        true
    }

    /// The raw values in the order of `reals`, unless some are too large for lanes of 64 bits.
    fn wide_values<I: Isa>(&self, isa: I, reals: &[f64]) -> Option<Vec<i64>> {
        let narrowing = self.wide?;
        let scale = 2.0 / self.format.step();
        let limit = const { limit::<i64>() as f64 };
        if !lie_within(reals, -limit / scale, limit / scale) {
            return None;
        }
        let quarters = |&real: &f64| {
            let halves = scale * real;
            let twice = ((halves + MAGIC).to_bits() as i64 - MAGIC.to_bits() as i64) << 1;
            let nearest = halves + MAGIC - MAGIC;
            twice + i64::from(halves > nearest) - i64::from(halves < nearest)
        };
        let mut raw: Vec<_> = reals.iter().map(quarters).collect();
        for strip in 0..raw.len() / Strip::<i64, I>::LEN {
            narrowing.apply::<I, { kinds::ANY }>(Strip::load(isa, &raw, strip)).store(&mut raw, strip);
        }
        Some(raw)
    }
}

/// Fills `columns` with the quarters of the first elements of a block's samples, which are `stride` apart. Tells
/// whether all fit.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "indices keep the square in registers")]
fn quarters<S: Simd, const NEEDS_LATER_BITS: bool>(
    simd: S,
    block: &[f64],
    stride: usize,
    scale: f64,
    columns: &mut [Row<i32>; SQUARE],
) -> bool {
    let mut excess = i32x8::splat(simd, 0);
    for lanes in (0..BLOCK / SQUARE).map(|square| square * SQUARE) {
        let mut square = [f32x8::splat(simd, 0.0); SQUARE];
        for sample in 0..SQUARE {
            let reals = &block[(lanes + sample) * stride..][..SQUARE];
            let halves = floors(simd, reals, scale, &mut excess);
            // The floors of a real and of its negative add up to -1, unless it is whole.
            let is_inexact = if NEEDS_LATER_BITS {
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
    <[i32; SQUARE]>::from(excess) == [0; SQUARE]
}

/// Converts a column of quarters for each of `slots`, and puts it there.
#[inline(always)]
fn narrow<S: Simd>(simd: S, narrowing: Narrowing<i32>, columns: &mut [Row<i32>], slots: &[Slot], rows: &mut Rows) {
    with_kind!(narrowing, |KIND| for element in 0..slots.len() {
        let column = &mut columns[element];
        for strip in 0..Strip::<i32, S>::COUNT {
            narrowing.apply::<S, KIND>(Strip::load(simd, &column.0, strip)).store(&mut column.0, strip);
        }
        rows.put(column, slots[element]);
    })
}
