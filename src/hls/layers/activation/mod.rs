//! Activations that work element by element.

mod firmware;
mod function;
mod keras;
mod kernel;
mod model;
mod onnx;
mod tables;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::build::settings::parse_count;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::table::Table;
use crate::hls::kernel::{Constants, Step};
use crate::hls::layer::precision::parse_type;
use crate::hls::layer::{InnerType, IoType, LayerContext, Operation, Tables};
use crate::hls::model::Array;
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;
use crate::num::{Float, Format};

pub(crate) use firmware::{read_folded, unfilled_tables};
pub(crate) use function::Function;
pub(crate) use keras::push_inner_activation;
pub(crate) use tables::finer_tables;

register!(Fingerprints(include_str!("fingerprints.txt")));

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activation {
    Linear,
    Relu,
    /// A ReLU that goes no higher than 6, or than 1.
    Relu6,
    Relu1,
    Sigmoid(Table),
    Tanh(Table),
    Softplus(Table),
    Softsign(Table),
    Selu(Table),
    /// With no alpha, hls4ml treats it as a plain activation and does not fold it.
    Elu(Option<Constants>, Table),
    LeakyRelu(Constants),
    ThresholdedRelu(Constants),
    Prelu(Constants),
    HardSigmoid(Line),
    HardTanh(Line),
    BinaryTanh,
    TernaryTanh,
}

/// `slope * x + shift`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub slope: Constants,
    pub shift: Constants,
}

impl Line {
    /// Its value, held between 0 and 1.
    fn ramp(&self) -> impl Fn(f64) -> f64 + use<> {
        let slope = self.slope.held(0);
        let shift = self.shift.held(0);
        move |x| (slope * x + shift).clamp(0.0, 1.0)
    }
}

impl Operation for Activation {
    fn kind(&self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Relu => "relu",
            Self::Relu6 => "relu6",
            Self::Relu1 => "relu1",
            Self::Sigmoid(_) => "sigmoid",
            Self::Tanh(_) => "tanh",
            Self::Softplus(_) => "softplus",
            Self::Softsign(_) => "softsign",
            Self::Selu(_) => "selu",
            Self::Elu(..) => "elu",
            Self::LeakyRelu(_) => "leaky_relu",
            Self::ThresholdedRelu(_) => "thresholded_relu",
            Self::Prelu(_) => "prelu",
            Self::HardSigmoid(_) => "hard_sigmoid",
            Self::HardTanh(_) => "hard_tanh",
            Self::BinaryTanh => "binary_tanh",
            Self::TernaryTanh => "ternary_tanh",
        }
    }

    fn class(&self) -> &'static str {
        match self {
            Self::LeakyRelu(_) | Self::ThresholdedRelu(_) | Self::Elu(Some(_), _) => "ParametrizedActivation",
            Self::HardSigmoid(_) | Self::HardTanh(_) => "HardActivation",
            Self::Prelu(_) => "PReLU",
            Self::TernaryTanh => "TernaryTanh",
            Self::Linear
            | Self::Relu
            | Self::Relu6
            | Self::Relu1
            | Self::Sigmoid(_)
            | Self::Tanh(_)
            | Self::Softplus(_)
            | Self::Softsign(_)
            | Self::Selu(_)
            | Self::Elu(None, _)
            | Self::BinaryTanh => "Activation",
        }
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        Ok(vec![Step::Datapath(self.datapath(context)?)])
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        let scalar = |constants: &Constants| constants.reals()[0];
        let function = match self {
            Self::Linear => Function::Linear,
            Self::Relu => Function::Relu,
            Self::Relu6 => Function::Relu6,
            Self::Relu1 => return Ok(float::each(|_, x| x.clamp(0.0, 1.0))),
            Self::Sigmoid(_) => Function::Sigmoid,
            Self::Tanh(_) => Function::Tanh,
            Self::Softplus(_) => Function::Softplus,
            Self::Softsign(_) => Function::Softsign,
            Self::Selu(_) => Function::Selu,
            Self::Elu(alpha, _) => Function::elu(alpha.as_ref().map_or(1.0, scalar)),
            Self::LeakyRelu(slope) => Function::LeakyRelu(scalar(slope)),
            Self::ThresholdedRelu(threshold) => Function::ThresholdedRelu(scalar(threshold)),
            Self::Prelu(slopes) => Function::Prelu(Array { values: slopes.reals(), float: Float::Double }),
            // No model has the others in the form that hls4ml builds.
            Self::HardSigmoid(line) => {
                let ramp = line.ramp();
                return Ok(float::each(move |_, x| ramp(x)));
            }
            Self::HardTanh(line) => {
                let ramp = line.ramp();
                return Ok(float::each(move |_, x| 2.0 * ramp(x) - 1.0));
            }
            Self::BinaryTanh => {
                let low = if context.result().is_binary() { 0.0 } else { -1.0 };
                return Ok(float::each(move |_, x| if x >= 0.0 { 1.0 } else { low }));
            }
            Self::TernaryTanh => {
                let edge = if context.io == IoType::Stream { 1.0 } else { 0.5 };
                return Ok(float::each(move |_, x| f64::from(x > edge) - f64::from(x <= -edge)));
            }
        };
        Ok(function.formula())
    }

    fn folds(&self) -> bool {
        !matches!(self, Self::Prelu(_) | Self::TernaryTanh | Self::Elu(None, _) | Self::Relu6 | Self::Relu1)
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        self.table().iter().map(|spanned| InnerType::table(spanned.table.format)).collect()
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        let (Self::Sigmoid(table)
        | Self::Tanh(table)
        | Self::Softplus(table)
        | Self::Softsign(table)
        | Self::Selu(table)
        | Self::Elu(_, table)) = self
        else {
            return Ok(false);
        };
        match key {
            "TableSize" => table.size = parse_count("table size", value)?,
            "table_t" => table.format = parse_type(value)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn tables(&self) -> Option<Box<dyn Tables + '_>> {
        Some(Box::new(self.table()?))
    }

    fn is_identity(&self) -> bool {
        *self == Self::Linear
    }
}
