//! The sums of a Dense layer or a convolution. An accumulator that rounds or saturates makes their order matter,
//! and each of hls4ml's kernels has its own.

use super::builder::Builder;
use super::product::Multiplier;
use super::weights::Matrix;
use super::{Datapath, Dialect, Quirk};
use crate::error::Result;
use crate::num::{Cast, Fixed, Format, ceil_log2};

/// `A(x)` below converts to the accumulator's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// From `A(bias)`, adds `A(product)` for each input in turn. Latency, and `rf_gt_nin_rem0`.
    Ascending,
    /// The same, but with every `reuse`-th input in one cycle. `rf_leq_nin`.
    Strided { reuse: usize },
    /// The same, but by each weight's index modulo `reuse`. `rf_gt_nin`.
    Rotated { reuse: usize },
    /// Lane p sums `A(product)` for every `lanes`-th input from p. The lanes are then added to
    /// `A(bias)` in turn. The fused dot kernel.
    Lanes { lanes: usize },
    /// From zero, adds each product unconverted, and `A(bias)` last. The fused axpy and plain kernels.
    BiasLast,
}

#[derive(Clone, Debug)]
pub(crate) struct Contraction {
    pub n_in: usize,
    /// The outputs that read the same `n_in` inputs. Later outputs read later inputs, and use the
    /// weights and biases again from the start.
    pub outputs_of_a_patch: usize,
    pub input: Format,
    pub accumulator: Format,
    pub order: Order,
    pub multiplier: Multiplier,
    /// `A(bias)` for each output.
    pub biases: Vec<i128>,
    /// `A(product)`.
    pub term: Cast,
}

impl Contraction {
    pub fn new(
        matrix: &Matrix,
        input: Format,
        outputs_of_a_patch: usize,
        order: Order,
        dialect: Dialect,
    ) -> Result<Self> {
        let multiplier = Multiplier::new(input, &matrix.weights, matrix.accumulator, dialect)?;
        let bias = Cast::new(matrix.bias.format.into(), matrix.accumulator);
        Ok(Self {
            n_in: matrix.size().0,
            outputs_of_a_patch,
            input,
            accumulator: matrix.accumulator,
            order,
            biases: matrix.bias.raw.iter().map(|&raw| bias.apply(&matrix.bias.format.value(raw))).collect(),
            term: Cast::new(multiplier.shape, matrix.accumulator),
            multiplier,
        })
    }

    /// Exact sums of whole numbers, which must stay within 64 bits. `factors` lie output by output.
    pub fn of_integers(factors: Vec<i128>, biases: Vec<i128>) -> Result<Self> {
        let whole = Format::fixed(64, 64)?;
        Ok(Self {
            n_in: factors.len() / biases.len(),
            outputs_of_a_patch: biases.len(),
            input: whole,
            accumulator: whole,
            order: Order::Ascending,
            multiplier: Multiplier { factors, offsets: Vec::new(), fraction: 0, shape: whole.into(), lossy: None },
            biases,
            term: Cast::new(whole.into(), whole),
        })
    }

    /// The inputs of `output` in the order of their adding. Under `Lanes`, lane after lane.
    pub fn inputs_in_order(&self, output: usize) -> Vec<usize> {
        let mut inputs: Vec<_> = (0..self.n_in).collect();
        match self.order {
            Order::Ascending | Order::BiasLast => {}
            Order::Strided { reuse: stride } | Order::Lanes { lanes: stride } => inputs.sort_by_key(|i| i % stride),
            Order::Rotated { reuse } => inputs.sort_by_key(|i| (output * self.n_in + i) % reuse),
        }
        inputs
    }

    /// Whether the rows of its weights read different inputs.
    pub fn is_depthwise(&self) -> bool {
        self.outputs_of_a_patch < self.biases.len()
    }

    /// Whether a product meets the sum with all its bits. `+=` on an `ap_int` truncates it first.
    pub fn adds_unconverted(&self) -> bool {
        self.order == Order::BiasLast && !self.accumulator.is_ap_int()
    }

    /// From an input to what is added to a sum, with a group for each weight.
    pub fn term_path(&self) -> Datapath {
        let b = Builder::default();
        let product = self.multiplier.times(b.input(0, self.input));
        b.finish_exact(
            &[if self.adds_unconverted() { product } else { product.to(self.accumulator) }],
            self.accumulator,
        )
    }

    /// Whether sums of converted terms come out the same in any order.
    pub fn is_associative(&self) -> bool {
        self.accumulator.is_modular()
    }

    /// The weights that add nothing.
    pub fn zeros(&self) -> usize {
        (0..self.multiplier.factors.len()).filter(|&weight| self.multiplier.is_zero(weight)).count()
    }

    #[inline]
    fn add(&self, sum: i128, addend: &Fixed) -> i128 {
        self.accumulator.quantize(&(&self.accumulator.value(sum) + addend))
    }

    /// Adds to the `sum` of `output` what `input`, with the raw value `x`, gives to it.
    #[inline]
    fn add_product(&self, sum: i128, output: usize, input: usize, x: i128) -> i128 {
        let product = self.multiplier.product(&self.input.value(x), output * self.n_in + input);
        if self.adds_unconverted() {
            self.add(sum, &product)
        } else {
            self.add(sum, &self.accumulator.value(self.term.apply(&product)))
        }
    }

    /// A total in this order, with some arithmetic for adding an input's term and another sum.
    #[inline]
    pub(super) fn in_order<T: Copy + Default>(
        &self,
        output: usize,
        bias: T,
        add_input: impl Fn(T, usize) -> T,
        add: impl Fn(T, T) -> T,
    ) -> T {
        let lane = |first, lanes| (first..self.n_in).step_by(lanes).fold(T::default(), &add_input);
        match self.order {
            Order::Ascending => (0..self.n_in).fold(bias, add_input),
            Order::BiasLast => add(lane(0, 1), bias),
            Order::Lanes { lanes } => {
                (0..lanes.min(self.n_in)).fold(bias, |total, first| add(total, lane(first, lanes)))
            }
            _ => self.inputs_in_order(output).into_iter().fold(bias, add_input),
        }
    }

    /// The raw total of one output.
    pub fn total(&self, output: usize, x: &[i128]) -> i128 {
        let add_input = |sum, input: usize| self.add_product(sum, output, input, x[input]);
        self.in_order(output, self.biases[output], add_input, |sum, other| {
            self.add(sum, &self.accumulator.value(other))
        })
    }

    /// Where the inputs of a layer's `output` start, and the row of weights that it uses.
    pub fn patch_and_row(&self, output: usize) -> (usize, usize) {
        (output / self.outputs_of_a_patch * self.n_in, output % self.biases.len())
    }

    pub fn totals(&self, x: &[i128]) -> Vec<i128> {
        let outputs = (0..x.len() / self.n_in * self.outputs_of_a_patch).map(|output| self.patch_and_row(output));
        outputs.map(|(start, row)| self.total(row, &x[start..])).collect()
    }
}

impl Matrix {
    /// From a total of `terms` products to the layer's result.
    pub fn total_to_result(&self, input: Format, terms: usize, result: Format, dialect: Dialect) -> Result<Datapath> {
        let b = Builder::default();
        let mut total = b.input(0, self.accumulator);
        let is_binary = input.is_binary() && self.weights.values.format.is_binary() && self.weights.negative.is_empty();
        if is_binary && !dialect.has(Quirk::ConvPlainProduct) {
            // The total counted agreements, and each disagreement is worth -1.
            let count = Format::int(ceil_log2(terms).max(1) + 2)?;
            total = if dialect.has(Quirk::XnorHalvedCount) {
                ((total - b.int(terms as i64 / 2)).to(count) * b.int(2)).to(count)
            } else {
                (total * b.int(2) - b.int(terms as i64)).to(count)
            };
        }
        b.finish(&[total.to(result)], result)
    }
}
