//! hls4ml brings every einsum to one form: transposes around a batch of matrix products.

use crate::hls::kernel::Gather;
use crate::hls::layers::transpose::Transpose;

/// The product is `out[batch][row][column] = sum of left[batch][row][term] * right[batch][column][term]`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Recipe {
    pub batches: usize,
    pub rows: usize,
    pub columns: usize,
    pub terms: usize,
    /// From the first input to `left`.
    pub of_left: Transpose,
    /// From `out` to the layer's output.
    pub of_output: Transpose,
}

impl Recipe {
    /// Whether the transposes have as many values as the product.
    pub fn fits(&self) -> bool {
        let len = |last: usize| self.batches.saturating_mul(self.rows).saturating_mul(last);
        self.of_left.len() == len(self.terms) && self.of_output.len() == len(self.columns)
    }

    /// The rows of `left`, each with all its batches. EinsumDense works through them in this order.
    pub fn rows_first(&self) -> Gather {
        let Self { batches, rows, terms, .. } = *self;
        let left = self.of_left.window();
        Gather::new(left.len(), move |element| {
            let row = element / terms / batches;
            let batch = element / terms % batches;
            left.pick((batch * rows + row) * terms + element % terms)
        })
    }

    /// Where an element of `out` lies once its rows come first.
    pub fn with_rows_first(&self, element: usize) -> usize {
        let batch = element / self.columns / self.rows;
        let row = element / self.columns % self.rows;
        (row * self.batches + batch) * self.columns + element % self.columns
    }

    /// `values` are in the order of `out`.
    pub fn in_order_of_rows<T: Clone>(&self, values: &[T]) -> Vec<T> {
        let mut ordered = values.to_vec();
        for (element, value) in values.iter().enumerate() {
            ordered[self.with_rows_first(element)] = value.clone();
        }
        ordered
    }

    /// For each output of the layer, its place among the results with their rows first.
    pub fn output_order(&self) -> Vec<usize> {
        self.of_output.window().picks().flatten().map(|element| self.with_rows_first(element)).collect()
    }
}
