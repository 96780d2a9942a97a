//! Batch normalisation, alone or merged with a binary or ternary activation.

use super::Datapath;
use super::builder::{Builder, Value};
use super::product::Multiplier;
use crate::error::Result;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Constants, Weights};
use crate::num::Format;

pub(super) fn scale_and_shift(
    input: Format,
    scale: &Weights,
    bias: &Constants,
    result: Format,
    dialect: Dialect,
) -> Result<Datapath> {
    let b = Builder::default();
    let product = Multiplier::new(input, scale, result, dialect)?.times(b.input(0, input));
    let product = if dialect.has(Quirk::ProductInResultType) { product.to(result) } else { product };
    b.finish(&[(product + b.constants(bias)).to(result)], result)
}

pub(super) fn binary(input: Format, threshold: &Constants, result: Format, dialect: Dialect) -> Result<Datapath> {
    let b = Builder::default();
    let compare = if dialect.has(Quirk::ThresholdStrict) { Value::if_above } else { Value::if_at_least };
    let y = compare(b.input(0, input), b.constants(threshold), b.int(1), b.int(0));
    b.finish(&[y.to(result)], result)
}

pub(super) fn ternary(input: Format, high: &Constants, low: &Constants, result: Format) -> Result<Datapath> {
    let b = Builder::default();
    let x = b.input(0, input);
    let y = x.if_above(b.constants(high), b.int(1), x.if_above(b.constants(low), b.int(0), b.int(-1)));
    b.finish(&[y.to(result)], result)
}
