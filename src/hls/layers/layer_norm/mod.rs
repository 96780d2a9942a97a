//! Layer normalisation along the last axis.

mod model;
mod tables;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::build::settings::parse_count;
use crate::hls::float::Formula;
use crate::hls::kernel::table::{Table, clamped, fill};
use crate::hls::kernel::{Builder, Constants, Product, Rom, Step, sum};
use crate::hls::layer::precision::parse_type;
use crate::hls::layer::{InnerType, LayerContext, Operation, Role, Schedule, Tables, set_accumulator};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;
use crate::num::Format;

register!(
    FirmwareFunction::new("layernormalize", Signature::Arrays(2), read_call),
    Fingerprints(include_str!("fingerprints.txt")),
);

/// An `int` has no room for a larger `table_range_power2`.
const MOST_RANGE_BITS: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LayerNorm {
    pub scale: Constants,
    pub bias: Constants,
    pub accumulator: Format,
    /// That of the inverse square root.
    pub table: Table,
    /// The table ends at a variance of two to the minus this.
    pub range_bits: usize,
    /// Epsilon is ten to the minus this.
    pub epsilon_digits: usize,
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let config = &call.config;
    let rows = config.count("seq_len")?;
    let range_bits = config.unsigned("table_range_power2", 0, Some(0))?;
    if !call.output.len.is_multiple_of(rows) || range_bits > MOST_RANGE_BITS || config.product()? != Product::Mult {
        return Err(config.error("this length of a row, range of the table or kind of product is not supported"));
    }
    let len = call.output.len / rows;
    let layer = LayerNorm {
        scale: call.constants(0, config.format("scale_t")?, len)?,
        bias: call.constants(1, config.format("bias_t")?, len)?,
        accumulator: config.format("accum_t")?,
        table: config.table("table_size")?,
        range_bits,
        epsilon_digits: config.unsigned("epsilon_power_of_10", 0, Some(3))?,
    };
    Ok(vec![call.part(layer, call.dialect(&["mult"], &[])?)?])
}

/// The mean and the variance of a row.
fn moments(row: &[f64]) -> (f64, f64) {
    let mean = row.iter().sum::<f64>() / row.len() as f64;
    (mean, row.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / row.len() as f64)
}

/// A variance counts for no more than `largest_variance`.
fn formula(scales: Vec<f64>, biases: Vec<f64>, epsilon: f64, largest_variance: f64) -> Formula {
    Box::new(move |inputs| {
        let mut outputs = Vec::new();
        for row in inputs[0].chunks(scales.len()) {
            let (mean, variance) = moments(row);
            let deviation = (variance.min(largest_variance) + epsilon).sqrt();
            outputs.extend(
                row.iter().zip(&scales).zip(&biases).map(|((x, scale), bias)| (x - mean) / deviation * scale + bias),
            );
        }
        outputs
    })
}

impl LayerNorm {
    fn epsilon(&self) -> f64 {
        10f64.powf(-(self.epsilon_digits as f64))
    }

    /// The variance at the end of the table.
    fn table_end(&self) -> f64 {
        0.5f64.powi(self.range_bits as i32)
    }

    fn inverse_roots(&self) -> Result<Rom> {
        let step = self.table_end() as f32 / self.table.size as f32;
        fill(self.table, |index| 1.0 / f64::from((self.epsilon() as f32 + step * index as f32).sqrt()))
    }
}

impl Operation for LayerNorm {
    fn kind(&self) -> &'static str {
        "layernormalize"
    }

    fn class(&self) -> &'static str {
        "LayerNormalization"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let accumulator = self.accumulator;
        let len = self.scale.raw.len();
        let b = Builder::default();
        let share = b.assigned(1.0 / len as f64, accumulator);
        let row: Vec<_> = (0..len).map(|element| b.input(element, context.input()).to(accumulator)).collect();
        let mean = (sum(&row, accumulator) * share).to(accumulator);
        let centred: Vec<_> = row.iter().map(|&x| (x - mean).to(accumulator)).collect();
        let squares: Vec<_> = centred.iter().map(|&x| (x * x).to(accumulator)).collect();
        let variance = (sum(&squares, accumulator) * share).to(accumulator);

        let roots = self.inverse_roots()?;
        let index = (variance * b.int((self.table.size as i64) << self.range_bits)).to(Format::int(32)?);
        let inverse = clamped(index, &roots);
        let constant =
            |constants: &Constants, element: usize| b.raw(vec![constants.raw[element]], constants.format.into());
        let output = |element: usize| {
            (centred[element] * inverse * constant(&self.scale, element) + constant(&self.bias, element))
                .to(context.result())
        };
        Ok(vec![Step::Datapath(b.finish(&Vec::from_iter((0..len).map(output)), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(formula(self.scale.reals(), self.bias.reals(), self.epsilon(), f64::INFINITY))
    }

    fn schedule(&self) -> Schedule {
        Schedule::SharedByValues
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        vec![
            InnerType::of_constants(Role::Weight, "Precision.scale", &self.scale),
            InnerType::of_constants(Role::Bias, "Precision.bias", &self.bias),
            InnerType::accumulator(self.accumulator),
            InnerType::table(self.table.format),
        ]
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        match key {
            "Precision.scale" => self.scale.retype(parse_type(value)?),
            "Precision.bias" => self.bias.retype(parse_type(value)?),
            "TableSize" => self.table.size = parse_count("table size", value)?,
            "table_t" => self.table.format = parse_type(value)?,
            _ => return set_accumulator(&mut self.accumulator, key, value),
        }
        Ok(true)
    }

    fn tables(&self) -> Option<Box<dyn Tables + '_>> {
        Some(Box::new(tables::InverseRoots(self)))
    }

    fn inner_values(&self, role: Role, _: &LayerContext) -> Result<Option<Formula>> {
        let len = self.scale.raw.len();
        let of_row: fn(&[f64]) -> Vec<f64> = match role {
            Role::Table => |row| vec![moments(row).1],
            Role::Accumulator => |row| {
                let (mean, variance) = moments(row);
                [row, &[mean * row.len() as f64, variance * row.len() as f64]].concat()
            },
            Role::Input | Role::Weight | Role::Bias | Role::Result => return Ok(None),
        };
        Ok(Some(Box::new(move |inputs| inputs[0].chunks(len).flat_map(of_row).collect())))
    }
}
