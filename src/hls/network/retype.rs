//! Giving a network other types and tables, by the keys of hls4ml's configuration.
//!
//! Only the named type changes, and what hls4ml takes straight from it. Nothing is inferred anew.

use std::collections::HashMap;
use std::fmt;

use super::readers::Readers;
use super::{Network, Source};
use crate::error::{Error, Result};
use crate::hls::layer::ResultType;
use crate::hls::layer::precision::parse_type;
use crate::num::Format;

/// One entry under `LayerName`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

/// Writes the setting as `--set` takes it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LayerName.{}.{}={}", self.layer, self.key, self.value)
    }
}

/// The keys that a project can be given.
pub(crate) const KEYS: [&str; 25] = [
    "Precision.result",
    "Precision.weight",
    "Precision.scale",
    "Precision.bias",
    "Precision.accum",
    "Precision.embeddings",
    "Precision.recurrent_weight",
    "Precision.recurrent_bias",
    "Precision.forward_weight",
    "Precision.forward_bias",
    "Precision.forward_recurrent_weight",
    "Precision.forward_recurrent_bias",
    "Precision.backward_weight",
    "Precision.backward_bias",
    "Precision.backward_recurrent_weight",
    "Precision.backward_recurrent_bias",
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

impl Network {
    fn set_result(&mut self, readers: &Readers, source: Source, format: Format) -> Result<()> {
        let old = std::mem::replace(&mut self.signal_mut(source).format, format);
        if old.is_binary() != format.is_binary() {
            return Err(Error::new("the products of a project stay binary or not, and so must its types"));
        }
        // A layer that reads it twice follows it once.
        for reads in readers.of(source).chunk_by(usize::eq) {
            let reader = reads[0];
            let layer = &mut self.layers[reader];
            if layer.sources[0] != source {
                continue;
            }
            layer.operation_mut().follow_input(old, format)?;
            if layer.operation.result_type() == ResultType::OfInput {
                self.set_result(readers, Source::Layer(reader), format)?;
            }
        }
        Ok(())
    }

    /// False if that layer has nothing of the key.
    pub fn retype(&mut self, readers: &Readers, source: Source, key: &str, value: &str) -> Result<bool> {
        match source {
            Source::Layer(layer) if self.layers[layer].is_alias() => Ok(false),
            _ if key == "Precision.result" => self.set_result(readers, source, parse_type(value)?).map(|()| true),
            Source::Input(_) => Ok(false),
            Source::Layer(layer) => {
                let input = self.inputs_of(layer)[0].format;
                self.layers[layer].operation_mut().set(key, value, input)
            }
        }
    }

    pub fn with<'a>(&self, settings: impl IntoIterator<Item = &'a Setting>) -> Result<Self> {
        let mut network = self.clone();
        let readers = Readers::new(self);
        let mut by_name = HashMap::new();
        for source in self.sources() {
            by_name.entry(self.name_of(source)).or_insert(source);
        }
        for setting in settings {
            let source = by_name.get(setting.layer.as_str());
            let changed = source.map(|&source| network.retype(&readers, source, setting.key, &setting.value));
            if changed.transpose()? != Some(true) {
                return Err(Error::new(format_args!("{setting} matches nothing")));
            }
        }
        Ok(network)
    }
}
