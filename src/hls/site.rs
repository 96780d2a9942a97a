//! The places at which a network converts values, and so can lose something.

use super::network::{Constants, Network, Operation, Product, Softmax, Source};
use super::retype::Setting;
use crate::num::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Input,
    Weight,
    Bias,
    Accumulator,
    /// The index and the entries. For a softmax, also the sum between its two tables.
    Table,
    Result,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Weight => "weight",
            Self::Bias => "bias",
            Self::Accumulator => "accumulator",
            Self::Table => "table",
            Self::Result => "result",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub source: Source,
    /// Of the layer or the input.
    pub name: String,
    pub role: Role,
    /// For a table, that of its entries.
    pub format: Format,
    key: &'static str,
}

impl Site {
    /// For any but a table.
    pub fn given(&self, format: Format) -> Setting {
        Setting::new(&self.name, self.key, format)
    }

    pub fn is_given_by(&self, setting: &Setting) -> bool {
        (&setting.layer, setting.key) == (&self.name, self.key)
    }

    pub fn operation<'a>(&self, network: &'a Network) -> Option<&'a Operation> {
        if let Source::Layer(layer) = self.source { Some(&network.layers[layer].operation) } else { None }
    }

    pub fn constants<'a>(&self, network: &'a Network) -> Option<&'a Constants> {
        let (weights, bias) = match self.operation(network)? {
            Operation::BatchNorm { scale, bias } => (scale, bias),
            other => other.matrix().map(|dense| (&dense.weights, &dense.bias))?,
        };
        match self.role {
            Role::Weight => Some(&weights.values),
            Role::Bias => Some(bias),
            _ => None,
        }
    }
}

impl Network {
    /// In the order in which values pass them. Types that stand for signs or for powers of two are none.
    pub fn sites(&self) -> Vec<Site> {
        let mut sites = Vec::new();
        for source in self.sources() {
            let mut add = |role, key, format: Format| {
                sites.extend((!format.is_binary()).then(|| Site {
                    source,
                    name: self.name_of(source).into(),
                    role,
                    format,
                    key,
                }));
            };
            let Source::Layer(layer) = source else {
                add(Role::Input, "Precision.result", self.signal(source).format);
                continue;
            };
            let operation = &self.layers[layer].operation;
            let constants = match operation {
                Operation::BatchNorm { scale, bias } => Some(("Precision.scale", scale, bias)),
                other => other.matrix().map(|dense| ("Precision.weight", &dense.weights, &dense.bias)),
            };
            if let Some((key, weights, bias)) = constants {
                if weights.product == Product::Mult {
                    add(Role::Weight, key, weights.values.format);
                }
                add(Role::Bias, "Precision.bias", bias.format);
            }
            match operation {
                Operation::Reshape | Operation::Padding(_) | Operation::TernaryThreshold { .. } => continue,
                _ if let Some(dense) = operation.matrix() => {
                    add(Role::Accumulator, "Precision.accum", dense.accumulator)
                }
                Operation::Pooling(it) => add(Role::Accumulator, "Precision.accum", it.accumulator),
                &Operation::Dot(accumulator) => add(Role::Accumulator, "Precision.accum", accumulator),
                Operation::Activation(function) if let Some((table, _)) = function.table() => {
                    add(Role::Table, "", table.format)
                }
                Operation::Softmax { function: Softmax::Legacy { exp, .. }, .. } => add(Role::Table, "", exp.format),
                Operation::Softmax { function, .. } if let Some(it) = function.normaliser() => {
                    add(Role::Table, "", it.exp.format)
                }
                _ => {}
            }
            add(Role::Result, "Precision.result", self.signal(source).format);
        }
        sites
    }
}
