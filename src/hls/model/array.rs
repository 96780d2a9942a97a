//! Weights, with NumPy's arithmetic. hls4ml merges layers in the weights' own type, and the last bit can decide a weight.

use crate::num::Float;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Array {
    pub values: Vec<f64>,
    pub float: Float,
}

impl Array {
    /// As `numpy.full` makes it.
    pub fn full(value: f64, len: usize) -> Self {
        Self { values: vec![value; len], float: Float::Double }
    }

    pub fn singles(values: impl IntoIterator<Item = f32>) -> Self {
        Self { values: values.into_iter().map(f64::from).collect(), float: Float::Single }
    }

    /// A Python number, which takes the type of `self` when it is used with it.
    pub fn number(&self, value: f64) -> Self {
        Self { values: vec![value], float: self.float }.map(|value| value)
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn is_all(&self, value: f64) -> bool {
        self.values.iter().all(|&own| own == value)
    }

    /// The value at `index`, counted round.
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
        let values = (0..self.len().max(other.len())).map(|index| function(self.at(index), other.at(index))).collect();
        Self { values, float: self.float.with(other.float) }.map(|value| value)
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
