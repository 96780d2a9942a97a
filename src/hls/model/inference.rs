//! The parts of hls4ml's rules for `auto`.

use crate::error::Result;
use crate::hls::layer::precision::Precision;
use crate::num::{Format, Shape, ceil_log2};

pub(crate) struct Inference {
    pub default: Precision,
    /// `Precision.maximum`.
    pub maximum: Option<Format>,
    /// The types that the layer reads.
    pub inputs: Vec<Precision>,
    /// The values of its first input.
    pub input_len: usize,
}

/// Gives `precision` what is `inferred`, if it is still open.
pub(crate) fn settle(precision: &mut Precision, inferred: impl FnOnce() -> Result<Precision>) -> Result<()> {
    if *precision == Precision::Auto {
        *precision = inferred()?;
    }
    Ok(())
}

/// The shape of a sum of `terms` such values.
pub(crate) fn summed(shape: Shape, terms: usize) -> Shape {
    Shape { integer: shape.integer + ceil_log2(terms) as i32, ..shape }
}

pub(crate) fn exactly(shape: Shape) -> Result<Precision> {
    Ok(Precision::Number(Format::new(shape.signed, shape.width().max(0) as u32, shape.integer)?))
}

impl Inference {
    /// hls4ml limits the width and the integer bits each on its own.
    pub fn limited(&self, shape: Shape) -> Result<Precision> {
        let Some(most) = self.maximum else { return exactly(shape) };
        let width = shape.width().min(most.width() as i32);
        let integer = shape.integer.min(most.integer());
        exactly(Shape { signed: shape.signed, integer, fraction: width - integer })
    }

    /// `rule` on the shapes of `types` if all are plain numbers, and otherwise the default.
    pub fn apply<const N: usize>(
        &self,
        types: [Precision; N],
        rule: impl FnOnce([Shape; N]) -> Result<Precision>,
    ) -> Result<Precision> {
        let shapes: Vec<_> = types.iter().filter_map(|precision| precision.number().map(Shape::from)).collect();
        shapes.try_into().map_or(Ok(self.default), rule)
    }
}
