//! The straight-line code that da4ml generates: shifts, sums and conversions, and a few other operations.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::hls::kernel::{Builder, Rom, Value};
use crate::num::Format;

/// Operands are the indices of earlier nodes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Node {
    Input(usize),
    /// A number that is assigned to that type.
    Constant(f64, Format),
    Add(usize, usize),
    Subtract(usize, usize),
    Multiply(usize, usize),
    Negate(usize),
    /// Times two to this power.
    Shift(usize, i32),
    Convert(usize, Format),
    /// `if value >= threshold { then } else { otherwise }`
    AtLeast {
        value: usize,
        threshold: f64,
        then: usize,
        otherwise: usize,
    },
    /// The entry that the bits of a value of the type `index` point to.
    Lookup {
        value: usize,
        index: Format,
        entries: Arc<[i128]>,
        format: Format,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub inputs: usize,
    pub(super) nodes: Vec<Node>,
    pub(super) outputs: Vec<usize>,
}

fn converted(x: f64, format: Format) -> f64 {
    format.real(format.quantize_f64(x).unwrap_or_default())
}

impl Graph {
    pub fn output_len(&self) -> usize {
        self.outputs.len()
    }

    /// Adds it to the datapath of `inputs`, and returns its outputs.
    pub fn build<'a>(&self, b: &'a Builder, inputs: &[Value<'a>], input: Format) -> Result<Vec<Value<'a>>> {
        let mut values: Vec<Value> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            values.push(match *node {
                Node::Input(element) => inputs[element],
                Node::Constant(real, format) => b.assigned(real, format),
                Node::Add(x, y) => values[x] + values[y],
                Node::Subtract(x, y) => values[x] - values[y],
                Node::Multiply(x, y) => values[x] * values[y],
                Node::Negate(x) => -values[x],
                Node::Shift(x, _) if input.is_ap_int() && matches!(self.nodes[x], Node::Input(_)) => {
                    return Err(Error::new(
                        "an ap_int input is not supported: hls4ml's `bit_shift` misplaces its point",
                    ));
                }
                Node::Shift(x, bits) => values[x].shifted(bits),
                Node::Convert(x, format) => values[x].to(format),
                Node::AtLeast { value, threshold, then, otherwise } => {
                    let shape = values[value].shape;
                    let raw = (threshold * 2f64.powi(shape.fraction)).ceil() as i128;
                    values[value].if_at_least(b.raw(vec![raw], shape), values[then], values[otherwise])
                }
                Node::Lookup { value, index, ref entries, format } => {
                    values[value].to(index).look_up(&Rom { format, entries: entries.clone() })
                }
            });
        }
        Ok(self.outputs.iter().map(|&node| values[node]).collect())
    }

    /// Its outputs in float64. The conversions stay, since those that lose anything are a part of the trained model.
    pub fn evaluate(&self, inputs: &[f64]) -> Vec<f64> {
        let mut values: Vec<f64> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            values.push(match *node {
                Node::Input(element) => inputs[element],
                Node::Constant(real, format) => converted(real, format),
                Node::Add(x, y) => values[x] + values[y],
                Node::Subtract(x, y) => values[x] - values[y],
                Node::Multiply(x, y) => values[x] * values[y],
                Node::Negate(x) => -values[x],
                Node::Shift(x, bits) => values[x] * 2f64.powi(bits),
                Node::Convert(x, format) => converted(values[x], format),
                Node::AtLeast { value, threshold, then, otherwise } => {
                    values[if values[value] >= threshold { then } else { otherwise }]
                }
                Node::Lookup { value, index, ref entries, format } => {
                    format.real(entries[index.quantize_f64(values[value]).unwrap_or_default() as usize])
                }
            });
        }
        self.outputs.iter().map(|&node| values[node]).collect()
    }
}
