//! The convolutions of Keras and QKeras.

use serde_json::json;

use super::model::{FloatConvolution, Variant};
use crate::error::Result;
use crate::hls::kernel::{Axis, Window};
use crate::hls::layers::activation::push_inner_activation;
use crate::hls::layers::batch_norm::Statistics;
use crate::hls::model::{Derived, FloatMatrix, Node, Parameter};
use crate::hls::read::keras::{KerasClass, KerasLayer, qkeras};
use crate::hls::read::register;

register!(
    KerasClass::new("Conv1D", read_plain::<1>),
    KerasClass::new("Conv2D", read_plain::<2>),
    KerasClass::new("QConv1D", read_plain::<1>),
    KerasClass::new("QConv2D", read_plain::<2>),
    KerasClass::new("DepthwiseConv1D", read_depthwise::<1>),
    KerasClass::new("DepthwiseConv2D", read_depthwise::<2>),
    KerasClass::new("QDepthwiseConv1D", read_depthwise::<1>),
    KerasClass::new("QDepthwiseConv2D", read_depthwise::<2>),
    KerasClass::new("SeparableConv1D", read_separable::<1>),
    KerasClass::new("SeparableConv2D", read_separable::<2>),
    KerasClass::new("QSeparableConv1D", read_separable::<1>),
    KerasClass::new("QSeparableConv2D", read_separable::<2>),
    KerasClass::new("QConv2DBatchnorm", read_with_batch_norm).with_inner_layer("batchnorm"),
);

fn read_window(layer: &KerasLayer, rank: usize) -> Result<Window> {
    // hls4ml would ignore the first two, and its kernels abort on the third.
    layer.options.require("dilation_rate", &[json!(1), json!([1]), json!([1, 1])])?;
    layer.options.require("groups", &[json!(1)])?;
    layer.options.require("depth_multiplier", &[json!(1)])?;
    layer.sliding_window(rank, "kernel_size")
}

/// The shape in which Keras stores a kernel.
fn kernel_shape(window: Window, filters: usize) -> Vec<usize> {
    window.each_axis().map(|axis| axis.size).chain([window.channels, filters]).collect()
}

fn push<'a>(layer: &'a mut KerasLayer, window: Window, variant: Variant, matrix: FloatMatrix) -> Result<&'a mut Node> {
    let shape = window.output_shape(matrix.outputs);
    layer.push(FloatConvolution { window, variant, matrix }, shape)
}

fn read_matrix(layer: &mut KerasLayer, window: Window) -> Result<FloatMatrix> {
    let outputs = layer.options.size("filters")?;
    let kernel = layer.parameter("kernel", "kernel", &kernel_shape(window, outputs))?;
    Ok(FloatMatrix { outputs, kernel, bias: layer.optional("use_bias", "bias", outputs)? })
}

fn read_plain<const RANK: usize>(layer: &mut KerasLayer) -> Result<()> {
    let window = read_window(layer, RANK)?;
    let matrix = read_matrix(layer, window)?;
    push(layer, window, Variant::Plain, matrix)?;
    push_inner_activation(layer)
}

fn read_depthwise<const RANK: usize>(layer: &mut KerasLayer) -> Result<()> {
    let window = read_window(layer, RANK)?;
    let kernel = layer.parameter("depthwise_kernel", "depthwise", &kernel_shape(window, 1))?;
    let bias = layer.optional("use_bias", "bias", window.channels)?;
    push(layer, window, Variant::Depthwise, FloatMatrix { outputs: window.channels, kernel, bias })?;
    push_inner_activation(layer)
}

/// hls4ml builds it as two layers.
fn read_separable<const RANK: usize>(layer: &mut KerasLayer) -> Result<()> {
    let window = read_window(layer, RANK)?;
    let filters = layer.options.size("filters")?;
    let part = |suffix| Derived { from_class: window.named("SeparableConv1D", "SeparableConv2D"), prefix: "", suffix };

    let kernel = layer.parameter("depthwise_kernel", "depthwise", &kernel_shape(window, 1))?;
    let matrix = FloatMatrix { outputs: window.channels, kernel, bias: None };
    push(layer, window, Variant::Depthwise, matrix)?.derived = Some(part("_depthwise"));

    let pixel = layer.window(RANK, |_, len| Ok(Axis::pixel_by_pixel(len)))?;
    let kernel = layer.parameter("pointwise_kernel", "pointwise", &kernel_shape(pixel, filters))?;
    let matrix = FloatMatrix { outputs: filters, kernel, bias: layer.optional("use_bias", "bias", filters)? };
    push(layer, pixel, Variant::Plain, matrix)?.derived = Some(part("_pointwise"));
    push_inner_activation(layer)
}

/// The batch normalisation is folded in as QKeras does it, since the order of the operations decides the last bit.
fn read_with_batch_norm(layer: &mut KerasLayer) -> Result<()> {
    let window = read_window(layer, 2)?;
    let mut matrix = read_matrix(layer, window)?;
    let Statistics { gamma, beta, mean, variance, epsilon } = Statistics::of_keras(layer, matrix.outputs)?;
    let unfolded_bias = matrix.bias.take().map(|bias| bias.array);

    let mut scale = variance.array.plus(&variance.array.number(epsilon)).map(f64::sqrt).map(f64::recip);
    if let Some(gamma) = gamma {
        scale = scale.times(&gamma.array);
    }
    let centred = unfolded_bias.clone().unwrap_or_else(|| mean.array.number(0.0)).minus(&mean.array);
    let mut bias = scale.times(&centred);
    if let Some(beta) = beta {
        bias = bias.plus(&beta.array);
    }
    matrix.kernel.array = scale.times(&matrix.kernel.array);
    let quantizer = qkeras::quantizer(layer.options.get("bias_quantizer"))?;
    matrix.bias = Some(Parameter { quantizer, ..Parameter::plain(bias) });
    push(layer, window, Variant::WithBatchNorm { unfolded_bias }, matrix)?;
    push_inner_activation(layer)
}
