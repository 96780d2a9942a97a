//! A scale and a shift in a model. Its variables are the scale and the bias.

use std::sync::Arc;

use super::{BatchNorm, formula};
use crate::error::Result;
use crate::hls::float::Formula;
use crate::hls::layer::Operation;
use crate::hls::model::{Array, Converting, Inference, ModelLayer, Parameter, Types, Variable, settle};
use crate::num::Format;

pub(crate) struct Statistics {
    pub gamma: Option<Parameter>,
    pub beta: Option<Parameter>,
    pub mean: Parameter,
    pub variance: Parameter,
    pub epsilon: f64,
}

impl Statistics {
    /// The scale and the bias that they amount to. `values` gives the values of a parameter.
    fn scale_and_bias(&self, values: fn(&Parameter) -> Array) -> (Array, Array) {
        let variance = values(&self.variance);
        let gamma = self.gamma.as_ref().map_or_else(|| variance.number(1.0), values);
        let beta = self.beta.as_ref().map_or_else(|| variance.number(0.0), values);
        let scale = gamma.over(&variance.plus(&variance.number(self.epsilon)).map(f64::sqrt));
        let bias = beta.minus(&scale.times(&values(&self.mean)));
        (scale, bias)
    }
}

pub(crate) enum FloatScale {
    Normalization(Box<Statistics>),
    /// hls4ml's `ApplyAlpha`. Of an ONNX node, the part that the node lacks gets a type of one or two bits.
    Affine {
        scale: Array,
        bias: Array,
        multiplies: bool,
    },
}

impl ModelLayer for FloatScale {
    fn class(&self) -> &'static str {
        match self {
            Self::Normalization(_) => "BatchNormalization",
            Self::Affine { .. } => "ApplyAlpha",
        }
    }

    fn float(&self) -> Result<Formula> {
        let (scale, bias) = match self {
            Self::Normalization(statistics) => statistics.scale_and_bias(Parameter::quantized),
            Self::Affine { scale, bias, .. } => (scale.clone(), bias.clone()),
        };
        Ok(formula(scale.values, bias.values))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        let configured = |role, array| converting.configuration.variable(converting.layer, role, array, None);
        types.variables = match self {
            Self::Normalization(statistics) => {
                // hls4ml does not apply the quantisers of a QBatchNormalization.
                let (scale, bias) = statistics.scale_and_bias(|parameter| parameter.array.clone());
                vec![configured("scale", scale)?, configured("bias", bias)?]
            }
            Self::Affine { scale, bias, multiplies: true } => {
                vec![configured("scale", scale.clone())?, Variable::of_type(bias.clone(), Format::uint(1)?)]
            }
            Self::Affine { scale, bias, multiplies: false } => {
                let format = if scale.is_all(1.0) { Format::uint(1)? } else { Format::int(2)? };
                vec![Variable::of_type(scale.clone(), format), configured("bias", bias.clone())?]
            }
        };
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let operands = [inference.inputs[0], types.variables[0].precision, types.variables[1].precision];
        settle(&mut types.result, || {
            inference.apply(operands, |[x, scale, bias]| inference.limited(x.product(scale).sum(bias)))
        })
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let scale = types.variables[0].to_weights(converting.input())?;
        Ok(Arc::new(BatchNorm { scale, bias: types.variables[1].to_biases()? }))
    }
}
