//! Elementwise activations.

use super::Datapath;
use super::builder::{Builder, Value};
use super::table::{centred, clamped, fill, read_centred, scaled_index};
use crate::error::Result;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Activation, IoType, Line, SELU_ALPHA, SELU_SCALE, Table};
use crate::num::Format;

pub(super) fn lower(
    activation: &Activation,
    input: Format,
    result: Format,
    io: IoType,
    dialect: Dialect,
) -> Result<Datapath> {
    let b = Builder::default();
    let x = b.input(0, input);
    let level = |value: i64| b.int(value).to(result);
    let tabled = |table: Table, span, function: fn(f32) -> f32| -> Result<Value> {
        Ok(read_centred(x, &centred(table, span, function)?, span)?.to(result))
    };
    let y = match activation {
        Activation::Linear => x.to(result),
        Activation::Relu => x.max(b.raw(vec![0], x.shape)).to(result),
        Activation::Sigmoid(table) => tabled(*table, 16, |x| (1.0 / f64::from(1.0 + (-x).exp())) as f32)?,
        Activation::Tanh(table) => tabled(*table, 8, f32::tanh)?,
        Activation::Softplus(table) => tabled(*table, 16, |x| (f64::from(x.exp()) + 1.0).ln() as f32)?,
        Activation::Softsign(table) => tabled(*table, 16, |x| (f64::from(x) / (f64::from(x.abs()) + 1.0)) as f32)?,
        Activation::Selu(table) => {
            let scale = match io {
                IoType::Stream => input,
                IoType::Parallel if dialect.has(Quirk::SeluScaleInResultType) => result,
                IoType::Parallel => Format::ufixed(16, 1)?,
            };
            let scale = b.assigned(SELU_SCALE, scale);
            let below = negative_side(x, *table, io == IoType::Stream, |y| SELU_SCALE * (SELU_ALPHA * y))?;
            x.if_at_least(b.int(0), (scale * x).to(result), below.to(result))
        }
        Activation::Elu(alpha, table) => {
            let alpha = match alpha {
                Some(alpha) => b.constants(alpha),
                None if dialect.has(Quirk::ParameterInDataType) => b.assigned(1.0, input),
                None if dialect.has(Quirk::ParameterInResultType) => b.assigned(1.0, result),
                None => b.assigned(1.0, Format::uint(1)?),
            };
            x.if_at_least(b.int(0), x.to(result), (alpha * negative_side(x, *table, true, |y| y)?).to(result))
        }
        Activation::LeakyRelu(alpha) | Activation::Prelu(alpha) => {
            x.if_above(b.int(0), x.to(result), (b.constants(alpha) * x).to(result))
        }
        Activation::ThresholdedRelu(theta) => x.if_above(b.constants(theta), x.to(result), level(0)),
        Activation::HardSigmoid(line) if dialect.has(Quirk::HardSigmoidInDataType) => {
            let y = (b.constants(&line.slope) * x + b.constants(&line.shift)).to(input);
            y.if_above(b.int(1), b.int(1).to(input), y.max(b.assigned(0.0, input))).to(result)
        }
        Activation::HardSigmoid(line) => unit_ramp(x, line).to(result),
        Activation::HardTanh(line) => (b.int(2) * unit_ramp(x, line) - b.int(1)).to(result),
        Activation::BinaryTanh if dialect.has(Quirk::BinaryTanhStrict) => x.if_above(b.int(0), level(1), level(-1)),
        Activation::BinaryTanh => x.if_at_least(b.int(0), level(1), level(if result.is_binary() { 0 } else { -1 })),
        Activation::TernaryTanh => {
            // Only the io_parallel version doubles its input.
            let x = if io == IoType::Stream { x } else { (b.int(2) * x).to(input) };
            x.if_above(b.int(1), level(1), x.if_above(b.int(-1), level(0), level(-1)))
        }
    };
    b.finish(&[y], result)
}

/// `function(exp(x) - 1)` from a table over (-8, 0]. An index that wrapped past the range of an
/// `int` reads the last entry if `unsigned_index`, and the first otherwise.
fn negative_side(x: Value, table: Table, unsigned_index: bool, function: fn(f64) -> f64) -> Result<Value> {
    let rom = fill(table, |index| {
        let x = (-8.0 * index as f64 / table.size as f64) as f32;
        (function(f64::from(x.exp()) - 1.0) as f32).into()
    })?;
    // Positive values never use the entry. Leaving them out keeps the index within a SIMD lane.
    let index = scaled_index(x.min(x.builder().raw(vec![0], x.shape)), &rom, -8)?;
    Ok(clamped(if unsigned_index { index.to(Format::uint(32)?) } else { index }, &rom))
}

/// The line, held between 0 and 1 in its own type.
fn unit_ramp<'a>(x: Value<'a>, line: &Line) -> Value<'a> {
    let b = x.builder();
    let y = b.constants(&line.slope) * x + b.constants(&line.shift);
    let one = b.int(if y.shape.fraction < 0 { 0 } else { 1 });
    y.min(one).max(b.int(0)).typed(y.shape)
}
