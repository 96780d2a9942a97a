//! A call of a convolution in `io_stream`, where a Dense kernel takes each patch.

use super::encoded::{self, TableAxis};
use super::{Convolution, Feed, check_rows_of_a_stream};
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::kernel::{Dialect, Quirk, Window};
use crate::hls::layer::{IoType, Signal};
use crate::hls::layers::adder_graph;
use crate::hls::layers::dense::{configured_kernel, kernel_class};
use crate::hls::read::project::{Config, FirmwareFunction, LayerCall, Name, Part, Signature, WindowSize};
use crate::hls::read::register;

const fn separable(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::TwoLayers, read)
        .streaming_len(|config, _| Ok(output_len(&config.nested("pointwise_config")?)))
        .reading_len(|config, _| Some(input_len(&config.nested("depthwise_config").ok()?)))
}

register!(
    separable("separable_conv_1d_cl", |call| read_separable(call, 1)),
    separable("separable_conv_2d_cl", |call| read_separable(call, 2))
);

/// What the name of the called function says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Plain,
    Pointwise,
    Depthwise,
}

const DENSE_KERNELS: [&str; 3] = ["dense_latency", "dense_resource", "depthwise_product"];

pub(super) fn input_len(config: &Config) -> usize {
    config.size(&["in_height", "in_width", "n_chan"])
}

pub(super) fn output_len(config: &Config) -> usize {
    config.size(&["out_height", "out_width", "n_filt"])
}

/// The library's functions for the form that the call does not take.
fn other_form(is_encoded: bool) -> Vec<&'static str> {
    if is_encoded {
        vec!["conv_1d_buffer_cl", "conv_2d_buffer_cl", "depthwise_conv_1d_buffer_cl", "depthwise_conv_2d_buffer_cl"]
    } else {
        vec!["conv_1d_encoded_cl", "conv_2d_encoded_cl", "depthwise_conv_1d_encoded_cl", "depthwise_conv_2d_encoded_cl"]
    }
}

/// Returns the classes that scale the indices.
fn check_table<'a>(config: &'a Config, window: Window, quirks: Dialect) -> Result<Vec<&'a str>> {
    let aliases = window.named(["", "scale_index"], ["scale_index_height", "scale_index_width"]);
    let [rows, columns] = aliases.map(|alias| config.alias(alias).map(Name::last));
    let table_axis =
        |len, class| TableAxis { len: config.size(&[len]), is_scaled: class != Some("scale_index_unscaled") };
    let table_axes = [table_axis("min_height", rows), table_axis("min_width", columns)];
    let lacks_a_rule = quirks.has(Quirk::ScalesEveryIndex) && window.each_axis().any(|axis| axis.size < axis.stride);
    if lacks_a_rule || !encoded::is_right(window, table_axes, &config.list("pixels")?) {
        return Err(config.error(encoded::GARBLED));
    }
    Ok(rows.into_iter().chain(columns).collect())
}

fn depthwise_build(config: &Config, mult_config: &Config, alias: Option<&Name>, window: Window) -> Result<Build> {
    let reuse = mult_config.reuse()?;
    let channels = window.channels;
    let divides = (window.area() * channels).is_multiple_of(reuse);
    match alias.map(Name::last) {
        None if config.word("strategy")?.0 == "latency" => Ok(Build::Latency { reuse }),
        Some("DepthwiseDenseLatency") => Ok(Build::Latency { reuse }),
        Some("DepthwiseDenseResource_rf_leq_nout") if reuse <= channels && divides => Ok(Build::Resource { reuse }),
        Some("DepthwiseDenseResource_rf_gt_nout") if reuse > channels && divides => Ok(Build::Resource { reuse }),
        Some("DepthwiseDenseResource_rf_gt_nout_rem0") if reuse.is_multiple_of(channels) && (divides || reuse > window.area() * channels) => {
            Ok(Build::Resource { reuse })
        }
        _ => Err(config.error(format_args!(
            "this kernel of a depthwise convolution is not supported: the project's headers cannot build it at reuse factor {reuse}"
        ))),
    }
}

pub(super) fn read(call: &LayerCall, rank: usize, shape: Shape) -> Result<Part> {
    let config = &call.config;
    let depthwise = shape == Shape::Depthwise;
    let output_channels = if depthwise { "n_chan" } else { "n_filt" };
    let window = call.window(rank, WindowSize::Members("filt"), ["n_chan", output_channels])?;
    if window.is_padded() || (shape == Shape::Pointwise && window.area() > 1) {
        return Err(config
            .error("this padding or kernel is not supported in io_stream, where hls4ml pads in a layer of its own"));
    }
    // The Vitis headers have only the line buffer.
    let asks_for_encoded =
        !call.context.backend.is_vitis() && config.word("implementation").is_ok_and(|(word, _)| word == "encoded");
    let mut untaken = other_form(asks_for_encoded);
    let quirks = call.dialect(&[], &[&untaken[..], &DENSE_KERNELS].concat())?;
    let is_encoded = shape != Shape::Pointwise && (asks_for_encoded || quirks.has(Quirk::AlwaysEncoded));
    let mut named = if is_encoded { check_table(config, window, quirks)? } else { Vec::new() };
    if !is_encoded {
        check_rows_of_a_stream(window, shape == Shape::Pointwise).map_err(|error| config.error(error))?;
    }

    let mult_config = config.nested("mult_config")?;
    let by_strategy = quirks.has(Quirk::KernelByStrategy);
    let alias = if by_strategy { None } else { mult_config.alias("kernel") };
    if let Some(wrapper) = alias.filter(|alias| !depthwise && alias.last().starts_with("dense_da_wrapper_")) {
        return adder_graph::read_streamed_convolution(call, wrapper, window, call.dialect(&named, &untaken)?);
    }
    let n_in = window.area().saturating_mul(if depthwise { 1 } else { window.channels });
    let build = if depthwise {
        depthwise_build(config, &mult_config, alias, window)?
    } else {
        let (build, other_kernels) = configured_kernel(config, alias)?.build(&mult_config, n_in, alias)?;
        untaken.extend(other_kernels);
        build
    };

    let shared = build.strategy().is_resource();
    let filters = config.count(output_channels)?;
    let weights = n_in.saturating_mul(filters);
    let stored = if depthwise { call.arrays.spare_len(call.arguments.extras[0], weights) } else { weights };
    let config_of_sums = if depthwise && by_strategy { config } else { &mult_config };
    let matrix = call.matrix(mult_config.product()?, config_of_sums, [n_in, filters], shared && !depthwise, stored)?;
    named.push(mult_config.product_class());
    named.extend(alias.map(|alias| kernel_class(call, alias, &matrix, build)).transpose()?);
    let dialect = call.dialect(&named, &untaken)?;
    let has_line_buffer = rank == 2 && shape == Shape::Plain && !is_encoded;
    let is_inlined = has_line_buffer && call.context.library.inlines("compute_output_buffer_2d", &["0.6.0", "0.7.1"]);
    let convolution = Convolution {
        window,
        depthwise,
        matrix,
        declared_inputs: mult_config.unsigned("n_in", 1, Some(n_in))?,
        feed: if is_inlined { Feed::InlinedLineBuffer } else { Feed::Stream },
    };
    // A Resource kernel of Dense lowers its reuse factor to the number of its products.
    let products = n_in.saturating_mul(mult_config.count("n_out")?);
    let reuse = if shared && !depthwise { build.reuse().min(products) } else { build.reuse() };
    let build = Build::of_matrix(build.strategy(), reuse).partitioned(window.positions());
    Ok(Part { build, ..call.part(convolution, dialect)? })
}

/// Up to hls4ml 0.8, a separable convolution is one call of two processes.
fn read_separable(call: &LayerCall, rank: usize) -> Result<Vec<Part>> {
    if call.io == IoType::Parallel {
        return Err(call.span.error(format_args!("`{}` is not supported in io_parallel", call.function)));
    }
    let depthwise_config = call.config.nested("depthwise_config")?;
    let words = depthwise_config.size(&["out_height", "out_width"]);
    let format = call.parameter_type()?.unwrap_or(call.input().format);
    let len = words.saturating_mul(depthwise_config.count("n_chan")?);
    let name = format!("{}_depthwise", call.output.name);
    let between = Signal { words, depth: Some(words), ..Signal::new(name, format, len) };

    let half = |function, config, first_array: usize, input, output, shape| {
        let mut arguments = call.arguments.clone();
        arguments.extras = vec![arguments.extras[first_array], arguments.extras[first_array + 2]];
        read(&LayerCall { function, config, inputs: vec![input], output, arguments: &arguments, ..*call }, rank, shape)
    };
    let pointwise = if rank == 1 { "pointwise_conv_1d_cl" } else { "pointwise_conv_2d_cl" };
    Ok(vec![
        half(call.function, depthwise_config, 0, call.input(), &between, Shape::Depthwise)?,
        half(pointwise, call.config.nested("pointwise_config")?, 1, &between, call.output, Shape::Pointwise)?,
    ])
}
