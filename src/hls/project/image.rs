//! A call of a convolution, of pooling or of zero padding.

use super::layer::{LayerCall, Part, product, product_class};
use crate::error::Result;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Convolution, Operation, Pool, Pooling, Product};
use crate::hls::plan::Build;
use crate::hls::window::{Axis, Window};

const LATENCY_KERNELS: [&str; 4] =
    ["conv_1d_latency_cl", "conv_2d_latency_cl", "pointwise_conv_1d_latency_cl", "pointwise_conv_2d_latency_cl"];
const RESOURCE_KERNELS: [&str; 4] =
    ["conv_1d_resource_cl", "conv_2d_resource_cl", "pointwise_conv_1d_resource_cl", "pointwise_conv_2d_resource_cl"];
const POINTWISE_IN_SLICES: &str = "pointwise_conv_1d_latency_cl_split_by_rf";

/// What the called function hands a convolution to.
struct Kernel {
    /// Whether it is that of Resource.
    shared: bool,
    /// Whether a generated `fill_buffer` class gathers its inputs.
    fills_buffers: bool,
    dialect: Dialect,
}

impl LayerCall<'_> {
    fn rank(&self) -> usize {
        if self.function.contains("2d") { 2 } else { 1 }
    }

    /// `size` is `filt` or `pool`, as the members have it, or `None` for a window of one pixel.
    fn axis(&self, extent: &str, size: Option<&str>, [before, after]: [&str; 2]) -> Result<Axis> {
        let config = &self.config;
        let len = format!("in_{extent}");
        let len = config.count(if config.has(&len) { &len } else { "n_in" })?;
        if self.function.starts_with("global") {
            return Ok(Axis::whole(len));
        }
        let stride = size.map_or(Ok(1), |_| config.count(&format!("stride_{extent}")))?;
        let size = size.map_or(Ok(1), |size| config.count(&format!("{size}_{extent}")))?;
        Ok(Axis {
            len,
            size,
            stride,
            before: config.unsigned(before, 0, Some(0))?,
            after: config.unsigned(after, 0, Some(0))?,
        })
    }

    /// The window, once it agrees with the variables. `channels` are the members for the input and the output.
    fn window(&self, size: Option<&str>, channels: [&str; 2]) -> Result<Window> {
        let config = &self.config;
        let rows = (self.rank() == 2).then(|| self.axis("height", size, ["pad_top", "pad_bottom"])).transpose()?;
        let columns = self.axis("width", size, ["pad_left", "pad_right"])?;
        let window = Window { rows, columns, channels: config.count(channels[0])? };
        let lens = [window.input_len(), window.positions().saturating_mul(config.count(channels[1])?)];
        for (len, signal) in lens.into_iter().zip([self.input(), self.output]) {
            if len != signal.len {
                return Err(config
                    .error(format_args!("its sizes make {len} values, but `{}` holds {}", signal.name, signal.len)));
            }
        }
        if config.has("out_width") {
            config.require("out_width", columns.positions(), "a row")?;
        }
        Ok(window)
    }

    pub fn padding(&self) -> Result<Part> {
        self.part(Operation::Padding(self.window(None, ["n_chan", "n_chan"])?), self.dialect(&[], &[])?)
    }

    pub fn pooling(&self) -> Result<Part> {
        let config = &self.config;
        let (word, span) = config.word("pool_op")?;
        let dialect = self.dialect(&[], &[if word == "Max" { "avg" } else { "max" }])?;
        if dialect.has(Quirk::PoolFlat) {
            return Err(self
                .span
                .error("this pooling is not supported: the project's nnet_pooling.h mixes its channels"));
        }
        let window = self.window(Some("pool"), ["n_filt", "n_filt"])?;
        let counts_padding = config.unsigned("count_pad", 0, Some(0))? != 0 && !dialect.has(Quirk::PoolIgnoresCountPad);
        let pool = match word.as_str() {
            "Max" => Pool::Max,
            "Average" => Pool::Average { counts_padding },
            _ => {
                return Err(
                    span.error(format_args!("the pooling `{word}` is not supported; there are Max and Average"))
                );
            }
        };
        let is_padded = window.rows.iter().chain([&window.columns]).any(|axis| axis.before + axis.after > 0);
        let is_undefined = |axis: &Axis| {
            let padded_len = axis.before + axis.len + axis.after;
            let by_stride = padded_len / axis.stride != axis.positions();
            (dialect.has(Quirk::PoolWindowIsStride) && axis.size != axis.stride)
                || (dialect.has(Quirk::PoolPadNotSubtracted) && axis.before > 0)
                || (dialect.has(Quirk::PoolCountByStride) && by_stride)
                || (dialect.has(Quirk::PoolOverrunsPadding) && is_padded && !padded_len.is_multiple_of(axis.stride))
        };
        let is_all_padding = |axis: &Axis| axis.before.max(axis.after) >= axis.size;
        if window.rows.iter().chain([&window.columns]).any(|axis| is_undefined(axis) || is_all_padding(axis)) {
            return Err(self.span.error(
                "pooling with these strides or this padding is not supported: the project's nnet_pooling.h would read \
                 values that are not there",
            ));
        }
        let accumulator =
            if dialect.has(Quirk::PoolInDataType) { self.input().format } else { config.format("accum_t")? };
        self.part(
            Operation::Pooling(Pooling { window, pool, global: self.function.starts_with("global"), accumulator }),
            dialect,
        )
    }

    /// `product` is the class that multiplies.
    fn convolution_kernel(&self, window: Window, product: &str) -> Result<Kernel> {
        let config = &self.config;
        let own = self.own_quirks()?;
        let reuse = config.reuse()?;
        let has_one_kernel = own.has(Quirk::ConvPlainProduct) || own.has(Quirk::ConvAlwaysLatency);
        let kernel = match config.alias("conv_kernel").filter(|_| !own.has(Quirk::KernelByStrategy)) {
            _ if self.function.ends_with("latency_cl") || has_one_kernel => "latency".into(),
            _ if self.function.ends_with("resource_cl") => "resource".into(),
            Some(alias) => alias.last().into(),
            None => config.word("strategy")?.0,
        };
        let shared = matches!(kernel.as_str(), "resource" | "Conv1DResource");
        let mut named = vec![product];
        let mut untaken = Vec::from(if shared { LATENCY_KERNELS } else { RESOURCE_KERNELS });
        let mut is_pointwise = false;
        match kernel.as_str() {
            "latency" | "resource" => {}
            "Conv1DLatency" | "Conv1DResource" => named.push(&kernel),
            "BatchedDenseForConv1D" => {
                is_pointwise = true;
                named.push(&kernel);
            }
            generated if generated.starts_with("pointwise_conv_") => {
                self.context.library.check_pointwise(generated, reuse, self.caller())?;
                is_pointwise = true;
                named.push("pointwise_conv_1d_latency_cl");
            }
            _ => {
                return Err(config.error(format_args!(
                    "the convolution kernel `{kernel}` is not supported; the strategies are Latency and Resource"
                )));
            }
        }
        if own.has(Quirk::PointwiseByImplementation) {
            is_pointwise = !shared && config.word("implementation")?.0 == "pointwise";
            untaken.push(if is_pointwise { "conv_1d_latency_cl" } else { "pointwise_conv_1d_latency_cl" });
            untaken.extend((!is_pointwise || reuse == 1).then_some(POINTWISE_IN_SLICES));
        }
        let dialect = self.dialect(&named, &untaken)?;
        let columns = window.columns;
        let slices_evenly =
            columns.positions().is_multiple_of(reuse) && columns.len == columns.stride * columns.positions();
        if dialect.has(Quirk::PointwiseSplitByReuse) && reuse > 1 && !slices_evenly {
            return Err(config.error(format_args!(
                "a pointwise convolution whose {} positions do not split into {reuse} equal slices is not supported: the \
                 project's headers garble it",
                columns.positions()
            )));
        }
        if dialect.has(Quirk::PointwiseMisplacesSlices) && reuse > 46 {
            return Err(config.error(
                "a pointwise convolution with a reuse factor above 46 is not supported: the project's headers garble it",
            ));
        }
        let gathers_itself = dialect.has(Quirk::ConvPlainProduct) || dialect.has(Quirk::ConvThroughDense);
        Ok(Kernel { shared, fills_buffers: !is_pointwise && !gathers_itself, dialect })
    }

    pub fn convolution(&self) -> Result<Part> {
        let (config, window) = (&self.config, self.window(Some("filt"), ["n_chan", "n_filt"])?);
        let (depthwise, filters) = (self.function.starts_with("depthwise"), config.count("n_filt")?);
        let dilations =
            ["dilation", "dilation_height", "dilation_width"].map(|member| config.unsigned(member, 1, Some(1)));
        if dilations.iter().any(|dilation| dilation != &Ok(1)) || (depthwise && filters != window.channels) {
            return Err(config.error(
                "a dilation or a depth multiplier above 1 is not supported, as in hls4ml's io_parallel kernels",
            ));
        }
        let inner = config.has("mult_config").then(|| config.nested("mult_config")).transpose()?;
        let inner = inner.as_ref().unwrap_or(config);
        let Kernel { mut shared, fills_buffers, dialect } = self.convolution_kernel(window, product_class(inner))?;
        let through_dense = dialect.has(Quirk::ConvThroughDense);
        if through_dense && self.rank() == 2 {
            shared = inner.word("strategy").is_ok_and(|(strategy, _)| strategy == "resource");
        }
        let n_in = window.area().saturating_mul(if depthwise { 1 } else { window.channels });
        let product = if dialect.has(Quirk::ConvPlainProduct) { Product::Mult } else { product(inner)? };
        let sums = if through_dense { inner } else { config };
        let dense = self.matrix(product, sums, (n_in, filters), shared)?;
        // Before there were partitions, Latency took all positions at once and Resource each in turn.
        let partitions =
            config.unsigned("n_partitions", 1, Some(if through_dense { window.positions() } else { 1 }))?;
        if !window.positions().is_multiple_of(partitions) {
            return Err(config.error(format_args!(
                "its {} positions do not split into {partitions} partitions",
                window.positions()
            )));
        }
        if fills_buffers && let Some(class) = config.alias("fill_buffer") {
            self.context.library.check_fill_buffer(class.last(), window, partitions, self.caller())?;
        }
        let convolution =
            Convolution { window, depthwise, dense, declared_inputs: inner.unsigned("n_in", 1, Some(n_in))? };
        let build = Build::Partitioned { reuse: sums.reuse()?, shared, partitions };
        Ok(Part { build, ..self.part(Operation::Convolution(convolution), dialect)? })
    }
}
