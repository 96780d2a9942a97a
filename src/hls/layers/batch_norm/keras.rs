//! The batch normalisation of Keras and QKeras.

use serde_json::json;

use super::model::{FloatScale, Statistics};
use crate::error::Result;
use crate::hls::model::Parameter;
use crate::hls::model::shapes::{product, sample_axis};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;

register!(KerasClass::new("BatchNormalization", read), KerasClass::new("QBatchNormalization", read));

impl Statistics {
    pub fn of_keras(layer: &mut KerasLayer, channels: usize) -> Result<Self> {
        layer.options.require("inverse_quantizer", &[])?;
        layer.options.require("renorm", &[json!(false)])?;
        Ok(Self {
            gamma: layer.optional("scale", "gamma", channels)?,
            beta: layer.optional("center", "beta", channels)?,
            mean: layer.parameter("moving_mean", "mean", &[channels])?,
            variance: layer.parameter("moving_variance", "variance", &[channels])?,
            epsilon: layer.options.number("epsilon")?.unwrap_or(1e-3),
        })
    }
}

fn read(layer: &mut KerasLayer) -> Result<()> {
    let shape = layer.shape();
    let axis = sample_axis(layer.options.axis()?, shape.len())?;
    let is_last_axis = axis + 1 == shape.len();
    let mut statistics = Statistics::of_keras(layer, shape[axis])?;

    // Each value holds for all elements of the later axes.
    let repeats = product(&shape[axis + 1..]);
    let Statistics { gamma, beta, mean, variance, .. } = &mut statistics;
    for Parameter { array, .. } in gamma.iter_mut().chain(beta).chain([mean, variance]) {
        array.values = array.values.iter().flat_map(|&value| std::iter::repeat_n(value, repeats)).collect();
    }

    let node = layer.push(FloatScale::Normalization(Box::new(statistics)), shape)?;
    if !is_last_axis {
        node.misconversion = Some("hls4ml normalises only along the last axis");
    }
    Ok(())
}
