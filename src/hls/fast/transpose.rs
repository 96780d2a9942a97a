//! Between samples, which lie one after another, and rows.

use fearless_simd::{Bytes, Select, Simd, SimdBase, SimdFloat, SimdMask};

use super::interval::Interval;
use super::lane::{BLOCK, Row, Slot, Width};
use super::narrowing::Narrowing;
use crate::num::Format;

/// The rows of each width.
pub(super) struct Rows {
    pub narrow: Vec<Row<i32>>,
    pub wide: Vec<Row<i64>>,
    pub scalar: Vec<Row<i128>>,
}

/// Evaluates `$body` with `$lanes` bound to the row at `$slot`, whatever its width.
macro_rules! with_row {
    ($rows:expr, $slot:expr, |$lanes:ident| $body:expr) => {
        match $slot.width {
            Width::I32 => {
                let $lanes = &mut $rows.narrow[$slot.row].0;
                $body
            }
            Width::I64 => {
                let $lanes = &mut $rows.wide[$slot.row].0;
                $body
            }
            Width::I128 => {
                let $lanes = &mut $rows.scalar[$slot.row].0;
                $body
            }
        }
    };
}

#[allow(clippy::unnecessary_cast, reason = "the macro casts rows of every width")]
impl Rows {
    pub fn new([narrow, wide, scalar]: [usize; 3]) -> Self {
        Self {
            narrow: vec![Row([0; BLOCK]); narrow],
            wide: vec![Row([0; BLOCK]); wide],
            scalar: vec![Row([0; BLOCK]); scalar],
        }
    }

    #[inline(always)]
    pub fn copy(&mut self, from: Slot, to: Slot) {
        with_row!(self, from, |source| {
            let source = *source;
            with_row!(self, to, |target| target.iter_mut().zip(source).for_each(|(target, raw)| *target = raw as _));
        });
    }

    pub fn fill(&mut self, to: Slot, raw: i128) {
        with_row!(self, to, |lanes| lanes.fill(raw as _));
    }

    /// Spreads up to a block of samples over `slots`. Lanes with no sample become zero, since the
    /// bounds that the program relies on must hold in them too.
    #[inline(always)]
    pub fn scatter<R: Copy + Into<i128>>(&mut self, samples: &[R], slots: &[Slot]) {
        for (element, slot) in slots.iter().enumerate() {
            with_row!(self, slot, |lanes| {
                lanes[samples.len() / slots.len()..].fill(0);
                for (lane, sample) in lanes.iter_mut().zip(samples.chunks_exact(slots.len())) {
                    *lane = Into::<i128>::into(sample[element]) as _;
                }
            });
        }
    }

    /// Fills `samples` from the first lanes of `slots`.
    #[inline(always)]
    pub fn gather_raw(&mut self, slots: &[Slot], samples: &mut [i128]) {
        for (element, slot) in slots.iter().enumerate() {
            with_row!(self, slot, |lanes| {
                for (&lane, sample) in lanes.iter().zip(samples.chunks_exact_mut(slots.len())) {
                    sample[element] = lane as i128;
                }
            });
        }
    }

    #[inline(always)]
    pub fn gather_reals(&mut self, slots: &[Slot], step: f64, samples: &mut [f64]) {
        for (element, slot) in slots.iter().enumerate() {
            let mut reals = [0.0; BLOCK];
            with_row!(self, slot, |lanes| reals
                .iter_mut()
                .zip(lanes)
                .for_each(|(real, raw)| *real = *raw as f64 * step));
            for (real, sample) in reals.into_iter().zip(samples.chunks_exact_mut(slots.len())) {
                sample[element] = real;
            }
        }
    }
}

/// `Format::quantize_f64` on vectors. A real is first cut to two bits more than the type has:
/// the next bit, and one that tells whether any later bit is set. That rounds as the real does.
pub(super) struct Quantizer {
    pub format: Format,
    narrowing: Option<Narrowing<i64>>,
}

impl Quantizer {
    const LIMIT: i64 = 1 << 50;
    /// Adding this to a whole number below `LIMIT` leaves that number in the low bits.
    const MAGIC: f64 = (3i64 << 51) as f64;

    pub fn new(format: Format) -> Self {
        let limit = 2 * i128::from(Self::LIMIT);
        let narrowing = Narrowing::new(Interval { low: -limit, high: limit + 1 }, 2, format);
        // Scaling down could flush a tiny real to zero.
        Self { format, narrowing: narrowing.map(|(narrowing, _)| narrowing).filter(|_| format.fraction() >= -1) }
    }

    /// Converts whole vectors of reals. False if some are too large for that, or not finite.
    #[inline(always)]
    pub fn convert<S: Simd>(&self, simd: S, reals: &[f64], raw: &mut [i64]) -> bool {
        let len = S::f64s::LEN;
        let Some(narrowing) = self.narrowing.filter(|_| reals.len().is_multiple_of(len)) else { return false };
        let (scale, is_ap_int) = (2.0 / self.format.step(), self.format.is_ap_int());
        let (zero, one) = (S::f64s::splat(simd, 0.0), S::f64s::splat(simd, 1.0));
        let mut in_range = S::mask64s::splat(simd, true);
        for (reals, raw) in reals.chunks_exact(len).zip(raw.chunks_exact_mut(len)) {
            let mut real = S::f64s::from_slice(simd, reals);
            if is_ap_int {
                real = (real.simd_lt(0.0) & real.simd_gt(-0.5)).select(one, real);
            }
            let halves = real * scale;
            let floor = halves.floor();
            in_range &= halves.abs().simd_lt(Self::LIMIT as f64);
            let quarters = floor + floor + floor.simd_eq(halves).select(zero, one);
            let quarters = (quarters + Self::MAGIC).bitcast::<S::i64s>() - Self::MAGIC.to_bits() as i64;
            narrowing.apply(simd, quarters).store_slice(raw);
        }
        in_range.all_true()
    }
}
