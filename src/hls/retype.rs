//! Giving a network other types and tables, by the keys of hls4ml's configuration.
//!
//! Only the named type changes, and what hls4ml takes straight from it. Nothing is inferred anew.

use std::fmt;

use super::network::{Activation, Constants, Network, Normaliser, Operation, Product, Softmax, Source, Table};
use super::plan::settings::parse_count;
use super::precision::{distance_type, parse_type};
use crate::error::{Error, Result};
use crate::num::{Format, Overflow, Rounding};

/// One entry under `LayerName`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub layer: String,
    pub key: &'static str,
    pub value: String,
}

impl Setting {
    pub fn new(layer: &str, key: &'static str, value: impl ToString) -> Self {
        Self { layer: layer.into(), key, value: value.to_string() }
    }
}

/// As `--set` takes it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LayerName.{}.{}={}", self.layer, self.key, self.value)
    }
}

/// The keys that a project can be given.
pub(crate) const KEYS: [&str; 14] = [
    "Precision.result",
    "Precision.weight",
    "Precision.scale",
    "Precision.bias",
    "Precision.accum",
    "TableSize",
    "table_t",
    "Implementation",
    "inp_norm_t",
    "exp_table_t",
    "exp_table_size",
    "inv_inp_t",
    "inv_table_t",
    "inv_table_size",
];

impl Constants {
    fn retype(&mut self, format: Format) {
        self.raw = self.reals().into_iter().map(|real| format.quantize_f64(real).unwrap_or_default()).collect();
        self.format = format;
    }
}

impl Activation {
    /// With the inputs that it covers.
    pub fn table(&self) -> Option<(Table, [f64; 2])> {
        match *self {
            Self::Sigmoid(table) | Self::Softplus(table) | Self::Softsign(table) => Some((table, [-8.0, 8.0])),
            Self::Tanh(table) => Some((table, [-4.0, 4.0])),
            Self::Selu(table) | Self::Elu(_, table) => Some((table, [-8.0, 0.0])),
            _ => None,
        }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        use Activation::*;
        if let Sigmoid(it) | Softplus(it) | Softsign(it) | Tanh(it) | Selu(it) | Elu(_, it) = self {
            Some(it)
        } else {
            None
        }
    }
}

impl Softmax {
    pub fn normaliser(&self) -> Option<&Normaliser> {
        if let Self::Stable(it, _) | Self::SignedStable(it) | Self::Latency(it) = self { Some(it) } else { None }
    }

    fn normaliser_mut(&mut self) -> Option<&mut Normaliser> {
        if let Self::Stable(it, _) | Self::SignedStable(it) | Self::Latency(it) = self { Some(it) } else { None }
    }

    fn implement(&mut self, name: &str, input: Format) -> Result<()> {
        let format = Format::fixed(18, 8)?.with_modes(Rounding::Rnd, Overflow::Sat, 0)?;
        let table = Table { format, size: 1 << input.width().saturating_sub(1).clamp(1, 10) };
        let usual = Normaliser { exp: table, exp_scale: 1.0, accumulator: format, invert_input: format, invert: table };
        let normaliser = self.normaliser().cloned().unwrap_or(usual);
        *self = match (name, &*self) {
            ("stable", Self::Stable(..)) => return Ok(()),
            ("stable", _) => Self::Stable(normaliser, distance_type(input)?),
            ("latency", _) => Self::Latency(normaliser),
            ("argmax", _) => Self::Argmax,
            _ => return Err(Error::new("a project's softmax can become stable, latency or argmax")),
        };
        Ok(())
    }

    /// hls4ml derives the type of the distances from that of the input, and caps the tables by it.
    fn follow(&mut self, old: Format, new: Format) -> Result<()> {
        let reach = |format: Format| 1usize << format.width().min(30);
        // What indexes the exp table, before and after, and the most entries that it can tell apart.
        let (before, after, most) = match self {
            Self::Stable(_, distance) if Ok(*distance) == distance_type(old) => {
                let before = std::mem::replace(distance, distance_type(new)?);
                (before, *distance, reach(*distance))
            }
            Self::Stable(_, distance) => (old, new, reach(*distance)),
            _ => (old, new, reach(new)),
        };
        let grown =
            |size: usize, before, after| if size == reach(before) { size.max(reach(after).min(1024)) } else { size };
        if let Some(Normaliser { exp, invert, invert_input, .. }) = self.normaliser_mut() {
            exp.size = grown(exp.size, before, after).min(most);
            invert.size = grown(invert.size, old, new).min(reach(*invert_input));
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str, input: Format) -> Result<bool> {
        let size = || parse_count("table size", value);
        match (key, &mut *self) {
            ("Implementation", _) => self.implement(value, input)?,
            ("inp_norm_t", Self::Stable(_, distance)) => *distance = parse_type(value)?,
            ("TableSize", Self::Legacy { exp, invert }) => (exp.size, invert.size) = (size()?, size()?),
            _ => match (key, self.normaliser_mut()) {
                ("TableSize", Some(it)) => (it.exp.size, it.invert.size) = (size()?, size()?),
                ("exp_table_size", Some(it)) => it.exp.size = size()?,
                ("inv_table_size", Some(it)) => it.invert.size = size()?,
                ("exp_table_t", Some(it)) => it.exp.format = parse_type(value)?,
                ("inv_table_t", Some(it)) => it.invert.format = parse_type(value)?,
                ("inv_inp_t", Some(it)) => it.invert_input = parse_type(value)?,
                ("Precision.accum", Some(it)) => it.accumulator = parse_type(value)?,
                _ => return Ok(false),
            },
        }
        Ok(true)
    }
}

impl Operation {
    /// False if it has nothing of that key. Binary, ternary and power-of-two weights keep their types.
    fn set(&mut self, key: &str, value: &str, input: Format) -> Result<bool> {
        let dense = match self {
            Self::Dense(dense) => Some(dense),
            Self::Convolution(convolution) => Some(&mut convolution.dense),
            _ => None,
        };
        if let Some(dense) = dense {
            match key {
                "Precision.weight" if dense.weights.product == Product::Mult => {
                    dense.weights.values.retype(parse_type(value)?)
                }
                "Precision.bias" => dense.bias.retype(parse_type(value)?),
                "Precision.accum" => dense.accumulator = parse_type(value)?,
                _ => return Ok(false),
            }
            return Ok(true);
        }
        match (key, self) {
            ("Precision.scale", Self::BatchNorm { scale, .. }) if scale.product == Product::Mult => {
                scale.values.retype(parse_type(value)?)
            }
            ("Precision.bias", Self::BatchNorm { bias, .. }) => bias.retype(parse_type(value)?),
            ("Precision.accum", Self::Pooling(pooling)) => pooling.accumulator = parse_type(value)?,
            ("Precision.accum", Self::Dot(accumulator)) => *accumulator = parse_type(value)?,
            (_, Self::Softmax { function, .. }) => return function.set(key, value, input),
            (_, Self::Activation(function)) => match (key, function.table_mut()) {
                ("TableSize", Some(table)) => table.size = parse_count("table size", value)?,
                ("table_t", Some(table)) => table.format = parse_type(value)?,
                _ => return Ok(false),
            },
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Network {
    fn set_result(&mut self, source: Source, format: Format) -> Result<()> {
        let signal = match source {
            Source::Input(input) => &mut self.inputs[input],
            Source::Layer(layer) => &mut self.layers[layer].output,
        };
        let old = std::mem::replace(&mut signal.format, format);
        if old.is_binary() != format.is_binary() {
            return Err(Error::new("the products of a project stay binary or not, and so must its types"));
        }
        for reader in 0..self.layers.len() {
            let layer = &mut self.layers[reader];
            match &mut layer.operation {
                _ if layer.sources[0] != source => {}
                Operation::Softmax { function, .. } => function.follow(old, format)?,
                Operation::Reshape | Operation::Padding(_) => self.set_result(Source::Layer(reader), format)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// False if that layer has nothing of the key.
    pub fn retype(&mut self, source: Source, key: &str, value: &str) -> Result<bool> {
        match source {
            Source::Layer(layer) if matches!(self.layers[layer].operation, Operation::Reshape) => Ok(false),
            _ if key == "Precision.result" => self.set_result(source, parse_type(value)?).map(|()| true),
            Source::Input(_) => Ok(false),
            Source::Layer(layer) => {
                let input = self.inputs_of(layer)[0].format;
                self.layers[layer].operation.set(key, value, input)
            }
        }
    }

    pub fn with<'a>(&self, settings: impl IntoIterator<Item = &'a Setting>) -> Result<Self> {
        let mut network = self.clone();
        for setting in settings {
            let changed = self.find(&setting.layer).map(|source| network.retype(source, setting.key, &setting.value));
            if changed.transpose()? != Some(true) {
                return Err(Error::new(format_args!("{setting} matches nothing")));
            }
        }
        Ok(network)
    }
}
