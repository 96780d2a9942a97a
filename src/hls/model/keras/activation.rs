//! Activations, as layers of their own and inside others.

use serde_json::{Value, json};

use super::layer::Layer;
use super::qkeras;
use crate::error::{Error, Result};
use crate::hls::model::{Function, Op, product, sample_axis};

impl Layer<'_> {
    fn softmax(&self, axis: i64, is_sliced: bool) -> Result<Op> {
        let shape = self.shape();
        let axis = sample_axis(axis, shape.len())?;
        Ok(Op::Softmax { len: shape[axis], stride: product(&shape[axis + 1..]), is_sliced })
    }

    /// What the option `activation` stands for, and its name.
    fn named_activation(&self) -> Result<(Op, String)> {
        let value = self.options.get("activation");
        let value = if value["class_name"] == "function" { &value["config"] } else { value };
        let name = if value.is_null() { Some("linear") } else { value.as_str().or(value["class_name"].as_str()) };
        let name = name.ok_or_else(|| self.options.unsupported("activation"))?;
        let function = match name {
            "softmax" => return Ok((self.softmax(-1, false)?, name.into())),
            "linear" => Function::Linear,
            "relu" => Function::Relu,
            "sigmoid" => Function::Sigmoid,
            "tanh" => Function::Tanh,
            "softplus" => Function::Softplus,
            "softsign" => Function::Softsign,
            "selu" => Function::Selu,
            "elu" => Function::Elu { alpha: 1.0, built: 1.0 },
            "leaky_relu" => Function::LeakyRelu(0.2),
            "hard_sigmoid" => Function::HardSigmoid { slope: if self.is_keras_3 { 1.0 / 6.0 } else { 0.2 } },
            _ => match qkeras::quantizer(value) {
                Ok(Some(quantizer)) => Function::Quantized(quantizer),
                Err(error) if matches!(value, Value::Object(_)) || name.contains('(') => return Err(error),
                _ => return Err(Error::new(format_args!("the activation `{name}` is not supported"))),
            },
        };
        Ok((Op::Activation(function), name.into()))
    }

    /// hls4ml makes a layer of it, for Keras 2 even if it is linear.
    pub fn inner_activation(&mut self) -> Result<()> {
        let (op, name) = self.named_activation()?;
        if !(self.is_keras_3 && name == "linear") {
            self.push(op, self.shape())?;
            let node = self.last();
            (node.name, node.class) = (format!("{}_{name}", node.name), "Activation".into());
        }
        Ok(())
    }

    pub fn activation_layer(&mut self) -> Result<()> {
        let (options, shape) = (self.options, self.shape());
        let number = |key: &str, default: f64| Ok::<_, Error>(options.number(key)?.unwrap_or(default));
        let op = match self.class {
            "Softmax" => self.softmax(options.axis()?, self.is_keras_3)?,
            "ReLU" => Op::Activation(self.relu()?),
            "LeakyReLU" => Op::Activation(Function::LeakyRelu(number("negative_slope", number("alpha", 0.3)?)?)),
            "ThresholdedReLU" => Op::Activation(Function::ThresholdedRelu(number("theta", 1.0)?)),
            "ELU" => Op::Activation(number("alpha", 1.0).map(|alpha| Function::Elu { alpha, built: alpha })?),
            "PReLU" => {
                options.require("shared_axes", &[json!([])])?;
                Op::Activation(Function::Prelu(self.weights.take("alpha", &shape)?.array))
            }
            _ => self.named_activation()?.0,
        };
        self.push(op, shape)
    }

    fn relu(&self) -> Result<Function> {
        let options = self.options;
        options.require("max_value", &[])?;
        let [slope, threshold] =
            [options.number("negative_slope")?, options.number("threshold")?].map(|number| number.unwrap_or(0.0));
        match (slope == 0.0, threshold == 0.0, self.is_keras_3) {
            (true, true, false) => Ok(Function::Relu),
            // hls4ml builds even a plain one with a threshold.
            (true, _, true) => Ok(Function::ThresholdedRelu(threshold)),
            (false, true, true) => Ok(Function::LeakyRelu(slope)),
            _ => Err(Error::new(
                "hls4ml would not heed this negative_slope or threshold; use LeakyReLU or ThresholdedReLU",
            )),
        }
    }
}
