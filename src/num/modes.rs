//! The rounding and saturation modes of an AIE core, and what it does with f16, for which it has no arithmetic.

use crate::choice::Choice;

/// How an AIE core rounds when it narrows a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CoreRounding {
    /// Down. A core does this until it is told otherwise.
    Floor,
    /// Up.
    Ceil,
    /// Toward zero.
    TowardZero,
    /// Away from zero.
    AwayFromZero,
    /// To the nearest value, and a tie down.
    TiesDown,
    /// To the nearest value, and a tie up.
    TiesUp,
    /// To the nearest value, and a tie toward zero.
    TiesTowardZero,
    /// To the nearest value, and a tie away from zero.
    TiesAway,
    /// To the nearest value, and a tie to the even one. GGML does this, and lowered designs set it.
    #[default]
    TiesEven,
    /// To the nearest value, and a tie to the odd one.
    TiesOdd,
}

/// What an AIE core does with an integer that does not fit its type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saturation {
    /// It wraps.
    #[default]
    None,
    /// It becomes the nearest value of the type.
    Saturate,
    /// It saturates, and the lower limit is minus the upper one.
    Symmetric,
}

/// How a graph computes with f16, for which the cores have no arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum F16Mode {
    /// Operators compute in f32, as GGML does. Only matrix products convert to bf16.
    #[default]
    Exact,
    /// Every operator converts to bf16, as in ggml-hsa.
    Bf16,
}

/// The formats that a user lets a graph's kernels compute in.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize, serde::Serialize)]
pub(crate) struct Formats {
    #[serde(with = "crate::choice::by_name")]
    pub f16: F16Mode,
    /// Whether products of bf16 and f16 go through BFP16.
    pub bfp16: bool,
}

impl Choice for F16Mode {
    const KIND: &str = "mode for f16";
    const ALL: &[(&str, Self)] = &[("exact", Self::Exact), ("bf16", Self::Bf16)];
}

impl Choice for CoreRounding {
    const KIND: &str = "rounding mode";
    const ALL: &[(&str, Self)] = &[
        ("even", Self::TiesEven),
        ("floor", Self::Floor),
        ("ceil", Self::Ceil),
        ("toward-zero", Self::TowardZero),
        ("away-from-zero", Self::AwayFromZero),
        ("ties-down", Self::TiesDown),
        ("ties-up", Self::TiesUp),
        ("ties-toward-zero", Self::TiesTowardZero),
        ("ties-away", Self::TiesAway),
        ("odd", Self::TiesOdd),
    ];
}

impl Choice for Saturation {
    const KIND: &str = "saturation mode";
    const ALL: &[(&str, Self)] = &[("none", Self::None), ("saturate", Self::Saturate), ("symmetric", Self::Symmetric)];
}

impl CoreRounding {
    /// Its number in the core's mode register.
    pub(crate) fn code(self) -> i64 {
        const DIRECTED_MODES: i64 = 4;
        let index = self as i64;
        if index < DIRECTED_MODES { index } else { index + 4 }
    }

    pub(crate) fn of_code(code: i64) -> Option<Self> {
        Self::ALL.iter().map(|&(_, mode)| mode).find(|mode| mode.code() == code)
    }

    /// Whether a magnitude grows by one step. `rest` is the part that is dropped, from 0 up to 1.
    #[inline]
    fn grows(self, negative: bool, odd: bool, rest: f32) -> bool {
        let nearest = |at_tie: bool| rest > 0.5 || (rest == 0.5 && at_tie);
        match self {
            Self::Floor => rest > 0.0 && negative,
            Self::Ceil => rest > 0.0 && !negative,
            Self::TowardZero => false,
            Self::AwayFromZero => rest > 0.0,
            Self::TiesDown => nearest(negative),
            Self::TiesUp => nearest(!negative),
            Self::TiesTowardZero => nearest(false),
            Self::TiesAway => nearest(true),
            Self::TiesEven => nearest(odd),
            Self::TiesOdd => nearest(!odd),
        }
    }

    /// The bf16 for `value`, as an f32.
    #[inline]
    pub(crate) fn to_bf16(self, value: f32) -> f32 {
        const QUIET: u32 = 1 << 6;
        let kept = value.to_bits() >> 16;
        let dropped = value.to_bits() as u16;
        let grows = self.grows(value.is_sign_negative(), kept & 1 == 1, f32::from(dropped) / 65536.0);
        f32::from_bits(if value.is_nan() { kept | QUIET } else { kept + u32::from(grows) } << 16)
    }

    /// The same for many values, in a loop that becomes vector code for the usual mode.
    #[inline(always)]
    pub(crate) fn all_to_bf16(self, values: &mut [f32]) {
        if self != Self::TiesEven {
            return values.iter_mut().for_each(|value| *value = self.to_bf16(*value));
        }
        for value in values {
            let bits = value.to_bits();
            let rounded = if value.is_nan() { bits | 1 << 22 } else { bits.wrapping_add(0x7fff + (bits >> 16 & 1)) };
            *value = f32::from_bits(rounded & 0xffff_0000);
        }
    }

    /// NaN and what no integer type holds become 2^64 or its negative, which overflows them all.
    pub(crate) fn to_integer(self, value: f32) -> i128 {
        if value.is_nan() || value.abs() >= 2f32.powi(64) {
            return if value > 0.0 { 1 << 64 } else { -1 << 64 };
        }
        let whole = value.abs() as u64;
        let magnitude = i128::from(whole) + i128::from(self.grows(value < 0.0, whole & 1 == 1, value.abs().fract()));
        if value < 0.0 { -magnitude } else { magnitude }
    }
}

impl Saturation {
    /// `value` in a signed integer of `bits` bits.
    pub(crate) fn narrow(self, value: i128, bits: u32) -> i64 {
        let max = (1 << (bits - 1)) - 1;
        (match self {
            Self::None => value << (128 - bits) >> (128 - bits),
            Self::Saturate => value.clamp(-max - 1, max),
            Self::Symmetric => value.clamp(-max, max),
        }) as i64
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_mode_rounds_as_its_name_says() {
        let values = [-2.5, -1.5, -1.25, 1.5, 1.75, 2.5];
        let expected = [
            [-2, -2, -1, 2, 2, 2],
            [-3, -2, -2, 1, 1, 2],
            [-2, -1, -1, 2, 2, 3],
            [-2, -1, -1, 1, 1, 2],
            [-3, -2, -2, 2, 2, 3],
            [-3, -2, -1, 1, 2, 2],
            [-2, -1, -1, 2, 2, 3],
            [-2, -1, -1, 1, 2, 2],
            [-3, -2, -1, 2, 2, 3],
            [-3, -1, -1, 1, 2, 3],
        ];
        for (&(name, mode), expected) in CoreRounding::ALL.iter().zip(expected) {
            assert_eq!(values.map(|value| mode.to_integer(value)), expected, "{name}");
            // From 128 to 256 a bf16 holds just the whole numbers.
            let shifted =
                values.map(|value: f32| mode.to_bf16(value + 128.0 * value.signum()) - 128.0 * value.signum());
            assert_eq!(shifted, expected.map(|whole| whole as f32), "{name}");
        }
        assert_eq!(Saturation::ALL.iter().map(|(_, mode)| mode.narrow(-130, 8)).collect::<Vec<_>>(), [126, -128, -127]);
    }

    proptest! {
        #[test]
        fn ties_to_even_equals_the_half_crate(high in any::<u16>(), low in prop_oneof![any::<u16>(), Just(0x8000), Just(0)]) {
            let value = f32::from_bits(u32::from(high) << 16 | u32::from(low));
            prop_assert_eq!(CoreRounding::TiesEven.to_bf16(value).to_bits(), u32::from(half::bf16::from_f32(value).to_bits()) << 16);
            let mut all = [value];
            CoreRounding::TiesEven.all_to_bf16(&mut all);
            prop_assert_eq!(all[0].to_bits(), CoreRounding::TiesEven.to_bf16(value).to_bits());
        }
    }
}
