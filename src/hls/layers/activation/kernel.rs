//! The arithmetic of each activation.

use super::function::{SELU_ALPHA, SELU_SCALE};
use super::{Activation, Line};
use crate::error::Result;
use crate::hls::kernel::table::{Table, centred, clamped, fill, read_centred, scaled_index};
use crate::hls::kernel::{Builder, Datapath, Dialect, Quirk, Value};
use crate::hls::layer::{IoType, LayerContext};
use crate::num::Format;

impl Activation {
    pub(super) fn datapath(&self, context: &LayerContext) -> Result<Datapath> {
        let b = Builder::default();
        let y =
            self.of(b.input(0, context.input()), [context.input(), context.result()], context.io, context.dialect)?;
        b.finish(&[y], context.result())
    }

    /// The activation of `x`, from the type `input` to the type `result`.
    pub fn of<'a>(
        &self,
        x: Value<'a>,
        [input, result]: [Format; 2],
        io: IoType,
        dialect: Dialect,
    ) -> Result<Value<'a>> {
        let b = x.builder();
        let level = |value: i64| b.int(value).to(result);
        let tabled = |table: Table, span, function: fn(f32) -> f32| -> Result<Value> {
            Ok(read_centred(x, &centred(table, span, function)?, span)?.to(result))
        };
        Ok(match self {
            Self::Linear => x.to(result),
            Self::Relu => x.max(b.raw(vec![0], x.shape)).to(result),
            Self::Relu6 | Self::Relu1 => {
                let most = if *self == Self::Relu6 { 6 } else { 1 };
                x.if_above(b.int(most), level(most), x.max(b.raw(vec![0], x.shape)).to(result))
            }
            Self::Sigmoid(table) => tabled(*table, 16, |x| (1.0 / f64::from(1.0 + (-x).exp())) as f32)?,
            Self::Tanh(table) => tabled(*table, 8, f32::tanh)?,
            Self::Softplus(table) => tabled(*table, 16, |x| (f64::from(x.exp()) + 1.0).ln() as f32)?,
            Self::Softsign(table) => tabled(*table, 16, |x| (f64::from(x) / (f64::from(x.abs()) + 1.0)) as f32)?,
            Self::Selu(table) => {
                let scale = match io {
                    IoType::Stream => input,
                    IoType::Parallel if dialect.has(Quirk::SeluScaleInResultType) => result,
                    IoType::Parallel => Format::ufixed(16, 1)?,
                };
                let scale = b.assigned(SELU_SCALE, scale);
                let below = negative_side(x, *table, io == IoType::Stream, |y| SELU_SCALE * (SELU_ALPHA * y))?;
                x.if_at_least(b.int(0), (scale * x).to(result), below.to(result))
            }
            Self::Elu(alpha, table) => {
                let alpha = match alpha {
                    Some(alpha) => b.constants(alpha),
                    None if dialect.has(Quirk::ParameterInDataType) => b.assigned(1.0, input),
                    None if dialect.has(Quirk::ParameterInResultType) => b.assigned(1.0, result),
                    None => b.assigned(1.0, Format::uint(1)?),
                };
                x.if_at_least(b.int(0), x.to(result), (alpha * negative_side(x, *table, true, |y| y)?).to(result))
            }
            Self::LeakyRelu(alpha) | Self::Prelu(alpha) => {
                x.if_above(b.int(0), x.to(result), (b.constants(alpha) * x).to(result))
            }
            Self::ThresholdedRelu(theta) => x.if_above(b.constants(theta), x.to(result), level(0)),
            Self::HardSigmoid(line) if dialect.has(Quirk::HardSigmoidInDataType) => {
                let y = (b.constants(&line.slope) * x + b.constants(&line.shift)).to(input);
                y.if_above(b.int(1), b.int(1).to(input), y.max(b.assigned(0.0, input))).to(result)
            }
            Self::HardSigmoid(line) => unit_ramp(x, line).to(result),
            Self::HardTanh(line) => (b.int(2) * unit_ramp(x, line) - b.int(1)).to(result),
            Self::BinaryTanh if dialect.has(Quirk::BinaryTanhStrict) => x.if_above(b.int(0), level(1), level(-1)),
            Self::BinaryTanh => x.if_at_least(b.int(0), level(1), level(if result.is_binary() { 0 } else { -1 })),
            Self::TernaryTanh => {
                // Only the io_parallel version doubles its input.
                let x = if io == IoType::Stream { x } else { (b.int(2) * x).to(input) };
                x.if_above(b.int(1), level(1), x.if_above(b.int(-1), level(0), level(-1)))
            }
        })
    }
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
