//! A fixed-point type and its limits.

use super::Fixed;

/// What happens to bits below a type's least significant one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// `AP_RND`: to nearest, ties toward plus infinity.
    Rnd,
    /// `AP_RND_ZERO`: to nearest, ties toward zero.
    RndZero,
    /// `AP_RND_MIN_INF`: to nearest, ties toward minus infinity.
    RndMinInf,
    /// `AP_RND_INF`: to nearest, ties away from zero.
    RndInf,
    /// `AP_RND_CONV`: to nearest, ties to even.
    RndConv,
    /// `AP_TRN`: toward minus infinity. The default.
    Trn,
    /// `AP_TRN_ZERO`: toward zero.
    TrnZero,
}

impl Rounding {
    /// What to add before a shift drops `bits`: always, if the value is negative, and if what is left of it is odd.
    pub(crate) fn increments(self, bits: u32) -> [i128; 3] {
        let half = (1 << bits) / 2;
        match self {
            _ if bits == 0 => [0, 0, 0],
            Self::Trn => [0, 0, 0],
            Self::TrnZero => [0, 2 * half - 1, 0],
            Self::Rnd => [half, 0, 0],
            Self::RndMinInf => [half - 1, 0, 0],
            Self::RndZero => [half - 1, 1, 0],
            Self::RndInf => [half, -1, 0],
            Self::RndConv => [half - 1, 0, 1],
        }
    }
}

/// What happens to a value outside a type's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overflow {
    /// `AP_SAT`: the nearest limit.
    Sat,
    /// `AP_SAT_ZERO`: zero.
    SatZero,
    /// `AP_SAT_SYM`: the nearest limit, where the lower one is minus the upper one.
    SatSym,
    /// `AP_WRAP`: the high bits are dropped. The default.
    Wrap,
    /// `AP_WRAP_SM`: sign-magnitude wrap-around, for signed types only.
    WrapSm,
}

/// Why a type cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(pub(super) String);

impl From<FormatError> for crate::error::Error {
    fn from(error: FormatError) -> Self {
        Self::new(error)
    }
}

/// An `ap_fixed`, `ap_ufixed`, `ap_int` or `ap_uint` type. It parses from and prints as C++.
///
/// A value of the type is a *raw* integer that counts steps of `2^-fraction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    signed: bool,
    width: u32,
    integer: i32,
    rounding: Rounding,
    overflow: Overflow,
    saturation_bits: u32,
    ap_int: bool,
}

impl Format {
    /// Leaves an `i128` room for a carry and for the bit above the type that `AP_WRAP_SM` reads.
    pub(crate) const MAX_WIDTH: u32 = 120;
    /// Keeps every value of a type within the normal range of an `f64`.
    const MAX_INTEGER: i32 = 512;

    /// `ap_fixed<width, integer>`. The integer width may be negative or exceed the width.
    pub fn fixed(width: u32, integer: i32) -> Result<Self, FormatError> {
        Self::new(true, width, integer)
    }

    /// `ap_ufixed<width, integer>`.
    pub fn ufixed(width: u32, integer: i32) -> Result<Self, FormatError> {
        Self::new(false, width, integer)
    }

    /// `ap_int<width>`. Unlike `ap_fixed<width, width>`, it truncates toward zero.
    pub fn int(width: u32) -> Result<Self, FormatError> {
        Self::whole(true, width)
    }

    /// `ap_uint<width>`.
    pub fn uint(width: u32) -> Result<Self, FormatError> {
        Self::whole(false, width)
    }

    /// The type with the bits of `F` from the `fixed` crate, and the default modes.
    pub fn of<F: fixed::traits::Fixed>() -> Result<Self, FormatError> {
        Self::new(F::IS_SIGNED, F::INT_NBITS + F::FRAC_NBITS, F::INT_NBITS as i32)
    }

    pub(crate) fn new(signed: bool, width: u32, integer: i32) -> Result<Self, FormatError> {
        if !(1..=Self::MAX_WIDTH).contains(&width) {
            let most = Self::MAX_WIDTH;
            return Err(FormatError(format!(
                "a width of {width} bits is not supported; widths run from 1 to {most}. If hls4ml inferred it, set a result precision on the layers before"
            )));
        }
        if !(-Self::MAX_INTEGER..=Self::MAX_INTEGER).contains(&integer) {
            let most = Self::MAX_INTEGER;
            return Err(FormatError(format!(
                "{integer} integer bits are not supported; they run from -{most} to {most}"
            )));
        }
        let rounding = Rounding::Trn;
        let overflow = Overflow::Wrap;
        Ok(Self { signed, width, integer, rounding, overflow, saturation_bits: 0, ap_int: false })
    }

    fn whole(signed: bool, width: u32) -> Result<Self, FormatError> {
        let bits = Self::new(signed, width, width as i32)?;
        Ok(Self { rounding: Rounding::TrnZero, ap_int: true, ..bits })
    }

    /// The `ap_fixed` or `ap_ufixed` type with the same bits and the given modes.
    pub fn with_modes(self, rounding: Rounding, overflow: Overflow, saturation_bits: u32) -> Result<Self, FormatError> {
        if overflow == Overflow::WrapSm && !self.signed {
            return Err(FormatError("AP_WRAP_SM needs a signed type".into()));
        }
        if saturation_bits > self.width {
            let width = self.width;
            return Err(FormatError(format!("{saturation_bits} saturation bits do not fit in {width} bits")));
        }
        Ok(Self { rounding, overflow, saturation_bits, ap_int: false, ..self })
    }

    /// Whether the type holds negative values.
    pub fn is_signed(&self) -> bool {
        self.signed
    }

    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of bits above the binary point, the sign among them.
    pub fn integer(&self) -> i32 {
        self.integer
    }

    /// The number of bits below the binary point.
    pub fn fraction(&self) -> i32 {
        self.width as i32 - self.integer
    }

    /// The rounding mode.
    pub fn rounding(&self) -> Rounding {
        self.rounding
    }

    /// The overflow mode.
    pub fn overflow(&self) -> Overflow {
        self.overflow
    }

    /// How many high bits saturate under the two wrapping modes.
    pub fn saturation_bits(&self) -> u32 {
        self.saturation_bits
    }

    /// The smallest raw value that a conversion gives.
    #[inline]
    pub fn min_raw(&self) -> i128 {
        if !self.signed {
            return 0;
        }
        let symmetric = self.overflow == Overflow::SatSym && self.width > 1;
        -(1 << (self.width - 1)) + i128::from(symmetric)
    }

    /// The largest raw value.
    #[inline]
    pub fn max_raw(&self) -> i128 {
        (1 << (self.width - u32::from(self.signed))) - 1
    }

    /// The value that `raw` stands for.
    #[inline]
    pub fn value(&self, raw: i128) -> Fixed {
        Fixed::new(raw, self.fraction())
    }

    /// The `f64` nearest to the value of `raw`.
    pub(crate) fn real(&self, raw: i128) -> f64 {
        // The processor converts an i64 itself, but an i128 takes a library call.
        i64::try_from(raw).map_or_else(|_| raw as f64, |small| small as f64) * self.step()
    }

    /// The value of the least significant bit.
    pub(crate) fn step(&self) -> f64 {
        2f64.powi(-self.fraction())
    }

    /// Whether an `f64` holds every value of the type.
    pub(crate) fn fits_f64(&self) -> bool {
        self.width <= f64::MANTISSA_DIGITS
    }

    pub(crate) fn is_ap_int(&self) -> bool {
        self.ap_int
    }

    /// `ap_uint<1>`, which hls4ml reads as -1 and +1.
    pub(crate) fn is_binary(&self) -> bool {
        self.ap_int && !self.signed && self.width == 1
    }

    /// Whether overflow only drops high bits, so that the order of additions cannot matter.
    pub(crate) fn is_modular(&self) -> bool {
        self.overflow == Overflow::Wrap && self.saturation_bits == 0
    }

    /// Whether overflow gives the nearest of `min_raw` and `max_raw`.
    pub(crate) fn clamps(&self) -> bool {
        matches!(self.overflow, Overflow::Sat | Overflow::SatSym)
    }
}
