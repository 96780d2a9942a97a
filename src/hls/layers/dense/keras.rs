//! Dense layers of Keras and QKeras.

use super::model::FloatDense;
use crate::error::Result;
use crate::hls::layers::activation::push_inner_activation;
use crate::hls::model::FloatMatrix;
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;

register!(KerasClass::new("Dense", read), KerasClass::new("QDense", read));

fn read(layer: &mut KerasLayer) -> Result<()> {
    let outputs = layer.options.size("units")?;
    let mut shape = layer.shape();
    let last_axis = shape.len() - 1;
    let kernel = layer.parameter("kernel", "kernel", &[shape[last_axis], outputs])?;
    let bias = layer.optional("use_bias", "bias", outputs)?;
    shape[last_axis] = outputs;
    layer.push(FloatDense(FloatMatrix { outputs, kernel, bias }), shape)?;
    push_inner_activation(layer)
}
