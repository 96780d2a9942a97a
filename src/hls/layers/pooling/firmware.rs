//! A call of pooling.

use super::{Pool, Pooling, check_streamed};
use crate::error::Result;
use crate::hls::kernel::{Dialect, Quirk, Window};
use crate::hls::layer::IoType;
use crate::hls::read::project::{FirmwareFunction, LayerCall, Part, Signature, WindowSize};
use crate::hls::read::register;

const fn function(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::Arrays(0), read)
        .streaming_len(|config, _| Ok(config.size(&["n_out", "out_height", "out_width", "n_filt"])))
        .reading_len(|config, _| Some(config.size(&["n_in", "in_height", "in_width", "n_filt"])))
}

register!(
    function("pooling1d_cl", |call| read(call, 1, false)),
    function("pooling2d_cl", |call| read(call, 2, false)),
    function("global_pooling1d_cl", |call| read(call, 1, true)).streaming_len(|config, _| config.count("n_filt")),
    function("global_pooling2d_cl", |call| read(call, 2, true)).streaming_len(|config, _| config.count("n_filt")),
);

fn read(call: &LayerCall, rank: usize, global: bool) -> Result<Vec<Part>> {
    let config = &call.config;
    let (word, span) = config.word("pool_op")?;
    let is_encoded = config.word("implementation").is_ok_and(|(word, _)| word == "encoded");
    let mut untaken = vec![if word == "Max" { "avg" } else { "max" }];
    untaken.extend(if is_encoded {
        ["pooling1d_buffer_cl", "pooling2d_buffer_cl"]
    } else {
        ["pooling1d_encoded_cl", "pooling2d_encoded_cl"]
    });
    let dialect = call.dialect(&[], &untaken)?;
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
    if call.io == IoType::Stream && !global {
        check_streamed(window, is_encoded || dialect.has(Quirk::AlwaysEncoded)).map_err(|error| config.error(error))?;
    }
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
    window.each_axis().any(|axis| {
        let padded_len = axis.before + axis.len + axis.after;
        let has_a_window_of_padding = axis.before.max(axis.after) >= axis.size;
        has_a_window_of_padding
            || (dialect.has(Quirk::PoolWindowIsStride) && axis.size != axis.stride)
            || (dialect.has(Quirk::PoolPadNotSubtracted) && axis.before > 0)
            || (dialect.has(Quirk::PoolCountByStride) && padded_len / axis.stride != axis.positions())
            || (dialect.has(Quirk::PoolOverrunsPadding)
                && window.is_padded()
                && !padded_len.is_multiple_of(axis.stride))
    })
}
