//! The types, tables and parameters that hls4ml gives the activation of a model.

use std::sync::Arc;

use super::function::Function;
use super::{Activation, Line};
use crate::error::{Error, Result};
use crate::hls::configuration::Level;
use crate::hls::float::Formula;
use crate::hls::kernel::Constants;
use crate::hls::kernel::table::Table;
use crate::hls::layer::Operation;
use crate::hls::layer::precision::{Precision, written_for};
use crate::hls::model::{Alpha, Converting, Inference, ModelLayer, Quantizer, Types, exactly, settle};
use crate::num::{Format, Shape};

/// The type that `config_from_keras_model` writes for a quantised activation.
fn type_of(quantizer: Quantizer) -> Option<String> {
    let (sign, bits, integer) = match quantizer {
        Quantizer::Bits { bits, integer, .. } => ("", bits, integer + 1),
        Quantizer::Relu { bits, integer, slope: 0.0, .. } => ("u", bits, integer),
        Quantizer::Relu { bits, integer, .. } => ("", bits, integer + 1),
        Quantizer::Tanh { bits, .. } => ("", bits, 1),
        Quantizer::Sigmoid { bits, .. } => ("u", bits, 0),
        _ => return None,
    };
    Some(format!("{sign}fixed<{bits},{integer},RND_CONV,SAT>"))
}

/// The narrowest type of at most eight bits and a sign for a constant.
fn of_constant(value: f64) -> Result<Precision> {
    if value == 0.0 {
        return exactly(Shape { signed: false, integer: 1, fraction: 0 });
    }
    let fraction = (-31..32).find(|&bits| (value * 2f64.powi(bits)).fract() == 0.0).unwrap_or(32);
    let signed = value < 0.0;
    let magnitude = (value + 2f64.powi(-fraction)).max(-value).log2().ceil() as i32;
    exactly(Shape { signed, integer: magnitude + i32::from(signed), fraction: fraction.min(8 - magnitude) })
}

impl Function {
    fn has_parameter(&self) -> bool {
        match *self {
            Self::Elu { .. } | Self::LeakyRelu(_) | Self::ThresholdedRelu(_) | Self::Prelu(_) => true,
            Self::Quantized(Quantizer::Relu { slope, .. }) => slope != 0.0,
            _ => false,
        }
    }

    fn warn_of_departures(&self, converting: &Converting) {
        let result = converting.configuration.precision_entry(converting.layer, "result");
        let is_typed = result.is_some_and(|(level, entry)| level != Level::Model && entry.value != "auto");
        match *self {
            Self::HardSigmoid { slope } if slope != 0.2 => {
                converting.departs("hls4ml gives hard_sigmoid the slope 0.2, and Keras 3 gives it 1/6");
            }
            Self::Elu { alpha, built } if alpha != built => {
                converting.departs(format_args!("the node has no alpha, and hls4ml takes {built} where ONNX takes {alpha}"));
            }
            Self::Quantized(quantizer) if !is_typed && let Some(format) = type_of(quantizer) => converting.departs(format_args!(
                "hls4ml quantises an activation only by its configured type; set LayerName.{}.Precision.result to {format}",
                converting.layer.name
            )),
            _ => {}
        }
    }

    fn activation(&self, types: &Types, converting: &Converting) -> Result<Activation> {
        let table = Table {
            format: converting.table_type("table_t")?.unwrap_or(Format::fixed(18, 8)?),
            size: converting.table_size("table_size")?.unwrap_or(Table::DEFAULT_SIZE),
        };
        let parameter_format = || converting.shared_parameter.unwrap_or(Precision::Auto).format();
        let parameter = |value: f64| parameter_format().map(|format| Constants::assigned(value, format));
        let line = |slope: f64, bits| -> Result<Line> {
            Ok(Line {
                slope: Constants::assigned(slope, Format::ufixed(bits, 0)?),
                shift: Constants::assigned(0.5, Format::ufixed(2, 0)?),
            })
        };
        Ok(match *self {
            Self::Linear | Self::Quantized(Quantizer::Bits { .. }) => Activation::Linear,
            Self::Relu | Self::Quantized(Quantizer::Relu { slope: 0.0, .. }) => Activation::Relu,
            Self::Sigmoid | Self::Quantized(Quantizer::Sigmoid { is_real: true, .. }) => Activation::Sigmoid(table),
            Self::Tanh | Self::Quantized(Quantizer::Tanh { is_real: true, .. }) => Activation::Tanh(table),
            Self::Relu6 => Activation::Relu6,
            Self::Softplus => Activation::Softplus(table),
            Self::Softsign => Activation::Softsign(table),
            Self::Selu => Activation::Selu(table),
            Self::Elu { built, .. } => Activation::Elu(Some(parameter(built)?), table),
            Self::LeakyRelu(slope) | Self::Quantized(Quantizer::Relu { slope, .. }) => {
                Activation::LeakyRelu(parameter(slope)?)
            }
            Self::ThresholdedRelu(threshold) => Activation::ThresholdedRelu(parameter(threshold)?),
            Self::Prelu(ref slopes) => {
                let printed_for = types.parameter.unwrap_or(Precision::Auto).format()?;
                let shared = parameter_format()?;
                let raw = slopes
                    .values
                    .iter()
                    .map(|&slope| written_for(slope, printed_for, shared))
                    .collect::<Result<_>>()?;
                Activation::Prelu(Constants { format: shared, raw, written: slopes.values.clone() })
            }
            Self::HardSigmoid { .. } => Activation::HardSigmoid(line(0.2, 16)?),
            Self::Quantized(Quantizer::Sigmoid { .. }) => Activation::HardSigmoid(line(0.5, 2)?),
            Self::Quantized(Quantizer::Tanh { .. }) => Activation::HardTanh(line(0.5, 2)?),
            Self::Quantized(Quantizer::Binary { .. } | Quantizer::Sign) => Activation::BinaryTanh,
            Self::Quantized(Quantizer::Ternary { .. }) => Activation::TernaryTanh,
            Self::Quantized(Quantizer::PowerOfTwo { .. }) => {
                return Err(Error::new("hls4ml has no power-of-two activation"));
            }
        })
    }
}

impl ModelLayer for Function {
    fn class(&self) -> &'static str {
        match *self {
            Self::Prelu(_) => "PReLU",
            Self::HardSigmoid { .. }
            | Self::Quantized(Quantizer::Tanh { is_real: false, .. } | Quantizer::Sigmoid { is_real: false, .. }) => {
                "HardActivation"
            }
            Self::Quantized(Quantizer::Ternary { .. }) => "TernaryTanh",
            _ if self.has_parameter() => "ParametrizedActivation",
            _ => "Activation",
        }
    }

    fn float(&self) -> Result<Formula> {
        if let Self::Quantized(quantizer) = self
            && let Alpha::Auto { .. } = quantizer.alpha()
        {
            return Err(Error::new("its scale depends on the batch, so there is no reference; give --expect"));
        }
        Ok(self.clone().formula())
    }

    fn streams(&self, _: &Converting) -> bool {
        !matches!(self, Self::Relu6)
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        if self.has_parameter() {
            types.parameter = Some(converting.precision("param")?);
        }
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let Some(parameter) = &mut types.parameter else { return Ok(()) };
        settle(parameter, || match *self {
            Self::Elu { built: value, .. }
            | Self::LeakyRelu(value)
            | Self::Quantized(Quantizer::Relu { slope: value, .. }) => of_constant(value),
            _ => Ok(inference.inputs[0]),
        })
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        self.warn_of_departures(converting);
        Ok(Arc::new(self.activation(types, converting)?))
    }
}
