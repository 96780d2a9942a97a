//! Bounds on raw values. Arithmetic saturates, which only ever leaves a bound too wide for a lane.

use crate::num::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub fn point(value: i128) -> Self {
        Self { low: value, high: value }
    }

    pub fn of(format: Format) -> Self {
        Self { low: format.min_raw(), high: format.max_raw() }
    }

    /// The range of a signed integer with so many bits. That of 128 leaves out the bounds that may have saturated.
    pub fn of_bits(bits: u32) -> Self {
        let bits = bits.min(126);
        Self { low: -(1 << (bits - 1)), high: (1 << (bits - 1)) - 1 }
    }

    pub fn spanning(values: impl IntoIterator<Item = i128>) -> Self {
        values.into_iter().map(Self::point).reduce(Self::union).unwrap_or(Self::point(0))
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn within(self, other: Self) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    /// Whether a signed integer of `bits` bits holds every value.
    pub fn fits(self, bits: u32) -> bool {
        self.within(Self::of_bits(bits))
    }

    /// The bounds under a function that never falls as either argument rises.
    pub fn rising(self, other: Self, function: impl Fn(i128, i128) -> i128) -> Self {
        Self { low: function(self.low, other.low), high: function(self.high, other.high) }
    }

    pub fn plus(self, other: Self) -> Self {
        self.rising(other, i128::saturating_add)
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(other.times(Self::point(-1)))
    }

    pub fn times(self, other: Self) -> Self {
        // A product of two `i64` cannot saturate, and is far quicker.
        if let (Ok(low), Ok(high), Ok(factor)) =
            (i64::try_from(self.low), i64::try_from(self.high), i64::try_from(other.low))
            && other.low == other.high
        {
            let a = i128::from(low) * i128::from(factor);
            let b = i128::from(high) * i128::from(factor);
            return Self { low: a.min(b), high: a.max(b) };
        }
        let corners = [(self.low, other.low), (self.low, other.high), (self.high, other.low), (self.high, other.high)];
        Self::spanning(corners.map(|(a, b)| a.saturating_mul(b)))
    }

    pub fn shifted_left(self, bits: u32) -> Self {
        self.times(Self::point(1 << bits.min(126)))
    }

    pub fn clamped(self, to: Self) -> Self {
        Self { low: self.low.clamp(to.low, to.high), high: self.high.clamp(to.low, to.high) }
    }
}
