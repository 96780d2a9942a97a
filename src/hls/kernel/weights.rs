//! Weights and other constants.

use crate::num::Format;

/// Raw values of one type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Constants {
    pub format: Format,
    pub raw: Vec<i128>,
    /// What was converted to them, if that is known.
    pub written: Vec<f64>,
}

impl Constants {
    pub fn new(format: Format, raw: Vec<i128>) -> Self {
        Self { format, raw, written: Vec::new() }
    }

    /// As they were before their conversion.
    pub fn reals(&self) -> Vec<f64> {
        if self.written.is_empty() {
            self.raw.iter().map(|&raw| self.format.real(raw)).collect()
        } else {
            self.written.clone()
        }
    }

    /// Converts what was written to another type.
    pub fn retype(&mut self, format: Format) {
        self.raw = self.reals().into_iter().map(|real| format.quantize_f64(real).unwrap_or_default()).collect();
        self.format = format;
    }

    /// The value at `index` modulo the length, as its type holds it.
    pub fn held(&self, index: usize) -> f64 {
        self.format.real(self.raw[index % self.raw.len()])
    }

    /// A finite literal, as C++ assigns it.
    pub fn assigned(real: f64, format: Format) -> Self {
        Self::new(format, vec![format.quantize_f64(real).unwrap_or_default()])
    }
}

/// Weights, and the way in which they multiply a value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights {
    pub product: Product,
    /// The exponents, for `Product::WeightExponential`.
    pub values: Constants,
    /// For `Product::WeightExponential`, which weights are negative. Otherwise empty.
    pub negative: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Mult,
    BothBinary,
    WeightBinary,
    DataBinary,
    WeightTernary,
    WeightExponential,
}

/// Reorders weights that are stored input by input.
pub(crate) fn by_output<T: Copy>(by_input: &[T], n_out: usize) -> Vec<T> {
    (0..n_out).flat_map(|output| by_input.iter().skip(output).step_by(n_out).copied()).collect()
}

impl Weights {
    /// Weight `i` of the result is weight `order[i]` of these.
    pub fn reordered(&self, order: &[usize]) -> Self {
        fn picked<T: Copy>(all: &[T], order: &[usize]) -> Vec<T> {
            order.iter().filter_map(|&index| all.get(index).copied()).collect()
        }
        let Constants { format, raw, written } = &self.values;
        let values = Constants { format: *format, raw: picked(raw, order), written: picked(written, order) };
        Self { product: self.product, values, negative: picked(&self.negative, order) }
    }

    pub fn order_by_output(&mut self, n_out: usize) {
        self.values.raw = by_output(&self.values.raw, n_out);
        self.values.written = by_output(&self.values.written, n_out);
        self.negative = by_output(&self.negative, n_out);
    }
}

/// The weights of a Dense layer, or those that a convolution applies at each position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Matrix {
    /// The weight from input `i` to output `j` is at `j * n_in + i`, under every strategy.
    pub weights: Weights,
    pub bias: Constants,
    pub accumulator: Format,
    /// The weights that the Latency strategy needs no multiplier for.
    pub zeros: usize,
}

impl Matrix {
    /// `n_in` and `n_out`.
    pub fn size(&self) -> (usize, usize) {
        (self.weights.values.raw.len() / self.bias.raw.len(), self.bias.raw.len())
    }
}
