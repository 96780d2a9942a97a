//! `Format::quantize` on vectors, without branches on the data.

use super::interval::Interval;
use super::lane::Lane;
use super::strip::Strip;
use crate::num::simd::Isa;
use crate::num::{Format, Overflow, Rounding};

/// Rounding as a shift, after adding an amount that may depend on the sign and on the parity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rounder<T> {
    pub shift: u32,
    pub always: T,
    pub if_negative: T,
    pub if_odd: T,
}

impl<T: Lane> Rounder<T> {
    /// Drops `shift` bits, which must be fewer than a lane has.
    pub fn new(rounding: Rounding, shift: u32) -> Self {
        let [always, if_negative, if_odd] = rounding.increments(shift).map(T::wrapping);
        Self { shift, always, if_negative, if_odd }
    }

    #[inline(always)]
    pub fn needs_sign(&self) -> bool {
        self.if_negative != T::wrapping(0)
    }

    #[inline(always)]
    pub fn needs_value(&self) -> bool {
        self.needs_sign() || self.if_odd != T::wrapping(0)
    }

    /// What to add before the shift, for a value whose bits above the cut are `floor`.
    #[inline(always)]
    pub fn increment<I: Isa>(&self, floor: Strip<T, I>) -> Strip<T, I> {
        ((floor >> (T::SIZE - 1)) & self.if_negative) + (floor & self.if_odd) + self.always
    }
}

/// What overflow does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limiter<T> {
    pub action: Action,
    pub min: T,
    pub max: T,
    /// The bits of the type.
    mask: T,
    /// The bits below the saturated ones.
    kept: T,
    /// What the saturated bits take for a negative value.
    below: T,
    width: u32,
    saturated: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    None,
    Wrap,
    Clamp,
    Zero,
    WrapSaturated,
    SignMagnitude,
}

impl<T: Lane> Limiter<T> {
    /// The limiter for `values`, and the bounds of its results, if they fit a lane.
    pub fn new(format: Format, values: Interval) -> Option<(Self, Interval)> {
        let range = Interval::of(format);
        let (action, results) = match format.overflow() {
            _ if values.within(range) => (Action::None, values),
            _ if format.clamps() => (Action::Clamp, values.clamped(range)),
            _ if format.is_modular() => (Action::Wrap, range),
            Overflow::SatZero => (Action::Zero, values.clamped(range).union(Interval::point(0))),
            Overflow::WrapSm => (Action::SignMagnitude, range),
            _ => (Action::WrapSaturated, range),
        };
        let lane = Interval::of_bits(T::SIZE);
        let Interval { low, high } = range.clamped(lane);
        let width = format.width();
        let saturated = format.saturation_bits();
        let limiter = Self {
            action,
            min: T::wrapping(low),
            max: T::wrapping(high),
            mask: T::wrapping((1 << width) - 1),
            kept: T::wrapping((1 << (width - saturated)) - 1),
            below: T::wrapping(if format.is_signed() { low } else { high }),
            width,
            saturated,
        };
        results.within(lane).then_some((limiter, results))
    }

    #[inline(always)]
    pub fn wrap<I: Isa>(&self, value: Strip<T, I>) -> Strip<T, I> {
        ((value - self.min) & self.mask) + self.min
    }

    #[inline(always)]
    pub fn clamp<I: Isa>(&self, value: Strip<T, I>) -> Strip<T, I> {
        value.max(value.filled(self.min)).min(value.filled(self.max))
    }

    /// `floor` is `rounded` before its rounding.
    #[inline(always)]
    pub fn apply<I: Isa>(&self, rounded: Strip<T, I>, floor: Strip<T, I>) -> Strip<T, I> {
        let overflowed = match self.action {
            Action::None => return rounded,
            Action::Wrap => return self.wrap(rounded),
            Action::Clamp => return self.clamp(rounded),
            Action::Zero => rounded.filled(T::wrapping(0)),
            Action::WrapSaturated => self.saturate_top(rounded, rounded),
            Action::SignMagnitude => {
                let sign = rounded >> (T::SIZE - 1);
                let top = spread(rounded, self.width - 1);
                let invert = match self.saturated {
                    0 => spread(floor, self.width) ^ top,
                    1 => sign ^ top,
                    bits => !(sign ^ spread(rounded, self.width - bits)),
                };
                self.wrap(self.saturate_top(rounded ^ invert, rounded))
            }
        };
        self.clamp(rounded).if_equal(rounded, rounded, overflowed)
    }

    #[inline(always)]
    fn saturate_top<I: Isa>(&self, bits: Strip<T, I>, rounded: Strip<T, I>) -> Strip<T, I> {
        let negative = rounded >> (T::SIZE - 1);
        let limit = (negative & self.below) | (!negative & self.max);
        limit ^ ((limit ^ bits) & self.kept)
    }
}

/// Copies bit `index` to all bits.
#[inline(always)]
fn spread<T: Lane, I: Isa>(value: Strip<T, I>, index: u32) -> Strip<T, I> {
    (value << (T::SIZE - 1 - index)) >> (T::SIZE - 1)
}

/// The bounds of `values` once `rounding` has dropped `shift` bits.
fn rounded(values: Interval, rounding: Rounding, shift: u32) -> Interval {
    let [always, if_negative, if_odd] = rounding.increments(shift);
    let round = |raw: i128| (raw + always + (raw >> 127 & if_negative) + (raw >> shift & if_odd)) >> shift;
    Interval { low: round(values.low), high: round(values.high) }
}

/// Whether a lane holds `values` with the increment of any rounding by `shift` bits.
pub(super) fn has_room_to_round<T: Lane>(values: Interval, shift: u32) -> bool {
    shift < T::SIZE - 1 && values.plus(Interval { low: 0, high: (1 << shift) - 1 }).fits(T::SIZE)
}

/// A whole conversion of values whose fraction has at least the bits of the target's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Narrowing<T> {
    rounder: Rounder<T>,
    limiter: Limiter<T>,
    /// The rounding's increment, less the least value of the type. Adding it may overflow the lane, but a signed type
    /// that wraps lies below the lane's top bit.
    wrapping_offset: T,
}

impl<T: Lane> Narrowing<T> {
    /// The conversion and the bounds of its results, if a lane is wide enough.
    pub fn new(values: Interval, shift: u32, target: Format) -> Option<(Self, Interval)> {
        if shift >= T::SIZE - 1 {
            return None;
        }
        // What only a negative value is raised by cannot take it past the top of a lane.
        let [always, _, if_odd] = target.rounding().increments(shift);
        if !values.plus(Interval { low: 0, high: always + if_odd.max(0) }).fits(T::SIZE) {
            return None;
        }
        let (limiter, results) = Limiter::<T>::new(target, rounded(values, target.rounding(), shift))?;
        let wrapping_offset = T::wrapping(always.wrapping_sub(limiter.min.into() << shift));
        Some((Self { rounder: Rounder::new(target.rounding(), shift), limiter, wrapping_offset }, results))
    }

    /// The quickest of the [`kinds`] that suits it.
    #[inline(always)]
    pub fn kind(&self) -> u8 {
        match self.limiter.action {
            _ if self.rounder.needs_value() => kinds::ANY,
            Action::Wrap => kinds::WRAPPING,
            Action::None | Action::Clamp => kinds::CLAMPING,
            _ => kinds::ANY,
        }
    }

    #[inline(always)]
    pub fn apply<I: Isa, const KIND: u8>(&self, value: Strip<T, I>) -> Strip<T, I> {
        let Self { rounder, limiter, wrapping_offset } = self;
        match KIND {
            kinds::WRAPPING => (((value + *wrapping_offset) >> rounder.shift) & limiter.mask) + limiter.min,
            kinds::CLAMPING => limiter.clamp((value + rounder.always) >> rounder.shift),
            _ => {
                let floor = value >> rounder.shift;
                limiter.apply((value + rounder.increment(floor)) >> rounder.shift, floor)
            }
        }
    }
}

/// The usual narrowings round by adding a constant. Loops are compiled for each of those, and once for all others.
pub(super) mod kinds {
    pub const WRAPPING: u8 = 0;
    pub const CLAMPING: u8 = 1;
    pub const ANY: u8 = 2;
}

/// Evaluates `$work` with the kind of `$narrowing` as the constant `$kind`.
macro_rules! with_kind {
    ($narrowing:expr, |$kind:ident| $work:expr) => {
        with_kind!($narrowing, |$kind| $work, WRAPPING CLAMPING ANY)
    };
    ($narrowing:expr, |$kind:ident| $work:expr, $($each:ident)*) => {
        match $narrowing.kind() {
            $($crate::hls::engine::fast::narrowing::kinds::$each => {
                const $kind: u8 = $crate::hls::engine::fast::narrowing::kinds::$each;
                $work
            })*
            _ => unreachable!("those are all kinds"),
        }
    };
}
pub(super) use with_kind;
