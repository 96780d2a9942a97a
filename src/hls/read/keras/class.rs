//! The classes of Keras that the layers have registered.

use serde_json::json;

use super::layer::KerasLayer;
use crate::error::{Error, Result};

/// Adds the nodes that a Keras layer stands for to the model.
type Read = fn(&mut KerasLayer) -> Result<()>;

pub(crate) struct KerasClass {
    name: &'static str,
    inputs: usize,
    read: Read,
    takes_channels_first: bool,
    /// The name of a layer inside it, whose weights follow its own.
    inner_layer: Option<&'static str>,
}

inventory::collect!(KerasClass);

impl KerasClass {
    /// A class whose layers have one input.
    pub const fn new(name: &'static str, read: Read) -> Self {
        Self { name, inputs: 1, read, takes_channels_first: false, inner_layer: None }
    }

    pub const fn of_two_inputs(name: &'static str, read: Read) -> Self {
        Self { inputs: 2, ..Self::new(name, read) }
    }

    pub const fn with_channels_first(self) -> Self {
        Self { takes_channels_first: true, ..self }
    }

    pub const fn with_inner_layer(self, name: &'static str) -> Self {
        Self { inner_layer: Some(name), ..self }
    }

    pub(super) fn named(name: &str) -> Result<&'static Self> {
        let found = inventory::iter::<Self>().find(|class| class.name == name);
        found.ok_or_else(|| Error::new(format_args!("the class `{name}` is not supported")))
    }

    /// Returns the node that has the layer's output.
    pub(super) fn add(&self, mut layer: KerasLayer) -> Result<usize> {
        if layer.sources.len() != self.inputs {
            let given = layer.sources.len();
            return Err(Error::new(format_args!(
                "it has {given} inputs, and hls4ml takes {} for this class",
                self.inputs
            )));
        }
        if !self.takes_channels_first {
            layer.options.require("data_format", &[json!("channels_last")])?;
        }
        layer.options.require("lora_rank", &[])?;
        layer.options.require("quantization_config", &[])?;
        self.inner_layer.map_or(Ok(()), |attribute| layer.weights.append_inner_layer(attribute))?;
        (self.read)(&mut layer)?;
        layer.weights.finish()?;
        Ok(layer.sources[0])
    }
}
