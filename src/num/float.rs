//! The floating-point types in which NumPy holds weights.

use half::{bf16, f16};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Float {
    /// float16.
    Half,
    /// bfloat16.
    Brain,
    Single,
    Double,
}

impl Float {
    /// The nearest value of the type. NumPy computes the narrow types in float32, and so rounds twice.
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::Half => f16::from_f32(value as f32).into(),
            Self::Brain => bf16::from_f32(value as f32).into(),
            Self::Single => (value as f32).into(),
            Self::Double => value,
        }
    }

    /// The type of an operation on arrays of both types.
    pub fn with(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Double, _) | (_, Self::Double) => Self::Double,
            _ => Self::Single,
        }
    }
}
