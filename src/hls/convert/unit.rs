//! A layer while it is converted: its types may still be open, and its weights are floats.

use crate::error::Result;
use crate::hls::model::{Alpha, Array, Function, Layout, Matrix, Op, Quantizer, product};
use crate::hls::network::Selector;
use crate::hls::precision::Precision;
use crate::num::Format;

#[derive(Clone)]
pub(super) struct Unit {
    pub name: String,
    /// Its name under `LayerType`.
    pub class: &'static str,
    pub kind: Kind,
    pub sources: Vec<usize>,
    pub shape: Vec<usize>,
    pub result: Precision,
    /// For a layer that has one.
    pub accumulator: Option<Precision>,
}

#[derive(Clone)]
pub(super) enum Kind {
    Matrix(Box<Product>),
    /// A batch normalisation, or hls4ml's ApplyAlpha.
    Scale {
        scale: Variable,
        bias: Variable,
    },
    /// One for a binary activation, and the upper and the lower one for a ternary one.
    Thresholds(Vec<Array>),
    /// With the type of its parameter, if it has one.
    Activation(Function, Option<Precision>),
    /// A layer with no weights, as the model has it.
    Plain(Op),
}

#[derive(Clone)]
pub(super) struct Product {
    pub original: Matrix,
    pub weights: Variable,
    pub bias: Variable,
    /// Whether the quantiser's scale has become a layer of its own.
    pub is_factorised: bool,
}

impl Unit {
    pub fn selector(&self) -> Selector<'_> {
        Selector { name: &self.name, class: self.class }
    }

    pub fn len(&self) -> usize {
        product(&self.shape)
    }

    pub fn is_linear(&self) -> bool {
        matches!(self.kind, Kind::Activation(Function::Linear | Function::Quantized(Quantizer::Bits { .. }), _))
    }

    pub fn scale(&self) -> Option<(&Variable, &Variable)> {
        if let Kind::Scale { scale, bias } = &self.kind { Some((scale, bias)) } else { None }
    }

    pub fn product(&self) -> Option<&Product> {
        if let Kind::Matrix(product) = &self.kind { Some(product) } else { None }
    }

    pub fn is_depthwise(&self) -> bool {
        self.product().is_some_and(|product| matches!(product.original.layout, Layout::Depthwise(_)))
    }
}

/// A QKeras quantiser, and the type in which hls4ml holds what it gives.
#[derive(Clone, Copy)]
pub(super) struct Typed {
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
pub(super) struct Variable {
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
}
