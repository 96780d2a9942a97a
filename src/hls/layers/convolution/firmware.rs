//! A call of a convolution, and the kernel that it hands the work to.

use super::stream_firmware::{self, Shape, input_len, output_len};
use super::{Convolution, Feed};
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::kernel::{Axis, Dialect, Product, Quirk};
use crate::hls::layer::IoType;
use crate::hls::read::project::{Config, FirmwareFunction, LayerCall, Part, Signature, WindowSize};
use crate::hls::read::register;

const fn function(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::Arrays(2), read)
}

const fn streaming(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    function(name, read)
        .streaming_len(|config, _| Ok(output_len(config)))
        .reading_len(|config, _| Some(input_len(config)))
}

register!(
    streaming("conv_1d_cl", |call| read(call, 1, Entry::Configured)),
    streaming("conv_2d_cl", |call| read(call, 2, Entry::Configured)),
    streaming("pointwise_conv_1d_cl", |call| read(call, 1, Entry::Pointwise)),
    streaming("pointwise_conv_2d_cl", |call| read(call, 2, Entry::Pointwise)),
    function("conv_1d_latency_cl", |call| read(call, 1, Entry::Latency)),
    function("conv_2d_latency_cl", |call| read(call, 2, Entry::Latency)),
    function("conv_1d_resource_cl", |call| read(call, 1, Entry::Resource)),
    function("conv_2d_resource_cl", |call| read(call, 2, Entry::Resource)),
    streaming("depthwise_conv_1d_cl", |call| read(call, 1, Entry::Depthwise)),
    streaming("depthwise_conv_2d_cl", |call| read(call, 2, Entry::Depthwise)),
);

const LATENCY_KERNELS: [&str; 4] =
    ["conv_1d_latency_cl", "conv_2d_latency_cl", "pointwise_conv_1d_latency_cl", "pointwise_conv_2d_latency_cl"];
const RESOURCE_KERNELS: [&str; 4] =
    ["conv_1d_resource_cl", "conv_2d_resource_cl", "pointwise_conv_1d_resource_cl", "pointwise_conv_2d_resource_cl"];
const POINTWISE_IN_SLICES: &str = "pointwise_conv_1d_latency_cl_split_by_rf";

/// What the name of the called function says.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// The configuration chooses the kernel.
    Configured,
    Pointwise,
    Depthwise,
    Latency,
    Resource,
}

/// What the called function hands a convolution to.
struct Callee {
    is_resource: bool,
    /// Whether a generated `fill_buffer` class gathers its inputs.
    fills_buffers: bool,
    dialect: Dialect,
}

/// The strategy or the class that the firmware asks for.
fn kernel_name(call: &LayerCall, entry: Entry, quirks: Dialect) -> Result<String> {
    if entry == Entry::Latency || quirks.has(Quirk::ConvPlainProduct) || quirks.has(Quirk::ConvAlwaysLatency) {
        return Ok("latency".into());
    }
    if entry == Entry::Resource {
        return Ok("resource".into());
    }
    match call.config.alias("conv_kernel") {
        Some(alias) if !quirks.has(Quirk::KernelByStrategy) => Ok(alias.last().into()),
        _ => Ok(call.config.word("strategy")?.0),
    }
}

/// `product` is the class that multiplies.
fn callee(call: &LayerCall, entry: Entry, product: &str) -> Result<Callee> {
    let config = &call.config;
    let quirks = call.entry_quirks()?;
    let reuse = config.reuse()?;
    let kernel = kernel_name(call, entry, quirks)?;
    let (is_resource, mut is_pointwise, class) = match kernel.as_str() {
        "latency" => (false, false, None),
        "resource" | "resource_unrolled" => (true, false, None),
        class @ "Conv1DLatency" => (false, false, Some(class)),
        class @ "Conv1DResource" => (true, false, Some(class)),
        class @ "BatchedDenseForConv1D" => (false, true, Some(class)),
        // hls4ml generates this class, with the layer's number in its name.
        generated if generated.starts_with("pointwise_conv_") => {
            call.context.library.check_pointwise(generated, reuse, call.caller())?;
            (false, true, Some("pointwise_conv_1d_latency_cl"))
        }
        _ => {
            return Err(config.error(format_args!(
                "the convolution kernel `{kernel}` is not supported; the strategies are Latency and Resource"
            )));
        }
    };
    let mut untaken = Vec::from(if is_resource { LATENCY_KERNELS } else { RESOURCE_KERNELS });
    if quirks.has(Quirk::PointwiseByImplementation) {
        is_pointwise = !is_resource && config.word("implementation")?.0 == "pointwise";
        untaken.push(if is_pointwise { "conv_1d_latency_cl" } else { "pointwise_conv_1d_latency_cl" });
        if !is_pointwise || reuse == 1 {
            untaken.push(POINTWISE_IN_SLICES);
        }
    }
    let named: Vec<_> = [product].into_iter().chain(class).collect();
    let dialect = call.dialect(&named, &untaken)?;
    let gathers_itself = is_pointwise || dialect.has(Quirk::ConvPlainProduct) || dialect.has(Quirk::ConvThroughDense);
    Ok(Callee { is_resource, fills_buffers: !gathers_itself, dialect })
}

/// Some headers cut a pointwise convolution into as many slices as its reuse factor, and get that wrong.
fn check_slices(config: &Config, columns: Axis, dialect: Dialect) -> Result<()> {
    let reuse = config.reuse()?;
    let positions = columns.positions();
    let slices_evenly = positions.is_multiple_of(reuse) && columns.len == columns.stride * positions;
    if dialect.has(Quirk::PointwiseSplitByReuse) && reuse > 1 && !slices_evenly {
        return Err(config.error(format_args!(
            "a pointwise convolution whose {positions} positions do not split into {reuse} equal slices is not \
             supported: the project's headers garble it"
        )));
    }
    if dialect.has(Quirk::PointwiseMisplacesSlices) && reuse > 46 {
        let cause =
            "a pointwise convolution with a reuse factor above 46 is not supported: the project's headers garble it";
        return Err(config.error(cause));
    }
    Ok(())
}

fn read_partitions(config: &Config, positions: usize, dialect: Dialect) -> Result<usize> {
    // Before there were partitions, Latency took all positions at once and Resource each in turn.
    let default = if dialect.has(Quirk::ConvThroughDense) { positions } else { 1 };
    let partitions = config.unsigned("n_partitions", 1, Some(default))?;
    if !positions.is_multiple_of(partitions) {
        return Err(config.error(format_args!("its {positions} positions do not split into {partitions} partitions")));
    }
    Ok(partitions)
}

fn read(call: &LayerCall, rank: usize, entry: Entry) -> Result<Vec<Part>> {
    let config = &call.config;
    let depthwise = entry == Entry::Depthwise;
    let filters = config.count("n_filt")?;
    let dilations = ["dilation", "dilation_height", "dilation_width"];
    let is_dilated = dilations.into_iter().any(|member| config.unsigned(member, 1, Some(1)) != Ok(1));
    if is_dilated || (depthwise && filters != config.count("n_chan")?) {
        return Err(config.error("a dilation or a depth multiplier above 1 is not supported, as in hls4ml's kernels"));
    }

    if call.io == IoType::Stream {
        let shape = match entry {
            Entry::Pointwise => Shape::Pointwise,
            Entry::Depthwise => Shape::Depthwise,
            Entry::Configured | Entry::Latency | Entry::Resource => Shape::Plain,
        };
        return Ok(vec![stream_firmware::read(call, rank, shape)?]);
    }

    let window = call.window(rank, WindowSize::Members("filt"), ["n_chan", "n_filt"])?;
    let mult_config = if config.has("mult_config") { &config.nested("mult_config")? } else { config };
    let Callee { mut is_resource, fills_buffers, dialect } = callee(call, entry, mult_config.product_class())?;
    check_slices(config, window.columns, dialect)?;
    let calls_dense = dialect.has(Quirk::ConvThroughDense);
    if calls_dense && rank == 2 {
        is_resource = mult_config.word("strategy").is_ok_and(|(strategy, _)| strategy == "resource");
    }

    let n_in = window.area().saturating_mul(if depthwise { 1 } else { window.channels });
    let product = if dialect.has(Quirk::ConvPlainProduct) { Product::Mult } else { mult_config.product()? };
    let config_of_sums = if calls_dense { mult_config } else { config };
    let weights = n_in.saturating_mul(filters);
    let stored = if depthwise { call.arrays.spare_len(call.arguments.extras[0], weights) } else { weights };
    let matrix = call.matrix(product, config_of_sums, [n_in, filters], is_resource, stored)?;

    let partitions = read_partitions(config, window.positions(), dialect)?;
    if fills_buffers && let Some(class) = config.alias("fill_buffer") {
        call.context.library.check_fill_buffer(class.last(), window, partitions, call.caller())?;
    }
    let declared_inputs = mult_config.unsigned("n_in", 1, Some(n_in))?;
    let build = Build::Partitioned { reuse: config_of_sums.reuse()?, shared: is_resource, partitions };
    Ok(vec![Part {
        build,
        ..call.part(Convolution { window, depthwise, matrix, declared_inputs, feed: Feed::Array }, dialect)?
    }])
}
