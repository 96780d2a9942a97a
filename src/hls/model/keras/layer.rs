//! One Keras layer as nodes of the model.

use serde_json::json;

use super::options::Options;
use super::qkeras;
use super::weights::Weights;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::hls::model::{BatchNorm, Function, Layout, Matrix, Model, Node, Op, Parameter, product, sample_axis};
use crate::hls::network::Merge;

#[derive(Clone, Copy)]
enum Family {
    Dense,
    Convolution,
    Pooling,
    Padding,
    BatchNorm,
    Activation,
    Reshape,
    Join,
    /// It acts only in training.
    Dropout,
}

fn family(class: &str) -> Option<Family> {
    Some(match class.replace("2D", "1D").as_str() {
        "Dense" | "QDense" => Family::Dense,
        "Conv1D" | "QConv1D" | "DepthwiseConv1D" | "QDepthwiseConv1D" | "SeparableConv1D" | "QSeparableConv1D"
        | "QConv1DBatchnorm" => Family::Convolution,
        "MaxPooling1D" | "AveragePooling1D" | "GlobalMaxPooling1D" | "GlobalAveragePooling1D" => Family::Pooling,
        "ZeroPadding1D" => Family::Padding,
        "BatchNormalization" | "QBatchNormalization" => Family::BatchNorm,
        "Activation" | "QActivation" | "ReLU" | "LeakyReLU" | "ThresholdedReLU" | "ELU" | "PReLU" | "Softmax" => {
            Family::Activation
        }
        "Flatten" | "Reshape" => Family::Reshape,
        "Add" | "Subtract" | "Multiply" | "Average" | "Maximum" | "Minimum" | "Concatenate" | "Dot" => Family::Join,
        "Dropout" | "AlphaDropout" | "GaussianDropout" | "SpatialDropout1D" => Family::Dropout,
        _ => return None,
    })
}

pub(super) fn check_class(class: &str) -> Result<()> {
    family(class).map(drop).ok_or_else(|| match class {
        "Sequential" | "Functional" | "Model" => {
            Error::new("a model inside a model is not supported; add its layers one by one")
        }
        _ => Error::new(format_args!("the class `{class}` is not supported")),
    })
}

pub(super) struct Layer<'a> {
    pub model: &'a mut Model,
    pub name: &'a str,
    pub class: &'a str,
    pub options: Options<'a>,
    /// What its next node reads.
    pub sources: Vec<usize>,
    pub weights: Weights<'a>,
    pub is_keras_3: bool,
}

impl Layer<'_> {
    /// Returns the node that has its output.
    pub fn read(mut self) -> Result<usize> {
        let family = family(self.class).unwrap_or(Family::Dropout);
        let inputs = if matches!(family, Family::Join) { 2 } else { 1 };
        if self.sources.len() != inputs {
            return Err(Error::new(format_args!(
                "it has {} inputs, and hls4ml takes {inputs} for this class",
                self.sources.len()
            )));
        }
        self.options.require("data_format", &[json!("channels_last")])?;
        ["lora_rank", "quantization_config"].into_iter().try_for_each(|key| self.options.require(key, &[]))?;
        match family {
            Family::Dense => self.dense()?,
            Family::Convolution => self.convolution()?,
            Family::Pooling => self.pooling()?,
            Family::Padding => self.padding()?,
            Family::BatchNorm => self.batch_norm()?,
            Family::Activation => self.activation_layer()?,
            Family::Reshape => self.reshape()?,
            Family::Join => self.join()?,
            Family::Dropout if self.is_keras_3 => self.push(Op::Activation(Function::Linear), self.shape())?,
            Family::Dropout => {}
        }
        if matches!(family, Family::Dense | Family::Convolution) {
            self.inner_activation()?;
        }
        self.weights.finish().map(|()| self.sources[0])
    }

    /// That of its first input.
    pub fn shape(&self) -> Vec<usize> {
        self.model.nodes[self.sources[0]].shape.clone()
    }

    pub fn push(&mut self, op: Op, shape: Vec<usize>) -> Result<()> {
        let node = Node::new(self.name, self.class, op, self.sources.clone(), shape);
        self.sources = vec![self.model.push(node)?];
        Ok(())
    }

    /// The node that was pushed last.
    pub fn last(&mut self) -> &mut Node {
        &mut self.model.nodes[self.sources[0]]
    }

    /// An array, with the quantiser that is `{quantizer}_quantizer` in QKeras.
    pub fn parameter(&mut self, role: &str, quantizer: &str, shape: &[usize]) -> Result<Parameter> {
        let key = format!("{quantizer}_quantizer");
        let quantizer =
            qkeras::quantizer(self.options.get(&key)).map_err(|error| Error::new(format_args!("{key}: {error}")))?;
        Ok(Parameter { quantizer, ..self.weights.take(role, shape)? })
    }

    /// A parameter of one axis that the option `flag` can turn off.
    pub fn optional(&mut self, flag: &str, role: &str, len: usize) -> Result<Option<Parameter>> {
        self.options.flag(flag, true)?.then(|| self.parameter(role, role, &[len])).transpose()
    }

    fn dense(&mut self) -> Result<()> {
        let (mut shape, outputs) = (self.shape(), self.options.size("units")?);
        let last = shape.len() - 1;
        let kernel = self.parameter("kernel", "kernel", &[shape[last], outputs])?;
        let bias = self.optional("use_bias", "bias", outputs)?;
        shape[last] = outputs;
        self.push(Op::Matrix(Matrix { layout: Layout::Dense, outputs, kernel, bias, unfolded_bias: None }), shape)
    }

    pub fn statistics(&mut self, channels: usize) -> Result<BatchNorm> {
        self.options.require("inverse_quantizer", &[])?;
        self.options.require("renorm", &[json!(false)])?;
        Ok(BatchNorm {
            gamma: self.optional("scale", "gamma", channels)?,
            beta: self.optional("center", "beta", channels)?,
            mean: self.parameter("moving_mean", "mean", &[channels])?,
            variance: self.parameter("moving_variance", "variance", &[channels])?,
            epsilon: self.options.number("epsilon")?.unwrap_or(1e-3),
        })
    }

    fn batch_norm(&mut self) -> Result<()> {
        let shape = self.shape();
        let axis = sample_axis(self.options.axis()?, shape.len())?;
        let mut statistics = self.statistics(shape[axis])?;
        let inner_len = product(&shape[axis + 1..]);
        let BatchNorm { gamma, beta, mean, variance, .. } = &mut statistics;
        for Parameter { array, .. } in gamma.iter_mut().chain(beta).chain([mean, variance]) {
            array.values = array.values.iter().flat_map(|&value| std::iter::repeat_n(value, inner_len)).collect();
        }
        let is_last_axis = axis + 1 == shape.len();
        self.push(Op::BatchNorm(Box::new(statistics)), shape)?;
        self.last().misconversion = (!is_last_axis).then_some("hls4ml normalises only along the last axis");
        Ok(())
    }

    fn reshape(&mut self) -> Result<()> {
        let len = product(&self.shape());
        let target = if self.class == "Flatten" { vec![-1] } else { self.options.integers("target_shape")? };
        self.push(Op::Reshape, crate::hls::model::reshaped(&target, len)?)
    }

    fn join(&mut self) -> Result<()> {
        let [first, second] = [0, 1].map(|input| self.model.nodes[self.sources[input]].shape.clone());
        let (op, shape) = match self.class {
            "Concatenate" => Op::concatenate(sample_axis(self.options.axis()?, first.len())?, &first, &second)?,
            "Dot" if first.len() == 1 && first == second => {
                self.options.require("normalize", &[json!(false)]).map(|()| (Op::Dot, vec![1]))?
            }
            "Dot" => return Err(Error::new("hls4ml takes the dot product only of two vectors")),
            merge => Op::merge(Merge::parse(merge)?, &first, &second)?,
        };
        self.push(op, shape)
    }
}
