//! Convolutions, pooling and zero padding.

use serde_json::json;

use super::layer::Layer;
use super::qkeras;
use crate::error::{Error, Result};
use crate::hls::model::{Array, Derived, Layout, Matrix, Op, Parameter};
use crate::hls::network::Pool;
use crate::hls::window::{Axis, Window};

impl Layer<'_> {
    fn rank(&self) -> usize {
        if self.class.contains("2D") { 2 } else { 1 }
    }

    /// `axis` makes each axis from its number and its length.
    fn window(&self, axis: impl Fn(usize, usize) -> Result<Axis>) -> Result<Window> {
        let window = match (&self.shape()[..], self.rank()) {
            (&[columns, channels], 1) => Window { rows: None, columns: axis(0, columns)?, channels },
            (&[rows, columns, channels], 2) => {
                Window { rows: Some(axis(0, rows)?), columns: axis(1, columns)?, channels }
            }
            (shape, _) => return Err(Error::new(format_args!("it cannot read samples of the shape {shape:?}"))),
        };
        Ok(window)
    }

    /// A window whose sizes are the option `size`.
    fn sliding(&self, size: &str) -> Result<Window> {
        let (options, rank) = (self.options, self.rank());
        let sizes = options.sizes(size, rank, 1)?;
        let strides = if options.has("strides") { options.sizes("strides", rank, 1)? } else { sizes.clone() };
        self.window(|axis, len| {
            let (size, stride) = (sizes[axis], strides[axis]);
            let needed = ((len.div_ceil(stride) - 1) * stride + size).saturating_sub(len);
            let (before, after) = match options.get("padding").as_str() {
                Some("valid") => (0, 0),
                Some("same") => (needed / 2, needed - needed / 2),
                // For Keras 2, hls4ml pads by what is needed, which with a stride can be too little.
                Some("causal") if self.is_keras_3 || needed == size - 1 => (size - 1, 0),
                _ => return Err(options.unsupported("padding")),
            };
            Ok(Axis { len, size, stride, before, after })
        })
    }

    pub fn pooling(&mut self) -> Result<()> {
        let global = self.class.starts_with("Global");
        let window = if global { self.window(|_, len| Ok(Axis::whole(len)))? } else { self.sliding("pool_size")? };
        let pool = if self.class.contains("Max") { Pool::Max } else { Pool::Average { counts_padding: false } };
        // hls4ml drops the axes that `keepdims` keeps.
        let shape = if global { vec![window.channels] } else { window.output_shape(window.channels) };
        self.push(Op::Pooling { window, pool, global }, shape)
    }

    pub fn padding(&mut self) -> Result<()> {
        let ends = self.options.sizes("padding", 2 * self.rank(), 0)?;
        let window = self.window(|axis, len| {
            Ok(Axis { before: ends[2 * axis], after: ends[2 * axis + 1], ..Axis::pixel_by_pixel(len) })
        })?;
        self.push(Op::Padding(window), window.output_shape(window.channels))
    }

    fn kernel(&mut self, role: &str, quantizer: &str, window: Window, last: usize) -> Result<Parameter> {
        let sizes = window.rows.iter().chain([&window.columns]).map(|axis| axis.size);
        self.parameter(role, quantizer, &sizes.chain([window.channels, last]).collect::<Vec<_>>())
    }

    fn matrix(&mut self, layout: Layout, outputs: usize, kernel: Parameter, bias: Option<Parameter>) -> Result<()> {
        let (Layout::Convolution(window) | Layout::Depthwise(window)) = layout else { return Ok(()) };

        self.push(
            Op::Matrix(Matrix { layout, outputs, kernel, bias, unfolded_bias: None }),
            window.output_shape(outputs),
        )
    }

    pub fn convolution(&mut self) -> Result<()> {
        let options = self.options;
        // hls4ml would ignore the first two, and its kernels abort on the third.
        options.require("dilation_rate", &[json!(1), json!([1]), json!([1, 1])])?;
        ["groups", "depth_multiplier"].into_iter().try_for_each(|key| options.require(key, &[json!(1)]))?;
        let window = self.sliding("kernel_size")?;
        if self.class.contains("Depthwise") {
            let kernel = self.kernel("depthwise_kernel", "depthwise", window, 1)?;
            let bias = self.optional("use_bias", "bias", window.channels)?;
            return self.matrix(Layout::Depthwise(window), window.channels, kernel, bias);
        }
        let filters = options.size("filters")?;
        if self.class.contains("Separable") {
            return self.separable(window, filters);
        }
        let kernel = self.kernel("kernel", "kernel", window, filters)?;
        let bias = self.optional("use_bias", "bias", filters)?;
        match self.class.ends_with("Batchnorm") {
            true => self.with_batch_norm(window, filters, kernel, bias.map(|bias| bias.array)),
            false => self.matrix(Layout::Convolution(window), filters, kernel, bias),
        }
    }

    fn with_batch_norm(
        &mut self,
        window: Window,
        outputs: usize,
        mut kernel: Parameter,
        own: Option<Array>,
    ) -> Result<()> {
        let norm = self.statistics(outputs)?;
        let (mean, variance) = (&norm.mean.array, &norm.variance.array);
        let inverse = variance.plus(&variance.number(norm.epsilon)).map(f64::sqrt).map(f64::recip);
        let scale = norm.gamma.iter().fold(inverse, |inverse, gamma| inverse.times(&gamma.array));
        kernel.array = scale.times(&kernel.array);
        let centred = own.clone().unwrap_or_else(|| mean.number(0.0)).minus(mean);
        let folded = norm.beta.iter().fold(scale.times(&centred), |sum, beta| sum.plus(&beta.array));
        let bias = Some(Parameter {
            quantizer: qkeras::quantizer(self.options.get("bias_quantizer"))?,
            ..Parameter::plain(folded)
        });
        let matrix =
            Matrix { layout: Layout::Convolution(window), outputs, kernel, bias, unfolded_bias: Some(own.into()) };
        self.push(Op::Matrix(matrix), window.output_shape(outputs))
    }

    /// hls4ml builds it as two layers.
    fn separable(&mut self, window: Window, filters: usize) -> Result<()> {
        let part = |suffix| {
            Some(Derived { from_class: window.named("SeparableConv1D", "SeparableConv2D"), prefix: "", suffix })
        };
        let kernel = self.kernel("depthwise_kernel", "depthwise", window, 1)?;
        self.matrix(Layout::Depthwise(window), window.channels, kernel, None)?;
        self.last().derived = part("_depthwise");
        let pointwise = self.window(|_, len| Ok(Axis::pixel_by_pixel(len)))?;
        let kernel = self.kernel("pointwise_kernel", "pointwise", pointwise, filters)?;
        let bias = self.optional("use_bias", "bias", filters)?;
        self.matrix(Layout::Convolution(pointwise), filters, kernel, bias)?;
        self.last().derived = part("_pointwise");
        Ok(())
    }
}
