//! The element types of GGML tensors.

use super::halves::{from_bf16, from_f16};
use super::quant::{self, BlockType};
use crate::choice::Choice;

/// The type of a GGML tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they have GGML's names")]
pub enum Element {
    F32,
    F16,
    Bf16,
    I8,
    I16,
    I32,
    I64,
    Q8_0,
    Q4_0,
    Q4_1,
    Q5_0,
    Q5_1,
    Q2K,
    Q3K,
    Q4K,
    Q5K,
    Q6K,
    Iq4Nl,
    Mxfp4,
}

/// Reads GGML's name of a type, such as `bf16` or `q8_0`.
impl std::str::FromStr for Element {
    type Err = crate::error::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::parse(name)
    }
}

impl Choice for Element {
    const KIND: &str = "type";
    const ALL: &[(&str, Self)] = &[
        ("f32", Self::F32),
        ("f16", Self::F16),
        ("bf16", Self::Bf16),
        ("i8", Self::I8),
        ("i16", Self::I16),
        ("i32", Self::I32),
        ("i64", Self::I64),
        ("q8_0", Self::Q8_0),
        ("q4_0", Self::Q4_0),
        ("q4_1", Self::Q4_1),
        ("q5_0", Self::Q5_0),
        ("q5_1", Self::Q5_1),
        ("q2_K", Self::Q2K),
        ("q3_K", Self::Q3K),
        ("q4_K", Self::Q4K),
        ("q5_K", Self::Q5K),
        ("q6_K", Self::Q6K),
        ("iq4_nl", Self::Iq4Nl),
        ("mxfp4", Self::Mxfp4),
    ];
}

fn bytes<const N: usize>(unit: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| unit[index])
}

impl Element {
    /// `None` for a type whose values stand alone.
    #[inline]
    pub(crate) fn block_type(self) -> Option<&'static dyn BlockType> {
        match self {
            Self::F32 | Self::F16 | Self::Bf16 | Self::I8 | Self::I16 | Self::I32 | Self::I64 => None,
            Self::Q8_0 => Some(&quant::Q8_0),
            Self::Q4_0 => Some(&quant::Q4_0),
            Self::Q4_1 => Some(&quant::Q4_1),
            Self::Q5_0 => Some(&quant::Q5_0),
            Self::Q5_1 => Some(&quant::Q5_1),
            Self::Q2K => Some(&quant::Q2K),
            Self::Q3K => Some(&quant::Q3K),
            Self::Q4K => Some(&quant::Q4K),
            Self::Q5K => Some(&quant::Q5K),
            Self::Q6K => Some(&quant::Q6K),
            Self::Iq4Nl => Some(&quant::Iq4Nl),
            Self::Mxfp4 => Some(&quant::Mxfp4),
        }
    }

    /// The bytes of a *unit*: one value, or one block of a quantised type.
    #[inline]
    pub(crate) fn unit_bytes(self) -> usize {
        match self {
            Self::I8 => 1,
            Self::F16 | Self::Bf16 | Self::I16 => 2,
            Self::F32 | Self::I32 => 4,
            Self::I64 => 8,
            quantised => quantised.block_type().map_or(0, |blocks| blocks.size().bytes),
        }
    }

    /// The values in a unit.
    pub(crate) fn unit_len(self) -> usize {
        self.block_type().map_or(1, |blocks| blocks.size().values)
    }

    pub(crate) fn is_quantised(self) -> bool {
        self.block_type().is_some()
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F16 | Self::Bf16)
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// The value of an integer unit at the start of `unit`.
    #[inline]
    pub(crate) fn integer(self, unit: &[u8]) -> i64 {
        match self.unit_bytes() {
            1 => (unit[0] as i8).into(),
            2 => i16::from_le_bytes(bytes(unit)).into(),
            4 => i32::from_le_bytes(bytes(unit)).into(),
            _ => i64::from_le_bytes(bytes(unit)),
        }
    }

    /// Fills `values` from units that lie one after another.
    #[inline(always)]
    pub(crate) fn decode(self, units: &[u8], values: &mut [f32]) {
        #[inline(always)]
        fn each<const N: usize>(units: &[u8], values: &mut [f32], value_of: impl Fn([u8; N]) -> f32) {
            let units = units.as_chunks().0;
            for at in 0..units.len().min(values.len()) {
                values[at] = value_of(units[at]);
            }
        }
        match self {
            Self::F32 => each(units, values, f32::from_le_bytes),
            Self::F16 => each(
                units,
                values,
                #[inline(always)]
                |unit| from_f16(u16::from_le_bytes(unit)),
            ),
            Self::Bf16 => each(
                units,
                values,
                #[inline(always)]
                |unit| from_bf16(u16::from_le_bytes(unit)),
            ),
            _ if let Some(block_type) = self.block_type() => block_type.dequantize_all(units, values),
            _ => {
                let integers = units.chunks_exact(self.unit_bytes()).map(|unit| self.integer(unit));
                values.iter_mut().zip(integers).for_each(|(value, integer)| *value = integer as f32);
            }
        }
    }

    /// The values of units that lie one after another.
    #[inline(always)]
    pub(crate) fn floats(self, units: &[u8]) -> Vec<f32> {
        let mut values = vec![0.0; units.len() / self.unit_bytes() * self.unit_len()];
        self.decode(units, &mut values);
        values
    }

    /// The same, but exact for integers of up to 53 bits.
    pub(crate) fn decode_all(self, units: &[u8]) -> Vec<f64> {
        if self.is_integer() {
            return units.chunks_exact(self.unit_bytes()).map(|unit| self.integer(unit) as f64).collect();
        }
        self.floats(units).into_iter().map(f64::from).collect()
    }
}
