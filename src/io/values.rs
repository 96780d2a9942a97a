//! Samples in memory, one after another.

use std::fmt::Write;
use std::ops::Range;

use crate::num::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Reals,
    /// The integers of a fixed-point type.
    Raw,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Values {
    Reals(Vec<f64>),
    Raw(Vec<i128>),
}

impl Values {
    pub fn zeros(encoding: Encoding, len: usize) -> Self {
        match encoding {
            Encoding::Reals => Self::Reals(vec![0.0; len]),
            Encoding::Raw => Self::Raw(vec![0; len]),
        }
    }

    pub fn from_raw(raw: Vec<i128>, format: Format, encoding: Encoding) -> Self {
        match encoding {
            Encoding::Reals => Self::Reals(raw.into_iter().map(|raw| format.real(raw)).collect()),
            Encoding::Raw => Self::Raw(raw),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Reals(reals) => reals.len(),
            Self::Raw(raw) => raw.len(),
        }
    }

    /// Some of the values, as `format` holds them. Reals must be finite.
    pub fn to_raw(&self, range: Range<usize>, format: Format) -> Vec<i128> {
        match self {
            Self::Reals(reals) => {
                reals[range].iter().map(|&real| format.quantize_f64(real).unwrap_or_default()).collect()
            }
            Self::Raw(raw) => raw[range].to_vec(),
        }
    }

    pub fn to_reals(&self, format: Format) -> Vec<f64> {
        match self {
            Self::Reals(reals) => reals.clone(),
            Self::Raw(raw) => raw.iter().map(|&raw| format.real(raw)).collect(),
        }
    }

    /// Appends the shortest text that reads back as the value at `index`.
    pub fn append(&self, index: usize, text: &mut String) {
        // Writing to a string cannot fail.
        let _ = match self {
            Self::Reals(reals) => write!(text, "{:?}", reals[index]),
            Self::Raw(raw) => write!(text, "{}", raw[index]),
        };
    }
}
