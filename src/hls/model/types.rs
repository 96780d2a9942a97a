//! The types and weights of a layer while it is converted. The types may still be `auto`, and the weights are floats.

use super::array::Array;
use super::quantizer::{Alpha, Quantizer};
use crate::error::{Error, Result};
use crate::hls::kernel::{Constants, Product, Weights};
use crate::hls::layer::precision::Precision;
use crate::num::Format;

#[derive(Clone)]
pub(crate) struct Types {
    pub result: Precision,
    pub accumulator: Option<Precision>,
    /// The type of an activation's `param`.
    pub parameter: Option<Precision>,
    /// Its arrays of weights, in an order that is the layer's own.
    pub variables: Vec<Variable>,
}

impl Types {
    pub fn of_result(result: Precision) -> Self {
        Self { result, accumulator: None, parameter: None, variables: Vec::new() }
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Precision> {
        let of_variables = self.variables.iter_mut().map(|variable| &mut variable.precision);
        of_variables.chain(&mut self.parameter).chain(&mut self.accumulator).chain([&mut self.result])
    }

    pub fn accumulator_format(&self) -> Result<Format> {
        self.accumulator.unwrap_or(Precision::Auto).format()
    }
}

/// A QKeras quantiser, and the type in which hls4ml holds what it gives.
#[derive(Clone, Copy)]
pub(crate) struct Typed {
    pub quantizer: Quantizer,
    pub precision: Precision,
    /// The length of the last axis of its array, if that has several.
    pub columns: Option<usize>,
}

impl Typed {
    /// Only a kernel's binary weights take a single bit.
    pub fn new(quantizer: Quantizer, columns: Option<usize>, is_kernel: bool) -> Result<Self> {
        let precision = match quantizer {
            Quantizer::Bits { bits: 1, integer: 1, .. } => Precision::Xnor,
            Quantizer::Bits { bits, integer, .. } if bits == integer => Precision::Number(Format::int(bits as u32)?),
            Quantizer::Bits { bits, integer, .. } => Precision::Number(Format::fixed(bits as u32, integer + 1)?),
            Quantizer::Binary { .. } if is_kernel => Precision::Xnor,
            Quantizer::Binary { .. } | Quantizer::Ternary { .. } => Precision::Number(Format::int(2)?),
            Quantizer::PowerOfTwo { bits, signed: true, .. } => Precision::Exponent(Format::int(bits as u32)?),
            _ => Precision::Number(Format::fixed(16, 6)?),
        };
        Ok(Self { quantizer, precision, columns })
    }

    pub fn is_scaled(self) -> bool {
        !matches!(self.quantizer.alpha(), Alpha::Unset | Alpha::Constant(1.0))
    }

    pub fn apply(self, array: &Array) -> Array {
        let quantized = self.quantizer.apply(array, self.columns).0;
        match (self.quantizer, self.precision) {
            (Quantizer::Binary { .. }, Precision::Xnor) => quantized.map(|value| if value >= 0.0 { 1.0 } else { 0.0 }),
            (Quantizer::Binary { .. }, _) => quantized.map(|value| if value >= 0.0 { 1.0 } else { -1.0 }),
            _ => quantized,
        }
    }
}

/// An array of weights.
#[derive(Clone)]
pub(crate) struct Variable {
    pub values: Array,
    pub unquantized: Array,
    pub precision: Precision,
    pub quantizer: Option<Typed>,
}

impl Variable {
    /// A quantiser's type beats the configured one.
    pub fn new(array: Array, quantizer: Option<Typed>, configured: impl FnOnce() -> Result<Precision>) -> Result<Self> {
        let (values, precision) = match quantizer {
            Some(typed) => (typed.apply(&array), typed.precision),
            None => (array.clone(), configured()?),
        };
        Ok(Self { values, unquantized: array, precision, quantizer })
    }

    /// One whose type no configuration can change.
    pub fn of_type(array: Array, format: Format) -> Self {
        Self { values: array.clone(), unquantized: array, precision: Precision::Number(format), quantizer: None }
    }

    /// As hls4ml writes it where it is added.
    pub fn to_biases(&self) -> Result<Constants> {
        if let Precision::Exponent(_) = self.precision {
            return Err(Error::new("hls4ml writes a power-of-two bias that its own kernels cannot read"));
        }
        self.values.to_constants(self.precision.format()?)
    }

    /// As hls4ml writes it where it multiplies values of the type `data`.
    pub fn to_weights(&self, data: Precision) -> Result<Weights> {
        let format = self.precision.format()?;
        let product = match (self.precision, data) {
            (Precision::Exponent(_), _) => {
                let exponents = self.values.map(|value| value.abs().log2()).map(f64::trunc);
                let negative = self.values.values.iter().map(|&value| value < 0.0).collect();
                let values = exponents.to_constants(format)?;
                return Ok(Weights { product: Product::WeightExponential, values, negative });
            }
            (Precision::Xnor, Precision::Xnor) => Product::BothBinary,
            (Precision::Xnor, _) => Product::WeightBinary,
            (_, Precision::Xnor) => Product::DataBinary,
            _ if format == Format::int(2)? => Product::WeightTernary,
            _ => Product::Mult,
        };
        Ok(Weights { product, values: self.values.to_constants(format)?, negative: Vec::new() })
    }
}
