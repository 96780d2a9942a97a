//! A layer normalisation of a model. Its variables are the scale and the bias.

use std::sync::Arc;

use super::{LayerNorm, MOST_RANGE_BITS, formula};
use crate::error::{Error, Result};
use crate::hls::float::Formula;
use crate::hls::kernel::table::Table;
use crate::hls::layer::Operation;
use crate::hls::model::shapes::sample_axis;
use crate::hls::model::{Array, Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;
use crate::num::{Format, Overflow, Rounding};

register!(KerasClass::new("LayerNormalization", read_keras));

struct FloatLayerNorm {
    gamma: Array,
    beta: Array,
    epsilon: f64,
}

fn read_keras(layer: &mut KerasLayer) -> Result<()> {
    let options = layer.options;
    let (&[_, len], Ok(1)) = (&layer.shape()[..], sample_axis(options.axis()?, 2)) else {
        return Err(Error::new("hls4ml normalises only the last of two axes"));
    };
    for (key, needed) in [("scale", true), ("center", true), ("rms_scaling", false)] {
        if options.flag(key, needed)? != needed {
            return Err(options.unsupported(key));
        }
    }
    let epsilon = options.number("epsilon")?.unwrap_or(1e-3);
    if epsilon <= 0.0 || epsilon.log10().round() >= 0.0 {
        return Err(options.unsupported("epsilon"));
    }
    let gamma = layer.weights.take("gamma", &[len])?.array;
    let beta = layer.weights.take("beta", &[len])?.array;
    layer.push(FloatLayerNorm { gamma, beta, epsilon }, layer.shape()).map(drop)
}

fn parse_range_bits(value: &str) -> Result<usize> {
    let out_of_range = || Error::new(format_args!("table_range_power2 is from 0 to {MOST_RANGE_BITS}, not `{value}`"));
    value.trim().parse().ok().filter(|&bits| bits <= MOST_RANGE_BITS).ok_or_else(out_of_range)
}

impl ModelLayer for FloatLayerNorm {
    fn class(&self) -> &'static str {
        "LayerNormalization"
    }

    fn float(&self) -> Result<Formula> {
        Ok(formula(self.gamma.values.clone(), self.beta.values.clone(), self.epsilon, f64::INFINITY))
    }

    fn streams(&self, _: &Converting) -> bool {
        false
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.variables =
            vec![converting.variable("scale", self.gamma.clone())?, converting.variable("bias", self.beta.clone())?];
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    /// hls4ml takes it for a batch normalisation here.
    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let operands = [inference.inputs[0], types.variables[0].precision, types.variables[1].precision];
        settle(&mut types.result, || {
            inference.apply(operands, |[x, scale, bias]| inference.limited(x.product(scale).sum(bias)))
        })
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let usual_format = Format::ufixed(8, 5)?.with_modes(Rounding::RndConv, Overflow::Sat, 0)?;
        let range_bits = converting.attribute("table_range_power2").map(|entry| entry.parse(parse_range_bits));
        let layer = LayerNorm {
            scale: types.variables[0].to_biases()?,
            bias: types.variables[1].to_biases()?,
            accumulator: types.accumulator_format()?,
            table: Table {
                format: converting.table_type("table_t")?.unwrap_or(usual_format),
                size: converting.table_size("table_size")?.unwrap_or(4096),
            },
            range_bits: range_bits.transpose()?.unwrap_or(0),
            epsilon_digits: -self.epsilon.log10().round_ties_even() as usize,
        };
        if (layer.epsilon() / self.epsilon - 1.0).abs() > 1e-3 {
            converting.departs(format_args!("hls4ml rounds its epsilon of {} to {}", self.epsilon, layer.epsilon()));
        }
        Ok(Arc::new(layer))
    }
}
