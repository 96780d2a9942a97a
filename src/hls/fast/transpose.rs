//! Between samples, which lie one after another, and rows.

use super::lane::{BLOCK, Row, Slot, Width};

/// The rows of each width.
pub(super) struct Rows {
    pub short: Vec<Row<i16>>,
    pub narrow: Vec<Row<i32>>,
    pub wide: Vec<Row<i64>>,
    pub scalar: Vec<Row<i128>>,
}

/// Evaluates `$body` with `$lanes` bound to the row at `$slot`, whatever its width.
macro_rules! with_row {
    ($rows:expr, $slot:expr, |$lanes:ident| $body:expr) => {
        match $slot.width {
            Width::I16 => {
                let $lanes = &mut $rows.short[$slot.row].0;
                $body
            }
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
    pub fn new([short, narrow, wide, scalar]: [usize; 4]) -> Self {
        Self {
            short: vec![Row([0; BLOCK]); short],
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
        let (len, count) = (slots.len(), samples.len() / slots.len());
        for (element, slot) in slots.iter().enumerate() {
            with_row!(self, slot, |lanes| {
                let column = &samples[element..];
                if count == BLOCK {
                    for (lanes, four) in lanes.as_chunks_mut::<4>().0.iter_mut().zip(column.chunks(4 * len)) {
                        let last = four[3 * len];
                        *lanes = [four[0], four[len], four[2 * len], last].map(|raw| Into::<i128>::into(raw) as _);
                    }
                } else {
                    lanes[count..].fill(0);
                    lanes
                        .iter_mut()
                        .zip(column.iter().step_by(len))
                        .for_each(|(lane, &raw)| *lane = Into::<i128>::into(raw) as _);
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
