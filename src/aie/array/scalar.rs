//! The scalar operations of a core, with the meaning that MLIR's `arith` gives them.
//!
//! A value is its bits, with the highest repeated up to bit 63. So an `i1` that is true is -1.

use std::cmp::Ordering;
use std::fmt;

use half::{bf16, f16};

use crate::aie::cost;
use crate::num::modes::CoreRounding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    /// An integer of so many bits. An `index` has 64.
    Int(u32),
    Bf16,
    F16,
    F32,
}

impl Scalar {
    pub const INDEX: Self = Self::Int(64);

    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Bf16 | Self::F16 => 16,
            Self::F32 => 32,
        }
    }

    pub fn bytes(self) -> usize {
        self.bits().div_ceil(8) as usize
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Int(_))
    }

    #[inline]
    pub fn wrap(self, bits: i64) -> i64 {
        bits << (64 - self.bits()) >> (64 - self.bits())
    }

    pub fn unsigned(self, value: i64) -> u64 {
        value as u64 & u64::MAX >> (64 - self.bits())
    }

    pub fn real(self, value: i64) -> f32 {
        match self {
            Self::Bf16 => bf16::from_bits(value as u16).into(),
            Self::F16 => f16::from_bits(value as u16).into(),
            _ => f32::from_bits(value as u32),
        }
    }

    /// The nearest float, with ties to even.
    pub fn nearest(self, real: f32) -> i64 {
        self.wrap(match self {
            Self::Bf16 => bf16::from_f32(real).to_bits().into(),
            Self::F16 => f16::from_f32(real).to_bits().into(),
            _ => real.to_bits().into(),
        })
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Bf16 => f.write_str("bf16"),
            Self::F16 => f.write_str("f16"),
            Self::F32 => f.write_str("f32"),
        }
    }
}

/// The outcomes for which a comparison holds, one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relation(pub u8);

impl Relation {
    pub const LESS: u8 = 1;
    pub const EQUAL: u8 = 2;
    pub const GREATER: u8 = 4;
    pub const UNORDERED: u8 = 8;

    fn holds(self, outcome: Option<Ordering>) -> i64 {
        -i64::from(self.0 & outcome.map_or(Self::UNORDERED, |order| 1 << (order as i8 + 1)) != 0)
    }
}

/// `I` is for any integers, `S` for signed, `U` for unsigned, and `F` for floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    AddI,
    SubI,
    MulI,
    DivS,
    DivU,
    CeilDivS,
    FloorDivS,
    RemS,
    RemU,
    And,
    Or,
    Xor,
    Shl,
    ShrS,
    ShrU,
    MinS,
    MinU,
    MaxS,
    MaxU,
    CompareS(Relation),
    CompareU(Relation),
    CompareF(Relation),
    AddF,
    SubF,
    MulF,
    DivF,
    NegF,
    /// These two give NaN if either operand is NaN, and the next two only if both are.
    MinimumF,
    MaximumF,
    MinF,
    MaxF,
    Select,
    /// Keeps the bits. It takes no cycle, since it only names a value anew.
    Copy,
    ResizeS,
    ResizeU,
    SToF,
    UToF,
    FToS,
    FToU,
    FToF,
    /// To bf16 by the core's rounding mode, as the vector unit does it.
    CoreRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Operation {
    pub kind: Kind,
    /// The types of its operands and of its result.
    pub from: Scalar,
    pub to: Scalar,
}

impl Operation {
    pub const COPY: Self = Self::on(Kind::Copy, Scalar::INDEX);

    pub const fn on(kind: Kind, of: Scalar) -> Self {
        Self { kind, from: of, to: of }
    }

    #[inline]
    pub fn cycles(self) -> u64 {
        use Kind::*;
        match self.kind {
            Copy => 0,
            DivS | DivU | CeilDivS | FloorDivS | RemS | RemU => cost::SCALAR_DIVIDE_CYCLES,
            AddF | SubF => cost::F32_ADD.each(),
            MulF => cost::F32_MULTIPLY.each(),
            DivF => cost::F32_DIVIDE.each(),
            CompareF(_) | MinimumF | MaximumF | MinF | MaxF | SToF | UToF | FToS | FToU => cost::F32_SELECT.each(),
            _ => 1,
        }
    }

    /// `None` where the result is undefined, as after a division by zero.
    #[inline]
    pub fn apply(self, [a, b, c]: [i64; 3], rounding: CoreRounding) -> Option<i64> {
        use Kind::*;
        let Self { kind, from, to } = self;
        let unsigned = |value| from.unsigned(value);
        let real = |value| from.real(value);
        let shift = || Some(unsigned(b)).filter(|&bits| bits < u64::from(from.bits()));
        let floor = |a: i128, b: i128| Some(a.checked_div(b)? - i128::from(a % b != 0 && (a < 0) != (b < 0)));
        let whole =
            |least: f64, past: f64| Some(f64::from(real(a)).trunc()).filter(|value| (least..past).contains(value));
        let half_range = || (1u64 << (to.bits() - 1)) as f64;
        Some(to.wrap(match kind {
            AddI => a.wrapping_add(b),
            SubI => a.wrapping_sub(b),
            MulI => a.wrapping_mul(b),
            DivS => a.checked_div(b)?,
            DivU => unsigned(a).checked_div(unsigned(b))? as i64,
            CeilDivS => -floor(-i128::from(a), b.into())? as i64,
            FloorDivS => floor(a.into(), b.into())? as i64,
            RemS => a.checked_rem(b)?,
            RemU => unsigned(a).checked_rem(unsigned(b))? as i64,
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
            Shl => a << shift()?,
            ShrS => a >> shift()?,
            ShrU => (unsigned(a) >> shift()?) as i64,
            MinS => a.min(b),
            MinU => unsigned(a).min(unsigned(b)) as i64,
            MaxS => a.max(b),
            MaxU => unsigned(a).max(unsigned(b)) as i64,
            CompareS(relation) => relation.holds(a.partial_cmp(&b)),
            CompareU(relation) => relation.holds(unsigned(a).partial_cmp(&unsigned(b))),
            CompareF(relation) => relation.holds(real(a).partial_cmp(&real(b))),
            AddF => to.nearest(real(a) + real(b)),
            SubF => to.nearest(real(a) - real(b)),
            MulF => to.nearest(real(a) * real(b)),
            DivF => to.nearest(real(a) / real(b)),
            NegF => a ^ 1 << (from.bits() - 1),
            MinimumF | MaximumF | MinF | MaxF => {
                let takes_b = if real(a).is_nan() || real(b).is_nan() {
                    real(b).is_nan() == matches!(kind, MinimumF | MaximumF)
                } else {
                    real(b).total_cmp(&real(a)).is_lt() == matches!(kind, MinimumF | MinF)
                };
                if takes_b { b } else { a }
            }
            Select => {
                if a != 0 {
                    b
                } else {
                    c
                }
            }
            Copy | ResizeS => a,
            ResizeU => unsigned(a) as i64,
            SToF => to.nearest(a as f32),
            UToF => to.nearest(unsigned(a) as f32),
            FToS => whole(-half_range(), half_range())? as i64,
            FToU => whole(0.0, 2.0 * half_range())? as u64 as i64,
            FToF => to.nearest(real(a)),
            CoreRound => (rounding.to_bf16(real(a)).to_bits() >> 16).into(),
        }))
    }
}
