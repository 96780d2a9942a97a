//! A call of pooling.

use super::{Pool, Pooling};
use crate::error::Result;
use crate::hls::kernel::{Dialect, Quirk, Window};
use crate::hls::read::project::{FirmwareFunction, LayerCall, Part, Signature, WindowSize};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("pooling1d_cl", Signature::Arrays(0), |call| read(call, 1, false)),
    FirmwareFunction::new("pooling2d_cl", Signature::Arrays(0), |call| read(call, 2, false)),
    FirmwareFunction::new("global_pooling1d_cl", Signature::Arrays(0), |call| read(call, 1, true)),
    FirmwareFunction::new("global_pooling2d_cl", Signature::Arrays(0), |call| read(call, 2, true)),
);

fn read(call: &LayerCall, rank: usize, global: bool) -> Result<Vec<Part>> {
    let config = &call.config;
    let (word, span) = config.word("pool_op")?;
    let dialect = call.dialect(&[], &[if word == "Max" { "avg" } else { "max" }])?;
    if dialect.has(Quirk::PoolFlat) {
        return Err(call.span.error("this pooling is not supported: the project's nnet_pooling.h mixes its channels"));
    }
    let size = if global { WindowSize::WholeImage } else { WindowSize::Members("pool") };
    let window = call.window(rank, size, ["n_filt", "n_filt"])?;
    let counts_padding = config.unsigned("count_pad", 0, Some(0))? != 0 && !dialect.has(Quirk::PoolIgnoresCountPad);
    let pool = match word.as_str() {
        "Max" => Pool::Max,
        "Average" => Pool::Average { counts_padding },
        _ => return Err(span.error(format_args!("the pooling `{word}` is not supported; there are Max and Average"))),
    };
    if reads_missing_values(window, dialect) {
        return Err(call.span.error(
            "pooling with these strides or this padding is not supported: the project's nnet_pooling.h would read \
             values that are not there",
        ));
    }
    let accumulator =
        if dialect.has(Quirk::PoolInDataType) { call.input().format } else { config.format("accum_t")? };
    Ok(vec![call.part(Pooling { window, pool, global, accumulator }, dialect)?])
}

fn reads_missing_values(window: Window, dialect: Dialect) -> bool {
    let is_padded = window.each_axis().any(|axis| axis.before + axis.after > 0);
    window.each_axis().any(|axis| {
        let padded_len = axis.before + axis.len + axis.after;
        let has_a_window_of_padding = axis.before.max(axis.after) >= axis.size;
        has_a_window_of_padding
            || (dialect.has(Quirk::PoolWindowIsStride) && axis.size != axis.stride)
            || (dialect.has(Quirk::PoolPadNotSubtracted) && axis.before > 0)
            || (dialect.has(Quirk::PoolCountByStride) && padded_len / axis.stride != axis.positions())
            || (dialect.has(Quirk::PoolOverrunsPadding) && is_padded && !padded_len.is_multiple_of(axis.stride))
    })
}
