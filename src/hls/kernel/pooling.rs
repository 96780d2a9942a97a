//! Max and average pooling. A group is one channel under the window.

use super::builder::{Builder, Value, sum, tree};
use super::{Datapath, Gather};
use crate::error::Result;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Pool, Pooling};
use crate::hls::window::Window;
use crate::num::{Fixed, Format, Rounding, ceil_log2};

pub(super) fn lower(pooling: &Pooling, input: Format, result: Format, dialect: Dialect) -> Result<(Gather, Datapath)> {
    let Pooling { window, pool, accumulator, .. } = *pooling;
    let b = Builder::default();
    let xs: Vec<_> = (0..window.area()).map(|element| b.input(element, input)).collect();
    let (pooled, padding) = match pool {
        // The headers pad with the top bit alone, which is the least value only of a signed type.
        Pool::Max => (tree(&xs, &Value::max).to(accumulator).to(result), input.wrap(1 << (input.width() - 1))),
        Pool::Average { counts_padding } => {
            let count = |position| match counts_padding {
                true if dialect.has(Quirk::PoolCountByStride) => window.columns.stride,
                true => window.area(),
                false => window.pixels(position).flatten().count(),
            };
            let counts = (0..window.positions()).flat_map(|position| vec![count(position) as i128; window.channels]);
            let counts: Vec<_> = counts.collect();
            match dialect.has(Quirk::PoolInDataType) {
                true => {
                    let mean = mean_in_data_type(&xs, input, dialect)?.to(result);
                    (rescaled(mean, window, &counts, input, result, dialect), 0)
                }
                false => (sum(&xs, accumulator).divided(&counts, 0)?.to(accumulator).to(result), 0),
            }
        }
    };
    Ok((Gather::new(window.patches_by_channel(), padding), b.finish(&[pooled], result)?))
}

fn mean_in_data_type<'a>(xs: &[Value<'a>], data: Format, dialect: Dialect) -> Result<Value<'a>> {
    // In hls4ml itself, only the plainest signed types match the overloads that widen the sum.
    let is_plain = data.is_signed() && (data.is_ap_int() || (data.is_modular() && data.rounding() == Rounding::Trn));
    let widens = is_plain
        || dialect.has(Quirk::PoolWidensEverySum)
        || (dialect.has(Quirk::PoolWidensWithoutSaturationBits) && data.saturation_bits() == 0);
    let mut accumulator = data;
    if widens {
        let extra = ceil_log2(xs.len());
        let wider = Format::new(data.is_signed(), data.width() + extra, data.integer() + extra as i32)?;
        accumulator = wider.with_modes(data.rounding(), data.overflow(), data.saturation_bits())?;
    }
    Ok(sum(xs, accumulator).divided(&[xs.len() as i128], 0)?.to(data))
}

/// Corrects a mean over the whole window for the padding in it.
fn rescaled<'a>(
    mean: Value<'a>,
    window: Window,
    counts: &[i128],
    data: Format,
    result: Format,
    dialect: Dialect,
) -> Value<'a> {
    let held = |whole: i128| data.quantize(&Fixed::new(whole, 0));
    let scale = |&count: &i128| {
        if dialect.has(Quirk::PoolRescaleInteger) {
            return held(window.area() as i128 / count);
        }
        let sizes = window.rows.iter().chain([&window.columns]).map(|axis| held(axis.size as i128));
        let (area, fraction) =
            sizes.fold((1i128, 0), |(area, bits), size| (area.wrapping_mul(size), bits + data.fraction()));
        data.quantize(&Fixed::new(area / count, fraction))
    };
    if !dialect.has(Quirk::PoolRescaleInteger) && !dialect.has(Quirk::PoolRescaleFixed) {
        return mean;
    }
    let scale = mean.builder().raw(counts.iter().map(scale).collect(), data.into());
    (mean * if result.is_ap_int() { scale.to(result) } else { scale }).to(result)
}
