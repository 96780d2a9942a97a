//! The activations of Keras and QKeras, as layers of their own and inside others.

use serde_json::{Value, json};

use super::function::Function;
use crate::error::{Error, Result};
use crate::hls::layers::softmax::FloatSoftmax;
use crate::hls::model::Node;
use crate::hls::read::keras::{KerasClass, KerasLayer, qkeras};
use crate::hls::read::register;

register!(
    KerasClass::new("Activation", |layer| push_named(layer).map(drop)),
    KerasClass::new("QActivation", |layer| push_named(layer).map(drop)),
    KerasClass::new("ReLU", |layer| push(layer, relu(layer)?)),
    KerasClass::new("LeakyReLU", read_leaky_relu),
    KerasClass::new("ThresholdedReLU", |layer| push(
        layer,
        Function::ThresholdedRelu(layer.options.number("theta")?.unwrap_or(1.0))
    )),
    KerasClass::new("ELU", |layer| push(layer, Function::elu(layer.options.number("alpha")?.unwrap_or(1.0)))),
    KerasClass::new("PReLU", read_prelu),
    KerasClass::new("Dropout", read_dropout),
    KerasClass::new("AlphaDropout", read_dropout),
    KerasClass::new("GaussianDropout", read_dropout),
    KerasClass::new("SpatialDropout1D", read_dropout),
    KerasClass::new("SpatialDropout2D", read_dropout),
);

fn push(layer: &mut KerasLayer, function: Function) -> Result<()> {
    layer.push(function, layer.shape()).map(drop)
}

/// The option `activation`, and the name in it.
fn option<'a>(layer: &KerasLayer<'a>) -> Result<(&'a Value, &'a str)> {
    let value = layer.options.get("activation");
    let value = if value["class_name"] == "function" { &value["config"] } else { value };
    let name = if value.is_null() { Some("linear") } else { value.as_str().or(value["class_name"].as_str()) };
    Ok((value, name.ok_or_else(|| layer.options.unsupported("activation"))?))
}

/// Adds what the option `activation` stands for.
fn push_named<'a>(layer: &'a mut KerasLayer) -> Result<&'a mut Node> {
    let (value, name) = option(layer)?;
    let function = match name {
        "softmax" => return layer.push(FloatSoftmax::along(-1, &layer.shape(), false)?, layer.shape()),
        "linear" => Function::Linear,
        "relu" => Function::Relu,
        "relu6" => Function::Relu6,
        "sigmoid" => Function::Sigmoid,
        "tanh" => Function::Tanh,
        "softplus" => Function::Softplus,
        "softsign" => Function::Softsign,
        "selu" => Function::Selu,
        "elu" => Function::elu(1.0),
        "leaky_relu" => Function::LeakyRelu(0.2),
        "hard_sigmoid" => Function::HardSigmoid { slope: if layer.is_keras_3 { 1.0 / 6.0 } else { 0.2 } },
        _ => match qkeras::quantizer(value) {
            Ok(Some(quantizer)) => Function::Quantized(quantizer),
            Err(error) if matches!(value, Value::Object(_)) || name.contains('(') => return Err(error),
            _ => return Err(Error::new(format_args!("the activation `{name}` is not supported"))),
        },
    };
    layer.push(function, layer.shape())
}

/// Adds the activation inside a Dense layer or a convolution. For Keras 2, hls4ml makes a layer even of a linear one.
pub(crate) fn push_inner_activation(layer: &mut KerasLayer) -> Result<()> {
    let (_, name) = option(layer)?;
    let is_time_distributed = layer.is_time_distributed;
    if (layer.is_keras_3 || is_time_distributed) && name == "linear" {
        return Ok(());
    }
    let node = push_named(layer)?;
    if is_time_distributed {
        node.misconversion = Some("hls4ml drops the activation of a layer in a TimeDistributed one; put it after that");
    }
    node.name = format!("{}_{name}", node.name);
    node.class = "Activation".into();
    Ok(())
}

fn relu(layer: &KerasLayer) -> Result<Function> {
    layer.options.require("max_value", &[])?;
    let slope = layer.options.number("negative_slope")?.unwrap_or(0.0);
    let threshold = layer.options.number("threshold")?.unwrap_or(0.0);
    if layer.is_keras_3 && slope == 0.0 {
        // hls4ml builds even a plain one with a threshold.
        Ok(Function::ThresholdedRelu(threshold))
    } else if layer.is_keras_3 && threshold == 0.0 {
        Ok(Function::LeakyRelu(slope))
    } else if slope == 0.0 && threshold == 0.0 {
        Ok(Function::Relu)
    } else {
        Err(Error::new("hls4ml would not heed this negative_slope or threshold; use LeakyReLU or ThresholdedReLU"))
    }
}

fn read_leaky_relu(layer: &mut KerasLayer) -> Result<()> {
    // Keras 2 calls it `alpha`.
    let slope = layer.options.number("negative_slope")?.or(layer.options.number("alpha")?);
    push(layer, Function::LeakyRelu(slope.unwrap_or(0.3)))
}

fn read_prelu(layer: &mut KerasLayer) -> Result<()> {
    layer.options.require("shared_axes", &[json!([])])?;
    let slopes = layer.weights.take("alpha", &layer.shape())?.array;
    push(layer, Function::Prelu(slopes))
}

/// It acts only in training. For Keras 3, hls4ml keeps it as a linear activation.
fn read_dropout(layer: &mut KerasLayer) -> Result<()> {
    if layer.is_keras_3 { push(layer, Function::Linear) } else { Ok(()) }
}
