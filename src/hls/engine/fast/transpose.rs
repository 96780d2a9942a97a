//! Between samples, which lie one after another, and rows.

use super::lane::{BLOCK, Row, Slot, Width};

/// The rows of each width.
pub(super) struct Rows {
    pub short: Vec<Row<i16>>,
    pub narrow: Vec<Row<i32>>,
    pub wide: Vec<Row<i64>>,
    pub long: Vec<Row<i128>>,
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
                let $lanes = &mut $rows.long[$slot.row].0;
                $body
            }
        }
    };
}

/// The compiler makes vector code of this form more surely than of iterators.
macro_rules! each_lane {
    (|$lane:ident| $work:expr) => {
        for $lane in 0..BLOCK {
            $work;
        }
    };
}

/// Each part is copied first, or else the compiler would fear that the rows overlap, and make no vector code.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "as in `each_lane`")]
fn convert<A: Copy, B>(source: &Row<A>, target: &mut Row<B>, cast: impl Fn(A) -> B) {
    const PART: usize = 16;
    for part in 0..BLOCK / PART {
        let values = source.0.as_chunks::<PART>().0[part];
        for lane in 0..PART {
            target.0[part * PART + lane] = cast(values[lane]);
        }
    }
}

#[allow(clippy::unnecessary_cast, reason = "the macro casts rows of every width")]
impl Rows {
    pub fn new([short, narrow, wide, long]: [usize; 4]) -> Self {
        Self {
            short: vec![Row([0; BLOCK]); short],
            narrow: vec![Row([0; BLOCK]); narrow],
            wide: vec![Row([0; BLOCK]); wide],
            long: vec![Row([0; BLOCK]); long],
        }
    }

    #[inline(always)]
    pub fn copy(&mut self, from: Slot, to: Slot) {
        let Self { short, narrow, wide, .. } = self;
        match (from.width, to.width) {
            (Width::I16, Width::I16) => short[to.row] = short[from.row],
            (Width::I32, Width::I32) => narrow[to.row] = narrow[from.row],
            (Width::I64, Width::I64) => wide[to.row] = wide[from.row],
            (Width::I16, Width::I32) => convert(&short[from.row], &mut narrow[to.row], i32::from),
            (Width::I16, Width::I64) => convert(&short[from.row], &mut wide[to.row], i64::from),
            (Width::I32, Width::I64) => convert(&narrow[from.row], &mut wide[to.row], i64::from),
            (Width::I32, Width::I16) => convert(&narrow[from.row], &mut short[to.row], |lane| lane as i16),
            (Width::I64, Width::I16) => convert(&wide[from.row], &mut short[to.row], |lane| lane as i16),
            (Width::I64, Width::I32) => convert(&wide[from.row], &mut narrow[to.row], |lane| lane as i32),
            (Width::I128, _) | (_, Width::I128) => self.copy_singly(from, to),
        }
    }

    /// Two 16-bit rows as the halves of a 32-bit row.
    #[inline(always)]
    pub fn pair(&mut self, [low, high]: [usize; 2], to: usize) {
        let Row(low) = self.short[low];
        let Row(high) = self.short[high];
        let Row(pairs) = &mut self.narrow[to];
        each_lane!(|lane| pairs[lane] = i32::from(low[lane] as u16) | i32::from(high[lane]) << 16);
    }

    #[inline(never)]
    fn copy_singly(&mut self, from: Slot, to: Slot) {
        let mut source = [0; BLOCK];
        with_row!(self, from, |lanes| each_lane!(|lane| source[lane] = lanes[lane] as i128));
        with_row!(self, to, |target| each_lane!(|lane| target[lane] = source[lane] as _));
    }

    pub fn fill(&mut self, to: Slot, raw: i128) {
        with_row!(self, to, |lanes| lanes.fill(raw as _));
    }

    /// Spreads up to a block of samples over `slots`. Lanes with no sample become zero, since the
    /// bounds that the program relies on must hold in them too.
    pub fn scatter<R: Copy + Into<i128>>(&mut self, samples: &[R], slots: &[Slot]) {
        for (element, slot) in slots.iter().enumerate() {
            with_row!(self, slot, |lanes| {
                lanes.fill(0);
                let column = samples[element..].iter().step_by(slots.len());
                lanes.iter_mut().zip(column).for_each(|(lane, &raw)| *lane = Into::<i128>::into(raw) as _);
            });
        }
    }

    #[inline(always)]
    pub fn put(&mut self, values: &Row<i32>, to: Slot) {
        match to.width {
            Width::I16 => convert(values, &mut self.short[to.row], |lane| lane as i16),
            Width::I32 => self.narrow[to.row] = *values,
            Width::I64 | Width::I128 => self.scatter(&values.0, &[to]),
        }
    }

    /// Fills `samples` from the first lanes of `slots`.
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
        let len = slots.len();
        let count = BLOCK.min(samples.len() / slots.len());
        for (element, slot) in slots.iter().enumerate() {
            let mut reals = [0.0; BLOCK];
            with_row!(self, slot, |lanes| each_lane!(|lane| reals[lane] = lanes[lane] as f64 * step));
            for lane in 0..count {
                samples[lane * len + element] = reals[lane];
            }
        }
    }
}
