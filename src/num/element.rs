//! The element types of GGML tensors.

use half::{bf16, f16};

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
            quantised => quantised.block_type().map_or(0, BlockType::bytes),
        }
    }

    /// The values in a unit.
    pub(crate) fn unit_len(self) -> usize {
        self.block_type().map_or(1, BlockType::values)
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

    /// Appends the values of the unit at the start of `unit`.
    #[inline]
    pub(crate) fn decode(self, unit: &[u8], values: &mut Vec<f32>) {
        match self {
            Self::F32 => values.push(f32::from_le_bytes(bytes(unit))),
            Self::F16 => values.push(f16::from_le_bytes(bytes(unit)).into()),
            Self::Bf16 => values.push(bf16::from_le_bytes(bytes(unit)).into()),
            _ if let Some(block_type) = self.block_type() => block_type.dequantize(unit, values),
            _ => values.push(self.integer(unit) as f32),
        }
    }

    /// The values of units that lie one after another.
    pub(crate) fn decode_all(self, units: &[u8]) -> Vec<f64> {
        let units = units.chunks_exact(self.unit_bytes());
        if self.is_integer() {
            return units.map(|unit| self.integer(unit) as f64).collect();
        }
        let mut values = Vec::new();
        units.for_each(|unit| self.decode(unit, &mut values));
        values.into_iter().map(f64::from).collect()
    }
}
