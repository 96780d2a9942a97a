//! Exact binary fractions.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use fixed::types::extra::{LeEqU8, LeEqU16, LeEqU32, LeEqU64, LeEqU128};
use num_bigint::{BigInt, Sign};
use num_traits::float::FloatCore;
use num_traits::{One, ToPrimitive};

/// An exact value, `raw * 2^-fraction`, of any width. Values compare by what they stand for.
#[derive(Clone, Debug)]
pub struct Fixed {
    raw: Raw,
    fraction: i32,
}

/// `Big` holds only what does not fit in `Small`.
#[derive(Clone, Debug)]
enum Raw {
    Small(i128),
    Big(Box<BigInt>),
}

/// A value cut at a binary place: all that rounding and overflow need to know of it.
pub(super) struct Cut {
    /// The bits above the cut. Where they exceed an `i128`, a stand-in with the same sign and
    /// low bits that overflows every format.
    pub floor: i128,
    /// The first bit below the cut.
    pub half: bool,
    /// Whether any further bit is set.
    pub sticky: bool,
}

#[inline]
fn shift_left(raw: i128, by: i32) -> Option<i128> {
    ((0..127).contains(&by) && (raw << by) >> by == raw).then(|| raw << by)
}

impl Fixed {
    /// The value `raw * 2^-fraction`.
    #[inline]
    pub(crate) fn new(raw: i128, fraction: i32) -> Self {
        Self { raw: Raw::Small(raw), fraction }
    }

    fn from_big(raw: BigInt, fraction: i32) -> Self {
        let raw = raw.to_i128().map_or_else(|| Raw::Big(Box::new(raw)), Raw::Small);
        Self { raw, fraction }
    }

    /// The exact value of a float, or `None` for NaN and the infinities.
    pub fn from_f64(real: f64) -> Option<Self> {
        let (mantissa, exponent, sign) = real.integer_decode();
        let fraction = if mantissa == 0 { 0 } else { -i32::from(exponent) };
        real.is_finite().then(|| Self::new(i128::from(sign) * i128::from(mantissa), fraction))
    }

    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        // Bits past 120 only decide ties, and dropping them keeps the integer finite.
        let excess = self.big_at(self.fraction).bits().saturating_sub(120) as i32;
        let cut = self.cut(self.fraction - excess);
        let exponent = excess - self.fraction;
        let mantissa = (cut.floor | i128::from(cut.half || cut.sticky)) as f64;
        mantissa * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)
    }

    #[inline]
    pub(crate) fn is_negative(&self) -> bool {
        match &self.raw {
            Raw::Small(raw) => *raw < 0,
            Raw::Big(raw) => raw.sign() == Sign::Minus,
        }
    }

    /// The whole number of steps of `2^-fraction` in the value, which must fit an `i128`.
    #[inline]
    pub(crate) fn floor_at(&self, fraction: i32) -> i128 {
        self.cut(fraction).floor
    }

    fn big_at(&self, fraction: i32) -> BigInt {
        let raw = match &self.raw {
            Raw::Small(raw) => BigInt::from(*raw),
            Raw::Big(raw) => (**raw).clone(),
        };
        raw << (fraction - self.fraction)
    }

    #[inline]
    fn small_at(&self, fraction: i32) -> Option<i128> {
        match self.raw {
            Raw::Small(raw) if fraction == self.fraction => Some(raw),
            Raw::Small(raw) => shift_left(raw, fraction - self.fraction),
            Raw::Big(_) => None,
        }
    }

    #[inline]
    pub(super) fn cut(&self, fraction: i32) -> Cut {
        let dropped = self.fraction - fraction;
        if let Raw::Small(raw) = self.raw
            && (1..127).contains(&dropped)
        {
            let half = 1 << (dropped - 1);
            return Cut { floor: raw >> dropped, half: raw & half != 0, sticky: raw & (half - 1) != 0 };
        }
        match self.small_at(fraction) {
            Some(floor) => Cut { floor, half: false, sticky: false },
            None => self.cut_big(fraction),
        }
    }

    #[cold]
    fn cut_big(&self, fraction: i32) -> Cut {
        let finest = self.fraction.max(fraction + 1);
        let raw = self.big_at(finest);
        let half_bit = (finest - fraction - 1) as u64;
        let floor = &raw >> (half_bit + 1);
        let stand_in = || {
            let low: BigInt = &floor & ((BigInt::one() << 124) - 1);
            low.to_i128().unwrap_or_default() + if self.is_negative() { -(1 << 125) } else { 1 << 124 }
        };
        Cut {
            floor: floor.to_i128().filter(|&floor| floor < i128::MAX).unwrap_or_else(stand_in),
            half: raw.bit(half_bit),
            sticky: raw.trailing_zeros().is_some_and(|zeros| zeros < half_bit),
        }
    }
}

impl Add for &Fixed {
    type Output = Fixed;

    #[inline]
    fn add(self, other: Self) -> Fixed {
        let fraction = self.fraction.max(other.fraction);
        match self.small_at(fraction).zip(other.small_at(fraction)).and_then(|(a, b)| a.checked_add(b)) {
            Some(raw) => Fixed::new(raw, fraction),
            None => Fixed::from_big(self.big_at(fraction) + other.big_at(fraction), fraction),
        }
    }
}

impl Sub for &Fixed {
    type Output = Fixed;

    fn sub(self, other: Self) -> Fixed {
        self + &-other
    }
}

impl Mul for &Fixed {
    type Output = Fixed;

    #[inline]
    fn mul(self, other: Self) -> Fixed {
        let fraction = self.fraction + other.fraction;
        if let (Raw::Small(a), Raw::Small(b)) = (&self.raw, &other.raw)
            && let Some(raw) = a.checked_mul(*b)
        {
            return Fixed::new(raw, fraction);
        }
        Fixed::from_big(self.big_at(self.fraction) * other.big_at(other.fraction), fraction)
    }
}

impl Neg for &Fixed {
    type Output = Fixed;

    fn neg(self) -> Fixed {
        self * &Fixed::from(-1)
    }
}

impl Ord for Fixed {
    fn cmp(&self, other: &Self) -> Ordering {
        let fraction = self.fraction.max(other.fraction);
        match self.small_at(fraction).zip(other.small_at(fraction)) {
            Some((a, b)) => a.cmp(&b),
            None => self.big_at(fraction).cmp(&other.big_at(fraction)),
        }
    }
}

impl PartialOrd for Fixed {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fixed {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fixed {}

impl From<i32> for Fixed {
    fn from(whole: i32) -> Self {
        Self::new(whole.into(), 0)
    }
}

macro_rules! from_fixed_crate {
    ($($name:ident: $bound:ident),*) => {$(
        impl<Frac: $bound> From<fixed::$name<Frac>> for Fixed {
            fn from(value: fixed::$name<Frac>) -> Self {
                Self::from_big(value.to_bits().into(), <fixed::$name<Frac>>::FRAC_NBITS as i32)
            }
        }
    )*};
}

from_fixed_crate!(
    FixedI8: LeEqU8, FixedI16: LeEqU16, FixedI32: LeEqU32, FixedI64: LeEqU64, FixedI128: LeEqU128,
    FixedU8: LeEqU8, FixedU16: LeEqU16, FixedU32: LeEqU32, FixedU64: LeEqU64, FixedU128: LeEqU128
);
