//! A cast in `i64`.

use crate::num::{Cast, Format};

/// The most bits of magnitude that a value may have, so that two can be added and rounded.
pub(super) const MOST_BITS: i32 = 60;

pub(super) fn bits_of(values: &[i128]) -> i32 {
    values.iter().map(|raw| 128 - raw.unsigned_abs().leading_zeros() as i32).max().unwrap_or(0)
}

#[derive(Clone, Copy)]
pub(super) struct Conversion {
    gained: u32,
    pub dropped: u32,
    /// What rounding adds: always, to a negative value, and to one whose floor is odd.
    pub increments: [i64; 3],
    least: i64,
    /// From the least value to the largest.
    range: u64,
    pub to: Format,
}

impl Conversion {
    pub fn new(bits: i32, fraction: i32, Cast { target: to, negative_is_minus_one }: Cast) -> Option<Self> {
        let dropped = (fraction - to.fraction()).max(0);
        let gained = (to.fraction() - fraction).max(0);
        if negative_is_minus_one || (bits + gained).max(dropped).max(to.width() as i32) > MOST_BITS {
            return None;
        }
        let increments = to.rounding().increments(dropped as u32).map(|increment| increment as i64);
        let least = to.min_raw() as i64;
        let range = (to.max_raw() - to.min_raw()) as u64;
        Some(Self { gained: gained as u32, dropped: dropped as u32, increments, least, range, to })
    }

    /// Whether it only adds a constant and shifts, and so rounds a sum as it does the sum's fraction.
    pub fn is_plain(&self) -> bool {
        self.gained == 0 && self.increments[1..] == [0, 0]
    }

    #[inline(always)]
    pub fn holds(&self, value: i64) -> bool {
        value.wrapping_sub(self.least) as u64 <= self.range
    }

    #[inline(always)]
    pub fn round(&self, value: i64) -> (i64, i64) {
        let [always, if_negative, if_odd] = self.increments;
        let value = value << self.gained;
        let floor = value >> self.dropped;
        ((value + always + (value >> 63 & if_negative) + (floor & if_odd)) >> self.dropped, floor)
    }

    #[inline(always)]
    pub fn apply(&self, value: i64) -> i64 {
        let (rounded, floor) = self.round(value);
        if self.holds(rounded) { rounded } else { self.to.overflowed(rounded.into(), floor.into()) as i64 }
    }

    /// Overflow is rare, and without it the loop runs in SIMD.
    #[inline(always)]
    pub fn apply_to_all(self, values: &[i64], results: &mut [i64]) {
        let mut all_hold = true;
        let values = &values[..results.len()];
        for at in 0..results.len() {
            results[at] = if self.gained + self.dropped == 0 { values[at] } else { self.round(values[at]).0 };
            all_hold &= self.holds(results[at]);
        }
        if !all_hold {
            results.iter_mut().zip(values).for_each(|(result, &value)| *result = self.apply(value));
        }
    }
}
