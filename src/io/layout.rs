//! What a file of samples must hold, and how it is to be read.

use super::Encoding;
use crate::num::Format;

/// What the user says of a table where it cannot speak for itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TableOptions {
    pub skip_rows: Option<usize>,
    pub index_column: bool,
    pub decimal_comma: bool,
}

/// What the values of a file are to the design.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PortRole {
    Input,
    Output,
    Buffer,
}

impl PortRole {
    pub fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Output => "output",
            Self::Buffer => "buffer",
        }
    }
}

/// What the design needs of each sample.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub role: PortRole,
    pub columns: usize,
    pub format: Format,
    pub encoding: Encoding,
    /// How many samples a file must have, if that is known.
    pub samples: Option<u64>,
    pub table: TableOptions,
    /// Whether a file may give one number for each sample: the index of its top class.
    pub may_be_labels: bool,
}

impl Layout {
    /// The layout of a file of labels for these samples.
    pub(super) fn of_labels(self) -> Self {
        Self { columns: 1, encoding: Encoding::Reals, ..self }
    }

    /// To follow what a file has in its place.
    pub(crate) fn needed_shape(&self) -> String {
        format!("the shape [{}, {}]", self.samples.map_or("N".into(), |samples| samples.to_string()), self.columns)
    }

    /// Why `raw` is no value of the type, if it is none.
    pub(super) fn refuses(&self, raw: i128) -> Option<String> {
        let format = self.format;
        let min = self.format.min_raw();
        let max = self.format.max_raw();
        (!(min..=max).contains(&raw))
            .then(|| format!("{raw} is no raw value of {format}, which run from {min} to {max}"))
    }

    /// The raw value that a file gives as a float.
    pub(super) fn whole(&self, real: f64) -> Result<i128, String> {
        if real.fract() != 0.0 || real.abs() >= (1u64 << f64::MANTISSA_DIGITS) as f64 {
            return Err(format!("{real} is not an exact integer, which --raw needs"));
        }
        Ok(real as i128)
    }
}
