//! A call of softmax. Its configuration shows which of two generations it is: from hls4ml 1.2 on,
//! it has types and table sizes of its own for each step.

use super::{Implementation, Normaliser, Slices, Softmax, unknown_implementation};
use crate::error::Result;
use crate::hls::kernel::table::Table;
use crate::hls::layer::IoType;
use crate::hls::read::project::{Config, FirmwareFunction, LayerCall, Part, Signature, other_than};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("softmax", Signature::Arrays(0), read_words).streaming(),
    FirmwareFunction::new("softmax_multidim", Signature::Arrays(0), read_slices).streaming(),
);

const KERNELS: [&str; 4] = ["softmax_stable", "softmax_latency", "softmax_legacy", "softmax_argmax"];

/// A softmax over the whole array, or over each word of a stream.
fn read_words(call: &LayerCall) -> Result<Vec<Part>> {
    let input = call.input();
    read(call, Slices { len: input.len / input.words, stride: 1 }, input.words)
}

fn read_slices(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    read(call, Slices { len: config.count("n_slice")?, stride: config.count("n_inner")? }, config.count("n_outer")?)
}

/// The input is `groups` times `stride` slices.
fn read(call: &LayerCall, slices: Slices, groups: usize) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let config = &call.config;
    let input = call.input();
    let has_another_slice =
        call.io == IoType::Parallel && config.unsigned("n_slice", 1, Some(slices.len))? != slices.len;
    if has_another_slice || slices.len.saturating_mul(slices.stride).saturating_mul(groups) != input.len {
        return Err(
            config.error(format_args!("its slices do not make up the {} values of `{}`", input.len, input.name))
        );
    }

    let (name, span) = config.word("implementation")?;
    let implementation = match name.as_str() {
        "stable" if config.has("inp_norm_t") => {
            Implementation::Stable(read_normaliser(config)?, config.format("inp_norm_t")?)
        }
        "stable" => Implementation::SignedStable(read_normaliser(config)?),
        "latency" => Implementation::Latency(read_normaliser(config)?),
        "legacy" if call.io == IoType::Parallel && config.has("exp_table_size") => {
            Implementation::Legacy { exp: config.table("exp_table_size")?, invert: config.table("inv_table_size")? }
        }
        "legacy" => Implementation::Legacy { exp: config.table("table_size")?, invert: config.table("table_size")? },
        "argmax" => Implementation::Argmax,
        other => return Err(span.error(unknown_implementation(other))),
    };
    let dialect = call.dialect(&[], &other_than(&format!("softmax_{name}"), &KERNELS))?;
    Ok(vec![call.part(Softmax { implementation, slices }, dialect)?])
}

fn read_exp_scale(config: &Config) -> Result<f32> {
    if !config.has("exp_scale") {
        return Ok(1.0);
    }
    let (scale, span) = config.constant("exp_scale")?;
    let scale = scale.real(span)? as f32;
    if scale == 0.0 || !scale.is_finite() {
        return Err(span.error("exp_scale is zero or too large for a float"));
    }
    Ok(scale)
}

fn read_normaliser(config: &Config) -> Result<Normaliser> {
    let newer_or = |member: &'static str, older: &'static str| if config.has(member) { member } else { older };
    let table = |of_type, size| -> Result<Table> {
        Ok(Table { format: config.format(of_type)?, size: config.count(newer_or(size, "table_size"))? })
    };
    Ok(Normaliser {
        exp_scale: read_exp_scale(config)?,
        exp: table("exp_table_t", "exp_table_size")?,
        accumulator: config.format(newer_or("accum_t", "exp_table_t"))?,
        invert_input: config.format(newer_or("inv_inp_t", "exp_table_t"))?,
        invert: table("inv_table_t", "inv_table_size")?,
    })
}
