//! Batch normalisation, and every other scale and shift that hls4ml builds with `nnet::normalize`.

mod keras;
mod model;
mod onnx;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Constants, Multiplier, Product, Quirk, Step, Weights};
use crate::hls::layer::precision::parse_type;
use crate::hls::layer::{InnerType, LayerContext, Operation, Schedule};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;
use crate::num::Format;

pub(crate) use model::{FloatScale, Statistics};
pub(crate) use onnx::{Arithmetic, push_affine};

register!(
    FirmwareFunction::new("normalize", Signature::Arrays(2), read_call).streaming(),
    Fingerprints(include_str!("fingerprints.txt")),
);

/// Element `i` uses entry `i` of each list. A shorter list repeats.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BatchNorm {
    pub scale: Weights,
    pub bias: Constants,
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let config = &call.config;
    let channels = call.channels()?;
    let scale = call.weights(config.product()?, config, "scale_t", channels, channels)?;
    let bias = call.constants(1, config.format("bias_t")?, channels)?;
    Ok(vec![call.part(BatchNorm { scale, bias }, call.dialect(&[config.product_class()], &[])?)?])
}

/// A list that is shorter than the input repeats.
fn formula(scales: Vec<f64>, biases: Vec<f64>) -> Formula {
    float::each(move |index, x| x * scales[index % scales.len()] + biases[index % biases.len()])
}

impl Operation for BatchNorm {
    fn kind(&self) -> &'static str {
        "normalize"
    }

    fn class(&self) -> &'static str {
        "BatchNormalization"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let result = context.result();
        let multiplier = Multiplier::new(context.input(), &self.scale, result, context.dialect)?;
        let b = Builder::default();
        let mut product = multiplier.times(b.input(0, context.input()));
        if context.dialect.has(Quirk::ProductInResultType) {
            product = product.to(result);
        }
        Ok(vec![Step::Datapath(b.finish(&[(product + b.constants(&self.bias)).to(result)], result)?)])
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        let (scales, offsets) = self.scale.as_written(context.input(), context.result(), context.dialect)?;
        let mut biases = self.bias.reals();
        biases.iter_mut().zip(offsets).for_each(|(bias, offset)| *bias += offset);
        Ok(formula(scales, biases))
    }

    fn schedule(&self) -> Schedule {
        Schedule::SharedByValues
    }

    fn may_be_renumbered(&self) -> bool {
        true
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        InnerType::of_weights("Precision.scale", &self.scale, &self.bias)
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        match key {
            "Precision.scale" if self.scale.product == Product::Mult => self.scale.values.retype(parse_type(value)?),
            "Precision.bias" => self.bias.retype(parse_type(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}
