//! The tables and parameters that hls4ml gives activations and softmax.

use super::graph::Graph;
use super::unit::{Kind, Unit};
use crate::error::{Error, Result, suggestion};
use crate::hls::configuration::Level;
use crate::hls::model::{Function, Quantizer};
use crate::hls::network::{Activation, Constants, IoType, Line, Normaliser, Operation, Softmax, Table};
use crate::hls::plan::settings::parse_count;
use crate::hls::precision::{Precision, distance_type, written_for};
use crate::num::{Format, Overflow, Rounding};

const TABLE_SIZE: usize = 1024;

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

impl Graph<'_> {
    fn size(&self, unit: &Unit, name: &str) -> Result<Option<usize>> {
        self.configuration
            .attribute(unit.selector(), name)
            .map(|entry| entry.parse(|value| parse_count("table size", value)))
            .transpose()
    }

    fn table_type(&self, unit: &Unit, name: &str) -> Result<Option<Format>> {
        let settled = |precision: Precision| {
            if precision == Precision::Auto { self.default_precision()?.format() } else { precision.format() }
        };
        self.attribute_type(unit.selector(), name)?.map(settled).transpose()
    }

    /// Layers whose `param` comes from one section share a C++ type, and the first one's holds.
    fn parameter_type(&self, unit: &Unit) -> Result<Format> {
        let origin = |unit: &Unit| {
            self.precision_entry(unit.selector(), "param").filter(|&(level, _)| level != Level::LayerName)
        };
        let shares = |other: &&Unit| origin(unit).zip(origin(other)).is_some_and(|((_, a), (_, b))| std::ptr::eq(a, b));
        let parameter = |unit: &Unit| if let Kind::Activation(_, parameter) = unit.kind { parameter } else { None };
        self.units.iter().filter(shares).chain([unit]).find_map(parameter).unwrap_or(Precision::Auto).format()
    }

    fn warn_of_departures(&mut self, index: usize) {
        let unit = &self.units[index];
        let is_typed = self
            .precision_entry(unit.selector(), "result")
            .is_some_and(|(level, entry)| level != Level::Model && entry.value != "auto");
        let message = match unit.kind {
            Kind::Activation(Function::HardSigmoid { slope }, _) if slope != 0.2 => {
                "hls4ml gives hard_sigmoid the slope 0.2, and Keras 3 gives it 1/6".into()
            }
            Kind::Activation(Function::Elu { alpha, built }, _) if alpha != built => {
                format!("the node has no alpha, and hls4ml takes {built} where ONNX takes {alpha}")
            }
            Kind::Activation(Function::Quantized(quantizer), _)
                if !is_typed && let Some(format) = type_of(quantizer) =>
            {
                format!(
                    "hls4ml quantises an activation only by its configured type; set LayerName.{}.Precision.result to {format}",
                    unit.name
                )
            }
            _ => return,
        };
        self.departs(&unit.name.clone(), message);
    }

    pub fn activation(&mut self, index: usize) -> Result<Activation> {
        self.warn_of_departures(index);
        let unit = &self.units[index];
        let Kind::Activation(function, own_type) = &unit.kind else { return Ok(Activation::Linear) };
        let format = self.table_type(unit, "table_t")?.unwrap_or(Format::fixed(18, 8)?);
        let table = Table { format, size: self.size(unit, "table_size")?.unwrap_or(TABLE_SIZE) };
        let parameter = |value: f64| self.parameter_type(unit).map(|format| Constants::assigned(value, format));
        let line = |slope: f64, bits| -> Result<Line> {
            Ok(Line {
                slope: Constants::assigned(slope, Format::ufixed(bits, 0)?),
                shift: Constants::assigned(0.5, Format::ufixed(2, 0)?),
            })
        };
        Ok(match *function {
            Function::Linear | Function::Quantized(Quantizer::Bits { .. }) => Activation::Linear,
            Function::Relu | Function::Quantized(Quantizer::Relu { slope: 0.0, .. }) => Activation::Relu,
            Function::Sigmoid | Function::Quantized(Quantizer::Sigmoid { is_real: true, .. }) => {
                Activation::Sigmoid(table)
            }
            Function::Tanh | Function::Quantized(Quantizer::Tanh { is_real: true, .. }) => Activation::Tanh(table),
            Function::Softplus => Activation::Softplus(table),
            Function::Softsign => Activation::Softsign(table),
            Function::Selu => Activation::Selu(table),
            Function::Elu { built, .. } => Activation::Elu(Some(parameter(built)?), table),
            Function::LeakyRelu(slope) | Function::Quantized(Quantizer::Relu { slope, .. }) => {
                Activation::LeakyRelu(parameter(slope)?)
            }
            Function::ThresholdedRelu(threshold) => Activation::ThresholdedRelu(parameter(threshold)?),
            Function::Prelu(ref slopes) => {
                let (own, shared) = (own_type.unwrap_or(Precision::Auto).format()?, self.parameter_type(unit)?);
                let raw = slopes.values.iter().map(|&slope| written_for(slope, own, shared)).collect::<Result<_>>()?;
                Activation::Prelu(Constants { format: shared, raw, written: slopes.values.clone() })
            }
            Function::HardSigmoid { .. } => Activation::HardSigmoid(line(0.2, 16)?),
            Function::Quantized(Quantizer::Sigmoid { .. }) => Activation::HardSigmoid(line(0.5, 2)?),
            Function::Quantized(Quantizer::Tanh { .. }) => Activation::HardTanh(line(0.5, 2)?),
            Function::Quantized(Quantizer::Binary { .. } | Quantizer::Sign) => Activation::BinaryTanh,
            Function::Quantized(Quantizer::Ternary { .. }) => Activation::TernaryTanh,
            Function::Quantized(Quantizer::PowerOfTwo { .. }) => {
                return Err(Error::new("hls4ml has no power-of-two activation"));
            }
        })
    }

    /// `slices` are the model's: their length, and how far apart their values lie.
    pub fn softmax(&mut self, index: usize, slices: (usize, usize), is_sliced: bool, io: IoType) -> Result<Operation> {
        let unit = &self.units[index];
        let (len, stride) = match io {
            IoType::Stream => (unit.shape[unit.shape.len() - 1], 1),
            IoType::Parallel if is_sliced => slices,
            IoType::Parallel => (unit.len(), 1),
        };
        let mut function = self.softmax_function(unit)?;
        if let (Softmax::Legacy { exp, invert }, IoType::Stream) = (&mut function, io) {
            (exp.size, invert.size) = (TABLE_SIZE, TABLE_SIZE);
        }
        if (len, stride) != slices {
            self.departs(
                &unit.name.clone(),
                format_args!(
                    "hls4ml normalises over {len} values here, and not along the model's axis of {}",
                    slices.0
                ),
            );
        }
        Ok(Operation::Softmax { function, len, stride })
    }

    fn softmax_function(&self, unit: &Unit) -> Result<Softmax> {
        let input = self.units[unit.sources[0]].result.format()?;
        let usual = Format::fixed(18, 8)?.with_modes(Rounding::Rnd, Overflow::Sat, 0)?;
        let format = |name| Ok::<_, Error>(self.table_type(unit, name)?.unwrap_or(usual));
        let (invert_format, invert_size) = (format("inv_table_t")?, self.size(unit, "inv_table_size")?);
        // A table has no more entries than its index can tell apart.
        let reach = |bits: u32| 1usize << bits.min(31);
        let mut size = self.size(unit, "table_size")?.unwrap_or(TABLE_SIZE);
        if invert_size.is_none() {
            size = size.min(reach(input.width().min(invert_format.width())));
        }
        let attribute = |name| self.configuration.attribute(unit.selector(), name);
        let scale = |text: &str| {
            text.parse()
                .ok()
                .filter(|scale: &f32| scale.is_normal())
                .ok_or_else(|| Error::new(format_args!("exp_scale cannot be `{text}`")))
        };
        let mut normaliser = Normaliser {
            exp: Table { format: format("exp_table_t")?, size: self.size(unit, "exp_table_size")?.unwrap_or(size) },
            exp_scale: attribute("exp_scale").map_or(Ok(1.0), |entry| entry.parse(scale))?,
            accumulator: unit.accumulator.unwrap_or(Precision::Auto).format()?,
            invert_input: format("inv_inp_t")?,
            invert: Table { format: invert_format, size: invert_size.unwrap_or(size) },
        };
        Ok(match attribute("implementation") {
            Some(entry) if entry.value == "latency" => Softmax::Latency(normaliser),
            Some(entry) if entry.value == "argmax" => Softmax::Argmax,
            Some(entry) if entry.value == "legacy" => {
                let table = |size| Format::fixed(18, 8).map(|format| Table { format, size });
                Softmax::Legacy { exp: table(normaliser.exp.size)?, invert: table(normaliser.invert.size)? }
            }
            Some(entry) if entry.value != "stable" => {
                let advice = suggestion(&entry.value, ["stable", "latency", "legacy", "argmax"]);
                return Err(entry
                    .place
                    .error(format_args!("the softmax implementation `{}` is not supported{advice}", entry.value)));
            }
            _ if let Some(distance) = self.table_type(unit, "inp_norm_t")? => Softmax::Stable(normaliser, distance),
            _ => {
                if input.is_signed() {
                    normaliser.exp.size = normaliser.invert.size.min(reach(input.width() - 1));
                }
                Softmax::Stable(normaliser, distance_type(input)?)
            }
        })
    }
}
