//! Weights, with NumPy's arithmetic. hls4ml merges layers in the weights' own type, and the last bit can decide a weight.

use crate::error::Result;
use crate::hls::kernel::Constants;
use crate::hls::layer::precision::written;
use crate::num::{Float, Format};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Array {
    pub values: Vec<f64>,
    pub float: Float,
}

impl Array {
    /// A float64 array, as `numpy.full` makes it.
    pub fn full(value: f64, len: usize) -> Self {
        Self { values: vec![value; len], float: Float::Double }
    }

    pub fn singles(values: impl IntoIterator<Item = f32>) -> Self {
        Self { values: values.into_iter().map(f64::from).collect(), float: Float::Single }
    }

    /// A Python number, which takes the type of `self` when it is used with it.
    pub fn number(&self, value: f64) -> Self {
        Self { values: vec![self.float.round(value)], float: self.float }
    }

    pub fn to_singles(&self) -> Self {
        Self::singles(self.values.iter().map(|&value| value as f32))
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn is_all(&self, value: f64) -> bool {
        self.values.iter().all(|&element| element == value)
    }

    /// The value at `index`, modulo the length.
    pub fn at(&self, index: usize) -> f64 {
        self.values[index % self.len()]
    }

    /// One operation of IEEE arithmetic gives the same float32 when it is rounded through a float64.
    pub fn map(&self, function: impl Fn(f64) -> f64) -> Self {
        let rounded = |&value: &f64| self.float.round(function(value));
        Self { values: self.values.iter().map(rounded).collect(), float: self.float }
    }

    /// Broadcasts the shorter along the leading axes of the longer.
    pub fn zip(&self, other: &Self, function: impl Fn(f64, f64) -> f64) -> Self {
        let float = self.float.with(other.float);
        let element = |index| float.round(function(self.at(index), other.at(index)));
        Self { values: (0..self.len().max(other.len())).map(element).collect(), float }
    }

    /// As hls4ml writes it, and the C++ reads it.
    pub fn to_constants(&self, format: Format) -> Result<Constants> {
        let raw = self.values.iter().map(|&value| written(value, format)).collect::<Result<_>>()?;
        Ok(Constants { format, raw, written: self.values.clone() })
    }

    pub fn times(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a * b)
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    pub fn over(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a / b)
    }
}
