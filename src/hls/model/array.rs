//! Weights, with NumPy's arithmetic. hls4ml merges layers in float32, and the last bit can decide a weight.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Array {
    pub values: Vec<f64>,
    /// Whether it is float32. So is a Python number, which takes the type of the other operand.
    pub is_single: bool,
}

impl Array {
    /// As `numpy.full` makes it.
    pub fn full(value: f64, len: usize) -> Self {
        Self { values: vec![value; len], is_single: false }
    }

    pub fn singles(values: impl IntoIterator<Item = f32>) -> Self {
        Self { values: values.into_iter().map(f64::from).collect(), is_single: true }
    }

    /// A Python number, for use with `self`.
    pub fn number(&self, value: f64) -> Self {
        Self { values: vec![value], is_single: self.is_single }.map(|value| value)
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
        let rounded = |&value: &f64| if self.is_single { (function(value) as f32).into() } else { function(value) };
        Self { values: self.values.iter().map(rounded).collect(), is_single: self.is_single }
    }

    /// Broadcasts the shorter along the leading axes of the longer.
    pub fn zip(&self, other: &Self, function: impl Fn(f64, f64) -> f64) -> Self {
        let values = (0..self.len().max(other.len())).map(|index| function(self.at(index), other.at(index))).collect();
        Self { values, is_single: self.is_single && other.is_single }.map(|value| value)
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
